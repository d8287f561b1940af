//! What the two systems' sheets have in common.

use super::effects::Change;
use super::field::Field;
use crate::fault::{Result, in_range, require, valid_name, valid_text};
use crate::id::{Id, essence};
use crate::import::party::Actor;
use crate::journey::{Feature, Kind, Size, Traveller};
use crate::units::LARGEST_AMOUNT;
use crate::world::{Ability, Skill};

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

/// An a5e item's `equippedState` when it has been left behind.
const NOT_CARRIED: f64 = 0.0;

pub fn is_carried(item: &Field) -> bool {
    let number = |key| item.system().at(key).plain_number();
    number("equippedState") != Some(NOT_CARRIED) && number("quantity") != Some(0.0)
}

/// An actor part-way through being read.
pub struct Reader<'a> {
    pub document: Field<'a>,
    pub system: Field<'a>,
    pub actor: Actor,
    items: Vec<Field<'a>>,
    /// What its effects change, and whether each has been applied.
    changes: Vec<(&'a Change, bool)>,
}

impl<'a> Reader<'a> {
    pub fn new(document: Field<'a>, changes: &'a [Change]) -> Result<Self> {
        let name = document.at("name").text();
        valid_name("name", name)?;
        let actor = Actor { traveller: Traveller::new(name, Kind::Character), ..Actor::default() };
        let changes = changes.iter().map(|change| (change, false)).collect();
        Ok(Self { changes, system: document.system(), items: document.at("items").members(), document, actor })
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

    /// A number after the effects on any of its `keys`. One that has moved between versions has several.
    pub fn affected(&mut self, keys: &[impl AsRef<str>], mut number: f64) -> f64 {
        for (change, is_applied) in &mut self.changes {
            if let Some(changed) = change.on(number).filter(|_| keys.iter().any(|key| key.as_ref() == change.key)) {
                (number, *is_applied) = (changed.clamp(-1e6, 1e6), true);
            }
        }
        number
    }

    /// The changes that are always on and have this key and a `wanted` value, for the caller to apply.
    pub fn take_changes(&mut self, key: &str, wanted: &dyn Fn(&Field) -> bool) -> Vec<&'a Change> {
        let taken = self.changes.iter_mut().filter(|(change, _)| change.key == key && change.is_always_on());
        let taken = taken.filter(|(change, _)| wanted(&change.value())).map(|(change, is_applied)| {
            *is_applied = true;
            *change
        });
        taken.collect()
    }

    /// The keys of a group such as `tools`, whether they are on the sheet or come from an effect.
    pub fn keys_of(&self, group: &str) -> Vec<&'a str> {
        let given = self.changes.iter().filter(|(change, _)| change.is_always_on());
        let given =
            given.filter_map(|(change, _)| change.key.strip_prefix(group)?.strip_prefix('.')?.split('.').next());
        self.system.at(group).entries().into_iter().map(|(key, _)| key).chain(given).collect()
    }

    /// A bonus on the sheet, with its effects.
    pub fn bonus(&mut self, keys: &[impl AsRef<str>], what: &str) -> i64 {
        let typed = self.plain(&self.system.at_any(keys), what);
        self.affected(keys, typed as f64) as i64
    }

    /// How many times the sheet and its effects count proficiency.
    pub fn training(&mut self, key: &str) -> Result<f64> {
        let typed = self.system.at(key).number()?.unwrap_or(0.0);
        // Effects that overlap give no more than expertise, but a sheet's own wrong number is for `set_bonus` to refuse.
        Ok(self.affected(&[key], typed).min(typed.max(2.0)))
    }

    /// Whether the sheet or an effect sets one of a system's flags.
    pub fn has_flag(&mut self, system: &str, flag: &str) -> bool {
        let key = format!("flags.{system}.{flag}");
        let typed = self.document.at(&key).is_true();
        self.affected(&[key], typed.into()) > 0.0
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
    pub fn read_level(&mut self, class_key: &str) -> Result {
        let mut level = 0;
        let has_levels = |item: &Field| !item.system().at(class_key).is_blank();
        let is_class = |item: &&Field| has_levels(item) || essence(item.at("type").text()) == "class";
        for class in self.items.iter().filter(is_class) {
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

    pub fn read_score(&mut self, ability: Ability, bonus: i64) -> Result {
        let field = self.ability(ability).at("value");
        let typed = field.whole(0..=30)?;
        if typed.is_none() {
            self.leave_unread(format!("{}: the sheet has no score, so it is taken as 10", ability.name()));
        }
        // Foundry writes 0 for an ability that a creature lacks, and that has the modifier of 1.
        let score =
            (self.affected(&[format!("abilities.{}.value", ability.id())], (typed.unwrap_or(10) + bonus) as f64)
                as i64)
                .max(1);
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
    pub fn set_bonus(&mut self, skill: Skill, ability: Ability, training: f64, extra: i64) -> Result {
        require((0.0..=2.0).contains(&training), skill.name(), "proficiency counts from 0 to 2 times")?;
        let proficiency = self.affected(&["attributes.prof"], self.actor.traveller.proficiency().into());
        let traveller = &mut self.actor.traveller;
        let bonus = i64::from(traveller.modifier(ability)) + (training * proficiency) as i64 + extra;
        in_range(skill.name(), bonus, -20..=50)?;
        traveller.bonuses.set(skill, traveller.bonuses.get(skill).copied().max(Some(bonus as i16)));
        if training >= 1.0 {
            traveller.proficient.insert(skill);
        }
        Ok(())
    }

    /// How many times proficiency counts in a check that has none of its own.
    pub fn untrained(&mut self, system: &str) -> f64 {
        if self.has_flag(system, "jackOfAllTrades") { 0.5 } else { 0.0 }
    }

    pub fn leave_other_skills_unread(&mut self, training_key: &str) {
        for (key, entry) in self.system.at("skills").entries() {
            if SKILLS.iter().all(|(known, _)| *known != key) && entry.at(training_key).plain_number() > Some(0.0) {
                self.leave_unread(format!("The skill \"{key}\": no journey rule uses it"));
            }
        }
    }

    /// A distance in feet, after the effects on its `keys`. Metric sheets count 1.5 m to 5 ft.
    pub fn feet(&mut self, distance: &Field, keys: &[&str], unit: &Field, what: &str) -> i64 {
        let factor = match unit.text() {
            "" | "ft" | "feet" => 1.0,
            "m" | "meters" | "metres" => 5.0 / 1.5,
            _ => {
                self.leave_unread(format!("{what}: a distance in {} is not added", unit.quoted()));
                return 0;
            }
        };
        let typed = distance.plain_number().unwrap_or_else(|| self.plain(distance, what) as f64);
        (self.affected(keys, typed) * factor).round().clamp(-1e6, 1e6) as i64
    }

    /// A traveller with no Speed would hold the whole party still, which is seldom what a blank sheet means.
    pub fn set_speed(&mut self, feet: i64) -> Result {
        in_range("walking speed", feet, 0..=1_000)?;
        if feet == 0 {
            self.leave_unread("Speed: the sheet has no walking speed, so it is taken as 30 ft".into());
        } else {
            self.actor.traveller.speed = feet as u16;
        }
        Ok(())
    }

    pub fn carry(&mut self, quantity: &Field, if_blank: i64) -> Result {
        self.actor.supply += quantity.whole(0..=LARGEST_AMOUNT)?.unwrap_or(if_blank);
        in_range("supply", self.actor.supply, 0..=LARGEST_AMOUNT)
    }

    pub fn track(&self, key: &str) -> Result<i64> {
        Ok(self.system.at("attributes").at(key).whole(0..=7)?.unwrap_or(0))
    }

    fn is_npc(&self) -> bool {
        self.document.at("type").text() == "npc"
    }

    /// Reads what is the same in both systems.
    pub fn finish(mut self) -> Result<Actor> {
        let (kind, size, background) = (self.kind(), self.size(), self.background());
        valid_text("background", background)?;
        let is_warm = |item: &Field| essence(item.at("name").text()).starts_with("coldweather") && is_carried(item);
        let traveller = &mut self.actor.traveller;
        (traveller.kind, traveller.size, traveller.background) = (kind, size, background.into());
        traveller.features.set(Feature::ColdGear, self.items.iter().any(is_warm));
        self.account_for_effects();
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

    /// Names the effects that were applied, and lists the others.
    fn account_for_effects(&mut self) {
        for (change, is_applied) in self.changes.clone() {
            if !is_applied {
                change.left_out().into_iter().for_each(|note| self.leave_unread(note));
            } else if !self.actor.effects.contains(&change.source) {
                self.actor.effects.push(change.source.clone());
            }
        }
    }
}
