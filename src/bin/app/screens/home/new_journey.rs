//! Setting up a journey. Names are all that it needs; the rest can be filled in during play.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::id::Id;
use rutter::import::party::Actor;
use rutter::import::reuse::{self, Source};
use rutter::journey::profile::Mechanic;
use rutter::journey::{Heading, Journey, Ruleset, Season};
use rutter::json;
use rutter::rules::Rulebook;
use rutter::save::{Plan, PlanLeg, PlanRegion, PlanTraveller, Store};
use rutter::units::Unit;
use rutter::world::content::{RegionTypeId, Terrain};
use serde::{Deserialize, Serialize};

use crate::browser::{self, LocalStore};
use crate::editors::{ActorImport, Actors};
use crate::legacy::widgets::*;
use crate::state::Address;
use crate::state::App;

/// Lengths are held in hundredths.
const PARTS: i64 = 100;

/// Holds what has been typed, until the GM sets out or cancels.
const DRAFT_KEY: &str = "rutter-draft";

#[derive(Clone, Serialize, Deserialize)]
struct Draft {
    name: String,
    ruleset: Ruleset,
    season: Season,
    unit: Unit,
    stores: u32,
    legs: Vec<DraftLeg>,
}

#[derive(Clone, Serialize, Deserialize)]
struct DraftLeg {
    region: String,
    terrain: RegionTypeId,
    tier: u8,
    length: i64,
    road: bool,
    difficult: bool,
    heading: Heading,
}

impl DraftLeg {
    fn in_region(region: String) -> Self {
        Self {
            region,
            terrain: Terrain::RollingGrasslands.into(),
            tier: 1,
            length: 48 * PARTS,
            road: false,
            difficult: false,
            heading: Heading::North,
        }
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            name: "A new journey".into(),
            ruleset: Ruleset::default(),
            season: Season::default(),
            unit: Unit::Miles,
            stores: 30,
            legs: vec![DraftLeg::in_region("The Wilds".into())],
        }
    }
}

impl Draft {
    /// The first leg through the region that this leg names. It says what the region is like.
    fn first_visit(&self, leg: &DraftLeg) -> usize {
        self.legs.iter().position(|other| other.region == leg.region).unwrap_or(0)
    }

    fn into_journey(self, names: &str, source: Option<&Source>, actors: Vec<Actor>) -> Result<Journey> {
        // On lines of their own, names may hold commas: "Korr, Son of Korr".
        let separator = if names.trim().contains('\n') { '\n' } else { ',' };
        let names =
            names.split(separator).map(|name| name.trim().trim_end_matches(',')).filter(|name| !name.is_empty());
        let mut plan = Plan::new(self.ruleset);
        plan.name = Some(self.name).filter(|name| !name.trim().is_empty());
        plan.party = names.map(|name| PlanTraveller { name: name.into(), ..PlanTraveller::default() }).collect();
        plan.stock(self.stores);
        plan.season = Some(self.season);
        for leg in self.legs {
            if plan.regions.iter().all(|region| region.name != leg.region) {
                plan.regions.push(PlanRegion {
                    name: leg.region.clone(),
                    kind: Some(leg.terrain),
                    tier: Some(leg.tier),
                    ..PlanRegion::default()
                });
            }
            let length = |unit| (self.unit == unit).then_some(leg.length as f64 / PARTS as f64);
            let (miles, km) = (length(Unit::Miles), length(Unit::Km));
            plan.route.push(PlanLeg {
                region: leg.region,
                miles,
                km,
                road: Some(leg.road),
                difficult: Some(leg.difficult),
                heading: Some(leg.heading),
                ..PlanLeg::default()
            });
        }
        Journey::new(reuse::set_out(plan, source, actors)?, browser::random_seed())
    }
}

pub fn new_journey(app: App) -> AnyView {
    let kept = LocalStore::open().get(DRAFT_KEY).and_then(|text| json::read::<(Draft, String)>(&text).ok());
    let (draft, names) = kept.unwrap_or_default();
    let (draft, names) = (RwSignal::new(draft), RwSignal::new(names));
    // At once, as the last change may come while the screen is closing. With no room, the form still works.
    ImmediateEffect::new_scoped(move || {
        _ = LocalStore::open().set(DRAFT_KEY, &json::compact(&(draft.get(), names.get())))
    });
    let discard = || LocalStore::open().remove(DRAFT_KEY);
    let (source, actors) = (RwSignal::new(None), Actors::new(None));
    let set_out = move || {
        let actors = actors.arrivals.get_untracked().into_iter().map(|arrival| arrival.actor).collect();
        let journey =
            draft.get_untracked().into_journey(&names.get_untracked(), source.get_untracked().as_ref(), actors);
        if let Some(journey) = app.report(journey) {
            discard();
            app.begin(journey);
        }
    };
    all([
        heading(1, "New journey"),
        card(
            "Who is going",
            [
                text_area(
                    "Characters, one name to a line",
                    &names.get_untracked(),
                    "Type the names here",
                    move |typed| names.set(typed),
                ),
                hint("Names are enough. Bonuses, animals and carts can be added on any day."),
                html! { <ActorImport actors /> },
            ],
        ),
        super::reuse::reuse_card(app, source),
        live(move || details(draft, &region_types(draft, source.read().as_ref()))),
        row([
            Button::new("Set out").icon("flag").primary().on(set_out),
            html! { <a class="button" href=Address::Home.href() on:click=move |_| discard()>"Cancel"</a> },
        ]),
    ])
}

/// The types on offer. A leg whose type came with house rules that are no longer wanted gets the first.
fn region_types(draft: RwSignal<Draft>, source: Option<&Source>) -> Vec<(RegionTypeId, String)> {
    let types: Vec<_> = match source.filter(|source| source.parts.house_rules) {
        Some(source) => {
            Rulebook::of(&source.state.setup).region_types().map(|kind| (kind.id, kind.name.clone())).collect()
        }
        None => Terrain::ALL.iter().map(|terrain| ((*terrain).into(), terrain.name().into())).collect(),
    };
    let first = types.first().map_or(Terrain::RollingGrasslands.into(), |(id, _)| *id);
    for leg in &mut draft.write_untracked().legs {
        if types.iter().all(|(id, _)| *id != leg.terrain) {
            leg.terrain = first;
        }
    }
    types
}

fn details(signal: RwSignal<Draft>, types: &[(RegionTypeId, String)]) -> AnyView {
    let draft = signal.get();
    let stores = draft.ruleset.profile().wording.stores;
    let add_leg =
        move || signal.update(|draft| draft.legs.push(DraftLeg::in_region(format!("Region {}", draft.legs.len() + 1))));
    card(
        "Where to",
        [
            row([
                text_field("Journey's name", &draft.name, move |name| signal.write().name = name),
                select_id("Rules", Ruleset::ALL, draft.ruleset, move |ruleset| {
                    signal.update(|draft| (draft.ruleset, draft.unit) = (ruleset, ruleset.profile().usual_unit))
                }),
                when(draft.ruleset.profile().has(Mechanic::Seasons), || {
                    select_id("Season", Season::ALL, draft.season, move |season| signal.write().season = season)
                }),
                select_id("Measured in", Unit::ALL, draft.unit, move |unit| signal.write().unit = unit),
                number_field(stores, draft.stores, move |stores| signal.write().stores = stores),
            ]),
            all(draft.legs.iter().enumerate().map(|(index, leg)| leg_fields(signal, &draft, types, index, leg))),
            row([Button::new("Add a leg").icon("plus").on(add_leg)]),
        ],
    )
}

fn leg_fields(
    signal: RwSignal<Draft>,
    draft: &Draft,
    types: &[(RegionTypeId, String)],
    index: usize,
    leg: &DraftLeg,
) -> AnyView {
    let edit = move |change: &dyn Fn(&mut DraftLeg)| signal.write().legs.get_mut(index).into_iter().for_each(change);
    let set_terrain =
        move |terrain: RegionTypeId| edit(&|leg| (leg.terrain, leg.road) = (terrain, terrain == Terrain::OpenRoads));
    let remove = move || drop(signal.write().legs.remove(index));
    let (has_types, first_visit) = (draft.ruleset.profile().has(Mechanic::RegionTypes), draft.first_visit(leg));
    let tiers = (0..=4).map(|tier: u8| (tier, tier.to_string())).collect();
    let region = if first_visit < index {
        text("hint revisit", format!("The same region as leg {}", first_visit + 1))
    } else {
        all([
            select(if has_types { "Type" } else { "Looks like" }, types.to_vec(), leg.terrain, set_terrain),
            when(has_types, || select("Tier", tiers, leg.tier, move |tier| edit(&|leg| leg.tier = tier))),
        ])
    };
    block(
        "row leg",
        [
            text_field(&format!("Leg {}: region", index + 1), &leg.region, move |name| {
                edit(&|leg| leg.region = name.trim().into())
            }),
            region,
            amount_field(&format!("Length, {}", draft.unit.name()), Some(leg.length), PARTS, "", move |length| {
                edit(&|leg| leg.length = length.unwrap_or(0))
            }),
            if has_types {
                checkbox("Road", leg.road, move |road| edit(&|leg| leg.road = road))
            } else {
                select_id("Heading", Heading::ALL, leg.heading, move |heading| edit(&|leg| leg.heading = heading))
            },
            checkbox("Difficult", leg.difficult, move |difficult| edit(&|leg| leg.difficult = difficult)),
            when(draft.legs.len() > 1, || {
                block("leg-tools", [Button::icon_only("close", format!("Remove leg {}", index + 1)).on(remove)])
            }),
        ],
    )
}
