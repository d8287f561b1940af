//! Encounters, watches, and rolls on the GM's tables.

use super::{Narrator, distance, isolated, list};
use crate::id::Id;
use crate::journey::{Draw, DrawStep, Encounter, MOST_WATCHES, TravellerId, Watch};

/// A headline, and the lines under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub title: String,
    pub details: Vec<String>,
}

impl Card {
    fn new(title: String, details: impl IntoIterator<Item = String>) -> Self {
        Self { title, details: details.into_iter().filter(|line| !line.is_empty()).collect() }
    }

    pub fn of_draw(Draw { text, origin }: &Draw) -> Self {
        let table = match origin.steps.first() {
            Some(DrawStep::Read(table, _) | DrawStep::Gap(table, _)) => table,
            _ => "A table",
        };
        Self::new(headed(&isolated(table), text), workings(&origin.steps))
    }

    pub fn in_one_line(&self) -> String {
        let lines = [&self.title].into_iter().chain(&self.details);
        lines.map(|line| line.trim_end_matches('.')).collect::<Vec<_>>().join(". ")
    }
}

/// "Second watch", for 2.
pub fn watch_name(number: usize) -> String {
    const ORDINALS: [&str; MOST_WATCHES] =
        ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];
    format!("{} watch", ORDINALS.get(number.wrapping_sub(1)).unwrap_or(&"A"))
}

impl Narrator<'_> {
    pub fn encounter(self, encounter: &Encounter) -> Card {
        let what = encounter.complication.map(Id::name).or(encounter.kind.map(Id::name));
        // A complication says for itself how hard its fight is, so the ground's tier goes on a line of its own.
        let (own_tier, ground_tier) = match encounter.complication {
            Some(_) => (None, encounter.tier.map(|tier| format!("The danger here is tier {tier}"))),
            None => (encounter.tier, None),
        };
        let tier = own_tier.map_or_else(String::new, |tier| format!(", tier {tier}"));
        let nature = format!("{}{tier}", what.unwrap_or("Encounter"));
        let (title, gist) = match &encounter.watch {
            None if encounter.length > 0 => (
                format!("{nature}, hour {}", encounter.hour),
                format!("{}, for {}", encounter.text, distance(self.setup, encounter.length)),
            ),
            None => (format!("{nature}, hour {}", encounter.hour), encounter.text.clone()),
            Some(watch) => {
                let gist = match (what, encounter.tier, &encounter.origin) {
                    (None, None, None) => "An encounter of your choosing, since there is no night table here".into(),
                    (None, None, Some(_)) => String::new(),
                    _ => nature,
                };
                (headed(&self.watch(watch), &encounter.text), gist)
            }
        };
        let subtext = encounter.subtext.map(|subtext| format!("Subtext: {}", subtext.name()));
        let involvement =
            Some(&encounter.involvement).filter(|it| !it.is_empty()).map(|it| format!("Involvement: {it}"));
        let workings = encounter.origin.iter().flat_map(|origin| workings(&origin.steps));
        let distance = encounter.feet.map(|feet| format!("It starts {feet} ft away"));
        let lookouts = (encounter.lookouts.iter())
            .map(|(who, score)| format!("{} is keeping watch: passive Perception {score}", self.name(*who)));
        let setting = [gist].into_iter().chain(ground_tier).chain(distance).chain(lookouts);
        Card::new(title, setting.chain(subtext).chain(involvement).chain(workings))
    }

    /// "Second watch, Pip awake, passive Perception 14".
    fn watch(self, Watch { number, awake }: &Watch) -> String {
        let (names, scores): (Vec<_>, Vec<_>) = awake.iter().map(|(who, score)| (*who, score.to_string())).unzip();
        let scores = if awake.is_empty() { String::new() } else { format!(", passive Perception {}", list(&scores)) };
        format!("{}, {} awake{scores}", watch_name((*number).into()), self.watchers(&names))
    }

    /// "Ada and Bo", or "nobody".
    pub fn watchers(self, awake: &[TravellerId]) -> String {
        let names: Vec<String> = awake.iter().map(|who| self.name(*who).into()).collect();
        if names.is_empty() { "nobody".into() } else { list(&names) }
    }
}

fn headed(heading: &str, text: &str) -> String {
    if text.is_empty() { heading.into() } else { format!("{heading}: {text}") }
}

/// One line for the rolls that were made, and one for each that could not be.
fn workings(steps: &[DrawStep]) -> Vec<String> {
    let (mut rolls, mut troubles) = (Vec::new(), Vec::new());
    for step in steps {
        match step {
            DrawStep::Read(table, roll) => rolls.push(format!("{roll} on {}", isolated(table))),
            DrawStep::Counted(dice, total) => rolls.push(format!("{total} from {dice}")),
            DrawStep::Gap(table, roll) => troubles.push(format!("{} has no row for {roll}", isolated(table))),
            DrawStep::Missing(table) => troubles.push(format!("There is no table called “{}”", isolated(table))),
            DrawStep::Circle(table) => troubles.push(format!("{} calls itself, so it stops there", isolated(table))),
            DrawStep::CutShort => troubles.push("There is too much to roll, so the rest is left as written".into()),
        }
    }
    let rolls = (!rolls.is_empty()).then(|| format!("Rolled {}", list(&rolls)));
    rolls.into_iter().chain(troubles).collect()
}
