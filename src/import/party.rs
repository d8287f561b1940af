//! Character sheets joining a party, or bringing its members up to date.

use serde::{Deserialize, Serialize};

use super::sheet_update::{self, Update};
use crate::id::Id;
use crate::journey::profile::{Mechanic, TravellerField};
use crate::journey::{Act, Edit, Entry, Feature, Gift, Ruleset, Scope, Setup, Stat, Tap, Traveller, TravellerId};
use crate::rules::FiveAStat;
use crate::save::PlanTraveller;
use crate::words::{self, isolated, signed};
use crate::world::Ability;

/// What has been read from a character sheet. Its traveller has a whole bonus for every skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    pub traveller: Traveller,
    pub supply: i64,
    pub fatigue: i64,
    pub strife: i64,
    /// The items and features whose effects are in its numbers.
    pub effects: Vec<String>,
    /// What the sheet has that could bear on a journey, and was left out.
    pub unread: Vec<String>,
    /// The gifts of each spell, feature or item that was recognised. The traveller has those that the GM confirms.
    #[serde(default)]
    pub proposals: Vec<Vec<Gift>>,
}

impl Actor {
    /// Confirms the gifts of this name, or takes that back.
    pub fn confirm(&mut self, name: &str, is_confirmed: bool) {
        let gifts = &mut self.traveller.gifts;
        gifts.retain(|gift| gift.name != name);
        gifts.extend(self.proposals.iter().flatten().filter(|gift| is_confirmed && gift.name == name).cloned());
    }

    /// As a plan's traveller, with the defaults written out.
    pub fn to_plan(&self) -> PlanTraveller {
        let sheet = self.traveller.clone();
        let mut features = sheet.features;
        features.set(Feature::ColdGear, false);
        PlanTraveller {
            cold_gear: Some(sheet.has(Feature::ColdGear)),
            features: features.iter().next().map(|_| features),
            expertise: (sheet.expertise != Default::default()).then_some(sheet.expertise),
            name: sheet.name,
            kind: Some(sheet.kind),
            size: Some(sheet.size),
            level: Some(sheet.level),
            abilities: Some(sheet.abilities),
            proficient: Some(sheet.proficient),
            bonuses: Some(sheet.bonuses),
            speed: Some(sheet.speed),
            background: Some(sheet.background),
            fatigue: Some(self.fatigue),
            strife: Some(self.strife),
            activity: Some("none".into()),
            ..PlanTraveller::default()
        }
    }

    /// What a newcomer brings to the journey.
    pub(super) fn belongings(&self, who: TravellerId, ruleset: Ruleset) -> impl Iterator<Item = Act> + use<> {
        let note = format!("carried by {}", self.traveller.name);
        self.held(ruleset).filter_map(move |(_, amount, counted_as)| {
            Some(match counted_as? {
                store if store.scope() == Scope::Party => {
                    Act::Adjust { tally: store.into(), by: amount * store.parts(), note: note.clone() }
                }
                track => Act::set(track.of(who), amount.min(*track.range().end())),
            })
        })
    }

    /// Each number that the sheet has some of, and what the rule set counts it as.
    fn held(&self, ruleset: Ruleset) -> impl Iterator<Item = (Stat, i64, Option<Stat>)> + use<> {
        let held = [(Stat::Supply, self.supply), (FiveAStat::Fatigue, self.fatigue), (FiveAStat::Strife, self.strife)];
        let held = held.into_iter().zip(ruleset.profile().from_a_sheet).filter(|((_, amount), _)| *amount > 0);
        held.map(|((stat, amount), counted_as)| (stat, amount, counted_as))
    }

    /// The numbers that a rule set plays, a line to a subject.
    fn numbers(&self, ruleset: Ruleset) -> [Vec<String>; 3] {
        let (sheet, profile) = (&self.traveller, ruleset.profile());
        let has = |field| profile.traveller_fields.contains(&field);
        let basics = [
            has(TravellerField::Level).then(|| format!("Level {}", sheet.level)),
            Some(sheet.size.nearest_in(ruleset).name().into()),
            has(TravellerField::Speed).then(|| format!("{} ft", sheet.speed)),
            (has(TravellerField::Background) && !sheet.background.is_empty())
                .then(|| isolated(&sheet.background).into()),
        ];
        let features = sheet.features.iter().filter(|feature| (profile.features)(sheet.kind).contains(feature));
        let scores = Ability::ALL.iter().filter(|_| profile.has(Mechanic::AbilityScores));
        let notable = sheet.bonuses.iter().filter(|(skill, _)| profile.skills.contains(skill));
        let notable = notable.filter_map(|(skill, bonus)| {
            let dice = sheet.expertise.get(skill).filter(|_| profile.has_expertise_dice());
            let dice = dice.map(|dice| format!(" and expertise {dice}"));
            let stands_out = sheet.proficient.has(skill) || *bonus != sheet.derived_bonus(skill) || dice.is_some();
            stands_out.then(|| format!("{} {}{}", skill.name(), signed(*bonus), dice.unwrap_or_default()))
        });
        [
            basics.into_iter().flatten().chain(features.map(|feature| feature.name().into())).collect(),
            scores.map(|ability| format!("{} {}", ability.name(), sheet.score(*ability))).collect(),
            notable.collect(),
        ]
    }

    /// What a newcomer brings, and what the rule set has no place for.
    fn belongings_in_words(&self, ruleset: Ruleset) -> Vec<String> {
        let held = |is_counted: bool| {
            let held = self.held(ruleset).filter(|(.., counted_as)| counted_as.is_some() == is_counted);
            let told = held.map(|(stat, amount, counted_as)| match (counted_as, stat) {
                (Some(Stat::Food), _) => format!("Food {amount} lb"),
                (Some(counted_as), _) => format!("{} {amount}", counted_as.name()),
                (None, Stat::Supply) => format!("{} of rations", words::count(amount, "day")),
                (None, FiveAStat::Fatigue) => format!("{} of fatigue or exhaustion", words::count(amount, "level")),
                (None, stat) => format!("{} {amount}", stat.name()),
            });
            Some(told.collect::<Vec<_>>().join(", ")).filter(|told| !told.is_empty())
        };
        let left_out = held(false).map(|held| format!("Left out, as {} does not count them: {held}", ruleset.name()));
        held(true).map(|held| format!("Brings {held}")).into_iter().chain(left_out).collect()
    }
}

/// An actor, and whom it brings up to date. Without anyone, it joins the party.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub actor: Actor,
    pub updates: Option<TravellerId>,
    /// Another file of the same actor, which this one stands in for.
    pub twin: Option<Box<Actor>>,
    /// The GM wants the sheet's values in place of those that were entered by hand.
    pub overwrites: bool,
}

/// "Wren (level 4)" is Wren, but "Mule (grey)" is not "Mule (brown)".
fn are_namesakes(one: &str, other: &str) -> bool {
    let bare = |name: &str| name.split(" (").next().unwrap_or(name).trim().to_lowercase();
    is_same_name(one, other) || (bare(one) == bare(other) && !(one.contains(" (") && other.contains(" (")))
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// Adds an actor to those that are waiting. Of two files of one actor, the higher level holds, or else the later.
pub fn receive(party: &[Traveller], arrivals: &mut Vec<Arrival>, actor: Actor) {
    let mut new = Arrival::among(party, arrivals, actor);
    let is_twin = |earlier: &&mut Arrival| {
        let (one, other) = (&earlier.actor.traveller, &new.actor.traveller);
        // What follows a character's name tells their files apart, where an animal's tells two animals apart.
        let name = |sheet: &Traveller| match sheet.name.split_once(" (") {
            Some((bare, _)) if sheet.is_character() => bare.to_owned(),
            _ => sheet.name.clone(),
        };
        new.updates.is_none() && are_namesakes(&name(one), &name(other))
    };
    let Some(earlier) = arrivals.iter_mut().find(is_twin) else { return arrivals.push(new) };
    if new.actor.traveller.level >= earlier.actor.traveller.level {
        std::mem::swap(&mut earlier.actor, &mut new.actor);
    }
    earlier.twin = Some(Box::new(new.actor));
}

/// Lets the file that was set aside join as somebody else, such as a second mule.
pub fn keep_both(arrivals: &mut Vec<Arrival>, index: usize) {
    if let Some(twin) = arrivals.get_mut(index).and_then(|arrival| arrival.twin.take()) {
        arrivals.insert(index + 1, Arrival { actor: *twin, ..Arrival::default() });
    }
}

impl Arrival {
    /// Takes an actor for the traveller of the same name, unless one of the `earlier` arrivals has them already.
    pub fn among(party: &[Traveller], earlier: &[Self], actor: Actor) -> Self {
        let find = |matches: fn(&str, &str) -> bool| {
            let free = |who: &TravellerId| earlier.iter().all(|other| other.updates != Some(*who));
            let namesakes = (0..)
                .zip(party)
                .filter(|(_, known)| known.kind.is_creature() && !known.has(Feature::Deleted))
                .filter(|(_, known)| matches(&known.name, &actor.traveller.name));
            namesakes.map(|(index, _)| TravellerId(index)).find(free)
        };
        Self { updates: find(is_same_name).or(find(are_namesakes)), actor, ..Self::default() }
    }

    /// What becomes of the traveller whom it updates, if there is one.
    pub fn update(&self, party: &[Traveller], ruleset: Ruleset) -> Option<Update> {
        let known = party.get(self.updates?.index())?;
        Some(Update::of(known, &self.actor.traveller, ruleset, self.overwrites))
    }

    /// What was read and what will become of it, a line to a subject.
    pub fn summary(&self, party: &[Traveller], ruleset: Ruleset) -> Vec<String> {
        let belongings = match self.updates {
            Some(_) => vec!["Keeps their name, job, mount and all that the journey has done to them".into()],
            None => self.actor.belongings_in_words(ruleset),
        };
        let lines = self.actor.numbers(ruleset).into_iter().chain([belongings]).map(|parts| parts.join(" · "));
        let effects: Vec<_> = self.actor.effects.iter().map(|source| isolated(source).into()).collect();
        let included = (!effects.is_empty()).then(|| format!("Includes the effects of {}", words::list(&effects)));
        let changes = self.update(party, ruleset).into_iter().flat_map(|update| update.remarks());
        let twin = self.twin.iter().map(|twin| {
            format!("Another file of {}, at level {}, is set aside", twin.traveller.name, twin.traveller.level)
        });
        lines.filter(|line| !line.is_empty()).chain(included).chain(changes).chain(twin).collect()
    }
}

/// The one tap that brings some arrivals in. Only a newcomer brings their Supply, fatigue and strife.
pub fn welcome(setup: &Setup, arrivals: &[Arrival]) -> Tap {
    let mut tap = Tap::new();
    let mut places = setup.party.len();
    for arrival @ Arrival { actor, updates, .. } in arrivals {
        let seat = |who, traveller| Edit::Traveller(who, Box::new(traveller)).into();
        if let Some((who, update)) = updates.zip(arrival.update(&setup.party, setup.ruleset)) {
            tap.push(seat(who, update.traveller));
            continue;
        }
        let who = TravellerId(places.try_into().unwrap_or(u8::MAX));
        places += 1;
        tap.push(seat(who, sheet_update::newcomer(&actor.traveller, setup.ruleset)));
        tap.extend(actor.belongings(who, setup.ruleset).map(Entry::Act));
    }
    tap
}
