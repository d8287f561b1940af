//! What the two systems' sheets have in common.

use super::field::Field;
use crate::fault::{Checked, in_range, require, valid_name, valid_text};
use crate::id::{Id, essence};
use crate::import::party::Actor;
use crate::journey::{Ability, Feature, Kind, Size, Skill, Traveller};
use crate::units::LARGEST_AMOUNT;

/// Foundry's key for each skill. Only a5e has Culture and Engineering.
pub const SKILLS: [(&str, Skill); 20] = {
    use Skill::*;
    [
        ("acr", Acrobatics),
        ("ani", AnimalHandling),
        ("arc", Arcana),
        ("ath", Athletics),
        ("cul", Culture),
        ("dec", Deception),
        ("eng", Engineering),
        ("his", History),
        ("ins", Insight),
        ("itm", Intimidation),
        ("inv", Investigation),
        ("med", Medicine),
        ("nat", Nature),
        ("prc", Perception),
        ("prf", Performance),
        ("per", Persuasion),
        ("rel", Religion),
        ("slt", SleightOfHand),
        ("ste", Stealth),
        ("sur", Survival),
    ]
};

pub const SAVES: [Skill; 2] = [Skill::ConstitutionSave, Skill::WisdomSave];

/// An active effect on a key with one of these in it may change a number that a journey uses.
const KEYS_THAT_MATTER: [&str; 9] = [
    "abilities.",
    "abilityCheck",
    "abilitySave",
    "skill",
    "tools",
    "movement",
    "traits.size",
    "attributes.prof",
    "jackOfAllTrades",
];

/// An actor part-way through being read.
pub struct Reader<'a> {
    pub document: Field<'a>,
    pub system: Field<'a>,
    pub actor: Actor,
    items: Vec<Field<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(document: Field<'a>) -> Checked<Self> {
        let name = document.at("name").text();
        valid_name("name", name)?;
        let actor = Actor { traveller: Traveller::new(name, Kind::Character), ..Actor::default() };
        Ok(Self { system: document.system(), items: document.at("items").members(), document, actor })
    }

    pub fn items(&self) -> &[Field<'a>] {
        &self.items
    }

    pub fn items_of(&self, kind: &str) -> Vec<Field<'a>> {
        self.items.iter().filter(|item| essence(item.at("type").text()) == kind).cloned().collect()
    }

    pub fn leave_unread(&mut self, note: String) {
        if !self.actor.unread.contains(&note) {
            self.actor.unread.push(note);
        }
    }

    /// A bonus that is a plain number. Anything else counts for nothing, and is listed.
    pub fn plain(&mut self, formula: &Field, what: &str) -> i64 {
        match formula.plain_number() {
            Some(number) if number.fract() == 0.0 && number.abs() <= 1e6 => return number as i64,
            _ if formula.is_blank() => {}
            _ => self.leave_unread(format!("{what}: the formula {} is not added", formula.quoted())),
        }
        0
    }

    /// The sum of the class levels. A monster's challenge rating gives the same proficiency bonus as that level.
    pub fn read_level(&mut self, class_key: &str) -> Checked {
        let mut level = 0;
        for class in self.items_of("class") {
            level += class.system().at(class_key).whole(0..=30)?.unwrap_or(1);
        }
        if level == 0 {
            level = self.system.at("details.level").whole(0..=30)?.unwrap_or(0);
        }
        match self.system.at("details.cr").plain_number() {
            Some(rating) if self.is_npc() => level = level.max(rating.clamp(1.0, 30.0) as i64),
            _ if level == 0 => self.leave_unread("Level: the sheet has no class, so it is taken as 1".into()),
            _ => {}
        }
        in_range("level", level, 0..=30)?;
        self.actor.traveller.level = level.max(1) as u8;
        Ok(())
    }

    pub fn read_score(&mut self, ability: Ability, bonus: i64) -> Checked {
        let field = self.ability(ability).at("value");
        let typed = field.whole(0..=30)?;
        if typed.is_none() {
            self.leave_unread(format!("{}: the sheet has no score, so it is taken as 10", ability.name()));
        }
        // Foundry writes 0 for an ability that a creature lacks, and that has the modifier of 1.
        let score = (typed.unwrap_or(10) + bonus).max(1);
        in_range(ability.name(), score, 1..=30)?;
        self.actor.traveller.abilities.set(ability, Some(score as i16));
        Ok(())
    }

    pub fn ability(&self, ability: Ability) -> Field<'a> {
        self.system.at("abilities").at(ability.id())
    }

    /// The ability that a skill's or a tool's entry names, or else its usual one.
    pub fn ability_for(&mut self, skill: Skill, entry: &Field) -> Ability {
        let named = entry.at("ability");
        Ability::parse(named.text()).unwrap_or_else(|_| {
            let usual = skill.usual_ability();
            if !named.is_blank() {
                self.leave_unread(format!("{}: {} stands in for {}", skill.name(), usual.name(), named.quoted()));
            }
            usual
        })
    }

    /// Sets a whole bonus. `training` is how many times proficiency counts. Of tools that share an id, the best holds.
    pub fn set_bonus(&mut self, skill: Skill, ability: Ability, training: f64, extra: i64) -> Checked {
        require((0.0..=2.0).contains(&training), skill.name(), "proficiency counts from 0 to 2 times")?;
        let traveller = &mut self.actor.traveller;
        let bonus =
            i64::from(traveller.modifier(ability)) + (training * f64::from(traveller.proficiency())) as i64 + extra;
        in_range(skill.name(), bonus, -20..=50)?;
        traveller.bonuses.set(skill, traveller.bonuses.get(skill).copied().max(Some(bonus as i16)));
        if training >= 1.0 {
            traveller.proficient.insert(skill);
        }
        Ok(())
    }

    /// How many times proficiency counts in a check that has none of its own.
    pub fn untrained(&self, system: &str) -> f64 {
        if self.document.at("flags").at(system).at("jackOfAllTrades").is_true() { 0.5 } else { 0.0 }
    }

    pub fn leave_other_skills_unread(&mut self, training_key: &str) {
        for (key, entry) in self.system.at("skills").entries() {
            if SKILLS.iter().all(|(known, _)| *known != key) && entry.at(training_key).plain_number() > Some(0.0) {
                self.leave_unread(format!("The skill \"{key}\": no journey rule uses it"));
            }
        }
    }

    /// A distance in feet. Metric sheets count 1.5 m to 5 ft.
    pub fn feet(&mut self, distance: &Field, unit: &Field, what: &str) -> i64 {
        let factor = match unit.text() {
            "" | "ft" | "feet" => 1.0,
            "m" | "meters" | "metres" => 5.0 / 1.5,
            _ => {
                self.leave_unread(format!("{what}: a distance in {} is not added", unit.quoted()));
                return 0;
            }
        };
        match distance.plain_number() {
            Some(number) => (number * factor).round().clamp(-1e6, 1e6) as i64,
            None => self.plain(distance, what),
        }
    }

    /// A traveller with no Speed would hold the whole party still, which is seldom what a blank sheet means.
    pub fn set_speed(&mut self, feet: i64) -> Checked {
        in_range("walking speed", feet, 0..=1_000)?;
        if feet == 0 {
            self.leave_unread("Speed: the sheet has no walking speed, so it is taken as 30 ft".into());
        } else {
            self.actor.traveller.speed = feet as u16;
        }
        Ok(())
    }

    pub fn carry(&mut self, quantity: &Field, if_blank: i64) -> Checked {
        self.actor.supply += quantity.whole(0..=LARGEST_AMOUNT)?.unwrap_or(if_blank);
        in_range("supply", self.actor.supply, 0..=LARGEST_AMOUNT)
    }

    pub fn track(&self, key: &str) -> Checked<i64> {
        Ok(self.system.at("attributes").at(key).whole(0..=7)?.unwrap_or(0))
    }

    fn is_npc(&self) -> bool {
        self.document.at("type").text() == "npc"
    }

    /// Reads what is the same in both systems.
    pub fn finish(mut self) -> Checked<Actor> {
        let (kind, size, background) = (self.kind(), self.size(), self.background());
        valid_text("background", background)?;
        let is_warm = |item: &Field| essence(item.at("name").text()).starts_with("coldweather");
        let traveller = &mut self.actor.traveller;
        (traveller.kind, traveller.size, traveller.background) = (kind, size, background.into());
        traveller.features.set(Feature::ColdGear, self.items.iter().any(is_warm));
        self.leave_effects_unread();
        Ok(self.actor)
    }

    /// A monster that is no humanoid is taken for a mount or a pack animal.
    fn kind(&self) -> Kind {
        let details = self.system.at("details");
        let mut types = details.at("creatureTypes").members();
        types.push(details.at("type.value").or(details.at("type")));
        types.retain(|kind| !kind.text().is_empty());
        let is_person = if types.is_empty() {
            self.actor.traveller.score(Ability::Int) > 4
        } else {
            types.iter().any(|kind| essence(kind.text()).starts_with("humanoid"))
        };
        if self.is_npc() && !is_person { Kind::Animal } else { Kind::Character }
    }

    fn size(&mut self) -> Size {
        let size = self.system.at("traits.size");
        match essence(size.text()).as_str() {
            "sm" => Size::Small,
            "med" => Size::Medium,
            "lg" => Size::Large,
            "grg" => Size::Gargantuan,
            other => Size::parse(other).unwrap_or_else(|_| {
                let found = if size.is_blank() { "none".into() } else { size.quoted() };
                self.leave_unread(format!("Size: the sheet has {found}, so it is taken as Medium"));
                Size::Medium
            }),
        }
    }

    /// Old sheets have the background as text, where new ones have an item's id.
    fn background(&self) -> &'a str {
        let is_id = |text: &&str| text.len() == 16 && text.chars().all(|letter| letter.is_ascii_alphanumeric());
        let typed = Some(self.system.at("details.background").text()).filter(|text| !is_id(text));
        self.items_of("background").first().map(|item| item.at("name").text()).or(typed).unwrap_or_default()
    }

    /// Whether an effect applies depends on conditions that only Foundry can judge.
    fn leave_effects_unread(&mut self) {
        let from_items = self.items.iter().flat_map(|item| item.at("effects").members());
        let passed_on = |effect: &Field| {
            let kind = effect.at("system.effectType").or(effect.at("flags.a5e.transferType"));
            effect.at("transfer").is_true() || kind.text() == "passive"
        };
        let effects: Vec<_> = from_items.filter(passed_on).chain(self.document.at("effects").members()).collect();
        for effect in effects.iter().filter(|effect| !effect.at("disabled").is_true()) {
            for change in effect.at("changes").or(effect.at("system.changes")).members() {
                let key = change.at("key").text();
                if KEYS_THAT_MATTER.iter().any(|part| key.contains(part)) {
                    let (name, value) =
                        (effect.at("name").or(effect.at("label")).quoted(), change.at("value").quoted());
                    let key = key.trim_start_matches("system.");
                    self.leave_unread(format!("The effect {name} is not applied: {key} {value}"));
                }
            }
        }
    }
}
