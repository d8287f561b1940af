//! What each activity is worth today, and who should take which. The worth is exact: the day is played every way.

use std::iter::repeat_n;
use std::sync::Arc;

use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;
use serde::{Deserialize, Serialize};

use super::Outset;
use super::hunger::Outlook;
use super::study::days_march;
use super::trial::Midday;
use crate::dice::Dice;
use crate::id::ids;
use crate::journey::{
    Answer, ChosenActivity, Edit, Entry, Event, GiftKind, Key, Orders, Purpose, PurposeTag, Setup, Side, Stat, StatTag,
    State, Tally, Tap, TravellerId,
};
use crate::play::{consult, every_way};
use crate::rules::travel::true_distance_to_go;
use crate::rules::{self, Rulebook, Today, gifts};
use crate::units::{Distance, GAP_DAY, GOLD};
use crate::words::{self, tenths};
use crate::world::RegionId;
use crate::world::content::{Activity, ActivityId, EFFECTS_PER_GRADE};

/// Dice multiply the ways that a day can go. A house rule's later effects take their middle result.
const AMOUNTS_VARIED: usize = 2;
/// When either side of a chase loses the trail, that weighs as much as this many days.
const DAYS_FOR_A_LOST_TRAIL: f64 = 3.0;
/// Advice is for today's ground, and must come quickly, so it looks no further ahead than this.
const MOST_DAYS: u32 = 100;
/// A party with no destination is kept fed for this long.
const EXPLORERS_DAYS: u32 = 7;
const ENDLESS_SUPPLY: i64 = 1_000_000;
/// Stores are ample if they would last at this share of the pace, which is what a party with no guide makes.
const UNGUIDED_SHARE: f64 = 0.25;
/// These outweigh any yield, and the first outweighs the second.
const MUST_BE_DONE: f64 = 1e11;
const ON_FOOD_DUTY: f64 = 1e8;
/// To a party that is short, a night's Supply and a day's travel each outweigh any aim.
const WHEN_SHORT: f64 = 1e4;

/// How much of a party sees to its food. More is not always better, as each forager risks tiring everyone.
#[derive(Clone, Copy)]
struct FoodDuty {
    foragers: usize,
    cook: bool,
}

/// A character's activity, if they have one.
type Pick = Option<(ActivityId, Worth)>;

ids! {
    Aim "aim" { Arrive: "Arrive soon", Feed: "Stay fed", Earn: "Earn", Escape: "Shake pursuit" }
}

/// The expected difference that an activity makes to today, against nobody doing anything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// In the journey's unit.
    pub distance: f64,
    /// The mean over the party's stores, in their stored parts.
    pub supply: f64,
    /// Coin and components.
    pub gold: f64,
    /// Days gained on the pursuer, and the chance of losing them.
    pub lead: f64,
    pub escape: f64,
    /// Days gained on the quarry, and the chance of losing its trail.
    pub days_on_quarry: f64,
    pub trail_lost: f64,
    /// Levels of fatigue and strife, over the whole party.
    pub harm: f64,
    pub boons: f64,
}

impl Worth {
    fn figures(&mut self) -> [&mut f64; 9] {
        let Self { distance, supply, gold, lead, escape, days_on_quarry, trail_lost, harm, boons } = self;
        [distance, supply, gold, lead, escape, days_on_quarry, trail_lost, harm, boons]
    }

    fn add(mut self, weight: f64, mut other: Self) -> Self {
        self.figures().into_iter().zip(other.figures()).for_each(|(sum, figure)| *sum += weight * *figure);
        self
    }

    /// Whether it finds or saves Supply, by more than a rounding error.
    fn feeds(&self) -> bool {
        self.supply > 1e-6
    }

    pub fn in_words(&self, setup: &Setup) -> String {
        let signed = |figure: f64, unit: &str| {
            (figure.abs() >= 0.05).then(|| format!("{}{} {unit}", if figure > 0.0 { "+" } else { "" }, tenths(figure)))
        };
        let chance = |figure: f64, what: &str| (figure > 0.001).then(|| format!("{} {what}", words::percent(figure)));
        let profile = setup.profile();
        let parts = [
            signed(self.distance, crate::id::Id::name(setup.route.unit)),
            signed(self.supply / profile.stores[0].parts() as f64, profile.wording.find),
            signed(self.gold, "gp"),
            signed(self.lead, "days' lead"),
            chance(self.escape, "to escape"),
            signed(self.days_on_quarry, "days on the quarry"),
            chance(self.trail_lost, "to lose the trail"),
            signed(self.harm, profile.wording.harm),
            chance(self.boons, "for a boon"),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// Plays today with one traveller working, and everybody else idle.
pub struct Adviser {
    outset: Outset,
    orders: Orders,
    idle: Worth,
    to_go: Distance,
    days_ahead: u32,
    /// What the party really has.
    stores: Vec<(Stat, i64)>,
    /// A gift finds the way, so nobody has to.
    is_never_lost: bool,
}

impl Adviser {
    pub fn new(outset: Outset) -> Self {
        let (mut outset, days_ahead) = match outset.intended().progress.is_exploring() {
            true => (outset.restocked().going_on_for(EXPLORERS_DAYS), EXPLORERS_DAYS),
            false => (outset.restocked().under_one_setup(), MOST_DAYS),
        };
        outset.rolled.retain(|roll| !roll.key.purpose.is_players_die());
        outset.answers.retain(|entry| !matches!(entry, Entry::Answer(_, Answer::Overrule(_))));
        Arc::make_mut(&mut outset.dawn.setup.party).iter_mut().for_each(|traveller| traveller.activities.clear());
        outset.dawn.progress.period = None;
        // With hunger out of the picture, a find or a saving shows in full.
        let stores: Vec<_> =
            outset.dawn.setup.profile().stores.iter().map(|store| (*store, outset.dawn.stat(*store))).collect();
        stores.iter().for_each(|(store, held)| outset.dawn.progress.stats.set((*store).into(), held + ENDLESS_SUPPLY));
        let orders = outset.orders();
        let intended = outset.intended();
        let to_go = true_distance_to_go(&intended.setup, &intended.progress);
        let is_never_lost = consult(&intended.setup, &intended.progress, &orders, |today| {
            gifts::holds(today, GiftKind::NeverLost, today.ground_ahead().region)
        });
        let mut adviser = Self { outset, orders, to_go, days_ahead, idle: Worth::default(), stores, is_never_lost };
        adviser.idle = adviser.expected(&adviser.outset.dawn.setup);
        adviser
    }

    pub fn worth(&self, who: TravellerId, activity: ActivityId) -> Worth {
        let mut setup = self.outset.dawn.setup.clone();
        Arc::make_mut(&mut setup.party)
            .get_mut(who.index())
            .into_iter()
            .for_each(|traveller| traveller.activities = vec![ChosenActivity::new(activity)]);
        self.expected(&setup).add(-1.0, self.idle)
    }

    fn expected(&self, setup: &Setup) -> Worth {
        let [money, windfalls] = [StatTag::Money, StatTag::Windfall].map(|tag| setup.profile().stats_tagged(tag));
        let is_its_own = |key: Key| {
            key.purpose.is(PurposeTag::GradesActivity)
                || (key.purpose == Purpose::Yield && usize::from(key.nth) % (2 * EFFECTS_PER_GRADE) < AMOUNTS_VARIED)
        };
        let fixed =
            |key: Key, dice: Dice| (!is_its_own(key)).then(|| dice.range().start().midpoint(*dice.range().end()));
        let (start, agenda) = (&self.outset.dawn.progress, self.outset.agenda(setup));
        let days = every_way(&fixed, |answerer| {
            let mut end = start.clone();
            let events = Midday { outset: &self.outset, agenda: &agenda, rest: answerer }.play(&mut end).events;
            let gain = |tally: Tally| (end.stats.get(tally) - start.stats.get(tally)) as f64;
            let everyones = |stats: &[Stat]| {
                setup.travellers().flat_map(|(who, _)| stats.iter().map(move |stat| gain(stat.of(who)))).sum::<f64>()
            };
            let days_gained =
                |side: Side, gone: Event| if events.has(gone) { 0.0 } else { gain(side.gap().into()) / GAP_DAY as f64 };
            Worth {
                distance: (self.to_go - true_distance_to_go(setup, &end)) as f64 / setup.unit_length() as f64,
                supply: self.stores.iter().map(|(store, _)| gain((*store).into())).sum::<f64>()
                    / self.stores.len() as f64,
                gold: everyones(&money) / GOLD as f64,
                lead: days_gained(Side::Pursuer, Event::Escaped),
                escape: events.has(Event::Escaped).into(),
                days_on_quarry: -days_gained(Side::Quarry, Event::TrailLost),
                trail_lost: events.has(Event::TrailLost).into(),
                harm: everyones(setup.profile().tracks),
                boons: everyones(&windfalls),
            }
        });
        days.into_iter().fold(Worth::default(), |sum, (chance, day)| sum.add(chance, day))
    }

    /// Each activity's worth to one traveller, in words.
    pub fn yields(&self, who: TravellerId) -> Vec<(ActivityId, String)> {
        let setup = &self.outset.dawn.setup;
        Rulebook::of(setup).activities().map(|rules| (rules.id, self.worth(who, rules.id).in_words(setup))).collect()
    }

    /// The assignment that does most for `aim`, once the activities that must be done are covered and the party is fed.
    /// If none keeps it fed, the one that comes to least harm.
    pub fn suggest(&self, aim: Aim) -> Vec<Suggestion> {
        let worths = self.worths();
        let for_the_aim = self.assign(&worths, aim, None);
        let mut best = (self.outlook(&for_the_aim), for_the_aim.clone());
        for foragers in 0..=worths.len() {
            let mut is_fed = false;
            for cook in [false, true] {
                if !best.0.is_safe() {
                    let picks = self.assign(&worths, aim, Some(FoodDuty { foragers, cook }));
                    let outlook = self.outlook(&picks);
                    is_fed = outlook.is_fed();
                    if outlook.is_better_than(&best.0) {
                        best = (outlook, picks);
                    }
                }
            }
            if is_fed {
                break;
            }
        }
        let picks = self.outset.dawn.characters().zip(self.with_posts_filled(best.1)).zip(for_the_aim);
        picks.map(|(((who, _), pick), aimed)| self.explain(who, pick, pick != aimed)).collect()
    }

    /// Gives out each of the rule set's posts that the party can spare somebody for.
    fn with_posts_filled(&self, mut picks: Vec<Pick>) -> Vec<Pick> {
        let dawn = &self.outset.dawn;
        for (who, activity) in consult(&dawn.setup, &dawn.progress, &self.orders, |today| today.rules().posts(today)) {
            let post = |((other, _), pick): ((TravellerId, _), &Pick)| {
                if other == who { Some((activity, Worth::default())) } else { *pick }
            };
            let posted: Vec<_> = dawn.characters().zip(&picks).map(post).collect();
            if self.outlook(&posted).is_safe() {
                picks = posted;
            }
        }
        picks
    }

    fn explain(&self, who: TravellerId, pick: Pick, is_for_food: bool) -> Suggestion {
        let Some((activity, worth)) = pick else {
            return Suggestion { who, activity: None, why: "No job would do more good than harm.".into() };
        };
        let gifts = self.ahead(|today, region| gifts::helping_with(today, region, who, activity));
        let mut gifts: Vec<String> = gifts.iter().map(|gift| words::isolated(&gift.name).into()).collect();
        gifts.dedup();
        let gifts = if gifts.is_empty() { String::new() } else { format!(", with {}", words::list(&gifts)) };
        if worth == Worth::default() {
            let about = &Rulebook::of(&self.outset.dawn.setup).activity(activity).about;
            return Suggestion { who, activity: Some(activity), why: format!("Best placed for it{gifts}. {about}") };
        }
        let lead = match (self.is_needed(activity, &worth), is_for_food && worth.feeds()) {
            (true, _) => "Somebody must. Expect",
            (false, true) => "Food comes first. Expect",
            (false, false) => "Expect",
        };
        let setup = &self.outset.dawn.setup;
        let is_a_guess = setup.options.totals && setup.traveller(who).is_only_a_name();
        let assumed = if is_a_guess { ", assuming a bonus of +0" } else { "" };
        Suggestion { who, activity: Some(activity), why: format!("{lead} {}{gifts}{assumed}.", worth.in_words(setup)) }
    }

    /// How the journey goes with these activities, on the Supply that the party really has.
    fn outlook(&self, picks: &[Pick]) -> Outlook {
        let mut from = self.outset.clone();
        self.stores.iter().for_each(|(store, held)| from.dawn.progress.stats.set((*store).into(), *held));
        for ((who, _), pick) in self.outset.dawn.characters().zip(picks) {
            from.dawn.setup.traveller_mut(who).activities =
                pick.iter().map(|(activity, _)| ChosenActivity::new(*activity)).collect();
        }
        Outlook::of(from, self.days_ahead)
    }

    /// For each character, what every activity is worth.
    fn worths(&self) -> Vec<Vec<(ActivityId, Worth)>> {
        let state = &self.outset.dawn;
        let row =
            |who| Rulebook::of(&state.setup).activities().map(|rules| (rules.id, self.worth(who, rules.id))).collect();
        let mut worths: Vec<Vec<_>> = state.characters().map(|(who, _)| row(who)).collect();
        // A tracker leads the way too.
        let can_track = worths.iter().flatten().any(|(id, worth)| *id == Activity::Track && *worth != Worth::default());
        if state.stat(Stat::QuarryGap) > 0 && can_track {
            worths.iter_mut().for_each(|row| row.retain(|(id, _)| *id != Activity::Pathfinding));
        }
        worths
    }

    /// An activity for each character, such that the party's score is the highest. A `duty` fixes how many see to food.
    fn assign(&self, worths: &[Vec<(ActivityId, Worth)>], aim: Aim, duty: Option<FoodDuty>) -> Vec<Pick> {
        let (score, setup) = (self.scorer(aim, duty.is_some()), &self.outset.dawn.setup);
        let once = |activity: ActivityId| !setup.ruleset.rules().stacks(activity, &setup.options);
        let is_duty =
            |(id, worth): &(ActivityId, Worth)| duty.is_some() && worth.feeds() && !self.is_needed(*id, worth);
        let FoodDuty { foragers, cook } = duty.unwrap_or(FoodDuty { foragers: 0, cook: false });
        let points = |pick: &Pick| {
            pick.map_or(0.0, |pick| score(pick.0, &pick.1) + if is_duty(&pick) { ON_FOOD_DUTY } else { 0.0 }).max(0.0)
        };
        let points = |pick: &Pick| (points(pick) * 1e3) as i64;
        // Each one-person activity is a column, and so is each forager's.
        // Each character has one for the best of the rest.
        let activities_of = |row: &Vec<(ActivityId, Worth)>| {
            let (single, shared): (Vec<_>, Vec<_>) = row.iter().copied().partition(|(id, _)| once(*id));
            let best =
                |on_duty| shared.iter().filter(|pick| is_duty(pick) == on_duty).copied().map(Some).max_by_key(points);
            let single = single.into_iter().map(|pick| Some(pick).filter(|pick| cook || !is_duty(pick)));
            let shared = repeat_n(best(true).flatten(), foragers).chain(repeat_n(best(false).flatten(), worths.len()));
            single.chain(shared).collect::<Vec<_>>()
        };
        let picks: Vec<_> = worths.iter().map(activities_of).collect();
        let Ok(weights) = Matrix::from_rows(picks.iter().map(|row| row.iter().map(points))) else { return Vec::new() };
        let chosen = picks.iter().zip(kuhn_munkres(&weights).1).map(|(row, column)| row[column]);
        chosen.map(|pick| pick.filter(|_| points(&pick) > 0)).collect()
    }

    /// Weighs a day's travel, a night's Supply, a gold piece, a day's lead and a level of fatigue for everyone.
    fn scorer(&self, aim: Aim, is_short: bool) -> impl Fn(ActivityId, &Worth) -> f64 {
        let State { setup, progress } = &self.outset.dawn;
        let needs = consult(setup, progress, &self.orders, rules::nightly_needs);
        let day = days_march(&self.outset.dawn, &self.orders);
        let (day, night) =
            (day as f64 / setup.unit_length() as f64, needs.iter().map(|(_, need)| need).sum::<i64>().max(1) as f64);
        let nights = self.nights_of_stores();
        let to_go = self.to_go as f64 / setup.unit_length() as f64;
        let is_stocked = nights * day * UNGUIDED_SHARE >= to_go;
        let [per_day, per_night, per_gold, per_lead, per_level] = match aim {
            Aim::Arrive => [1000.0, 12.0, 0.2, 10.0, 100.0],
            // A day lost on the road costs a night's Supply. More than the road could need is worth little.
            Aim::Feed if is_stocked => [100.0, 12.0, 0.2, 10.0, 200.0],
            Aim::Feed => [100.0, 100.0, 0.2, 10.0, 200.0],
            Aim::Earn => [20.0, 4.0, 10.0, 5.0, 60.0],
            Aim::Escape => [20.0, 8.0, 0.2, 1000.0, 100.0],
        };
        let per_night = if nights.is_finite() { per_night } else { 0.0 };
        let size = needs.len().max(1) as f64;
        move |activity, worth| {
            let chase = per_lead * (worth.lead + DAYS_FOR_A_LOST_TRAIL * worth.escape)
                + per_day * (worth.days_on_quarry - DAYS_FOR_A_LOST_TRAIL * worth.trail_lost);
            let goods = per_day * worth.distance / day
                + per_night * worth.supply / night
                + per_gold * worth.gold
                + 4.0 * worth.boons;
            let must = if self.is_needed(activity, worth) { MUST_BE_DONE } else { 0.0 };
            let nights_gained = worth.distance / day + worth.supply / night - worth.harm / size;
            let survival = if is_short { WHEN_SHORT * nights_gained } else { 0.0 };
            must + survival + chase + goods - per_level * worth.harm / size
        }
    }

    /// The activities that count as failed when nobody does them, on a day when that would cost something.
    fn is_needed(&self, activity: ActivityId, worth: &Worth) -> bool {
        let leads = matches!(activity, ActivityId::BuiltIn(Activity::Trailblaze | Activity::Track))
            || (activity == Activity::Pathfinding && !self.is_never_lost);
        leads && (worth.distance > 1e-6 || worth.days_on_quarry > 1e-6)
    }

    /// Asks the rules about the ground ahead.
    fn ahead<T>(&self, question: impl FnOnce(&Today, RegionId) -> T) -> T {
        let State { setup, progress } = &self.outset.dawn;
        consult(setup, progress, &self.orders, |today| question(today, today.ground_ahead().region))
    }

    /// How many nights the party's real stores will last, with its gifts. It is infinite if nobody draws on them.
    fn nights_of_stores(&self) -> f64 {
        let nights = |&(store, held): &(Stat, i64)| {
            let needs = self.ahead(|today, region| rules::needs_from(today, region, store));
            let nightly: i64 = needs.iter().map(|(_, need)| need).sum();
            if nightly > 0 { held as f64 / nightly as f64 } else { f64::INFINITY }
        };
        self.stores.iter().map(nights).fold(f64::INFINITY, f64::min)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub who: TravellerId,
    pub activity: Option<ActivityId>,
    pub why: String,
}

/// The tap that gives everybody their suggested activity.
pub fn take_up(suggestions: &[Suggestion]) -> Tap {
    let edit =
        |each: &Suggestion| Edit::Activities(each.who, each.activity.map(ChosenActivity::new).into_iter().collect());
    suggestions.iter().map(|each| edit(each).into()).collect()
}
