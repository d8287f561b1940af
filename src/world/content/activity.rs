//! A journey activity: its skills, and the effects of each grade.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ActivityId;
use crate::check::Grade;
use crate::dice::Dice;
use crate::fault::{Result, at_most, each, require, valid_name, valid_text};
use crate::id::{Id, ids, is_default};
use crate::world::{Ability, Skill};

ids! {
    /// The built-in activities of every rule set.
    Activity "activity" {
        BefriendAnimal: "Befriend Animal", Busk: "Busk", Chronicle: "Chronicle", Cook: "Cook",
        CoverTracks: "Cover Tracks", Entertain: "Entertain", GatherComponents: "Gather Components",
        Gossip: "Gossip", Harvest: "Harvest", HuntAndGather: "Hunt and Gather" | "Hunt",
        Pathfinding: "Pathfinding" | "Pathfind", Peddle: "Peddle", Pray: "Pray", Rob: "Rob", Scout: "Scout",
        Sneak: "Sneak", Track: "Track", Trailblaze: "Trailblaze" | "Trailblazing",
        Navigate: "Navigate" | "Navigation", Forage: "Forage" | "Foraging", KeepWatch: "Keep watch" | "Watch",
    }
}

impl Activity {
    /// The same work, under the names that different rule sets give it.
    const LIKENESSES: [[Self; 2]; 3] =
        [[Self::HuntAndGather, Self::Forage], [Self::Pathfinding, Self::Navigate], [Self::Scout, Self::KeepWatch]];
}

impl ActivityId {
    /// Whether they are the same, or one is another rule set's name for the other.
    pub fn is_like(self, other: Self) -> bool {
        let has_both = |pair: &[Activity; 2]| [self, other].iter().all(|id| pair.iter().any(|one| id == one));
        self == other || Activity::LIKENESSES.iter().any(has_both)
    }
}

ids! {
    /// What an outcome can do. A rule set with activities carries each one out.
    EffectKind "effect" {
        Forage: "Find Supply, plus Wisdom modifier", GainSupply: "Gain Supply", GainGold: "Earn gold",
        Trade: "Earn gold, and again for each 5 over the DC", GainComponents: "Find components, in gold",
        Herbs: "Find herbs worth gold, or one satchel use",
        LoseGold: "Lose gold", LoseComponents: "Lose components, in gold",

        SilverPerPoint: "Earn the check's total in silver", Double: "Double the gain",
        Notes: "Take notes: an expertise die on History and Survival here",
        Blessing: "Gain a blessing: an expertise die on the next check here",
        ThriftyMeal: "The meal saves Supply", PursuerGains: "The pursuer gains a day",
        PursuerFallsBack: "The pursuer loses a day", QuarryGains: "The quarry gains a day",
        QuarryNearer: "Gain a day on the quarry", OnGuard: "Advantage on Perception against ambush",
        Morale: "Over a long period, an expertise die on saves against strife",
        NoProgress: "No progress", QuarterProgress: "A quarter of the progress", HalfProgress: "Half the progress",
        FullProgress: "Full progress", GroundBlocks: "Difficult ground costs the whole day",
        GroundSlows: "Difficult ground halves the pace", GroundCleared: "Difficult ground is ignored",

        LoseSatchelUse: "Lose one satchel use", SpoilSupply: "One Supply spoils for each character",
        VoidNotes: "The author's notes on this region are void", PartyBlessing: "Everyone gains a blessing",
        Fatigue: "Gain one fatigue", Strife: "Gain one strife", PartyFatigue: "Everyone gains one fatigue",
        PartyStrife: "Everyone gains one strife", Ward: "A ward stops the party's next strife",
        PartyRecovers: "Everyone sheds one fatigue or strife, once a week",
        SpoiledMeal: "Each diner gains one fatigue or strife", PlainMeal: "An ordinary meal",
        HeartyMeal: "Each diner sheds one fatigue or strife",
        Boon: "A boon", AnimalBoon: "A boon, once per region", Gift: "A magic gift once per region, then a boon",
        Prize: "A magic item, once per region", Potion: "A potion, once a week",
        Rumour: "A true rumour", FalseRumour: "A false rumour", Fight: "A fight",
        Reputation: "Disadvantage on robbing here from now on",
        AnimalFriend: "An animal follows and warns of danger", BoldAnimal: "Its warning gives advantage",
        ScoutAhead: "Learn an adjacent region or the next encounter",
        ScoutEncounters: "Learn all of the period's encounters",
        PursuerLost: "The pursuer loses the trail", QuarryLost: "The quarry's trail is lost",
        ExtraEncounter: "An extra encounter", LoseRoute: "A rutter or known route stops helping",
        FindFood: "Find pounds of food, plus Wisdom modifier", FindWater: "Find gallons of water, plus Wisdom modifier",
        Exhaustion: "Gain one exhaustion", KeepsCourse: "The party keeps its course", GetsLost: "The party is lost",
    }
}

impl EffectKind {
    pub fn needs_dice(self) -> bool {
        use EffectKind::*;
        matches!(self, Forage | GainSupply | GainGold | Trade | GainComponents | Herbs | LoseGold | LoseComponents)
            || matches!(self, FindFood | FindWater)
    }

    /// Whether it can change how far the party gets.
    fn steers(self) -> bool {
        use EffectKind::*;
        matches!(self, NoProgress | QuarterProgress | HalfProgress | FullProgress)
            || matches!(self, GroundBlocks | GroundSlows | GroundCleared)
    }

    /// Whether it pays on every day of a long period, and not only on the first.
    pub fn is_daily(self) -> bool {
        use EffectKind::*;
        self.steers()
            || matches!(self, Forage | GainSupply | GainGold | Trade | GainComponents | Herbs | SilverPerPoint | Double)
            || matches!(self, PursuerGains | PursuerFallsBack | QuarryGains | QuarryNearer)
            || matches!(self, Notes | Blessing | ThriftyMeal | OnGuard | Morale)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub does: EffectKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Option<Dice>,
    /// Added once for each of the region's tiers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub per_tier: Option<Dice>,
    /// Keys its dice and questions, from 0 to 7. Effects without one take the free numbers, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<u8>,
}

impl Effect {
    /// The effect with a d4, if it needs dice.
    pub fn of(does: EffectKind) -> Self {
        Self { does, dice: does.needs_dice().then_some(Dice::d(4)), per_tier: None, number: None }
    }

    /// Another effect, with this one's dice if both have any.
    pub fn doing(self, does: EffectKind) -> Self {
        if does.needs_dice() && self.does.needs_dice() {
            Self { does, ..self }
        } else {
            Self { number: self.number, ..Self::of(does) }
        }
    }

    /// The dice that an editor offers.
    pub fn usual_dice() -> impl Iterator<Item = Dice> {
        let handfuls = (1..=6).flat_map(|count| [4, 6, 8, 10, 12].map(|sides| Dice::new(count, sides)));
        [Dice::d(2), Dice::d(3)].into_iter().chain(handfuls).chain([Dice::d(20), Dice::new(2, 20), Dice::d(100)])
    }

    fn validate(&self) -> Result {
        require(self.dice.is_some() || !self.does.needs_dice(), "dice", "this effect needs dice, such as 1d6")?;
        let modest = |dice: &Dice| dice.is_plain() && dice.count() <= 6 && *dice.range().end() <= 100;
        let modest = self.dice.iter().chain(&self.per_tier).all(modest);
        require(modest, "dice", "use up to 6 dice of one size that total at most 100, such as 2d6")
    }
}

/// One way to make an activity's check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Approach {
    pub skill: Skill,
    /// Given only where it is not the skill's usual one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ability: Option<Ability>,
}

impl Approach {
    /// The skills and tools that an activity can use.
    pub fn skills() -> Vec<Skill> {
        Skill::ALL.iter().copied().filter(|skill| !skill.is_save() && *skill != Skill::Navigation).collect()
    }

    pub fn set_ability(&mut self, ability: Ability) {
        self.ability = (ability != self.skill.usual_ability()).then_some(ability);
    }

    pub fn ability(self) -> Ability {
        self.ability.unwrap_or(self.skill.usual_ability())
    }
}

impl From<Skill> for Approach {
    fn from(skill: Skill) -> Self {
        Self { skill, ability: None }
    }
}

/// The most effects that one grade may list.
pub const EFFECTS_PER_GRADE: usize = 4;

/// How many numbers an activity has for its effects. A second activity's keys start here, so changing it would change their dice.
pub const KEYS_PER_ACTIVITY: u16 = 8;

// A critical success has its own effects and the success's, and each may ask a question.
const _: () = assert!(KEYS_PER_ACTIVITY as usize == 2 * EFFECTS_PER_GRADE);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ActivityRules {
    pub id: ActivityId,
    pub name: String,
    pub about: String,
    pub approaches: Vec<Approach>,
    /// Critical failure, failure, success, and what a critical success adds to the success.
    pub outcomes: [Vec<Effect>; 4],
    /// Deleted by the GM. It stays so that history can still name it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub retired: bool,
}

impl ActivityRules {
    /// Whether its grade would tell the players a false rumour from a true one.
    pub fn can_mislead(&self) -> bool {
        self.outcomes.iter().flatten().any(|effect| effect.does == EffectKind::FalseRumour)
    }

    /// Everything that a grade brings: every critical success includes the success.
    pub fn effects(&self, grade: Grade) -> impl Iterator<Item = &Effect> {
        let included = if grade == Grade::CriticalSuccess { &self.outcomes[Grade::Success.index()][..] } else { &[] };
        included.iter().chain(&self.outcomes[grade.index()])
    }

    /// A grade's effects, each after the number that keys its dice and questions.
    ///
    /// Built-in effects state their numbers, so that a release can add one anywhere. The GM's need not: their order is
    /// in the save.
    pub fn numbered_effects(&self, grade: Grade) -> impl Iterator<Item = (u8, &Effect)> {
        // A success is numbered as the critical success that includes it, so its dice stand if the grade changes.
        let widest = if grade == Grade::Success { Grade::CriticalSuccess } else { grade };
        let is_free = move |number: &u8| self.effects(widest).all(|effect| effect.number != Some(*number));
        let mut free = (0..KEYS_PER_ACTIVITY as u8).filter(is_free);
        self.effects(grade).filter_map(move |effect| Some((effect.number.or_else(|| free.next())?, effect)))
    }

    fn has_sound_numbers(&self, grade: Grade) -> bool {
        let stated = || self.effects(grade).filter_map(|effect| effect.number);
        stated().all(|number| {
            u16::from(number) < KEYS_PER_ACTIVITY && stated().filter(|other| *other == number).count() == 1
        })
    }

    pub fn validate(&self) -> Result {
        valid_name("name", &self.name)?;
        valid_text("about", &self.about)?;
        require(!self.approaches.is_empty(), "approaches", "an activity needs at least one skill or tool")?;
        at_most("approaches", self.approaches.len(), Skill::ALL.len())?;
        each("outcomes", &self.outcomes, |effects| {
            at_most("", effects.len(), EFFECTS_PER_GRADE)?;
            effects.iter().try_for_each(Effect::validate)
        })?;
        require(
            Grade::ALL.iter().all(|grade| self.has_sound_numbers(*grade)),
            "outcomes",
            "give each effect of a grade its own number from 0 to 7, or none; a critical success includes the success",
        )
    }
}
