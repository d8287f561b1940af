//! What the table is doing now, as the players' screen puts it.

use serde::{Deserialize, Serialize};

use super::calls::{odds, odds_of};
use crate::id::Id;
use crate::journey::{Beat, Fact, Hindrance, Occasion, Phase, Reason};
use crate::play::{self, Game, Sheet};
use crate::rules::encounters::Brief;
use crate::rules::encounters::challenge::Prospect;
use crate::rules::{Part, Rulebook};
use crate::words::aloud::Aloud;
use crate::words::journal::players_page;
use crate::words::{self, Narrator, Phrases};
use crate::world::content::{Activity, ActivityRules};
use crate::world::map::PlaceId;

/// The latest of the day's lines, which is as many as a screen has room for.
const LINES_OF_STORY: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spotlight {
    pub title: String,
    /// To read aloud, a paragraph each.
    pub words: Vec<String>,
    /// At dawn.
    pub jobs: Vec<Offer>,
    /// Through a challenge, once the GM has shown them.
    pub ways: Vec<Offer>,
    /// In the evening: today's page of their journal.
    pub story: Vec<String>,
}

/// Something that the players can choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub name: String,
    pub about: String,
    /// Empty unless the GM shows them.
    pub odds: String,
}

impl Spotlight {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let titled = |title: &str| Self { title: title.into(), ..Self::default() };
        let halt = match (sheet.brief(), sheet.halted_for()) {
            (Some(brief), _) => Self::at_an_encounter(sheet, brief),
            (_, Some(Reason::Find(place))) => Self::at_a_place(sheet, place, "In sight:"),
            (_, Some(Reason::Place(place))) => Self::at_a_place(sheet, place, "At"),
            (_, Some(Reason::Arrival)) => Some(titled("Journey's end")),
            (_, Some(Reason::Standstill)) if !sheet.now.is_dawn => Some(titled("Where to?")),
            _ => None,
        };
        // A halt that the players have not been told of looks like any other hour.
        halt.unwrap_or_else(|| match () {
            _ if sheet.now.is_dawn => Self { jobs: jobs(sheet), ..titled("Dawn") },
            _ if sheet.has_ended_its_march() => titled("Evening"),
            _ if sheet.now.moment.phase() == Phase::Morning => titled("Dawn"),
            _ if sheet.consult(|today| today.is_resting()) => titled("At rest"),
            _ => titled("On the way"),
        })
    }

    /// None for a row of the GM's own table, which may hold a secret, and for foes that the party has not seen.
    fn at_an_encounter(sheet: &Sheet, brief: &Brief) -> Option<Self> {
        let narrator = Narrator::new(&sheet.state.setup);
        let told = |fact: &Fact| match fact {
            Fact::Beat(sight @ Beat::Saw(..)) => Some(narrator.beat(sight)),
            Fact::Beat(Beat::Chose(words) | Beat::Came(words)) => Some(words.clone()),
            _ => None,
        };
        let is_open = sheet.awaits_a_response();
        let in_sight = brief.sight().filter(|_| brief.handling.shown || !brief.is_unseen());
        let mut words: Vec<_> = match is_open {
            true => in_sight.iter().map(|sight| narrator.beat(sight)).collect(),
            false => sheet.told_in(Part::Encounter(brief.nth)).filter_map(told).collect(),
        };
        words.retain(|words| !words.is_empty());
        let ways = if is_open && brief.handling.shown { ways(sheet, brief) } else { Vec::new() };
        let title = if sheet.now.moment.phase() == Phase::Night { "In the night" } else { "The party halts" };
        (!words.is_empty() || !ways.is_empty()).then(|| Self { title: title.into(), words, ways, ..Self::default() })
    }

    fn at_a_place(sheet: &Sheet, id: PlaceId, lead: &str) -> Option<Self> {
        let place = sheet.state.setup.place(id).filter(|place| sheet.state.knows(place))?;
        Some(Self {
            title: format!("{lead} {}", Narrator::new(&sheet.state.setup).place(id)),
            words: place.text.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect(),
            ..Self::default()
        })
    }

    /// Adds what takes more than today's sheet to say.
    pub(super) fn narrated(mut self, game: &Game, phrases: &Phrases) -> Self {
        let (journey, sheet) = (game.journey(), game.sheet());
        if !self.words.is_empty() || !self.ways.is_empty() {
            return self;
        }
        let aloud = Aloud::of(journey, sheet, phrases);
        let due = match sheet.has_ended_its_march() {
            true => Some(Occasion::Camp),
            false => aloud.due.filter(|due| *due != Occasion::Dawn || sheet.now.time == 0),
        };
        self.words.extend(due.and_then(|due| aloud.words(due)).map(String::from));
        if sheet.has_ended_its_march() {
            let lines = players_page(journey.dawn(), journey.today(), sheet.told()).lines;
            let earlier = lines.len().saturating_sub(LINES_OF_STORY);
            self.story = lines.into_iter().skip(earlier).map(|line| line.text).collect();
        }
        self
    }
}

/// Those that somebody could do here today.
fn jobs(sheet: &Sheet) -> Vec<Offer> {
    let (setup, narrator) = (&sheet.state.setup, Narrator::new(&sheet.state.setup));
    let everyones: Vec<_> = sheet.state.characters().flat_map(|(who, _)| play::odds(sheet, who)).collect();
    let offer = |rules: &ActivityRules| {
        let prospects = || everyones.iter().filter(|odds| odds.activity == rules.id).map(|odds| &odds.attempt);
        // To offer these two would tell of a chase. To offer Navigate only off a known way would tell a party that it is lost.
        let is_of_a_chase = rules.id == Activity::CoverTracks || rules.id == Activity::Track;
        let is_open =
            !is_of_a_chase && prospects().any(|prospect| matches!(prospect, Ok(_) | Err(Hindrance::KnownWay)));
        let chance = |attempt| setup.terms(attempt).chance_to_pass();
        let best = prospects().flatten().max_by(|a, b| chance(&a.check).total_cmp(&chance(&b.check)));
        let odds = best
            .filter(|_| rules.id != Activity::KeepWatch)
            .and_then(|best| Some(format!("{} for {}", odds_of(setup, best)?, narrator.name_or_party(best.key.who))));
        is_open.then(|| Offer {
            name: rules.name.clone(),
            about: words::job_in_a_line(setup.ruleset, rules),
            odds: odds.unwrap_or_default(),
        })
    };
    Rulebook::of(setup).activities().filter_map(offer).collect()
}

/// What each takes, and nothing of what would come of it.
fn ways(sheet: &Sheet, brief: &Brief) -> Vec<Offer> {
    let setup = &sheet.state.setup;
    let Some(challenge) = brief.situation.as_ref().and_then(|situation| situation.challenge()) else {
        return Vec::new();
    };
    let through = |prospect: &Prospect| {
        let way = &challenge.ways[usize::from(prospect.way)];
        let skills: Vec<_> = way.skills_among(setup.profile().skills).map(Id::name).collect();
        Offer {
            name: way.text.clone(),
            about: format!("{}, {}", skills.join(" or "), if prospect.is_a_group { "everyone" } else { "one of you" }),
            odds: odds(setup, prospect.dc, prospect.chance).unwrap_or_default(),
        }
    };
    let round = Offer { name: "Go round".into(), about: "No roll".into(), odds: String::new() };
    brief.ways.iter().map(through).chain([round]).collect()
}
