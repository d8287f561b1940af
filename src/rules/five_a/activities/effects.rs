//! What each effect of an outcome does to the journey.

use super::{Meal, Results, scouting};
use crate::check::Grade;
use crate::dice::Dice;
use crate::journey::{
    Cause, Choice, Event, Fact, Key, Knack, PathfindingSwitch, Purpose, Setup, Standing, Stat, Tally, Traveller,
    TravellerId,
};
use crate::rules::encounters::situations;
use crate::rules::five_a::{Scene, period, tracks};
use crate::rules::{FiveAPurpose, FiveAStat, Step, Thrown, Today, gifts};
use crate::units::{GOLD, SILVER};
use crate::world::Ability;
use crate::world::content::{Activity, Effect, EffectKind, KEYS_PER_ACTIVITY};

const WEEK: i64 = 7;
/// A pathfinder's results, in quarters of the day's progress.
const PROGRESS: [(EffectKind, u8); 4] = [
    (EffectKind::NoProgress, 0),
    (EffectKind::QuarterProgress, 1),
    (EffectKind::HalfProgress, 2),
    (EffectKind::FullProgress, 4),
];
const WHY: Cause = Cause::Activity;

/// Carries out a fresh result, and keeps it if a long period will pay it again.
pub fn carry_out(today: &mut Today, scene: &Scene, results: &mut Results, result: Standing, slot: u8) -> Step {
    today.crediting(result.credit(), |today| Payout::new(today, scene, results, result, slot).pay(true))
}

/// Pays one more day of a result that stands.
pub fn pay_again(today: &mut Today, scene: &Scene, results: &mut Results, result: Standing, slot: u8) -> Step {
    today.crediting(result.credit(), |today| Payout::new(today, scene, results, result, slot).pay(false))
}

/// One result being paid out.
struct Payout<'t, 'a> {
    today: &'t mut Today<'a>,
    scene: &'t Scene,
    results: &'t mut Results,
    result: Standing,
    slot: u8,
    /// The number of the effect in hand.
    number: u8,
    /// The latest gain, which an effect may double.
    gained: Option<(Tally, i64)>,
    meal: Option<Meal>,
    /// Who is getting their entertainment for the week.
    audience: Option<Vec<TravellerId>>,
}

impl<'t, 'a> Payout<'t, 'a> {
    fn new(today: &'t mut Today<'a>, scene: &'t Scene, results: &'t mut Results, result: Standing, slot: u8) -> Self {
        Self { today, scene, results, result, slot, number: 0, gained: None, meal: None, audience: None }
    }

    fn pay(&mut self, is_fresh: bool) -> Step {
        let Standing { activity, grade, .. } = self.result;
        if is_fresh && self.today.keeps_facts() {
            self.tell_what_is_in_store();
        }
        for (number, effect) in self.today.rulebook.activity(activity).numbered_effects(grade) {
            self.number = number;
            if is_fresh || effect.does.is_daily() {
                self.apply(effect)?;
            }
        }
        self.results.meal = self.results.meal.max(self.meal);
        let rolls_again =
            activity == Activity::Pathfinding || (activity == Activity::Trailblaze && grade == Grade::CriticalFailure);
        if !rolls_again {
            period::keep(self.today, self.result);
        }
        Ok(())
    }

    /// Says what the result will do to the march, the chase and the meal, which are still to come.
    fn tell_what_is_in_store(&mut self) {
        use EffectKind::*;
        let Standing { who, activity, grade, .. } = self.result;
        let effects = self.today.rulebook.activity(activity).effects(grade).map(|effect| effect.does);
        let mut way = None;
        for does in effects {
            match does {
                NoProgress | QuarterProgress | HalfProgress | FullProgress => way = way.max(printed_quarters(does)),
                ThriftyMeal | SpoiledMeal | HeartyMeal | GroundBlocks | GroundSlows | GroundCleared | PursuerGains
                | PursuerFallsBack | PursuerLost | QuarryGains | QuarryNearer | QuarryLost => {
                    self.today.note(|| Fact::InStore(who, does));
                }
                _ => {}
            }
        }
        let in_force = way.map(|printed| quarters_of_progress(self.today.setup, printed));
        if let Some(&(does, _)) = PROGRESS.iter().find(|(_, quarters)| Some(*quarters) == in_force) {
            self.today.note(|| Fact::InStore(who, does));
        }
    }

    fn key(&self, purpose: Purpose) -> Key {
        purpose.of(self.result.who).nth(self.nth())
    }

    fn nth(&self) -> u16 {
        u16::from(self.slot) * KEYS_PER_ACTIVITY + u16::from(self.number)
    }

    /// Rolls an effect's dice `times` over, unless this period already has.
    fn amount(&mut self, effect: &Effect, times: u8) -> Step<i64> {
        let number = usize::from(self.number);
        if self.result.amounts[number] == 0 {
            self.result.amounts[number] = self.today.roll(self.key(Purpose::Yield), self.dice(effect, times))?;
        }
        Ok(self.result.amounts[number].into())
    }

    fn dice(&self, effect: &Effect, times: u8) -> Dice {
        let tier = self.today.setup.region(self.scene.region).tier;
        let base = effect.dice.unwrap_or(Dice::d(1));
        let dice = base.plus(times - 1, base);
        effect.per_tier.map_or(dice, |per_tier| dice.plus(tier, per_tier))
    }

    /// Rolls a find as [`Self::amount`] does, and says whether its player gave a total.
    fn roll_a_find(&mut self, effect: &Effect, wisdom: i16) -> Step<bool> {
        let (number, dice) = (usize::from(self.number), self.dice(effect, 1));
        if self.result.amounts[number] > 0 {
            return Ok(self.result.surplus != 0);
        }
        let Thrown { shown, total } = self.today.roll_a_find(self.key(Purpose::Yield), dice)?;
        let rolled = total.map_or(shown as i16, |total| total - wisdom);
        let kept = rolled.clamp(*dice.range().start() as i16, *dice.range().end() as i16);
        (self.result.amounts[number], self.result.surplus) = (kept as u16, rolled - kept);
        Ok(total.is_some())
    }

    fn forage(&mut self, effect: &Effect) -> Step {
        let who = self.result.who;
        let forager = self.today.setup.traveller(who);
        let (wisdom, doubled) = (forager.modifier(Ability::Wis), lives_off_the_land(forager));
        let is_a_total = self.roll_a_find(effect, wisdom);
        self.today.note(|| Fact::Knack(who, Knack { wisdom: (is_a_total != Ok(true)).then_some(wisdom), doubled }));
        is_a_total?;
        let find = (self.amount(effect, 1)? + i64::from(self.result.surplus) + i64::from(wisdom)).max(0);
        let find = if doubled { 2 * find } else { gifts::foraged(self.today, self.scene.region, who, find) };
        self.gain(Stat::Supply, find);
        Ok(())
    }

    fn gain(&mut self, tally: impl Into<Tally>, amount: i64) {
        let tally = tally.into();
        self.gained = Some((tally, amount));
        self.today.change(tally, amount, WHY);
    }

    /// Rolls gold pieces, and adds (or with a `sign` of -1 takes) their worth.
    fn gold(&mut self, stat: Stat, sign: i64, effect: &Effect, times: u8) -> Step {
        let gold = self.amount(effect, times)?;
        self.gain(stat.of(self.result.who), sign * gold * GOLD);
        Ok(())
    }

    /// Uses up a once-per-region reward, and says whether it was still there.
    fn first_in_region(&mut self, taken: Stat) -> bool {
        let first = !self.today.is(taken.at(self.scene.region));
        self.today.set(taken.at(self.scene.region), 1, WHY);
        first
    }

    fn magic_item(&mut self) {
        self.today.change(FiveAStat::MagicItems.of(self.result.who), 1, WHY);
        self.today.prompt(self.key(FiveAPurpose::MagicItem));
    }

    /// The characters who have not been entertained this week. From now on they have been.
    fn audience(&mut self) -> Vec<TravellerId> {
        let today = &mut *self.today;
        let day = i64::from(today.number());
        let seat = || {
            let everyone = today.characters().into_iter().map(|(who, _)| who);
            let fresh: Vec<_> = everyone.filter(|who| today.stat(FiveAStat::EntertainedUntil.of(*who)) < day).collect();
            fresh.iter().for_each(|who| today.set(FiveAStat::EntertainedUntil.of(*who), day + WEEK - 1, WHY));
            fresh
        };
        self.audience.get_or_insert_with(seat).clone()
    }

    fn meal(&mut self) -> &mut Meal {
        self.meal.get_or_insert(Meal { wholesome: true, ..Meal::default() })
    }

    fn set_way(&mut self, does: EffectKind) {
        let quarters = printed_quarters(does).map(|printed| quarters_of_progress(self.today.setup, printed));
        self.results.way = self.results.way.max(quarters);
    }

    fn set_ground(&mut self, quarters: u8) {
        self.results.ground = self.results.ground.max(Some(quarters));
    }

    fn apply(&mut self, effect: &Effect) -> Step {
        use EffectKind::*;
        let Standing { who, total, dc, .. } = self.result;
        let traveller = self.today.setup.traveller(who);
        let region = self.scene.region;
        let day = i64::from(self.today.number());
        match effect.does {
            Forage => self.forage(effect)?,
            GainSupply => self.amount(effect, 1).map(|found| self.gain(Stat::Supply, found))?,
            GainGold => self.gold(Stat::Coin, 1, effect, 1)?,
            Trade => {
                self.gold(Stat::Coin, 1, effect, 1 + ((i32::from(total) - i32::from(dc)) / 5).clamp(0, 11) as u8)?
            }
            GainComponents => self.gold(FiveAStat::Components, 1, effect, 1)?,
            Herbs => {
                match self.today.choose(self.key(FiveAPurpose::Herbs), &[Choice::Gold, Choice::Satchel], Choice::Gold) {
                    Choice::Satchel => self.gain(FiveAStat::SatchelUses.of(who), 1),
                    _ => self.gold(Stat::Coin, 1, effect, 1)?,
                }
            }
            LoseGold => self.gold(Stat::Coin, -1, effect, 1)?,
            LoseComponents => self.gold(FiveAStat::Components, -1, effect, 1)?,
            SilverPerPoint => self.gain(Stat::Coin.of(who), i64::from(total).max(0) * SILVER),
            Double => self.gained.into_iter().for_each(|(tally, amount)| self.gain(tally, amount)),
            Notes => self.gain(FiveAStat::Notes.of(who).at(region), 1),
            VoidNotes => self.today.set(FiveAStat::Notes.of(who).at(region), 0, WHY),
            Blessing => self.gain(FiveAStat::Blessings.of(who).at(region), 1),
            PartyBlessing => {
                // One result blesses nobody twice.
                let mut effects = self.today.rulebook.activity(self.result.activity).effects(self.result.grade);
                let already_blessed = effects.any(|effect| effect.does == Blessing).then_some(who);
                for (other, _) in self.today.characters().into_iter().filter(|(it, _)| Some(*it) != already_blessed) {
                    self.today.change(FiveAStat::Blessings.of(other).at(region), 1, WHY);
                }
            }
            LoseSatchelUse => self.today.change(FiveAStat::SatchelUses.of(who), -1, WHY),
            SpoilSupply => self.today.change(Stat::Supply, -(self.today.characters().len() as i64), WHY),

            Fatigue => tracks::gain(self.today, who, FiveAStat::Fatigue, WHY)?,
            Strife => tracks::gain(self.today, who, FiveAStat::Strife, WHY)?,
            PartyFatigue => tracks::gain_all(self.today, FiveAStat::Fatigue, WHY)?,
            PartyStrife => tracks::gain_all(self.today, FiveAStat::Strife, WHY)?,
            Ward if self.audience().is_empty() => self.today.happened(Event::LimitReached),
            Ward => self.today.change(FiveAStat::Wards, 1, WHY),
            Morale => self.today.change(FiveAStat::Morale, self.today.progress().period.is_some().into(), WHY),
            PartyRecovers => self.audience().into_iter().for_each(|who| tracks::shed_either(self.today, who, 1, WHY)),

            SpoiledMeal => self.meal().wholesome = false,
            PlainMeal => self.meal().wholesome = true,
            ThriftyMeal => self.meal().stretches_to = (2 * traveller.proficiency()).into(),
            HeartyMeal => self.meal().hearty = true,

            NoProgress | QuarterProgress | HalfProgress | FullProgress => self.set_way(effect.does),
            ExtraEncounter => self.results.extra_encounter = true,
            LoseRoute => {
                self.today.set(FiveAStat::Rutter.at(region), 0, WHY);
                if self.scene.ground.is_some_and(|ground| ground.known) {
                    self.today.set(FiveAStat::RouteLost.at(region), 1, WHY);
                }
            }
            GroundBlocks => self.set_ground(0),
            GroundSlows => self.set_ground(2),
            GroundCleared => self.set_ground(4),

            PursuerGains => self.results.chase.pursuer.days -= 1,
            PursuerFallsBack => self.results.chase.pursuer.days += 1,
            PursuerLost => self.results.chase.pursuer.trail_lost = true,
            QuarryGains => self.results.chase.quarry.days += 1,
            QuarryNearer => self.results.chase.quarry.days -= 1,
            QuarryLost => self.results.chase.quarry.trail_lost = true,

            Gift if self.first_in_region(FiveAStat::GiftTaken) => self.magic_item(),
            Prize if self.first_in_region(FiveAStat::PrizeTaken) => self.magic_item(),
            AnimalBoon if self.first_in_region(FiveAStat::AnimalBoonTaken) => {
                self.today.change(FiveAStat::BoonsOwed.of(who), 1, WHY)
            }
            Boon | Gift => self.today.change(FiveAStat::BoonsOwed.of(who), 1, WHY),
            Potion if self.today.stat(FiveAStat::NextPotionDay.of(who)) <= day => {
                self.today.change(FiveAStat::Potions.of(who), 1, WHY);
                self.today.set(FiveAStat::NextPotionDay.of(who), day + WEEK, WHY);
                self.today.prompt(self.key(FiveAPurpose::Potion));
            }
            Prize | AnimalBoon | Potion => self.today.happened(Event::LimitReached),

            Rumour | FalseRumour => {
                let key = self.key(if effect.does == Rumour { Purpose::Rumour } else { Purpose::FalseRumour });
                situations()?.tell_a_rumour(self.today, key, effect.does == Rumour)?;
            }
            Fight => {
                self.today.news.encounter = true;
                self.today.prompt(self.key(Purpose::Fight));
            }
            Reputation => self.today.set(FiveAStat::Reputation.of(who).at(region), 1, WHY),
            AnimalFriend => {
                self.today.set(FiveAStat::AnimalFriend.of(who).at(region), 1, WHY);
                self.today.prompt(self.key(FiveAPurpose::Animal));
            }
            BoldAnimal => self.today.set(FiveAStat::BoldAnimal.of(who).at(region), 1, WHY),

            OnGuard => {
                self.results.on_guard = true;
                self.today.happened_to(who, Event::OnGuard);
            }
            ScoutAhead => {
                let key = self.key(FiveAPurpose::Scouting);
                scouting::look_ahead(self.today, self.scene, key)?;
            }
            ScoutEncounters => scouting::see_the_period(self.today, self.scene)?,

            // A house rule brought from another rule set may have these.
            FindFood | FindWater | Exhaustion | KeepsCourse | GetsLost => {}
        }
        Ok(())
    }
}

fn printed_quarters(does: EffectKind) -> Option<u8> {
    PROGRESS.iter().find(|(effect, _)| *effect == does).map(|(_, quarters)| *quarters)
}

/// The gentle switch doubles a pathfinder's progress, up to full.
pub fn quarters_of_progress(setup: &Setup, printed: u8) -> u8 {
    match setup.options.pathfinding {
        PathfindingSwitch::AsPrinted => printed,
        PathfindingSwitch::Gentle => (2 * printed).min(4),
    }
}

/// Whether their background doubles what they find.
fn lives_off_the_land(traveller: &Traveller) -> bool {
    let mut words = traveller.background.as_bytes().split(|letter| !letter.is_ascii_alphabetic());
    words.any(|word| word.eq_ignore_ascii_case(b"fisher") || word.eq_ignore_ascii_case(b"outlander"))
}
