//! A traveller's gifts, for their editor.

use std::ops::Range;

use crate::id::Id;
use crate::journey::profile::Mechanic;
use crate::journey::{Gift, GiftKind, GiftPreset, Ruleset, Setup, Stat, TravellerId};
use crate::play::Sheet;
use crate::rules::Rulebook;
use crate::words::{self, Narrator};
use crate::world::content::{Activity, ActivityId, RegionTypeId};

/// A spell, feature or item: a run of gifts with one name and the same region types.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GiftCard {
    /// Their places among the traveller's gifts.
    pub places: Range<usize>,
    pub title: String,
    pub lands: Vec<(RegionTypeId, String)>,
    pub other_lands: Vec<(RegionTypeId, String)>,
    pub is_off: bool,
    pub effects: Vec<GiftEffect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GiftEffect {
    pub place: usize,
    pub kind: GiftKind,
    pub about: &'static str,
    pub creatures: u16,
    /// The job that it gives advantage on, by this rule set's name for it, and the jobs that it could.
    pub job: Option<ActivityId>,
    pub jobs: Vec<(Option<ActivityId>, String)>,
}

impl GiftCard {
    pub fn all(sheet: &Sheet, who: TravellerId) -> Vec<Self> {
        let setup = &sheet.state.setup;
        let gifts = setup.party.get(who.index()).map_or(&[][..], |traveller| &traveller.gifts);
        let (rulebook, mut end) = (Rulebook::of(setup), 0);
        let card = |run: &[Gift]| {
            let (first, places) = (&run[0], end..end + run.len());
            end = places.end;
            let name = |land: RegionTypeId| rulebook.region_type(setup.profile().nearest_type(land)).name.clone();
            let is_new = |land: RegionTypeId| first.lands.is_empty() || !first.works_in(setup.profile(), land);
            let others = rulebook.region_types().filter(|kind| is_new(kind.id));
            Self {
                title: first.title().into(),
                lands: first.lands.iter().map(|land| (*land, name(*land))).collect(),
                other_lands: others.map(|kind| (kind.id, kind.name.clone())).collect(),
                is_off: sheet.orders.has_switched_off(who, first),
                effects: places.clone().zip(run).map(|(place, gift)| GiftEffect::of(setup, place, gift)).collect(),
                places,
            }
        };
        gifts.chunk_by(|one, next| one.title() == next.title() && one.lands == next.lands).map(card).collect()
    }
}

impl GiftEffect {
    fn of(setup: &Setup, place: usize, gift: &Gift) -> Self {
        let mut jobs = jobs(setup);
        let job = gift.activity.map(|own| jobs.iter().copied().find(|job| job.is_like(own)).unwrap_or(own));
        jobs.extend(job.filter(|job| !jobs.contains(job)));
        let jobs = jobs.into_iter().map(|job| (Some(job), Narrator::new(setup).activity(job).into())).collect();
        Self { place, kind: gift.kind, about: about(setup.ruleset, gift.kind), creatures: gift.creatures(), job, jobs }
    }
}

/// Rules that have no jobs still have a navigator and foragers.
fn jobs(setup: &Setup) -> Vec<ActivityId> {
    match setup.has(Mechanic::Activities) {
        true => Rulebook::of(setup).activities().map(|rules| rules.id).collect(),
        false => vec![Activity::Navigate.into(), Activity::Forage.into()],
    }
}

fn is_of_use(ruleset: Ruleset, kind: GiftKind) -> bool {
    let profile = ruleset.profile();
    match kind {
        GiftKind::Waters => profile.stores.contains(&Stat::Water),
        GiftKind::Shelters => profile.has(Mechanic::Temperature) || profile.has(Mechanic::RegionTypes),
        _ => true,
    }
}

fn about(ruleset: Ruleset, kind: GiftKind) -> &'static str {
    match kind {
        GiftKind::Waters if !is_of_use(ruleset, kind) => "It gives water, which these rules do not count.",
        _ if !is_of_use(ruleset, kind) => "It keeps out cold and heat, which do no harm under these rules.",
        GiftKind::Feeds => "Creatures of up to Medium size, characters first, eat nothing from the stores.",
        GiftKind::Waters => "Creatures of up to Medium size, characters first, drink nothing from the stores.",
        GiftKind::Shelters => "Cold and heat do no harm in camp. It is no haven.",
        GiftKind::NeverLost if ruleset.profile().has(Mechanic::GettingLost) => "Navigation always passes.",
        GiftKind::NeverLost => "Pathfinding is at least a success.",
        GiftKind::DoubleForage => "What they forage is doubled.",
        GiftKind::SureFooted => "Difficult ground does not slow the party.",
        GiftKind::Advantage => "They have advantage on one job.",
    }
}

/// "Goodberry: feeds 10", for the gifts of one preset.
pub fn in_a_line(ruleset: Ruleset, gifts: &[Gift]) -> String {
    let effect = |gift: &Gift| match gift.kind {
        kind if kind.is_for_the_meal() => format!("{kind} {}", gift.creatures()),
        kind => kind.name().to_lowercase(),
    };
    let Some(first) = gifts.first() else { return String::new() };
    let lands = first.lands.iter().filter_map(|land| ruleset.profile().nearest_type(*land).built_in());
    let lands: Vec<String> = lands.map(|land| land.name().into()).collect();
    let limit = if lands.is_empty() { String::new() } else { format!(", only in {}", words::list(&lands)) };
    format!("{}: {}{limit}", first.title(), gifts.iter().map(effect).collect::<Vec<_>>().join(", "))
}

/// What can be added: each preset that does something under these rules, and then each plain gift that does.
pub fn on_offer(setup: &Setup) -> Vec<(Vec<Gift>, String)> {
    let jobs = jobs(setup);
    let works = |gift: &Gift| {
        is_of_use(setup.ruleset, gift.kind) && gift.activity.is_none_or(|own| jobs.iter().any(|job| job.is_like(own)))
    };
    let presets = GiftPreset::ALL.iter().map(|preset| (preset.gifts(), preset.name.into()));
    let plain = GiftKind::ALL.iter().map(|&kind| {
        let activity = jobs.first().copied().filter(|_| kind == GiftKind::Advantage);
        (vec![Gift { activity, ..Gift::of(kind) }], format!("Another: {}", kind.name().to_lowercase()))
    });
    presets.chain(plain).filter(|(gifts, _)| gifts.iter().any(works)).collect()
}
