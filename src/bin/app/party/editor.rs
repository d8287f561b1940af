//! One traveller's sheet. Each change is a tap of its own, and today's checks follow at once.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::{Mechanic, Mount, TravellerField};
use rutter::journey::*;
use rutter::words::{self, Narrator};
use rutter::world::*;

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
        let tracks = state.setup.profile().tracks.iter().map(|stat| stepper(session, state, stat.name(), stat.of(who)));
        all([
            form.basics(),
            when(traveller.kind.is_creature(), || row(tracks)),
            row((state.setup.profile().features)(traveller.kind).iter().map(|feature| form.feature(*feature))),
            when(traveller.is_character() && state.setup.has(Mechanic::GettingLost), || form.map()),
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
        let declared = setup.profile().traveller_fields.iter().filter(|field| field.applies_to(traveller.kind));
        row([
            text_field("Name", &traveller.name, self.set(|traveller, name| traveller.name = name)),
            when(is_creature, || {
                select_id(
                    "Size",
                    setup.profile().sizes,
                    traveller.size,
                    self.set(|traveller, size| traveller.size = size),
                )
            }),
            when(is_creature, || {
                select("Rides", rides.collect(), traveller.rides, self.set(|traveller, rides| traveller.rides = rides))
            }),
            all(declared.map(|field| self.field(*field))),
        ])
    }

    fn field(self, field: TravellerField) -> AnyView {
        let Self { setup, traveller, .. } = self;
        match field {
            TravellerField::Breed => {
                let breeds = setup.profile().mounts.iter().map(|mount| (Some(mount), mount.name.into()));
                let fill_in =
                    self.set(|animal, mount: Option<&Mount>| mount.iter().for_each(|mount| mount.describe(animal)));
                select("Fill in as a", [(None, "Choose…".into())].into_iter().chain(breeds).collect(), None, fill_in)
            }
            TravellerField::Speed => {
                number_field("Speed, ft", traveller.speed, self.set(|traveller, speed| traveller.speed = speed))
            }
            TravellerField::SupplyCarried => {
                let usual =
                    setup.ruleset.rules().supply_capacity(traveller).map_or("any".into(), |most| most.to_string());
                let set = self.set(|traveller, supply| traveller.holds = supply);
                optional_field("Carries, in Supply", traveller.holds, 1, &usual, set)
            }
            TravellerField::Appetite => {
                let set = self.set(|traveller, supply| traveller.appetite = supply);
                optional_field("Supply a night", traveller.appetite, 1, "by size", set)
            }
            TravellerField::Level => {
                number_field("Level", traveller.level, self.set(|traveller, level| traveller.level = level))
            }
            TravellerField::Background => {
                let set = self.set(|traveller, background| traveller.background = background);
                text_field("Background", &traveller.background, set)
            }
            TravellerField::Health => {
                number_field("Health", traveller.health, self.set(|traveller, health| traveller.health = health))
            }
            TravellerField::CruisingSpeed => {
                let set = self.set(|traveller, tenths| traveller.cruising_speed = tenths);
                optional_field("Moderate pace, km/h", traveller.cruising_speed, 10, "a walk", set)
            }
            TravellerField::Capacity => {
                let set = self.set(|traveller, pounds| traveller.capacity = pounds);
                optional_field("Capacity, lb", traveller.capacity, 1, "any", set)
            }
            TravellerField::Load => {
                let label = if traveller.is_character() { "Weight with gear, lb" } else { "Cargo, lb" };
                number_field(label, traveller.load, self.set(|traveller, load| traveller.load = load))
            }
        }
    }

    fn map(self) -> AnyView {
        let rules = self.setup.ruleset.rules();
        let mapped = self.set(move |traveller, check: Option<i16>| {
            check.iter().for_each(|check| traveller.map_bonus = rules.map_bonus(*check))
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
        let derives = setup.has(Mechanic::AbilityScores);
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
        let mut skills = setup.profile().skills.to_vec();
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
