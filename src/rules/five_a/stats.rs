//! The numbers that only 5A keeps.

use super::wording;
use crate::id::declare;
use crate::journey::Stat;
use crate::journey::stat_rules::Scope::*;
use crate::journey::stat_rules::StatTag::*;
use crate::journey::stat_rules::{ANY_COUNT, GAINS_AND_LOSSES, OnSheet, StatRules, YES_OR_NO};

pub struct FiveAStat;

const TRACK: StatRules = StatRules::of(Traveller, 0..=7, &[Counted, Public, Condition, ToldTogether])
    .on_sheet(OnSheet::Level)
    .in_journal(wording::levels);
const DATE: StatRules = StatRules::of(Traveller, ANY_COUNT, &[Date]).unsaid();
const HOLDING: StatRules = StatRules::of(Region, YES_OR_NO, &[Holding]);
const ONCE: StatRules = StatRules::of(Region, YES_OR_NO, &[OnceOnly]).unsaid();

declare! {
    FiveAStat: Stat with StatRules {
        Wards: "Wards against strife" => StatRules::of(Party, ANY_COUNT, &[Counted, Public]),
        Morale: "Expertise against strife" => StatRules::of(Party, ANY_COUNT, &[]).on_sheet(OnSheet::Gain),
        RaisedTier: "Next encounter a tier higher" =>
            StatRules::of(Party, YES_OR_NO, &[Passing]).on_sheet(OnSheet::Gain),

        Fatigue: "Fatigue" => TRACK.harm("fatigue"),
        Strife: "Strife" => TRACK.harm("strife"),
        Components: "Components" =>
            StatRules::of(Traveller, GAINS_AND_LOSSES, &[Counted, Public, InHand, Money]).in_journal(wording::components),
        SatchelUses: "Satchel uses" =>
            StatRules::of(Traveller, GAINS_AND_LOSSES, &[Counted, Public, InHand]).in_journal(wording::satchel_uses),
        Potions: "Potions" => StatRules::of(Traveller, ANY_COUNT, &[Counted, Public, InHand]).in_journal(wording::potions),
        MagicItems: "Magic items" =>
            StatRules::of(Traveller, ANY_COUNT, &[Counted, Public, Windfall]).in_journal(wording::magic_items),
        BoonsOwed: "Boons owed" => StatRules::of(Traveller, ANY_COUNT, &[Counted, PublicFromActivity, Windfall])
            .on_sheet(OnSheet::Words(wording::boon_owed))
            .in_journal(wording::boons),
        EntertainedUntil: "Entertained until day" => DATE,
        NextPotionDay: "Next potion from day" => DATE,

        Scouted: "Scouted" => ONCE,
        GoodMap: "Good map" => HOLDING,
        Rutter: "Rutter" => HOLDING,
        RouteLost: "Known route lost" => StatRules::of(Region, YES_OR_NO, &[]).on_sheet(OnSheet::Gain),
        GiftTaken: "Busker's gift taken" => ONCE,
        PrizeTaken: "Robber's prize taken" => ONCE,
        AnimalBoonTaken: "Animal's boon taken" => ONCE,

        Notes: "Chronicle notes" => StatRules::of(TravellerInRegion, ANY_COUNT, &[Counted, Public]),
        Blessings: "Blessings" => StatRules::of(TravellerInRegion, ANY_COUNT, &[Counted, Public, Condition, ToldTogether])
            .in_journal(wording::blessings),
        Reputation: "Known as a robber" => StatRules::of(TravellerInRegion, YES_OR_NO, &[]).in_journal(wording::reputation),
        AnimalFriend: "Animal friend" =>
            StatRules::of(TravellerInRegion, YES_OR_NO, &[PublicFromActivity]).on_sheet(OnSheet::Gain),
        BoldAnimal: "Bold animal friend" => StatRules::of(TravellerInRegion, YES_OR_NO, &[]).on_sheet(OnSheet::Gain),
    }
}
