//! What gifts do. Each rule is here once, and a rule set calls it at the step of its day that the gift changes.

use smallvec::SmallVec;

use super::Today;
use crate::check::{Check, Source};
use crate::journey::{Fact, Gift, GiftKind, GiftUse, Size, Stat, Traveller, TravellerId};
use crate::world::RegionId;
use crate::world::content::{Activity, ActivityId};

type Owned<'a> = (TravellerId, &'a Gift);

/// A gift lapses while its owner is away or dead, outside its region types, and on a day when it is switched off.
fn is_at_work(today: &Today, region: RegionId, (who, gift): Owned) -> bool {
    today.progress().is_present(who, today.setup.traveller(who))
        && gift.works_in(today.setup.profile(), today.setup.region(region).kind)
        && !today.orders.has_switched_off(who, gift)
}

/// Somebody's gifts of one kind that work here.
fn own<'a>(today: &Today<'a>, who: TravellerId, kind: GiftKind, region: RegionId) -> impl Iterator<Item = Owned<'a>> {
    let gifts = today.setup.traveller(who).gifts.iter().filter(move |gift| gift.kind == kind);
    gifts.map(move |gift| (who, gift)).filter(move |owned| is_at_work(today, region, *owned))
}

/// The same for the whole party.
fn at_work<'a>(today: &Today<'a>, kind: GiftKind, region: RegionId) -> impl Iterator<Item = Owned<'a>> {
    let gifted = today.setup.travellers().filter(|(_, owner)| !owner.gifts.is_empty());
    gifted.flat_map(move |(who, _)| own(today, who, kind, region))
}

/// Whether anybody's gift of this kind works here.
pub fn holds(today: &Today, kind: GiftKind, region: RegionId) -> bool {
    at_work(today, kind, region).next().is_some()
}

/// The same, and tells of the gift if there is one.
fn call_on(today: &mut Today, kind: GiftKind, region: RegionId) -> bool {
    let gift = at_work(today, kind, region).next();
    tell_of(today, gift)
}

fn tell_of(today: &mut Today, gift: Option<Owned>) -> bool {
    gift.into_iter().for_each(|gift| today.note(|| Fact::Gifted(GiftUse::of(gift), Vec::new())));
    gift.is_some()
}

/// Whether the party finds its way here with no check.
pub fn keeps_the_way(today: &mut Today, region: RegionId) -> bool {
    call_on(today, GiftKind::NeverLost, region)
}

/// Whether the cold or the heat that camp would bring does no harm.
pub fn shelters(today: &mut Today) -> bool {
    let camp = today.region_here();
    call_on(today, GiftKind::Shelters, camp)
}

/// Whether ground that `is_difficult` slows the party, and the name of the gift that keeps it from doing so.
pub fn footing(today: &Today, region: RegionId, is_difficult: bool) -> (bool, Option<Box<str>>) {
    let gift = is_difficult.then(|| at_work(today, GiftKind::SureFooted, region).next()).flatten();
    (is_difficult && gift.is_none(), gift.map(|(_, gift)| gift.title().into()))
}

fn forager<'a>(today: &Today<'a>, region: RegionId, who: TravellerId) -> Option<Owned<'a>> {
    own(today, who, GiftKind::DoubleForage, region).next()
}

/// What a forager's find comes to.
pub fn foraged(today: &mut Today, region: RegionId, who: TravellerId, find: i64) -> i64 {
    let gift = forager(today, region, who);
    if tell_of(today, gift) { 2 * find } else { find }
}

/// The gifts that bear on somebody's check for an activity.
pub fn bearing_on(today: &Today, region: RegionId, who: TravellerId, activity: ActivityId) -> Vec<GiftUse> {
    let helps = |(_, gift): &Owned| gift.activity.is_some_and(|helped| helped.is_like(activity));
    let advantage = own(today, who, GiftKind::Advantage, region).find(helps);
    let assurance = (activity == Activity::Pathfinding).then(|| at_work(today, GiftKind::NeverLost, region).next());
    advantage.into_iter().chain(assurance.flatten()).map(GiftUse::of).collect()
}

/// Those, and any that adds to what the activity finds.
pub fn helping_with(today: &Today, region: RegionId, who: TravellerId, activity: ActivityId) -> Vec<GiftUse> {
    let forager = forager(today, region, who).filter(|_| activity.is_like(Activity::Forage.into()));
    bearing_on(today, region, who, activity).into_iter().chain(forager.map(GiftUse::of)).collect()
}

/// Gives a check the modifiers of the gifts that [bear on](bearing_on) it.
pub fn add_to(check: &mut Check, gifts: &[GiftUse]) {
    gifts.iter().for_each(|gift| check.add(Source::Gift, gift.kind.shift(), 1));
}

/// Those who take nothing from one store tonight, each with the gift that provides for them.
pub struct Provided<'a>(SmallVec<[(TravellerId, Owned<'a>); 8]>);

impl<'a> Provided<'a> {
    /// Each gift serves creatures of up to Medium size: its owner, the other characters, and then the animals.
    pub fn of(today: &Today<'a>, region: RegionId, store: Stat) -> Self {
        let kind = if store == Stat::Water { GiftKind::Waters } else { GiftKind::Feeds };
        let is_wanting = |creature: &Traveller| {
            let (rules, camp) = (today.rules(), today.rulebook.type_of(region));
            creature.size <= Size::Medium && rules.draws_on(creature, store) && rules.nightly_need(creature, camp) > 0
        };
        let mut provided = Self(SmallVec::new());
        for (owner, gift) in at_work(today, kind, region) {
            let mut queue = today.creatures();
            queue.retain(|(who, creature)| is_wanting(creature) && !provided.has(*who));
            queue.sort_by_key(|(who, creature)| (!creature.is_character(), *who != owner));
            provided.0.extend(queue.iter().take(gift.creatures().into()).map(|(who, _)| (*who, (owner, gift))));
        }
        provided
    }

    /// Serves tonight's meal from the gifts, and tells whom each has served.
    pub fn serve(today: &mut Today<'a>, store: Stat) -> Self {
        let provided = Self::of(today, today.region_here(), store);
        for served in provided.0.chunk_by(|(_, one), (_, next)| one == next) {
            today.note(|| {
                let mut helped: Vec<_> = served.iter().map(|(who, _)| *who).collect();
                helped.sort();
                Fact::Gifted(GiftUse::of(served[0].1), helped)
            });
        }
        provided
    }

    pub fn has(&self, who: TravellerId) -> bool {
        self.gift_for(who).is_some()
    }

    pub fn gift_for(&self, who: TravellerId) -> Option<&'a Gift> {
        self.0.iter().find(|(served, _)| *served == who).map(|(_, (_, gift))| *gift)
    }
}
