//! The party as a grid: a row for each character, and a column for each number that the rule set uses.

use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result, require};
use crate::id::{Id, IdSet, essence};
use crate::journey::Traveller;
use crate::journey::profile::{Mechanic, Profile, TravellerField};
use crate::words::{self, Measure};
use crate::world::{Ability, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    Name,
    Level,
    Score(Ability),
    Speed,
    Health,
    /// A whole bonus, where the rules derive none.
    Bonus(Skill),
    /// Skills, saves and tools, typed as a list.
    Proficient,
}

pub fn columns(profile: &Profile) -> Vec<Column> {
    let declared = |field, column| profile.traveller_fields.contains(&field).then_some(column);
    let mut columns = vec![Column::Name];
    columns.extend(declared(TravellerField::Level, Column::Level));
    columns.extend(declared(TravellerField::Health, Column::Health));
    let derives_bonuses = profile.has(Mechanic::AbilityScores);
    if derives_bonuses {
        columns.extend(Ability::ALL.iter().copied().map(Column::Score));
    } else {
        columns.extend(profile.skills.iter().copied().filter(|skill| !skill.is_tool()).map(Column::Bonus));
    }
    columns.extend(declared(TravellerField::Speed, Column::Speed));
    columns.extend(derives_bonuses.then_some(Column::Proficient));
    columns
}

/// What is not obvious about a rule set's columns.
pub fn hint(profile: &Profile) -> &'static str {
    if profile.has(Mechanic::AbilityScores) {
        "For skills, saves and tools, the first few letters are enough: surv, perc, con."
    } else {
        "Give each skill's whole bonus."
    }
}

impl Column {
    pub fn title(self) -> &'static str {
        match self {
            Self::Name => "Name",
            Self::Level => "Level",
            Self::Score(ability) => ability.name(),
            Self::Speed => "Speed",
            Self::Health => "Health",
            Self::Bonus(skill) => skill.name(),
            Self::Proficient => "Proficient in",
        }
    }

    /// The title, as a character sheet shortens it.
    pub fn heading(self) -> &'static str {
        if matches!(self, Self::Score(_)) { &self.title()[..3] } else { self.title() }
    }

    pub fn is_number(self) -> bool {
        !matches!(self, Self::Name | Self::Proficient)
    }

    /// What an empty cell stands for.
    pub fn blank(self, traveller: &Traveller) -> String {
        match self {
            Self::Name => "Name".into(),
            Self::Proficient => "none".into(),
            Self::Bonus(skill) => words::signed(traveller.derived_bonus(skill)),
            _ => self.number(&Traveller::default()).unwrap_or(10).to_string(),
        }
    }

    fn number(self, traveller: &Traveller) -> Option<i64> {
        match self {
            Self::Level => Some(traveller.level.into()),
            Self::Speed => Some(traveller.speed.into()),
            Self::Health => Some(traveller.health.into()),
            Self::Score(ability) => traveller.abilities.get(ability).copied().map(i64::from),
            Self::Bonus(skill) => traveller.bonuses.get(skill).copied().map(i64::from),
            Self::Name | Self::Proficient => None,
        }
    }

    /// A cell's text. The usual number is left blank, so that what has been filled in stands out.
    pub fn show(self, traveller: &Traveller) -> String {
        match self {
            Self::Name => traveller.name.clone(),
            Self::Proficient => traveller.proficient.iter().map(Skill::name).collect::<Vec<_>>().join(", "),
            _ => {
                let number = self.number(traveller).filter(|own| Some(*own) != self.number(&Traveller::default()));
                number.map_or_else(String::new, |number| number.to_string())
            }
        }
    }

    /// Says what it left out.
    fn write(self, profile: &Profile, traveller: &mut Traveller, text: &str) -> Result<Vec<String>> {
        let is_a_modifier = matches!(self, Self::Score(_)) && text.starts_with(['+', '-', '−']);
        require(!is_a_modifier, "", format_args!("{}: {text} is a modifier, so give the score", self.title()))?;
        let typed = (!text.is_empty()).then(|| text.replace('−', "-").parse().unwrap_or(f64::NAN));
        let read = |least: i64, most: i64| Measure::fitting(1, least..=most).read(self.title(), typed);
        let signed = || Ok(read(i16::MIN.into(), i16::MAX.into())?.map(|number| number as i16));
        let (usual, mut left_out) = (Traveller::default(), Vec::new());
        match self {
            Self::Name => traveller.name = text.into(),
            Self::Level => traveller.level = read(0, u8::MAX.into())?.map_or(usual.level, |level| level as u8),
            Self::Speed => traveller.speed = read(0, u16::MAX.into())?.map_or(usual.speed, |speed| speed as u16),
            Self::Health => traveller.health = read(0, u32::MAX.into())?.map_or(usual.health, |most| most as u32),
            Self::Score(ability) => traveller.abilities.set(ability, signed()?),
            Self::Bonus(skill) => traveller.bonuses.set(skill, signed()?),
            Self::Proficient => (traveller.proficient, left_out) = skills_in(profile, text, traveller.proficient),
        }
        traveller.valid_numbers().map_err(|fault| Fault::new(format!("{}: {}", self.title(), fault.cause)))?;
        Ok(left_out)
    }
}

/// A traveller with only what this rule set's grid shows of them.
pub fn as_shown(profile: &Profile, traveller: &Traveller) -> Result<Traveller> {
    let mut own = traveller.clone();
    own.proficient = own.proficient.iter().filter(|skill| profile.skills.contains(skill)).collect();
    let mut shown = Traveller::default();
    for column in columns(profile) {
        column.write(profile, &mut shown, &column.show(&own))?;
    }
    Ok(shown)
}

/// The skills that a list names, and why each other item is left out. One that is `held` from another rule set may stay.
fn skills_in(profile: &Profile, list: &str, held: IdSet<Skill>) -> (IdSet<Skill>, Vec<String>) {
    let offered: Vec<_> =
        Skill::ALL.iter().copied().filter(|skill| profile.skills.contains(skill) || held.has(*skill)).collect();
    let (mut skills, mut left_out) = (IdSet::default(), Vec::new());
    for item in list.split([',', ';']).map(str::trim).filter(|item| !essence(item).is_empty()) {
        // With no commas, each word may be a skill of its own.
        let by_word = |why| {
            let each: Result<Vec<_>, _> = item.split_whitespace().map(|word| skill_called(&offered, word)).collect();
            each.map_err(|_| why)
        };
        match skill_called(&offered, item).map(|skill| vec![skill]).or_else(by_word) {
            Ok(named) => named.into_iter().for_each(|skill| skills.insert(skill)),
            Err(why) => left_out.push(format!("Left out \"{item}\": {why}.")),
        }
    }
    (skills, left_out)
}

fn skill_called(offered: &[Skill], text: &str) -> Result<Skill, String> {
    if let Some(skill) = text.parse().ok().filter(|skill| offered.contains(skill)) {
        return Ok(skill);
    }
    let start = essence(text);
    let fitting: Vec<_> = offered.iter().copied().filter(|skill| essence(skill.name()).starts_with(&start)).collect();
    let names: Vec<_> = fitting.iter().map(|skill| skill.name().to_owned()).collect();
    match fitting[..] {
        [skill] => Ok(skill),
        [] => Err("travel uses no skill, save or tool of that name".into()),
        _ => Err(format!("it begins {}, so type more of it", words::list(&names))),
    }
}

/// Text for some of the grid's cells, typed or [pasted](super::party_rows).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cells {
    pub rows: Vec<Vec<(Column, String)>>,
    /// What came with them and was not read, in sentences.
    pub unread: Vec<String>,
}

impl Cells {
    pub fn one(column: Column, text: &str) -> Self {
        Self { rows: vec![vec![(column, text.trim().into())]], unread: Vec::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filled {
    /// The rows that change.
    pub rows: Vec<Traveller>,
    /// A sentence for each thing that was not taken. A character sheet has much that travel never uses.
    pub left_out: Vec<String>,
}

/// Writes cells into `rows` from the first on, and into new rows after those.
pub fn fill(profile: &Profile, rows: &[Traveller], cells: Cells) -> Result<Filled> {
    let mut filled = Filled { rows: Vec::new(), left_out: cells.unread };
    for (index, row) in cells.rows.iter().enumerate() {
        let in_its_row = |fault: Fault| match cells.rows.len() {
            1 => fault,
            _ => Fault::new(format!("nothing was pasted, because of row {}. {}", index + 1, fault.cause)),
        };
        let mut traveller = rows.get(index).cloned().unwrap_or_default();
        for (column, text) in row {
            filled.left_out.extend(column.write(profile, &mut traveller, text).map_err(in_its_row)?);
        }
        filled.rows.push(traveller);
    }
    Ok(filled)
}
