//! One traveller's sheet. Each change is a tap of its own, and today's checks follow at once.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::*;
use rutter::rules::adventuring::navigation::map_bonus;
use rutter::rules::five_a::pace::{MOUNTS, Mount};
use rutter::words::{self, Narrator};

use crate::dialogs::{Contents, stepper};
use crate::session::Session;
use crate::widgets::*;

pub fn edit(session: Session, who: TravellerId, change: &dyn Fn(&mut Traveller)) {
    if let Some(mut traveller) = session.now().state.setup.party.get(who.index()).cloned() {
        change(&mut traveller);
        session.enter(Edit::Traveller(who, Box::new(traveller)));
    }
}

/// The fields of one traveller.
#[derive(Clone, Copy)]
struct Form<'a> {
    session: Session,
    who: TravellerId,
    setup: &'a Setup,
    traveller: &'a Traveller,
}

pub fn editor(session: Session, who: TravellerId) -> Contents {
    let body = live(move || {
        let state = &session.sheet.get().state;
        let Some(traveller) = state.setup.party.get(who.index()) else { return nothing() };
        let form = Form { session, who, setup: &state.setup, traveller };
        let tracks = state.setup.ruleset.tracks().iter().map(|stat| stepper(session, state, stat.name(), stat.of(who)));
        all([
            form.basics(),
            when(traveller.kind.is_creature(), || row(tracks)),
            row(state.setup.ruleset.features(traveller.kind).iter().map(|feature| form.feature(*feature))),
            when(traveller.is_character() && !state.setup.ruleset.has_activities(), || form.map()),
            when(traveller.kind.is_creature(), || form.skills()),
        ])
    });
    (Narrator::new(&session.now().state.setup).name(who).into(), body)
}

impl Form<'_> {
    /// A handler that applies a field's new value to the traveller.
    fn set<T: Clone>(self, apply: impl Fn(&mut Traveller, T) + 'static) -> impl Fn(T) + 'static {
        let Self { session, who, .. } = self;
        move |value| edit(session, who, &|traveller| apply(traveller, value.clone()))
    }

    fn basics(self) -> AnyView {
        let Self { setup, traveller, who, .. } = self;
        let is_creature = traveller.kind.is_creature();
        let carriers = setup.travellers().filter(|(other, carrier)| *other != who && carrier.kind > traveller.kind);
        let rides = [(None, "On foot".into())]
            .into_iter()
            .chain(carriers.map(|(other, carrier)| (Some(other), carrier.name.clone())));
        row([
            text_field("Name", &traveller.name, self.set(|traveller, name| traveller.name = name)),
            when(is_creature, || {
                select_id(
                    "Size",
                    setup.ruleset.sizes(),
                    traveller.size,
                    self.set(|traveller, size| traveller.size = size),
                )
            }),
            when(is_creature, || {
                select("Rides", rides.collect(), traveller.rides, self.set(|traveller, rides| traveller.rides = rides))
            }),
            if setup.ruleset.has_activities() { self.five_a() } else { self.adventuring() },
        ])
    }

    fn five_a(self) -> AnyView {
        let traveller = self.traveller;
        let breeds =
            [(None, "Choose…".into())].into_iter().chain(MOUNTS.iter().map(|mount| (Some(mount), mount.name.into())));
        let appetite = self.set(|traveller, supply| traveller.appetite = supply);
        all([
            when(traveller.kind == Kind::Animal, || {
                select(
                    "Fill in as a",
                    breeds.collect(),
                    None,
                    self.set(|traveller, mount: Option<&Mount>| {
                        mount.iter().for_each(|mount| mount.describe(traveller))
                    }),
                )
            }),
            when(!traveller.kind.is_vessel(), || {
                number_field("Speed, ft", traveller.speed, self.set(|traveller, speed| traveller.speed = speed))
            }),
            optional_field(
                "Carries, in Supply",
                traveller.holds,
                1,
                &rutter::rules::five_a::loads::capacity_of(traveller).map_or("any".into(), |most| most.to_string()),
                self.set(|traveller, supply| traveller.holds = supply),
            ),
            when(traveller.kind.is_creature(), || {
                optional_field("Supply a night", traveller.appetite, 1, "by size", appetite)
            }),
            when(traveller.is_character(), || {
                all([
                    number_field("Level", traveller.level, self.set(|traveller, level| traveller.level = level)),
                    text_field(
                        "Background",
                        &traveller.background,
                        self.set(|traveller, background| traveller.background = background),
                    ),
                ])
            }),
        ])
    }

    fn adventuring(self) -> AnyView {
        let traveller = self.traveller;
        let speed = self.set(|traveller, tenths| traveller.cruising_speed = tenths);
        let capacity = self.set(|traveller, pounds| traveller.capacity = pounds);
        let load = if traveller.is_character() { "Weight with gear, lb" } else { "Cargo, lb" };
        all([
            when(traveller.kind.is_creature(), || {
                number_field("Health", traveller.health, self.set(|traveller, health| traveller.health = health))
            }),
            when(!traveller.is_character(), || {
                all([
                    optional_field("Moderate pace, km/h", traveller.cruising_speed, 10, "a walk", speed),
                    optional_field("Capacity, lb", traveller.capacity, 1, "any", capacity),
                ])
            }),
            number_field(load, traveller.load, self.set(|traveller, load| traveller.load = load)),
        ])
    }

    fn map(self) -> AnyView {
        let mapped = self.set(|traveller, check: Option<i16>| {
            check.iter().for_each(|check| traveller.map_bonus = map_bonus(*check))
        });
        row([
            number_field(
                "Map bonus",
                self.traveller.map_bonus,
                self.set(|traveller, bonus| traveller.map_bonus = bonus),
            ),
            optional_field("or the mapmaker's check", None, 1, "", mapped),
        ])
    }

    fn feature(self, feature: Feature) -> AnyView {
        checkbox(
            feature.name(),
            self.traveller.has(feature),
            self.set(move |traveller, has| traveller.features.set(feature, has)),
        )
    }

    fn skills(self) -> AnyView {
        let Self { setup, traveller, .. } = self;
        let derives = setup.ruleset.has_activities();
        let score = |&ability: &Ability| {
            number_field(
                ability.name(),
                traveller.score(ability),
                self.set(move |traveller, score| traveller.abilities.set(ability, Some(score))),
            )
        };
        let skill = |skill: Skill| {
            let derived = words::signed(traveller.derived_bonus(skill));
            let bonus = self.set(move |traveller, bonus| traveller.bonuses.set(skill, bonus));
            let trained = self.set(move |traveller, trained| traveller.proficient.set(skill, trained));
            block(
                "skill",
                [
                    if derives {
                        checkbox(skill.name(), traveller.proficient.has(skill), trained)
                    } else {
                        text("grow", skill.name())
                    },
                    optional_field(
                        &format!("{} bonus", skill.name()),
                        traveller.bonuses.get(skill).copied(),
                        1,
                        &derived,
                        bonus,
                    ),
                ],
            )
        };
        let mut skills = setup.ruleset.skills();
        skills.retain(|skill| traveller.is_character() || skill.is_save());
        if skills.is_empty() {
            return nothing();
        }
        all([
            when(derives, || row(Ability::ALL.iter().map(score))),
            heading(3, "Skills, saves and tools"),
            when(derives, || hint("Tick what they are proficient in, or type the whole bonus from their sheet.")),
            block("skills", skills.iter().copied().map(skill)),
            when(derives, || self.expertise(&skills)),
        ])
    }

    /// A field for each skill that has dice, and a list of the `skills` that could have.
    fn expertise(self, skills: &[Skill]) -> AnyView {
        let held = &self.traveller.expertise;
        let dice = held.iter().map(|(skill, dice)| {
            let set = self.set(move |traveller, dice: i16| traveller.expertise.set(skill, (dice != 0).then_some(dice)));
            number_field(&format!("{} expertise dice", skill.name()), *dice, set)
        });
        let others = skills.iter().filter(|skill| held.get(**skill).is_none());
        let others =
            [(None, "Choose…".into())].into_iter().chain(others.map(|skill| (Some(*skill), skill.name().into())));
        let add = self.set(|traveller, skill: Option<Skill>| {
            skill.into_iter().for_each(|skill| traveller.expertise.set(skill, Some(1)))
        });
        all([
            heading(3, "Expertise dice"),
            row(dice.chain([select("Add an expertise die to", others.collect(), None, add)])),
        ])
    }
}
