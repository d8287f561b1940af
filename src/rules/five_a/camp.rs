//! Camp: a roof, the meal, the region's hazards, and rest.

use smallvec::SmallVec;

use super::activities::{Meal, Results};
use super::{FiveAPurpose, FiveAStat, Scene, checks, tracks};
use crate::check::{Shift, Source};
use crate::dice::{D20, Dice};
use crate::journey::{Cause, Choice, Event, Feature, Pace, Purpose, Size, Stat, Traveller, TravellerId};
use crate::rules::gifts::{self, Provided};
use crate::rules::today::Roster;
use crate::rules::travel::stay;
use crate::rules::{Part, Step, Today, clock};
use crate::units::{GOLD, SILVER};
use crate::world::content::{RegionType, Trait};
use crate::world::{RegionId, Skill, Weather};

/// The cook saves one Supply for this many diners.
const DINERS_PER_SAVING: i64 = 4;

/// `fastest` is the fastest pace that the party kept under its own power.
pub fn make_camp(today: &mut Today, scene: &Scene, results: &Results, fastest: Option<Pace>) -> Step {
    today.begin(Part::Camp);
    let region = today.region_here();
    let kind = today.rulebook.type_of(region);
    stay::settle_in(today);
    if stay::is_boarding(today) {
        rest(today, &today.creatures(), true);
    } else {
        let haven = find_shelter(today, kind)?;
        let fed = eat(today, kind, results.meal)?;
        if !stay::is_indoors(today) {
            endure_hazards(today, scene, kind, region, fastest)?;
        }
        rest(today, &fed, haven);
    }
    clock::acclimate(today);
    Ok(())
}

/// Whether the party sleeps in a safe haven. Lodgings and inns charge each character.
fn find_shelter(today: &mut Today, kind: &RegionType) -> Step<bool> {
    let price = if kind.has(Trait::Inns) {
        Some((Dice::d(3), GOLD))
    } else {
        kind.has(Trait::Lodgings).then_some((D20, SILVER))
    };
    let options: &[_] =
        if price.is_some() { &[Choice::Camp, Choice::Lodging, Choice::Haven] } else { &[Choice::Camp, Choice::Haven] };
    let usual = if today.is_at_a_haven() { Choice::Haven } else { Choice::Camp };
    let shelter = today.choose(Purpose::Shelter, options, usual);
    if let (Choice::Lodging, Some((dice, coin))) = (shelter, price) {
        let price = i64::from(today.roll(FiveAPurpose::LodgingPrice, dice)?) * coin;
        today.characters().iter().for_each(|(who, _)| today.change(Stat::Coin.of(*who), -price, Cause::Lodging));
    }
    if shelter != Choice::Camp {
        today.happened(Event::Haven);
    }
    Ok(shelter != Choice::Camp)
}

/// Poisoned Waters and Unquenchable Thirst.
fn takes_double(kind: &RegionType) -> bool {
    kind.has(Trait::PoisonedWaters) || kind.has(Trait::UnquenchableThirst)
}

/// The Supply that a creature eats in a night here.
pub fn share(traveller: &Traveller, kind: &RegionType) -> i64 {
    let by_size = match traveller.size {
        Size::Tiny | Size::Small | Size::Medium | Size::Big => 1,
        Size::Large => 2,
        Size::Huge => 4,
        _ => 8,
    };
    traveller.appetite.map_or(by_size, i64::from) * if takes_double(kind) { 2 } else { 1 }
}

/// A meal's cost, as diners sit down to it.
#[derive(Clone, Copy, Default)]
struct Bill {
    shares: i64,
    characters: i64,
}

impl Bill {
    fn with(self, traveller: &Traveller, kind: &RegionType) -> Self {
        Self {
            shares: self.shares + share(traveller, kind),
            characters: self.characters + i64::from(traveller.is_character()),
        }
    }

    fn total(self, meal: Option<Meal>) -> i64 {
        let saving = meal.map_or(0, |meal| self.characters.min(meal.stretches_to) / DINERS_PER_SAVING);
        (self.shares - saving).max(0)
    }
}

/// Feeds whom the Supply allows, and says who they were. Less than a full share is no share.
/// Those whom a gift feeds have none of the cook's meal.
fn eat<'a>(today: &mut Today<'a>, kind: &RegionType, meal: Option<Meal>) -> Step<Roster<'a>> {
    let supply = today.stat(Stat::Supply);
    let provided = Provided::serve(today, Stat::Supply);
    let (gifted, mut fed): (Roster, Roster) = today.creatures().into_iter().partition(|(who, _)| provided.has(*who));
    let mut hungry = SmallVec::<[TravellerId; 8]>::new();
    let mut bill = fed.iter().fold(Bill::default(), |bill, (_, traveller)| bill.with(traveller, kind));
    if bill.total(meal) > supply || today.orders.ration {
        let mut queue = std::mem::take(&mut fed);
        queue.sort_by_key(|(who, traveller)| (!traveller.is_character(), -today.stat(FiveAStat::Fatigue.of(*who))));
        bill = Bill::default();
        for (who, traveller) in queue {
            let with_them = bill.with(traveller, kind);
            let options = &[Choice::Eats, Choice::GoesWithout];
            if with_them.total(meal) <= supply
                && today.choose(Purpose::Meal.of(who), options, Choice::Eats) == Choice::Eats
            {
                bill = with_them;
                fed.push((who, traveller));
            } else {
                hungry.push(who);
            }
        }
    }

    if takes_double(kind) && !(fed.is_empty() && hungry.is_empty()) {
        today.happened(Event::DoubleRations);
    }
    if bill.total(meal) < bill.shares {
        today.happened(Event::ThriftyMeal);
    }
    today.change(Stat::Supply, -bill.total(meal), Cause::Meal);
    for who in hungry {
        today.happened_to(who, Event::WentHungry);
        tracks::gain(today, who, FiveAStat::Fatigue, Cause::Hunger)?;
    }
    if let Some(meal) = meal {
        for (who, _) in fed.iter().filter(|(_, traveller)| traveller.is_character()) {
            if !meal.wholesome {
                let track = if today.roll(FiveAPurpose::BadCooking.of(*who), Dice::d(2))? == 1 {
                    FiveAStat::Fatigue
                } else {
                    FiveAStat::Strife
                };
                tracks::gain(today, *who, track, Cause::Cooking)?;
            } else if meal.hearty {
                tracks::shed_either(today, *who, 0, Cause::Cooking);
            }
        }
    }
    fed.extend(gifted);
    Ok(fed)
}

/// Whether today's pace was too much for the heat.
fn overheated(today: &Today, scene: &Scene, kind: &RegionType, fastest: Option<Pace>, traveller: &Traveller) -> bool {
    let conditions = today.setup.conditions;
    let hot = (kind.has(Trait::Hot) && !conditions.night_travel)
        || (kind.has(Trait::HotDays) && scene.weather == Weather::Hot);
    let well_mounted =
        conditions.light_packs && today.carrier(traveller).is_some_and(|mount| mount.has(Feature::HotClimate));
    hot && fastest > Some(if well_mounted { Pace::Normal } else { Pace::Slow })
}

fn endure_hazards(
    today: &mut Today,
    scene: &Scene,
    kind: &RegionType,
    region: RegionId,
    fastest: Option<Pace>,
) -> Step {
    if ![Trait::Hot, Trait::HotDays, Trait::Chilly, Trait::NightTerrors].into_iter().any(|hazard| kind.has(hazard)) {
        return Ok(());
    }
    let exposure = |today: &Today, traveller: &Traveller| {
        let is_chilled = kind.has(Trait::Chilly) && !traveller.has(Feature::ColdGear);
        [overheated(today, scene, kind, fastest, traveller).then_some(Cause::Heat), is_chilled.then_some(Cause::Cold)]
    };
    let is_harsh = today.characters().iter().any(|(_, traveller)| exposure(today, traveller) != [None; 2]);
    let is_sheltered = is_harsh && gifts::shelters(today);
    today.for_each(today.characters(), |today, (who, traveller)| {
        for why in exposure(today, traveller).into_iter().flatten().filter(|_| !is_sheltered) {
            tracks::gain(today, who, FiveAStat::Fatigue, why)?;
        }
        if kind.has(Trait::NightTerrors) {
            let mut check = checks::against_region(today.setup.region(region));
            check.add(Source::Morale, Shift::ExpertiseDice, today.stat(FiveAStat::Morale));
            if !checks::roll_save(today, FiveAPurpose::NightTerrors.of(who), Skill::WisdomSave, check)? {
                tracks::gain(today, who, FiveAStat::Strife, Cause::NightTerrors)?;
            }
        }
        Ok(())
    })
}

/// A haven takes a level off each track, and a camp only off a track at 1. Neither helps one that rose today.
fn rest(today: &mut Today, fed: &Roster, haven: bool) {
    for (who, _) in fed {
        for tally in [FiveAStat::Fatigue.of(*who), FiveAStat::Strife.of(*who)] {
            let level = today.stat(tally);
            if (level == 1 || (haven && level > 1)) && !today.has_risen(tally) {
                today.change(tally, -1, Cause::Rest);
            }
        }
    }
}
