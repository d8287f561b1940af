//! Which of the built-in situations comes, and which agenda, boon or rumour. Each list is picked from with a d100.

use std::sync::Arc;

use smallvec::SmallVec;

use super::foes::{Muster, Strength};
use crate::dice::Seed;
use crate::world::Skill;
use crate::world::content::{Boon, EncounterKind, Subtext};
use crate::world::gm_tables::DayPart;
use crate::world::situations::{
    Difficulty, Ground, Library, Mark, Meeting, NamedBoon, Parts, Rumour, Situation, is_a_challenge,
};

/// No situation comes twice in so many encounters on one ground.
pub const WITHOUT_A_REPEAT: usize = 15;
/// How far from what is wanted a situation of any other kind is.
const FURTHEST: u8 = 2;

/// Situations, each after its rank: when it was last met, and then chance. The least comes first.
type Candidates<'a> = SmallVec<[((Option<usize>, u64), &'a Arc<Situation>); 32]>;

/// All that decides which situations can come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting<'a> {
    pub ground: Ground,
    pub when: DayPart,
    /// A party that stays where it is meets nothing that lies in the way.
    pub is_at_rest: bool,
    /// The rule set's own.
    pub skills: &'a [Skill],
    /// What a fight must be built to. None under a rule set with no bestiary.
    pub budget: Option<(Strength, Difficulty)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted<'a> {
    /// A kind that the dice gave. It gives way to another sooner than repeat itself.
    Rolled(EncounterKind),
    /// A kind that the GM, a table or the rules insist on. A challenge may still be of another kind of challenge.
    Picked(EncounterKind),
    /// A row of the obstacle table, or else another challenge of the ground.
    Obstacle(&'a str),
    Anything,
}

impl Setting<'_> {
    /// What can come here, which is also the list that the GM picks from.
    pub fn situations(self, library: &Library) -> impl Iterator<Item = &Arc<Situation>> {
        let here = library.on(self.ground).iter().map(|(_, situation)| situation);
        here.filter(move |situation| self.allows(library, situation))
    }

    /// Whether a fight can be filled is slow to work out, so that is asked of one candidate at a time.
    fn first_allowed<'a>(self, library: &Library, mut candidates: Candidates<'a>) -> Option<&'a Arc<Situation>> {
        let next = || {
            let (first, _) = candidates.iter().enumerate().min_by_key(|(_, (rank, _))| *rank)?;
            Some(candidates.swap_remove(first).1)
        };
        std::iter::from_fn(next).find(|situation| self.allows(library, situation))
    }

    fn allows(self, library: &Library, situation: &Situation) -> bool {
        situation.only_by.is_none_or(|when| when == self.when && !(self.is_at_rest && when == DayPart::Day))
            && match &situation.parts {
                Parts::Challenge(challenge) => challenge.gives_a_choice(self.skills),
                Parts::Meeting(_) => true,
                Parts::Fight(fight) => self.budget.is_none_or(|(party, difficulty)| {
                    Muster { library, fight, ground: self.ground }.can_fill(party, difficulty)
                }),
            }
    }
}

impl Wanted<'_> {
    /// 0 for just what is wanted, and more the further off it is. None if it will not do at all.
    fn distance(self, situation: &Situation) -> Option<u8> {
        let (is_exact, wants_a_challenge) = match self {
            Self::Rolled(kind) | Self::Picked(kind) => (situation.kind == kind, is_a_challenge(kind)),
            Self::Obstacle(row) => (!row.is_empty() && situation.obstacle == row, true),
            Self::Anything => (true, true),
        };
        if is_exact {
            Some(0)
        } else if wants_a_challenge && is_a_challenge(situation.kind) {
            Some(1)
        } else {
            matches!(self, Self::Rolled(_)).then_some(FURTHEST)
        }
    }
}

/// The nearest to what is wanted that is no repeat, or else the oldest repeat.
///
/// `met` holds those met on this ground, the latest last. To roll again, add the one that was turned down.
pub fn situation<'a>(
    library: &'a Library,
    setting: Setting,
    wanted: Wanted,
    met: &[Mark],
    d100: u16,
) -> Option<&'a Arc<Situation>> {
    let here = library.on(setting.ground);
    let ranked = |(mark, situation): &'a (Mark, _)| ((last_met(met, *mark), shuffled(*mark, d100)), situation);
    let fresh_at = |distance| {
        let listed = here.iter().filter(move |(_, situation)| wanted.distance(situation) == Some(distance));
        listed.map(ranked).filter(|((last, _), _)| last.is_none_or(|last| met.len() - last >= WITHOUT_A_REPEAT))
    };
    let any = || here.iter().filter(|(_, situation)| wanted.distance(situation).is_some()).map(ranked);
    let fresh = (0..=FURTHEST).find_map(|distance| setting.first_allowed(library, fresh_at(distance).collect()));
    fresh.or_else(|| setting.first_allowed(library, any().collect()))
}

/// Each face of the die puts the situations in an order of its own. So the one that a scout foresaw still comes
/// first when another has been met meanwhile.
fn shuffled(mark: Mark, d100: u16) -> u64 {
    Seed(mark.0.into()).derive(d100.into()).0
}

/// `had` holds the boons that the party has had, the latest last.
pub fn boon<'a>(library: &'a Library, kind: Boon, ground: Ground, had: &[Mark], d100: u16) -> Option<&'a NamedBoon> {
    let is_here = |boon: &&NamedBoon| boon.kind == kind && (boon.grounds.is_empty() || boon.grounds.has(ground));
    let boons = library.boons.iter().filter(is_here);
    pick_among_the_first(boons.map(|boon| (last_met(had, Mark::of(&boon.name)), boon)), d100)
}

/// `heard` holds the rumours that the party has heard, the latest last.
pub fn rumour<'a>(library: &'a Library, is_true: bool, heard: &[Mark], d100: u16) -> Option<&'a Rumour> {
    let rumours = library.rumours.iter().filter(|rumour| rumour.is_true == is_true);
    pick_among_the_first(rumours.map(|rumour| (last_met(heard, Mark::of(&rumour.text)), rumour)), d100)
}

/// The meeting's own, or else one that fits any. None if it is as it appears.
pub fn agenda<'a>(library: &'a Library, meeting: &'a Meeting, subtext: Subtext, d100: u16) -> Option<&'a str> {
    let lists = [&meeting.agendas, &library.agendas].into_iter().enumerate();
    let all = lists.flat_map(|(rank, list)| list.iter().map(move |(under, text)| (rank, *under, text.as_str())));
    pick_among_the_first(all.filter(|(_, under, _)| *under == subtext).map(|(rank, _, text)| (rank, text)), d100)
}

/// How a meeting touches the party. None if it does not, or if the GM has rewritten that row of the involvement table.
pub fn tie<'a>(library: &'a Library, involvement: &str, d100: u16) -> Option<&'a str> {
    let ties = library.ties.iter().filter(|(row, _)| row == involvement);
    pick(&ties.map(|(_, tie)| tie.as_str()).collect::<Vec<_>>(), d100)
}

/// None, for what was never met, sorts before all the rest.
fn last_met(met: &[Mark], mark: Mark) -> Option<usize> {
    met.iter().rposition(|other| *other == mark)
}

pub(super) fn pick_among_the_first<R: Ord + Copy, T: Copy>(
    ranked: impl Iterator<Item = (R, T)>,
    d100: u16,
) -> Option<T> {
    let mut ranked: Vec<_> = ranked.collect();
    let first = ranked.iter().map(|(rank, _)| *rank).min()?;
    ranked.retain(|(rank, _)| *rank == first);
    pick(&ranked, d100).map(|(_, item)| item)
}

/// Shares the faces of a d100 among the items, as evenly as they go.
pub(super) fn pick<T: Copy>(items: &[T], d100: u16) -> Option<T> {
    items.get(usize::from(d100.clamp(1, 100) - 1) * items.len() / 100).copied()
}
