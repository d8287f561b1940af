//! A phrase for each fact.

use std::borrow::Cow;

use super::{Card, amount, capitalised, count, distance, duration, isolated, list, signed, speed, target_name};
use crate::dice::Keep;
use crate::id::Id;
use crate::journey::stat_rules::{OnSheet, Telling};
use crate::journey::{
    Act, Answer, Attempt, Cause, Change, Entry, Event, Fact, Feature, GiftKind, Key, Lasting, Order, Outcome, Position,
    Purpose, Quarters, Roll, Setup, Stat, StatTag, Stay, Stretch, Tally, TravellerId,
};
use crate::rules::Rulebook;
use crate::units::{MILE, MINUTE, distance_in};
use crate::world::RegionId;
use crate::world::content::ActivityId;
use crate::world::map::{Hex, Place, PlaceId};

/// Tells facts by the names that one setup gives things.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub setup: &'a Setup,
    /// Whose row this is. Their name goes without saying.
    pub subject: Option<TravellerId>,
}

impl<'a> Narrator<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        Self { setup, subject: None }
    }

    pub fn about(self, subject: Option<TravellerId>) -> Self {
        Self { subject, ..self }
    }

    pub fn name(self, who: TravellerId) -> Cow<'a, str> {
        isolated(self.setup.party.get(who.index()).map_or("Somebody", |traveller| &traveller.name))
    }

    /// Whom something is about: a traveller, or else the whole party.
    pub fn name_or_party(self, who: Option<TravellerId>) -> Cow<'a, str> {
        who.map_or("The party".into(), |who| self.name(who))
    }

    pub fn region(self, id: RegionId) -> Cow<'a, str> {
        isolated(self.setup.regions.get(id.index()).map_or("somewhere", |region| &region.name))
    }

    /// As the players know it.
    pub fn place(self, id: PlaceId) -> String {
        isolated(&self.setup.place(id).map_or("a place".into(), Place::name_in_a_sentence)).into()
    }

    pub fn gms_place(self, id: PlaceId) -> String {
        isolated(self.setup.place(id).map_or("a place", Place::gms_name)).into()
    }

    fn hex(self, hex: Hex) -> String {
        format!("hex {}", self.setup.map.as_ref().map_or_else(|| hex.number(None), |map| map.name_of(hex)))
    }

    /// The place in a hex that a course leads to, or else the hex.
    pub fn destination(self, hex: Hex) -> String {
        self.setup.places_in(Some(hex)).next().map_or_else(|| self.hex(hex), |place| isolated(place.gms_name()).into())
    }

    /// "in Home", "at the Old Mine", "in camp".
    pub fn quarters(self, stay: Stay) -> String {
        match (stay.quarters, stay.place) {
            (Quarters::Settlement, Some(place)) => format!("in {}", self.place(place)),
            (_, Some(place)) => format!("at {}", self.place(place)),
            (quarters, None) => quarters.name().to_ascii_lowercase(),
        }
    }

    pub fn activity(self, id: ActivityId) -> Cow<'a, str> {
        isolated(&Rulebook::of(self.setup).activity(id).name)
    }

    /// "Brenna: ", unless Brenna is the subject.
    pub fn whose(self, who: Option<TravellerId>) -> String {
        who.filter(|_| who != self.subject).map_or_else(String::new, |who| format!("{}: ", self.name(who)))
    }

    pub fn question(self, key: Key) -> String {
        format!("{}{}", self.whose(key.who), key.purpose.name())
    }

    /// What a check is for: its activity, or else its purpose.
    pub fn attempted(self, attempt: &Attempt) -> Cow<'a, str> {
        match (attempt.activity, attempt.key.purpose) {
            (Some(activity), _) => self.activity(activity),
            (None, Purpose::Called | Purpose::Challenge) => attempt.skill.name().into(),
            (None, purpose) => purpose.name().into(),
        }
    }

    pub fn die_title(self, key: Key, attempt: Option<&Attempt>) -> String {
        attempt
            .map_or_else(|| self.question(key), |attempt| format!("{}{}", self.whose(key.who), self.attempted(attempt)))
    }

    /// What a grade rests on.
    pub fn basis(self, outcome: &Outcome) -> String {
        let rolled = || format!("{} against {} {}", outcome.total, target_name(self.setup.ruleset), outcome.dc);
        match outcome.attempt.gifts.iter().find(|gift| gift.kind == GiftKind::NeverLost) {
            _ if outcome.overruled => "by the GM's word".into(),
            Some(gift) if outcome.total < outcome.dc => format!("thanks to {}", isolated(&gift.name)),
            _ => rolled(),
        }
    }

    pub fn outcome(self, outcome: &Outcome) -> String {
        let lead = self.die_title(outcome.attempt.key, Some(&outcome.attempt));
        if !outcome.attempt.is_graded() {
            return format!("{lead} {}", outcome.total);
        }
        format!("{lead}, {} ({})", outcome.grade.name().to_ascii_lowercase(), self.basis(outcome))
    }

    pub fn roll(self, roll: &Roll) -> String {
        if let Some(called) = roll.called {
            return format!("{}: {}", super::dice(roll.dice), super::total_called(called));
        }
        let faces: Vec<_> = roll.faces.iter().map(u16::to_string).collect();
        let faces = if faces.is_empty() { String::new() } else { format!(" ({})", faces.join(", ")) };
        let colon = if roll.dice.keep() == Keep::All { "" } else { ":" };
        format!("{}{colon} {}{faces}{}", super::dice(roll.dice), roll.shown, if roll.typed { ", typed" } else { "" })
    }

    /// A tally's name with its owner and its place.
    pub fn tally(self, tally: Tally) -> String {
        let place = tally.region.map_or_else(String::new, |region| format!(" ({})", self.region(region)));
        format!("{}{}{place}", self.whose(tally.who), tally.stat.name())
    }

    fn step(self, change: &Change) -> String {
        format!("{}{}", if change.by < 0 { "−" } else { "+" }, amount(self.setup, change.tally.stat, change.by.abs()))
    }

    /// "+3, now 12". Coin is no purse, but a running total of gains and costs.
    pub fn movement(self, change: &Change) -> String {
        let (step, total) = (self.step(change), amount(self.setup, change.tally.stat, change.to));
        match change.tally.stat {
            Stat::Coin => format!("{step}, which makes {total} on this journey"),
            _ => format!("{step}, now {total}"),
        }
    }

    /// Empty for bookkeeping that another fact already tells.
    pub fn change(self, change: &Change) -> String {
        let &Change { tally, by, to, why, .. } = change;
        let (whose, stat) = (self.whose(tally.who), tally.stat);
        let step = self.step(change);
        let cause = aside(why);
        let now = amount(self.setup, stat, to);
        match stat {
            _ if why.is_the_gms() => format!("{} {}{cause}", self.tally(tally), self.movement(change)),
            Stat::Revealed if why == Cause::Activity => {
                let region = tally.region.unwrap_or_default();
                let place = if self.setup.map.is_some() { "nearby" } else { "ahead" };
                format!("{} lies {place}: {}", self.region(region), Rulebook::of(self.setup).type_of(region).name)
            }
            Stat::Supply | Stat::Food | Stat::Water if why == Cause::Meal => {
                format!("{} {step}{cause}, {now} left", stat.name())
            }
            Stat::Coin => format!("{whose}{step}{cause}"),
            _ => match stat.rules().on_sheet {
                OnSheet::Unsaid => String::new(),
                OnSheet::Gain if by < 0 => String::new(),
                OnSheet::Level => format!("{whose}{} {}{cause}", stat.name(), self.movement(change)),
                OnSheet::Words(words) => {
                    let words = words(Telling { change, amount: &amount(self.setup, stat, by.abs()), cause: &cause });
                    if words.is_empty() { words } else { whose + &words }
                }
                _ if *stat.range().end() == 1 => format!("{whose}{}{}", stat.name(), if by < 0 { " lost" } else { "" }),
                _ => format!("{whose}{} {step}{cause}", stat.name()),
            },
        }
    }

    /// Whether two facts are best told as one: the same change to two travellers, a gain and its doubling, or an
    /// arrival and its place.
    pub fn are_alike(one: &Fact, other: &Fact) -> bool {
        let (Fact::Changed(one), Fact::Changed(other)) = (one, other) else {
            return matches!((one, other), (Fact::Happened(Event::Arrived, _), Fact::Visited(_)));
        };
        let gist = |change: &Change| (change.tally.stat, change.by, change.why);
        // A rule set's own words may say where the change leaves each of them.
        let reads_alike = one.to == other.to || !matches!(one.tally.stat.rules().on_sheet, OnSheet::Words(_));
        let is_shared = one.tally.stat.is(StatTag::ToldTogether) && reads_alike && !one.why.is_the_gms();
        let is_doubled = !is_shared && one.why == Cause::Activity && one.tally == other.tally;
        gist(one) == gist(other) && (is_doubled || (is_shared && one.tally.who != other.tally.who))
    }

    /// "Ada and Bo: Fatigue +1", for facts that [are alike](Self::are_alike).
    pub fn together(self, facts: &[&Fact]) -> String {
        let changes: Vec<_> = facts
            .iter()
            .filter_map(|fact| if let Fact::Changed(change) = fact { Some(change) } else { None })
            .collect();
        let Some(first) = changes.first() else { return facts.last().map(|fact| self.fact(fact)).unwrap_or_default() };
        if let [.., last] = changes[..]
            && last.tally == first.tally
        {
            return self.change(&Change { by: changes.iter().map(|change| change.by).sum(), ..*last });
        }
        let names = self.names(&changes.iter().filter_map(|change| change.tally.who).collect::<Vec<_>>());
        match first.tally.stat.rules().on_sheet {
            OnSheet::Words(_) => format!("{names}: {}", self.about(first.tally.who).change(first)),
            _ => format!("{names}: {} {}{}", first.tally.stat.name(), self.step(first), aside(first.why)),
        }
    }

    /// "Ada and Bo", or "Every character".
    pub fn names(self, told: &[TravellerId]) -> String {
        let characters = self.setup.travellers().filter(|(_, each)| each.is_character() && !each.has(Feature::Away));
        match told.len() > 2 && characters.map(|(who, _)| who).eq(told.iter().copied()) {
            true => "Every character".into(),
            false => list(&told.iter().map(|who| self.name(*who).into()).collect::<Vec<_>>()),
        }
    }

    /// How a stretch's distance came about: "8 h at slow pace, 2 mi/h; half speed (Pathfinding)".
    pub fn stretch_sum(self, stretch: &Stretch) -> String {
        let pace = stretch.pace.map_or("by vessel".into(), |pace| format!("at {pace} pace"));
        let mut sum = format!("{} {pace}, {}", duration(stretch.seconds), speed(self.setup, stretch.speed));
        if stretch.fast_travel {
            sum += &format!("; {} more (Fast Travel)", speed(self.setup, MILE));
        }
        for (source, quarters) in &stretch.slowed {
            let effect = match quarters {
                0 => "no headway".into(),
                1 => "quarter speed".into(),
                2 => "half speed".into(),
                4 => "full speed".into(),
                8 => "double speed".into(),
                _ => format!("{}% speed", 25 * u32::from(*quarters)),
            };
            sum += &format!("; {effect} ({})", source.name());
        }
        if let Some(gift) = &stretch.sure_footed {
            sum += &format!("; not slowed by difficult ground ({})", isolated(gift));
        }
        sum
    }

    pub fn stretch(self, stretch: &Stretch) -> String {
        let way = stretch.lost.map_or_else(String::new, |heading| format!(", lost and heading {}", heading.id()));
        // Only a barrier leaves a lost party short of what its time allows. A minute's walk is let pass as rounding.
        let speed = stretch.slowed.iter().fold(stretch.speed, |speed, (_, quarters)| speed * i64::from(*quarters) / 4);
        let is_barred = stretch.lost.is_some() && stretch.distance < distance_in(stretch.seconds - MINUTE, speed);
        let way = if is_barred { way + " until the way was barred" } else { way };
        format!("{} in {}{way}", distance(self.setup, stretch.distance), self.region(stretch.region))
    }

    pub fn lasting(self, lasting: &Lasting) -> String {
        let name = if lasting.name.is_empty() { String::new() } else { format!(": {}", lasting.name) };
        let until = lasting.ends_on.map_or_else(String::new, |day| format!(", until day {day}"));
        format!("{}{}{name}{until}", self.whose(Some(lasting.who)), lasting.kind.name())
    }

    fn told(self, key: Key, text: &str) -> String {
        match key.purpose.rules().unwritten {
            _ if !text.is_empty() => format!("{}: {text}", self.question(key)),
            "" => String::new(),
            unwritten => format!("{}{unwritten}", self.whose(key.who)),
        }
    }

    /// Empty for a fact that needs no telling.
    pub fn fact(self, fact: &Fact) -> String {
        match fact {
            Fact::Rolled(_) | Fact::Period(_) | Fact::Halted(_) | Fact::Paused(..) => String::new(),
            Fact::Saw(_) | Fact::ChartPutRight | Fact::ChartCleared | Fact::Concealed(_) | Fact::Removed(_) => {
                String::new()
            }
            Fact::Placed(_) | Fact::Relaid { .. } | Fact::Aimed(_) | Fact::Faced { .. } => String::new(),
            Fact::Checked(outcome) => self.outcome(outcome),
            // An event tells how a chase ended.
            Fact::Changed(Change { tally, to: 0, why, .. }) if tally.stat.is_a_gap() && !why.is_the_gms() => {
                String::new()
            }
            Fact::Changed(change) => self.change(change),
            Fact::Weather(weather, _) => weather.name().into(),
            Fact::Travelled(stretch) => self.stretch(stretch),
            Fact::Rerouted(course) => {
                let end = course.as_ref().and_then(|course| course.hexes.last());
                end.map(|hex| format!("The party made for {}", self.destination(*hex))).unwrap_or_default()
            }
            Fact::Turned { homeward: true } => "The party turned back".into(),
            Fact::Turned { homeward: false } => "The party turned for its destination again".into(),
            Fact::Found(place) => format!("The party found {}", self.gms_place(*place)),
            Fact::Visited(visit) => format!("The party {} {}", visit.nearness.name(), self.gms_place(visit.place)),
            Fact::Searched { hex, seconds } => {
                format!("The party searched {} for {}", self.hex(*hex), duration(*seconds))
            }
            Fact::Stayed(stay) => format!(
                "The party {} {}",
                if stay.night_only { "spent the night" } else { "stayed" },
                self.quarters(*stay)
            ),
            Fact::Moved(Position::OnLegs(to)) => {
                format!("The GM moved the party to {}", distance(self.setup, self.setup.route.distance_from_start(*to)))
            }
            Fact::Moved(Position::OnMap(to)) => format!("The GM moved the party to {}", self.hex(to.truly.hex)),
            Fact::Idle(who, activity, why) => {
                format!("{}no {}, {}", self.whose(Some(*who)), self.activity(*activity), why.name())
            }
            Fact::Happened(event, who @ Some(_)) if *who == self.subject => capitalised(event.name()),
            Fact::Happened(event, Some(who)) => format!("{} {}", self.name(*who), event.name()),
            Fact::Happened(event, None) => event.name().into(),
            Fact::Told(key, text) => self.told(*key, text),
            Fact::Encounter(encounter) => self.encounter(encounter).in_one_line(),
            Fact::Beat(beat) => self.beat(beat),
            Fact::BehindIt(truth) => format!("Behind the rumour: {truth}"),
            Fact::Foretold(words) => words.clone(),
            Fact::Used(_) | Fact::Owed(_) | Fact::Rumoured(..) => String::new(),
            Fact::Drawn(draw) => Card::of_draw(draw).in_one_line(),
            Fact::ForeseenRow(text) if text.is_empty() => "An encounter ahead, which its table has no row for".into(),
            Fact::ForeseenRow(text) => format!("An encounter ahead: {text}"),
            Fact::InStore(_, does) => does.name().into(),
            Fact::Knack(_, knack) => {
                let wisdom = knack.wisdom.map(|wisdom| format!("{} Wisdom", signed(wisdom)));
                wisdom
                    .into_iter()
                    .chain(knack.doubled.then(|| "×2 for background".into()))
                    .collect::<Vec<_>>()
                    .join(", ")
            }
            Fact::Gifted(gift, helped) => self.gift_use(gift, helped),
            Fact::Foreseen(kind) => format!("An encounter ahead: {}", kind.name()),
            Fact::Boon(who, boon) => format!("{}Boon granted: {}", self.whose(Some(*who)), boon.name()),
            Fact::Began(lasting) => self.lasting(lasting),
            Fact::Ended(lasting) => format!("{}, is over", self.lasting(&Lasting { ends_on: None, ..lasting.clone() })),
        }
    }

    /// What the GM did, where no fact tells it.
    pub fn entry(self, entry: &Entry) -> String {
        match entry {
            Entry::Order(Order::LoseTime { minutes, note }) => {
                format!("{} lost{}{note}", duration(i64::from(*minutes) * 60), if note.is_empty() { "" } else { ": " })
            }
            Entry::Order(Order::TimeLost(0)) => "No time was lost after all".into(),
            Entry::Order(Order::TimeLost(minutes)) => {
                format!("The time lost was changed to {} in all", duration(i64::from(*minutes) * MINUTE))
            }
            Entry::Order(Order::GiftOff(who, name, is_off)) => {
                format!("{}'s {} was switched {}", self.name(*who), isolated(name), if *is_off { "off" } else { "on" })
            }
            Entry::Order(Order::Period(days @ 2..)) => format!("A long period of {} began", count(*days, "day")),
            Entry::Act(Act::Adjust { tally, note, .. } | Act::Set { tally, note, .. }) if !note.is_empty() => {
                format!("{} changed: {note}", self.tally(*tally))
            }
            Entry::Answer(key, Answer::Reroll(_)) => format!("{}, rerolled", self.question(*key)),
            Entry::Corrected { day, summary, replayed } => {
                format!(
                    "Day {day} was corrected, and {}. {summary}",
                    if *replayed { "replayed" } else { "the story kept" }
                )
            }
            _ => String::new(),
        }
    }
}

/// A change's cause in brackets, unless the check beside it says so already.
fn aside(why: Cause) -> String {
    if matches!(why, Cause::Activity | Cause::Foraging) { String::new() } else { format!(" ({})", why.name()) }
}
