//! Who is fought: foes built to an XP budget, how hard they are for the party, and easier or harder ones.

use std::ops::RangeInclusive;

use super::choose::pick;
use crate::id::Id;
use crate::world::situations::{Band, Company, Creature, Difficulty, Fight, Ground, Library, Match};

const MOST_FOR_EACH_CHARACTER: u32 = 3;
/// A crowd is slow to run, so there are more than this only when nothing else spends the budget.
const USUAL_FOR_EACH_CHARACTER: u32 = 2;
/// The most of one creature that a GM's own row is taken to mean.
pub const MOST_OF_A_KIND: u16 = 999;

/// Low, moderate and high, for one character of each level from 1.
#[rustfmt::skip]
const XP_BUDGETS: [[u16; 3]; 20] = [
    [50, 75, 100], [100, 150, 200], [150, 225, 400], [250, 375, 500], [500, 750, 1_100],
    [600, 1_000, 1_400], [750, 1_300, 1_700], [1_000, 1_700, 2_100], [1_300, 2_000, 2_600], [1_600, 2_300, 3_100],
    [1_900, 2_900, 4_100], [2_200, 3_700, 4_700], [2_600, 4_200, 5_400], [2_900, 4_900, 6_200], [3_300, 5_400, 7_800],
    [3_800, 6_100, 9_800], [4_500, 7_200, 11_700], [5_000, 8_700, 14_200], [5_500, 10_700, 17_200],
    [6_400, 13_200, 22_000],
];

/// How many characters a budget is for, and of what level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    characters: u32,
    level: u32,
}

impl Strength {
    /// The characters present, at their mean level to the nearest whole one.
    pub fn of(levels: impl IntoIterator<Item = u8>) -> Self {
        let (count, sum) = levels.into_iter().fold((0, 0), |(count, sum), level| (count + 1, sum + u32::from(level)));
        let characters = count.max(1);
        Self { characters, level: ((sum + characters / 2) / characters).clamp(1, 20) }
    }

    /// As many characters, at the level that a 5A encounter's tier stands for.
    pub fn at_tier(self, tier: u8) -> Self {
        Self { level: [2, 4, 7, 13, 18][usize::from(tier.min(4))], ..self }
    }

    /// Combat Encounter Difficulty: the rules give no deadly budget. Harder aims at half as much again as a high one.
    pub fn budget(self, difficulty: Difficulty) -> u32 {
        match XP_BUDGETS[self.level as usize - 1].get(difficulty.index()) {
            Some(each) => u32::from(*each) * self.characters,
            None => self.budget(Difficulty::High) * 3 / 2,
        }
    }

    /// The first whose budget covers the foes.
    pub fn difficulty(self, foes: &[Foe]) -> Difficulty {
        self.difficulty_of(xp(foes))
    }

    fn difficulty_of(self, xp: u32) -> Difficulty {
        Difficulty::ALL.iter().copied().find(|difficulty| xp <= self.budget(*difficulty)).unwrap_or(Difficulty::Deadly)
    }

    fn most(self, company: Company) -> u32 {
        match company {
            Company::Few => self.characters.div_ceil(2).max(2),
            Company::Pack | Company::Led => self.characters * MOST_FOR_EACH_CHARACTER,
        }
    }
}

/// So many of one creature, with its figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foe {
    pub count: u16,
    pub creature: Creature,
}

impl Foe {
    /// What so many are called.
    pub fn name(&self) -> &str {
        if self.count == 1 { &self.creature.name } else { &self.creature.plural }
    }
}

pub fn xp(foes: &[Foe]) -> u32 {
    foes.iter().fold(0, |sum, foe| sum.saturating_add(foe.creature.xp.saturating_mul(foe.count.into())))
}

/// So many of one creature, and perhaps one leader of another.
#[derive(Clone, Copy)]
struct LineUp<'a> {
    leader: Option<&'a Creature>,
    creature: &'a Creature,
    count: u32,
}

impl LineUp<'_> {
    fn xp(self) -> u32 {
        self.leader.map_or(0, |leader| leader.xp) + self.creature.xp * self.count
    }

    fn foes(self) -> Vec<Foe> {
        let kinds = self.leader.map(|leader| (leader, 1)).into_iter().chain([(self.creature, self.count as u16)]);
        kinds.map(|(creature, count)| Foe { count, creature: creature.clone() }).collect()
    }
}

/// A fight on some ground, which is all that says who may be in it.
#[derive(Clone, Copy)]
pub struct Muster<'a> {
    pub library: &'a Library,
    pub fight: &'a Fight,
    pub ground: Ground,
}

impl<'a> Muster<'a> {
    pub fn can_fill(self, party: Strength, difficulty: Difficulty) -> bool {
        self.line_ups_of_at_most(party.most(Company::Pack), party, party.budget(difficulty)).next().is_some()
    }

    /// Foes that cost at least half of the budget and never more. None unless it [can be filled](Self::can_fill).
    pub fn foes(self, party: Strength, difficulty: Difficulty, d100: u16) -> Option<Vec<Foe>> {
        pick(&self.line_ups(party, party.budget(difficulty)), d100).map(LineUp::foes)
    }

    fn line_ups(self, party: Strength, budget: u32) -> Vec<LineUp<'a>> {
        let at_most = |most| self.line_ups_of_at_most(most, party, budget).collect::<Vec<_>>();
        let usual = at_most(party.characters * USUAL_FOR_EACH_CHARACTER);
        if usual.is_empty() { at_most(party.most(Company::Pack)) } else { usual }
    }

    /// Each has as many of its creature as the budget and their company allow.
    fn line_ups_of_at_most(self, most: u32, party: Strength, budget: u32) -> impl Iterator<Item = LineUp<'a>> {
        let of_band = move |band: &'a Band| {
            let creatures = self.library.members(band);
            let here = creatures.filter(move |one| one.suits(self.ground) && (1..=budget).contains(&one.xp));
            let most = most.min(party.most(band.company));
            here.clone().flat_map(move |creature| {
                let leaders = here.clone().take_while(move |_| band.company == Company::Led);
                let leaders = leaders.filter(move |leader| leader.xp > creature.xp).map(Some);
                [None].into_iter().chain(leaders).map(move |leader| {
                    let left = budget - leader.map_or(0, |leader| leader.xp);
                    LineUp { leader, creature, count: (left / creature.xp).min(most - u32::from(leader.is_some())) }
                })
            })
        };
        let line_ups = self.fight.bands.iter().filter_map(move |id| self.library.band(id)).flat_map(of_band);
        line_ups.filter(move |line_up| line_up.count > 0 && line_up.xp() * 2 >= budget)
    }
}

/// Foes that are a step easier for the real party, or as near to that as can be. None if there are no easier ones.
pub fn easier(foes: &[Foe], party: Strength, muster: Option<Muster>) -> Option<Vec<Foe>> {
    let now = xp(foes);
    let step = party.difficulty_of(now).index().checked_sub(1);
    let budget = step.map_or(now * 2 / 3, |step| party.budget(Difficulty::ALL[step]));
    nearest(foes, party, muster, budget, 0..=now.checked_sub(1)?)
}

/// Foes that are a step harder for the real party, or as near to that as can be. None if there are no harder ones.
pub fn harder(foes: &[Foe], party: Strength, muster: Option<Muster>) -> Option<Vec<Foe>> {
    let now = xp(foes);
    let step = Difficulty::ALL.get(party.difficulty_of(now).index() + 1);
    let budget = step.map_or(now.saturating_add(now / 2), |step| party.budget(*step));
    nearest(foes, party, muster, budget, now.checked_add(1)?..=u32::MAX)
}

/// The difficulty that was asked for matters most, then keeping the same creatures, then spending the budget.
fn nearest(
    foes: &[Foe],
    party: Strength,
    muster: Option<Muster>,
    budget: u32,
    allowed: RangeInclusive<u32>,
) -> Option<Vec<Foe>> {
    let most = if muster.is_some() { party.most(Company::Pack) } else { MOST_OF_A_KIND.into() };
    let others = muster.map(|muster| muster.line_ups(party, budget)).unwrap_or_default();
    let same = recounts(foes, most, budget).into_iter().map(|foes| (false, foes));
    let wanted = party.difficulty_of(budget).index();
    let all = same.chain(others.into_iter().map(|line_up| (true, line_up.foes())));
    let best = all.filter(|(_, foes)| allowed.contains(&xp(foes))).min_by_key(|(are_others, foes)| {
        (party.difficulty(foes).index().abs_diff(wanted), *are_others, xp(foes).abs_diff(budget))
    });
    best.map(|(_, foes)| foes)
}

/// The same foes with more or fewer of one kind: as many as the budget covers, or one more than that.
fn recounts(foes: &[Foe], most: u32, budget: u32) -> Vec<Vec<Foe>> {
    let mut recounts = Vec::new();
    for (index, foe) in foes.iter().enumerate() {
        let mut rest = foes.to_vec();
        rest.remove(index);
        let room = most.saturating_sub(rest.iter().map(|foe| u32::from(foe.count)).sum());
        let covered = budget.saturating_sub(xp(&rest)) / foe.creature.xp.max(1);
        for count in [covered, covered.saturating_add(1)] {
            let mut recount = foes.to_vec();
            recount[index].count = count.min(room).min(MOST_OF_A_KIND.into()) as u16;
            recount.retain(|foe| foe.count > 0);
            recounts.extend((!recount.is_empty()).then_some(recount));
        }
    }
    recounts
}

/// How many foes there are under a rule set with no bestiary, and what so many are called.
pub fn unlisted<'a>(library: &Library, fight: &'a Fight, party: Strength, odds: Match) -> (u16, &'a str) {
    let band = fight.bands.first().and_then(|id| library.band(id));
    let count = match (band.is_some_and(|band| band.company == Company::Few), odds) {
        (true, _) => odds.index() as u32 + 1,
        (false, Match::Beneath) => party.characters.div_ceil(2),
        (false, Match::Fair) => party.characters + 1,
        (false, Match::Beyond) => party.most(Company::Pack),
    };
    (count as u16, if count == 1 { &fight.who.0 } else { &fight.who.1 })
}
