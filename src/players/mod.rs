//! What the players may see. Secrets are left out, not hidden: nothing here has room for one.
//!
//! A view is built up from what a character would know. It never starts from the GM's and takes things away.

mod calls;
mod handout;
mod spotlight;
mod strip;

use serde::{Deserialize, Serialize};

pub use self::calls::Call;
pub use self::handout::handout;
pub use self::spotlight::{Offer, Spotlight};
pub use self::strip::{Strip, Swath};
use crate::cartography::Atlas;
use crate::cartography::drawing::{self, Spot};
use crate::fault::Result;
use crate::id::{Id, is_default};
use crate::journey::profile::Mechanic;
use crate::journey::{ChosenActivity, Fact, Pace, PurposeTag, StatTag, Traveller, TravellerId};
use crate::play::{Game, Sheet};
use crate::rules::{Part, Rulebook};
use crate::words::journal::{Account, Edition, Filter, Reader};
use crate::words::{self, Narrator, Phrases};
use crate::world::Weather;
use crate::world::content::Terrain;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayersView {
    pub name: String,
    pub day: u32,
    /// With the weekday, the moons and the season.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// Today's public ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reminders: Vec<String>,
    /// "3 h into the day", "Dawn" or "Dusk".
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub hour: String,
    pub region: String,
    pub look: Terrain,
    pub weather: Weather,
    pub pace: Pace,
    pub distance: String,
    pub stores: String,
    pub party: Vec<Member>,
    pub map: Option<Atlas>,
    /// The way that the party believes it has come, and where it believes it stands.
    pub trail: Vec<Spot>,
    pub marker: Option<Spot>,
    /// In place of a map, for a party on typed legs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strip: Option<Strip>,
    /// What the table is doing now. A file has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spotlight: Option<Spotlight>,
    /// A heading and some lines for each day, the latest first.
    pub journal: Vec<(String, Vec<String>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub name: String,
    pub condition: String,
    /// Each activity, and its result once there is one.
    #[serde(rename = "jobs")]
    pub activities: Vec<(String, String)>,
    /// The dice that the table is waiting for from them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub calls: Vec<Call>,
}

impl PlayersView {
    /// Today as it stands, with no journal.
    pub fn of(sheet: &Sheet) -> Self {
        // The sheet's state follows from the told facts alone. A lost party is where it believes that it is.
        let (known, believed) = (&sheet.state, sheet.state.as_believed());
        let setup = &known.setup;
        let region = words::region_in_sight(known);
        let member = |(who, traveller): (TravellerId, &Traveller)| Member {
            name: traveller.name.clone(),
            condition: words::condition(known, who),
            activities: activities(sheet, who),
            calls: Call::all(sheet, who),
        };
        let distance =
            if known.progress.homeward { words::distance_to_go(&believed) } else { words::distance_done(&believed) };
        let day = known.progress.day;
        Self {
            name: setup.name.clone(),
            day,
            date: words::day_in_full(setup, day),
            reminders: setup.reminders_on(day).filter(|one| !one.secret).map(|one| one.text.clone()).collect(),
            region: words::region_as_told(known),
            hour: words::hour(sheet),
            look: Rulebook::of(setup).type_of(region).look(),
            weather: sheet.weather().0,
            pace: words::pace_kept(sheet),
            distance,
            stores: words::stores(known),
            party: known.present().filter(|(_, traveller)| traveller.kind.is_creature()).map(member).collect(),
            map: Atlas::explored(known),
            trail: drawing::trail(&known.progress),
            marker: known.progress.position.on_map().map(|position| drawing::to_spot(position.believed().point())),
            strip: Strip::of(&believed),
            spotlight: Some(Spotlight::of(sheet)),
            journal: Vec::new(),
        }
    }

    /// For a screen at the table: with the words for dawn and camp, and in the evening the story of the day.
    pub fn live(game: &Game, phrases: &Phrases) -> Self {
        let view = Self::of(game.sheet());
        Self { spotlight: view.spotlight.map(|spotlight| spotlight.narrated(game, phrases)), ..view }
    }

    /// With the journal of every day that has ended, for the players to keep.
    pub fn to_keep(game: &Game) -> Result<Self> {
        let pages = Reader::new(game, Edition::Players).find(game.journey(), &Filter::default(), usize::MAX)?;
        let page = |page: Account| (page.heading(), page.lines.into_iter().map(|line| line.text).collect());
        let mut view = Self::of(game.sheet()).without_picture();
        view.party.iter_mut().for_each(|member| member.calls.clear());
        Ok(Self { journal: pages.into_iter().skip(1).map(page).collect(), spotlight: None, ..view })
    }

    /// A picture shows unexplored country, so it never goes with a file.
    pub fn without_picture(mut self) -> Self {
        self.map.iter_mut().for_each(|map| (map.picture, map.cuttings) = (None, Vec::new()));
        self
    }
}

fn activities(sheet: &Sheet, who: TravellerId) -> Vec<(String, String)> {
    let setup = &sheet.state.setup;
    let narrator = Narrator::new(setup).about(Some(who));
    let told = |slot| sheet.told_in(Part::Activity(who, slot));
    if setup.has(Mechanic::EveningForaging) {
        let foraged = |slot| {
            let asked = sheet.section(Part::Activity(who, slot))?.dice().next()?.key.purpose;
            Some((asked.name().into(), yields(narrator, told(slot)).join(". ")))
        };
        return (0..2).filter_map(foraged).collect();
    }
    let activity = |(slot, chosen): (u8, &ChosenActivity)| {
        let rules = Rulebook::of(setup).activity(chosen.activity);
        let grade_of_the_job = |fact: &Fact| match fact {
            Fact::Checked(outcome) if outcome.attempt.key.who == Some(who) => {
                let is_public = outcome.attempt.key.purpose.is(PurposeTag::PublicGrade);
                (is_public && outcome.attempt.activity == Some(chosen.activity)).then_some(outcome.grade)
            }
            _ => None,
        };
        // A job that the ground calls for later is rolled on the road.
        let grade = told(slot).chain(sheet.told_in(Part::Travel)).find_map(grade_of_the_job);
        let result = grade.map(|grade| match rules.can_mislead() {
            true => "Ask the GM".into(),
            false => [vec![grade.name().to_owned()], yields(narrator, told(slot))].concat().join(". "),
        });
        (rules.name.clone(), result.unwrap_or_default())
    };
    (0..).zip(&setup.traveller(who).activities).map(activity).collect()
}

/// What an activity put in the packs or took out of them, and the region that a scout found.
fn yields<'a>(narrator: Narrator, facts: impl Iterator<Item = &'a Fact>) -> Vec<String> {
    let in_hand = |fact: &Fact| match fact {
        Fact::Changed(change) if change.tally.stat.is(StatTag::InHand) => Some(narrator.change(change)),
        _ => None,
    };
    facts.filter_map(in_hand).filter(|told| !told.is_empty()).collect()
}
