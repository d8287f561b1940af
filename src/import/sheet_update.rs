//! Bringing a traveller up to date from their character sheet, without losing what the GM has entered.
//!
//! A traveller keeps the sheet that was last imported. Whatever differs from it was entered by hand.

use crate::id::Id;
use crate::journey::profile::TravellerField;
use crate::journey::{Feature, Ruleset, Traveller};
use crate::words::{isolated, signed};
use crate::world::{Ability, Skill};

/// The features that a sheet speaks for. The rest are only ever the GM's to tick.
const ON_A_SHEET: [Feature; 5] =
    [Feature::ColdGear, Feature::Darkvision, Feature::Armoured, Feature::ResistsCold, Feature::ResistsFire];

pub struct Update {
    pub traveller: Traveller,
    /// What the GM entered, and stays although the sheet differs.
    pub kept: Vec<String>,
    /// What the GM entered, and the sheet replaces.
    replaced: Vec<String>,
    /// The features that an earlier sheet had.
    lost: Vec<String>,
    overwrites: bool,
}

/// One value in its three versions.
struct Versions<T> {
    last: T,
    known: T,
    new: T,
}

/// The traveller that a sheet makes.
pub fn newcomer(sheet: &Traveller, ruleset: Ruleset) -> Traveller {
    let sheet = as_kept(sheet, ruleset);
    Traveller { imported: Some(sheet.clone().into()), ..sheet }
}

/// A given bonus hides its reasons and ignores an activity's own ability, so only those that say more are kept.
fn as_kept(sheet: &Traveller, ruleset: Ruleset) -> Traveller {
    let says_more = |&(skill, bonus): &(Skill, i16)| {
        bonus != sheet.derived_bonus(skill) || (skill.is_tool() && !sheet.proficient.has(skill))
    };
    let bonuses = sheet.bonuses.iter().map(|(skill, bonus)| (skill, *bonus)).filter(says_more).collect();
    Traveller { bonuses, size: sheet.size.nearest_in(ruleset), ..sheet.clone() }
}

impl Update {
    /// With `overwrites`, the sheet replaces what was entered by hand too.
    pub fn of(known: &Traveller, sheet: &Traveller, ruleset: Ruleset, overwrites: bool) -> Self {
        let (new, blank) = (as_kept(sheet, ruleset), Traveller::default());
        let all = Versions { last: known.imported.as_deref().unwrap_or(&blank), known, new: &new };
        let (kept, replaced, lost) = Default::default();
        let mut update = Self { traveller: known.clone(), kept, replaced, lost, overwrites };
        update.take_basics(&all, ruleset);
        update.take_features(&all, ruleset);
        // No Foundry sheet has Navigation.
        for &skill in Skill::ALL.iter().filter(|skill| **skill != Skill::Navigation) {
            update.take_skill(&all, sheet, skill);
        }
        // The GM may have changed a gift that they have already.
        update.traveller.gifts.extend(new.gifts.iter().filter(|gift| !known.has_a_gift_called(&gift.name)).cloned());
        update.traveller.imported = Some(new.into());
        update
    }

    /// What the sheet's numbers do not show.
    pub fn remarks(&self) -> Vec<String> {
        let lines = [
            ("Keeps what was entered here:", &self.kept),
            ("Replaces what was entered here:", &self.replaced),
            ("Loses what the sheet no longer has:", &self.lost),
        ];
        let lines = lines.into_iter().filter(|(_, items)| !items.is_empty());
        lines.map(|(lead, items)| format!("{lead} {}", items.join(" · "))).collect()
    }

    /// Every sheet has these, so a first import sets them, and a later one sets those that the sheet has changed.
    fn take_basics(&mut self, all: &Versions<&Traveller>, ruleset: Ruleset) {
        let is_first = all.known.imported.is_none();
        let mut number = |name: &str, read: &dyn Fn(&Traveller) -> i16| {
            let number = all.of(read);
            let is_news = is_first || number.new != number.last;
            self.choose(number, is_news, &|number| format!("{name} {number}"))
        };
        let level = number("Level", &|one| one.level.into());
        let speed = number("Speed", &|one| one.speed as i16);
        let scores = Ability::ALL.iter().map(|&ability| (ability, number(ability.name(), &|one| one.score(ability))));
        self.traveller.abilities = scores.collect();
        (self.traveller.level, self.traveller.speed) = (level as u8, speed as u16);

        let size = all.of(&|one| one.size);
        let is_news = is_first || size.new != size.last;
        self.traveller.size = self.choose(size, is_news, &|size| size.name().into());
        let background = all.of(&|one| one.background.clone());
        if !background.new.is_empty() {
            let is_played = ruleset.profile().traveller_fields.contains(&TravellerField::Background);
            let is_news = background.new != background.last;
            let told = |name: &String| if is_played { format!("Background {}", isolated(name)) } else { String::new() };
            self.traveller.background = self.choose(background, is_news, &told);
        }
    }

    fn take_features(&mut self, all: &Versions<&Traveller>, ruleset: Ruleset) {
        for feature in ON_A_SHEET {
            let (has, name) = (all.of(&|one| one.has(feature)), feature.name());
            if has.last && has.known && !has.new && (ruleset.profile().features)(all.known.kind).contains(&feature) {
                self.lost.push(name.into());
            }
            let has = self.choose(has, false, &|has| if *has { name.into() } else { format!("{name} unticked") });
            self.traveller.features.set(feature, has);
        }
    }

    /// A GM types these for what Rutter cannot read from the sheet, so they stay whatever it says.
    fn take_skill(&mut self, all: &Versions<&Traveller>, sheet: &Traveller, skill: Skill) {
        let name = skill.name();
        let told = |is: &bool| format!("{} in {name}", if *is { "Proficiency" } else { "No proficiency" });
        let is_proficient = self.choose(all.of(&|one| one.proficient.has(skill)), false, &told);
        self.traveller.proficient.set(skill, is_proficient);

        let told = |dice: &i16| format!("{name} expertise {dice}");
        let dice = self.choose(all.of(&|one| one.expertise.get(skill).copied().unwrap_or(0)), false, &told);
        self.traveller.expertise.set(skill, (dice != 0).then_some(dice));

        let (mut given, on_sheet) = (all.of(&|one| one.bonuses.get(skill).copied()), sheet.bonuses.get(skill).copied());
        // A typed bonus that only repeats the sheet's would otherwise stay behind at the next level.
        if given.known == on_sheet && given.known == Some(self.traveller.derived_bonus(skill)) && given.new.is_none() {
            given.known = None;
        }
        let told = |given: &Option<i16>| {
            let typed = given.map_or("with no bonus of its own".into(), signed);
            let on_sheet = on_sheet.map(|bonus| format!(" (the sheet has {})", signed(bonus)));
            format!("{name} {typed}{}", on_sheet.unwrap_or_default())
        };
        let given = self.choose(given, false, &told);
        self.traveller.bonuses.set(skill, given);
    }

    /// The sheet's value, unless the GM has entered another and the sheet brings no news of it.
    fn choose<T: PartialEq>(&mut self, value: Versions<T>, is_news: bool, told: &dyn Fn(&T) -> String) -> T {
        let Versions { last, known, new } = value;
        if known == last || known == new {
            return new;
        }
        let is_replaced = is_news || self.overwrites;
        let list = if is_replaced { &mut self.replaced } else { &mut self.kept };
        list.extend(Some(told(&known)).filter(|told| !told.is_empty()));
        if is_replaced { new } else { known }
    }
}

impl Versions<&Traveller> {
    fn of<T>(&self, read: &dyn Fn(&Traveller) -> T) -> Versions<T> {
        Versions { last: read(self.last), known: read(self.known), new: read(self.new) }
    }
}
