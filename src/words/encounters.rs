//! Encounters, watches, and rolls on the GM's tables.

use super::totals::passive_perception;
use super::{Narrator, distance, duration, isolated, list};
use crate::id::Id;
use crate::journey::{Beat, Draw, DrawStep, Encounter, MOST_WATCHES, Particulars, TravellerId, Watch};
use crate::units::HOUR;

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
        let nature = nature(encounter);
        let gist = gist(encounter);
        let (title, gist) = match &encounter.watch {
            None if encounter.length > 0 => (
                format!("{nature}, hour {}", encounter.hour),
                format!("{gist}, for {}", distance(self.setup, encounter.length)),
            ),
            None => (format!("{nature}, hour {}", encounter.hour), gist),
            Some(watch) => {
                let is_known = what.is_some() || encounter.tier.is_some();
                (headed(&self.watch(watch), &gist), if is_known { nature } else { String::new() })
            }
        };
        let distance = encounter.feet.map(|feet| format!("It starts {feet} ft away"));
        let lookouts = encounter.lookouts.iter().map(|&(who, score)| {
            let score = passive_perception(self.setup, who, score);
            format!("{} is keeping watch: passive Perception {score}", self.name(who))
        });
        let ground_tier =
            encounter.complication.and(encounter.tier).map(|tier| format!("The danger here is tier {tier}"));
        let foes = encounter.particulars.as_deref().and_then(|it| Some(headed(&foes_counted(&it.foes), &odds(it)?)));
        let setting = [gist].into_iter().chain(foes).chain(ground_tier).chain(distance).chain(lookouts);
        let motives = motives(encounter).into_iter().map(|(heading, text)| headed(heading, &text));
        let workings = encounter.origin.iter().flat_map(|origin| workings(&origin.steps));
        Card::new(title, setting.chain(motives).chain(workings))
    }

    /// What kind of encounter it is, how hard and how far off a fight is, and at night who is awake.
    pub fn setting(self, encounter: &Encounter) -> String {
        let watch = encounter.watch.as_ref().map(|watch| self.watch(watch));
        let odds = encounter.particulars.as_deref().and_then(odds);
        let feet = encounter.feet.filter(|_| odds.is_some()).map(|feet| format!("{feet} ft off"));
        // The odds say what a fight's complication would.
        let complication = encounter.complication.filter(|_| odds.is_none());
        [Some(nature(&Encounter { complication, ..encounter.clone() })), odds, feet, watch]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub fn beat(self, beat: &Beat) -> String {
        match beat {
            Beat::Saw(foes, words) if foes.is_empty() => words.clone(),
            Beat::Saw(foes, words) => format!("{}, {}", foes_counted(foes), lower_first(words)),
            Beat::Chose(way) => format!("The party's choice: {}", lower_first(way)),
            Beat::Came(words) => words.clone(),
            Beat::Took(hours @ 0..) => format!("It cost {}", duration(i64::from(*hours) * HOUR)),
            Beat::Took(hours) => format!("It saved {}", duration(-i64::from(*hours) * HOUR)),
            Beat::Hurt(hurt, damage) => format!("{} took {damage} damage", self.names(hurt)),
        }
    }

    /// "Second watch, Pip awake, passive Perception 14".
    fn watch(self, Watch { number, awake }: &Watch) -> String {
        let (names, scores): (Vec<_>, Vec<_>) =
            awake.iter().map(|&(who, score)| (who, passive_perception(self.setup, who, score))).unzip();
        let scores = if awake.is_empty() { String::new() } else { format!(", passive Perception {}", list(&scores)) };
        format!("{}, {} awake{scores}", watch_name((*number).into()), self.watchers(&names))
    }

    /// "Ada and Bo", or "nobody".
    pub fn watchers(self, awake: &[TravellerId]) -> String {
        let names: Vec<String> = awake.iter().map(|who| self.name(*who).into()).collect();
        if names.is_empty() { "nobody".into() } else { list(&names) }
    }
}

/// "Combat, tier 2". A complication says for itself how hard its fight is.
fn nature(encounter: &Encounter) -> String {
    let what = encounter.complication.map(Id::name).or(encounter.kind.map(Id::name));
    let tier = encounter.tier.filter(|_| encounter.complication.is_none());
    format!("{}{}", what.unwrap_or("Encounter"), tier.map_or_else(String::new, |tier| format!(", tier {tier}")))
}

/// The row that was rolled, the name of the situation, or both.
pub fn gist(encounter: &Encounter) -> String {
    match encounter.particulars.as_ref().map(|it| it.name.as_str()).filter(|name| !encounter.text.contains(name)) {
        Some(name) if encounter.text.is_empty() => name.into(),
        Some(name) => format!("{name}, for “{}”", encounter.text),
        None => encounter.text.clone(),
    }
}

/// "5 Wolves and 1 Dire Wolf".
pub(super) fn foes_counted(foes: &[(u16, String)]) -> String {
    list(&foes.iter().map(|(count, name)| format!("{count} {name}")).collect::<Vec<_>>())
}

/// None unless it is a fight.
fn odds(particulars: &Particulars) -> Option<String> {
    let difficulty = particulars.difficulty.map(|difficulty| format!("{difficulty} difficulty"));
    difficulty.or(particulars.odds.map(|odds| lower_first(odds.name())))
}

/// A meeting's subtext and involvement, each under its heading.
pub fn motives(encounter: &Encounter) -> Vec<(&'static str, String)> {
    let Particulars { agenda, tie, .. } = encounter.particulars.as_deref().cloned().unwrap_or_default();
    let with = |rolled: &str, made: String| if made.is_empty() { rolled.into() } else { format!("{rolled}. {made}") };
    let subtext = encounter.subtext.map(|subtext| ("Subtext", with(subtext.name(), agenda)));
    let involvement = (!encounter.involvement.is_empty()).then(|| ("Involvement", with(&encounter.involvement, tie)));
    subtext.into_iter().chain(involvement).collect()
}

fn lower_first(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| format!("{}{}", first.to_ascii_lowercase(), letters.as_str()))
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
