//! The one door to the situations. Their data and the rules that play them are too large for the page's first
//! download, so it installs them from a part that it fetches later. Until then a day waits for them as for a die.

use std::sync::OnceLock;

use super::{AtHand, Foresight, Looming, Referee, rumours};
use crate::journey::{Fact, Key};
use crate::rules::travel::Site;
use crate::rules::{Step, Today, Waiting};
use crate::world::content::Complication;
use crate::world::situations::Library;

static INSTALLED: OnceLock<&dyn Situations> = OnceLock::new();

/// A program holds the situations only if it calls this.
pub fn install_situations() -> &'static dyn Situations {
    *INSTALLED.get_or_init(|| Library::built_in())
}

/// They are lacking only in a browser.
pub fn situations() -> Step<&'static dyn Situations> {
    if cfg!(target_arch = "wasm32") { INSTALLED.get().copied().ok_or(Waiting) } else { Ok(install_situations()) }
}

pub trait Situations: Sync {
    fn library(&self) -> &Library;

    /// Rolls what an encounter is. None if the GM's table says that nothing comes.
    fn fill_in(&self, today: &mut Today, looming: Looming, site: Site) -> Step<Option<AtHand>> {
        looming.fill_in(today, site)
    }

    /// Tells the GM of it, and leaves it for the players to deal with. Returns its foes' passive Perception, if known.
    fn announce(&self, today: &mut Today, at_hand: AtHand, referee: &dyn Referee) -> Step<Option<i32>> {
        at_hand.announce(today, referee)
    }

    /// Plays what the players do about it, and says whether the GM chose that and is waiting to read how it went.
    fn settle(&self, today: &mut Today, at_hand: &AtHand, referee: &dyn Referee) -> Step<bool> {
        at_hand.settle(today, referee)
    }

    /// The first encounter of `day`. Nothing, if that is what the table has.
    fn foresee(&self, today: &Today, scout: &mut Foresight, day: u32, what: Option<Complication>) -> Step<Vec<Fact>> {
        scout.look_at(today, day, what)
    }

    /// Has the owner of `key` hear a rumour. The GM's own words take its place, and then nothing is marked.
    fn tell_a_rumour(&self, today: &mut Today, key: Key, is_true: bool) -> Step {
        rumours::tell(today, key, is_true)
    }
}

impl Situations for Library {
    fn library(&self) -> &Library {
        self
    }
}
