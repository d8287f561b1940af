//! The rest of the day: the road, tonight's camp, and what only the GM should see.

use super::halt::section_met;
use super::timeline::timeline;
use super::{ItemView, tonight};
use crate::id::Id;
use crate::journey::{Event, Fact, Purpose, Side, TravellerId, Trigger};
use crate::play::{Item, Section, Sheet};
use crate::rules::{FiveAStat, Part, Rulebook};
use crate::view::watches::WatchesView;
use crate::view::{Labelled, party};
use crate::words::{self, Narrator};

#[derive(Clone, Debug, PartialEq)]
pub struct Panels {
    pub arrival: Option<Arrival>,
    pub warnings: Vec<String>,
    /// The day's travel in order, a step to a line.
    pub road: Vec<Vec<ItemView>>,
    /// Why there is nothing on the road.
    pub road_note: Option<&'static str>,
    pub tonight: Vec<ItemView>,
    /// What must not be missed before making camp. Empty on most days.
    pub alarm: String,
    pub tonight_note: Option<&'static str>,
    /// Who keeps the watches, if they are switched on.
    pub watches: Option<String>,
    /// What came of the GM's own acts, if there were any.
    pub also_today: Option<Vec<ItemView>>,
    pub triggers: Vec<TriggerView>,
}

/// The party woke at its destination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub words: String,
    pub is_on_a_map: bool,
    pub is_home: bool,
}

/// A trait of the region that a player can set off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriggerView {
    pub trigger: Trigger,
    pub question: String,
    pub characters: Vec<(TravellerId, String)>,
}

impl Panels {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let narrator = Narrator::new(&sheet.state.setup);
        let arrival = Arrival::of(sheet);
        let camp = sheet.section(Part::Camp);
        let road = timeline(sheet);
        let toll = camp.map(|camp| tonight::toll(narrator, camp)).unwrap_or_default();
        let acts = sheet.sections.iter().filter(|section| matches!(section.part, Part::Act(_)) && !is_secret(section));
        let acts: Vec<_> = acts.collect();
        let items = |section: &Section| ItemView::section(narrator, section);
        Self {
            warnings: words::warnings(sheet),
            road_note: road.is_empty().then(|| match () {
                _ if arrival.is_some() || sheet.orders.stay.is_some() => "The party stays where it is.",
                _ if sheet.state.progress.is_exploring() && sheet.now.halt.is_some() => {
                    "Tap a hex next to the party to go there."
                }
                _ => "The distance follows from the rolls.",
            }),
            road,
            tonight: camp.map(|camp| tonight::items(narrator, camp, &toll)).unwrap_or_default(),
            // What a halt is for needs no pointing to.
            alarm: if section_met(sheet).is_some() { toll.clone() } else { tonight::alarm(sheet.news, &toll) },
            tonight_note: camp.is_none().then_some("The meal and the night follow once the dice are in."),
            watches: WatchesView::of(&sheet.state).map(|watches| watches.summary),
            also_today: (!acts.is_empty()).then(|| acts.into_iter().flat_map(items).collect()),
            triggers: TriggerView::all(sheet),
            arrival,
        }
    }
}

impl Arrival {
    fn of(Sheet { state, news, .. }: &Sheet) -> Option<Self> {
        (state.has_arrived() && !news.events.has(Event::Arrived)).then(|| Self {
            words: format!("Journey's end: the party has {}.", words::whereabouts(state)),
            is_on_a_map: state.progress.is_on_the_map(),
            is_home: state.progress.homeward,
        })
    }
}

impl TriggerView {
    /// Those of the regions that the party is in at dawn and at dusk.
    fn all(sheet: &Sheet) -> Vec<Self> {
        let setup = &sheet.state.setup;
        let regions = [sheet.weather().1, setup.ground_at(sheet.state.progress.position).region];
        let view = |&trigger: &Trigger| {
            let region_trait = setup.ruleset.rules().trait_for(trigger)?;
            regions.iter().any(|region| Rulebook::of(setup).type_of(*region).has(region_trait)).then(|| Self {
                trigger,
                question: format!("{}: who {}?", region_trait.name(), trigger.name().to_ascii_lowercase()),
                characters: party::characters(&sheet.state),
            })
        };
        Trigger::ALL.iter().filter_map(view).collect()
    }
}

/// What only the GM should see.
#[derive(Clone, Debug, PartialEq)]
pub struct SecretsView {
    pub has_encounter: bool,
    /// There is a roll on a table, which the GM is waiting to read.
    pub has_a_card: bool,
    pub has_tables: bool,
    pub items: Vec<ItemView>,
    pub chases: Vec<(Side, Labelled)>,
    pub boons_owed: Vec<(TravellerId, String)>,
    pub reminders: Vec<String>,
    /// The dice that the app has rolled for the GM.
    pub dice: Vec<ItemView>,
}

impl SecretsView {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let (state, narrator) = (&sheet.state, Narrator::new(&sheet.state.setup));
        let met = section_met(sheet).map(|section| section.part);
        let secrets = sheet.sections.iter().filter(|section| is_secret(section));
        let dice: Vec<_> =
            secrets.clone().flat_map(|section| &section.items).filter(|item| is_folded_away(item)).collect();
        let items: Vec<_> = (secrets.filter(|section| Some(section.part) != met).flat_map(card_first))
            .filter(|item| !is_folded_away(item) && !matches!(item, Item::Fact(Fact::Weather(..))))
            .collect();
        let views = |items: Vec<&Item>| items.into_iter().filter_map(|item| ItemView::of(narrator, item)).collect();
        let chase = |&side: &Side| words::chase(state, side).map(|(name, gap)| (side, Labelled::new(gap, name)));
        let boons_owed = state.characters().filter_map(|(who, traveller)| {
            let owed = state.stat(FiveAStat::BoonsOwed.of(who));
            (owed > 0).then(|| (who, format!("{} owed to {}", words::count(owed, "boon"), traveller.name)))
        });
        Self {
            has_encounter: sheet.ahead.news.encounters() > 0,
            has_a_card: sheet.sections.iter().any(|section| matches!(section.part, Part::Table(_))),
            has_tables: !state.setup.tables.list.is_empty(),
            items: views(items),
            chases: Side::ALL.iter().filter_map(chase).collect(),
            boons_owed: boons_owed.collect(),
            reminders: words::reminders(sheet),
            dice: views(dice),
        }
    }
}

/// Whether a part of the day is told under "GM only", and nowhere else on Play.
pub(super) fn is_secret(section: &Section) -> bool {
    matches!(section.part, Part::Weather | Part::Encounter(_) | Part::Chase | Part::Table(_))
        || section.facts().any(|fact| matches!(fact, Fact::Changed(change) if change.tally.stat.is_a_gap()))
}

fn is_a_card(fact: &Fact) -> bool {
    matches!(fact, Fact::Encounter(_) | Fact::Drawn(_))
}

/// Whether it is one of the GM's plain dice. A number in a result stays beside it, to be typed over.
pub(super) fn is_folded_away(item: &Item) -> bool {
    matches!(item, Item::Die(die) if die.attempt.is_none() && die.key.purpose != Purpose::TableCount && !die.is_missing())
}

pub(super) fn card_first(section: &Section) -> impl Iterator<Item = &Item> {
    let cards = |wanted| section.items.iter().filter(move |item| item.fact().is_some_and(is_a_card) == wanted);
    cards(true).chain(cards(false))
}
