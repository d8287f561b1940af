//! The house rules' index, the draft behind an editor, and the choices that its fields offer.

use serde::{Deserialize, Serialize};

use crate::check::Grade;
use crate::dice::Dice;
use crate::fault::{Fault, Result};
use crate::id::Id;
use crate::journey::profile::Profile;
use crate::journey::{Ruleset, Setup};
use crate::roll_table::lines::{self, Line, Verdict};
use crate::rules::Rulebook;
use crate::rules::house::{Piece, Subject};
use crate::world::content::{
    Activity, ActivityRules, Approach, ContentId, DEPTH_DICE, Effect, EffectKind, NO_ENCOUNTERS, TableId, Terrain,
};

pub const WHEN_CHANGES_HOLD: &str = "A change holds from today's dawn. Past days stay as they were.";
pub const WHAT_DELETING_DOES: &str =
    "A region keeps a deleted type until you give it another. Anyone with a deleted activity stands idle.";

#[derive(Clone, Debug, PartialEq)]
pub struct Index {
    pub region_types: Vec<IndexEntry>,
    pub activities: Vec<IndexEntry>,
    pub tables: Vec<IndexEntry>,
    pub table_names: String,
    /// Each as it would be if it were brought back.
    pub deleted: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IndexEntry {
    pub subject: Subject,
    pub name: String,
    /// How it stands to the built-in rules. Empty if it is one of them.
    pub standing: &'static str,
    /// Only a region type has one.
    pub look: Option<Terrain>,
}

impl Index {
    pub fn of(setup: &Setup) -> Self {
        let (rulebook, house) = (Rulebook::of(setup), &setup.house_rules);
        let entry = |subject| Piece::in_force(setup, subject).map(|piece| IndexEntry::of(piece, setup.ruleset));
        let region_types = house.region_types.iter().filter(|kind| kind.retired).cloned().map(Piece::RegionType);
        let activities = house.activities.iter().filter(|rules| rules.retired).cloned().map(Piece::Activity);
        let mut deleted: Vec<_> = region_types.chain(activities).collect();
        deleted.iter_mut().for_each(|piece| piece.set_retired(false));
        Self {
            region_types: rulebook.region_types().filter_map(|kind| entry(Subject::RegionType(kind.id))).collect(),
            activities: rulebook.activities().filter_map(|rules| entry(Subject::Activity(rules.id))).collect(),
            tables: entry(Subject::Tables).into_iter().collect(),
            table_names: setup.profile().tables.iter().map(|id| id.name()).collect::<Vec<_>>().join(" · "),
            deleted,
        }
    }
}

impl IndexEntry {
    fn of(piece: Piece, ruleset: Ruleset) -> Self {
        Self {
            subject: piece.subject(),
            name: piece.name().into(),
            standing: piece
                .original(ruleset)
                .map_or("Your own", |original| if original == piece { "" } else { "Changed" }),
            look: if let Piece::RegionType(kind) = &piece { Some(kind.look()) } else { None },
        }
    }
}

/// A piece that is being edited. A table is often wrong while it is half typed, so its text is kept apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub piece: Piece,
    typed: Vec<(TableId, TableText)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableText {
    pub text: String,
    /// Until the text has been read, it is that of the text before.
    pub verdict: Verdict,
    /// The worker has yet to read it.
    pub is_unread: bool,
}

impl TableText {
    /// One of a piece's tables, written out.
    pub fn of(mut piece: Piece, id: TableId) -> Option<Self> {
        let table = piece.table(id)?;
        let text = table.text();
        Some(Self { verdict: table.rewrite(id, lines::typed(&text)), text, is_unread: false })
    }
}

impl Draft {
    pub fn of(piece: Piece) -> Self {
        Self { piece, typed: Vec::new() }
    }

    /// What the GM has typed for a table, if anything.
    pub fn typed(&self, id: TableId) -> Option<&TableText> {
        self.typed.iter().find(|(table, _)| *table == id).map(|(_, typed)| typed)
    }

    /// The piece stays as it is until it [takes the lines](Self::take_lines).
    pub fn type_table(&mut self, id: TableId, text: String) {
        let verdict = self.typed(id).map(|before| before.verdict.clone()).unwrap_or_default();
        self.typed.retain(|(table, _)| *table != id);
        self.typed.push((id, TableText { text, verdict, is_unread: true }));
    }

    /// The first text that is waiting to be read.
    pub fn unread(&self) -> Option<(TableId, String)> {
        self.typed.iter().find(|(_, typed)| typed.is_unread).map(|(id, typed)| (*id, typed.text.clone()))
    }

    /// The piece takes on what was read of a text, unless that has problems or the GM has typed more since.
    pub fn take_lines(&mut self, id: TableId, text: &str, lines: Result<Vec<Line>>) {
        let is_current = |(table, typed): &&mut (TableId, TableText)| *table == id && typed.text == text;
        let Some(((_, typed), table)) = self.typed.iter_mut().find(is_current).zip(self.piece.table(id)) else {
            return;
        };
        typed.is_unread = false;
        typed.verdict = match lines {
            Ok(lines) => table.rewrite(id, lines),
            Err(fault) => Verdict { problems: vec![fault.cause], ..Verdict::default() },
        };
    }

    /// Whether it can be saved.
    pub fn check(&self, setup: &Setup, is_new: bool) -> Result {
        if let Some((table, _)) = self.typed.iter().find(|(_, typed)| !typed.verdict.problems.is_empty()) {
            return Err(Fault::new(format!("the table \"{}\" needs mending", table.name())));
        }
        self.piece.validate().map_err(|fault| Fault::new(fault.cause))?;
        self.piece.has_its_own_name(setup, is_new)
    }
}

/// How to write a table.
pub fn guidance(id: TableId) -> String {
    let form = match id {
        TableId::RegionWeather => "Cover 1 to 25: the roll is a d20, and winter adds 5.",
        TableId::EncounterKinds => "Cover 1 to 20.",
        TableId::Prompts => {
            "One idea to a line, after its kind, and all equally likely. They replace the built-in situations of that kind."
        }
        _ => "One row to a line, on any die up to d100.",
    };
    let results = match id.results().join(", ") {
        _ if id == TableId::Terrain => format!("{DEPTH_DICE} in a result is rolled for you."),
        results if results.is_empty() => results,
        results => format!("Choose from: {results}."),
    };
    format!("{form} Type, or paste a list or spreadsheet rows. {results}")
}

/// Each value of a region type's `encounter_from`, the rarest first.
pub fn encounter_frequencies() -> Vec<(u8, String)> {
    let frequency = |from| match NO_ENCOUNTERS - from {
        0 => (from, "Never".into()),
        faces => (from, format!("{}% of days: a d20 of {from} or more", 5 * faces)),
    };
    (1..=NO_ENCOUNTERS).rev().map(frequency).collect()
}

/// The skill that "Add a skill or tool" adds.
pub fn unused_approach(rules: &ActivityRules) -> Option<Approach> {
    let is_unused = |skill: &_| rules.approaches.iter().all(|used| used.skill != *skill);
    Approach::skills().into_iter().find(is_unused).map(Approach::from)
}

/// Why an activity's outcomes cannot be edited, if they cannot.
pub fn why_no_outcomes(rules: &ActivityRules) -> Option<&'static str> {
    match rules.id {
        ContentId::BuiltIn(Activity::Sneak) => {
            Some("Sneak has no outcomes of its own: it is a group check when an encounter begins.")
        }
        ContentId::BuiltIn(Activity::Navigate) => Some("Navigate has two fixed outcomes: on course, or lost."),
        ContentId::BuiltIn(Activity::KeepWatch) => Some("Keep watch has no outcomes of its own: nothing is rolled."),
        _ => None,
    }
}

pub fn grade_note(grade: Grade) -> Option<&'static str> {
    (grade == Grade::CriticalSuccess).then_some("It brings all that a success does, and then these.")
}

/// The effect that "Add an effect" adds.
pub fn first_effect(profile: &Profile, grade: Grade) -> Effect {
    use EffectKind::*;
    let [usual, other] = if grade.passed() { [GainSupply, FindFood] } else { [Fatigue, Exhaustion] };
    Effect::of(if profile.effects.contains(&usual) { usual } else { other })
}

/// The usual dice, and the `chosen` ones if a file has brought others. `none` names the choice of no dice.
pub fn dice_options(none: Option<&str>, chosen: Option<Dice>) -> Vec<(Option<Dice>, String)> {
    let mut choices: Vec<_> = none.map(|_| None).into_iter().chain(Effect::usual_dice().map(Some)).collect();
    if !choices.contains(&chosen) {
        choices.push(chosen);
    }
    let name = |dice: Option<Dice>| dice.map_or_else(|| none.unwrap_or_default().into(), |dice| dice.to_string());
    choices.into_iter().map(|dice| (dice, name(dice))).collect()
}

/// The dice on offer for how far off an encounter starts.
pub fn distance_options(chosen: Dice) -> Vec<(Dice, String)> {
    dice_options(None, Some(chosen)).into_iter().filter_map(|(dice, name)| Some((dice?, name))).collect()
}
