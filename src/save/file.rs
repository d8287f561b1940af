//! The export format, and the gate that every file comes through.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::head::{Head, is_old};
use super::pictures::pictures_for;
use super::tidy::tidy;
use super::{Plan, Records, Salvage, StoredJourney, list, old};
use crate::dice::Seed;
use crate::fault::{Fault, Result, at_most, each, require};
use crate::journey::{Day, Journey, LARGEST_FILE, MOST_DAYS, Provisional, State, Tap};
use crate::json::{self, ByPath, Reader};
use crate::play::Game;
use crate::players::PlayersView;
use crate::words;
use crate::world::map::Picture;

/// The version of both the export and the browser's saves.
pub const FORMAT: u32 = 3;

/// More than fit in any browser's storage.
const MOST_RECORDS: usize = 10_000;

/// A Rutter journey: how it began, and all that has happened since.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct JourneyFile {
    format: u32,
    /// For people to read. Rutter ignores it.
    #[serde(default)]
    summary: String,
    seed: Seed,
    start: State,
    /// The days that have ended in camp.
    days: Vec<Day>,
    /// What has been entered on the day in progress.
    today: Vec<Tap>,
    /// What had come of it so far. If the rules now give something else, the GM is told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    provisional: Option<Provisional>,
    /// The map's picture as a data URL, if the GM chose to include it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    /// Likewise the second picture, which the players see.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    players_picture: Option<String>,
    /// The days that each correction replaced, kept for undo. The last of each run holds that day's taps so far.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    superseded: Vec<Vec<Day>>,
}

/// Several journeys in one file.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LibraryFile {
    format: u32,
    journeys: Vec<JourneyFile>,
}

/// Saved data just as the browser held it, from the recovery screen or from a damaged save.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RescueFile {
    format: u32,
    records: BTreeMap<String, String>,
}

/// A journey as the players know it. It has no seed, and cannot be played.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayersFile {
    format: u32,
    players_view: Box<PlayersView>,
}

/// Just enough of a file to tell what kind it is.
#[derive(Deserialize)]
struct Glance {
    format: Option<u32>,
    journeys: Option<IgnoredAny>,
    days: Option<IgnoredAny>,
    records: Option<IgnoredAny>,
    /// Every Foundry document has this.
    system: Option<IgnoredAny>,
    players_view: Option<IgnoredAny>,
}

/// Only the pictures of an export or a library.
#[derive(Deserialize)]
struct Album {
    picture: Option<String>,
    players_picture: Option<String>,
    #[serde(default)]
    journeys: Vec<Album>,
}

#[derive(Debug)]
pub enum Contents {
    /// A journey not yet begun.
    Plan(Journey),
    Journey(Journey),
    Library(Vec<Journey>),
    /// Each journey in some saved data, or why it cannot be read.
    Rescued(Vec<Result<Salvage>>),
    Players(Box<PlayersView>),
}

pub fn within_file_limit(bytes: usize) -> Result {
    require(bytes <= LARGEST_FILE, "", format_args!("the file is larger than {} MB", LARGEST_FILE >> 20))
}

/// Refuses the `text` that a file of so many `bytes` decoded to, if the decoder had to put U+FFFD for some of them.
/// A UTF-8 file may also spell that character out, and then its text is as long as it is, less any byte order mark.
pub fn fully_decoded(text: &str, bytes: usize) -> Result {
    let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER) else { return Ok(()) };
    let is_spelt_out = [text.len(), text.len() + '\u{feff}'.len_utf8()].contains(&bytes);
    // No encoding would mend a picture or an archive. Its reader refuses it, and says what was wanted.
    let is_binary = text.contains('\0');
    let line = before.matches('\n').count() + 1;
    require(
        is_spelt_out || is_binary,
        "",
        format_args!("line {line} has letters that cannot be read; save the file as UTF-8"),
    )
}

/// Reads any file that Rutter writes, or a plan. A plan takes `seed` for its dice.
pub fn read(text: &str, seed: Seed) -> Result<Contents> {
    read_with::<ByPath>(text, seed)
}

/// [`read`], with a choice of how a fault is placed. The choice never changes which files open.
pub fn read_with<R: Reader>(text: &str, seed: Seed) -> Result<Contents> {
    within_file_limit(text.len())?;
    let text = &*tidy(text);
    require(!text.trim().is_empty(), "", "the file is empty")?;
    require(!text.trim_start().starts_with('/'), "", "JSON has no comments: remove the one at the top")?;
    require(
        text.trim_start().starts_with('{'),
        "",
        "this is not a plan or a journey: those are JSON, and begin with {",
    )?;
    let glance: Glance = R::read(text)?;
    require(glance.system.is_none(), "", "this is a Foundry file: actors are brought in under New journey, or Party")?;
    if glance.format.is_none() && glance.days.is_none() && glance.journeys.is_none() {
        return read_plan::<R>(text, seed).map(Contents::Plan);
    }
    let format = glance.format.ok_or(Fault::new("the key \"format\" is missing"))?;
    known_format(format)?;
    if glance.players_view.is_some() {
        return Ok(Contents::Players(Box::new(R::read::<PlayersFile>(text)?.players_view.without_picture())));
    }
    if glance.records.is_some() {
        return rescue(R::read::<RescueFile>(text)?.records.into_iter().collect());
    }
    if old::is_old(format) {
        return match glance.journeys {
            Some(_) => old::read_library::<R>(text).map(Contents::Library),
            None => old::read_journey::<R>(text).map(Contents::Journey),
        };
    }
    if glance.journeys.is_none() {
        return R::read::<JourneyFile>(text)?.into_journey().map(Contents::Journey);
    }
    let files = R::read::<LibraryFile>(text)?.journeys.into_iter().enumerate();
    let journeys = files.map(|(index, file)| file.into_journey().map_err(|fault| fault.within_item("journeys", index)));
    journeys.collect::<Result<_>>().map(Contents::Library)
}

/// Reads a plan that needs no tidying, such as a rule set's sample.
fn read_plan<R: Reader>(text: &str, seed: Seed) -> Result<Journey> {
    Journey::new(R::read::<Plan>(text)?.into_state()?, seed)
}

/// A file may have been tampered with, so its days are checked as an export's are.
fn rescue(records: Records) -> Result<Contents> {
    at_most("records", records.len(), MOST_RECORDS)?;
    let open = |id: &str| JourneyFile::of(&StoredJourney::open_any_format(&records, id)?.1, &[])?.into_journey();
    let salvage = |id: &str| match is_old(&records, id) {
        true => old::salvage(&records, id),
        false => <Head>::read(&records, id)?.remains(&records, id).salvage(),
    };
    let best = |id: &str| open(id).map(Salvage::whole).or_else(|_| salvage(id));
    let journeys: Vec<_> = list(&records).iter().map(|listing| best(&listing.id)).collect();
    require(!journeys.is_empty(), "records", "there is no journey in this saved data")?;
    Ok(Contents::Rescued(journeys))
}

pub fn rescue_file(records: &Records) -> String {
    let mut file = RescueFile { format: FORMAT, records: BTreeMap::new() };
    file.records.extend(records.iter().cloned());
    json::readable(&file, 2)
}

/// [`read`], where the file must be one plan or one journey.
pub fn read_one(text: &str, seed: Seed) -> Result<Journey> {
    read(text, seed)?.into_one()
}

impl Contents {
    pub fn into_one(self) -> Result<Journey> {
        match self {
            Self::Plan(journey) | Self::Journey(journey) => Ok(journey),
            Self::Players(_) => Err(Fault::new("this is a players' file, which can be read in the app but not played")),
            Self::Library(_) | Self::Rescued(_) => {
                Err(Fault::new("this is a whole library; export one journey from it"))
            }
        }
    }
}

pub(super) fn known_format(format: u32) -> Result {
    require(format > 0, "format", "formats are numbered from 1")?;
    let newer = format_args!(
        "this is from a newer Rutter (format {format}; this one reads {FORMAT}). Update Rutter to open it"
    );
    require(format <= FORMAT, "format", newer)
}

impl JourneyFile {
    fn of(journey: &Journey, pictures: &[String]) -> Result<Self> {
        let mut days = Vec::with_capacity(journey.history().len());
        for volume in journey.history().volumes() {
            days.append(&mut volume?);
        }
        let (summary, start) = (words::summary(&journey.state()), (**journey.start()).clone());
        let superseded = journey.superseded.iter().map(|run| run.unpack()).collect::<Result<_>>()?;
        let [picture, players_picture] = pictures_for(journey, pictures);
        Ok(Self {
            picture,
            players_picture,
            format: FORMAT,
            summary,
            seed: journey.seed(),
            start,
            days,
            today: journey.today().to_vec(),
            provisional: journey.provisional().cloned(),
            superseded,
        })
    }

    fn into_journey(self) -> Result<Journey> {
        known_format(self.format)?;
        at_most("days", self.days.len(), MOST_DAYS as usize)?;
        let mut journey = Journey::new(self.start, self.seed).map_err(|fault| fault.within("start"))?;
        each("days", &self.days, |day| journey.close(day.clone()))?;
        journey.set_today(self.today).map_err(|fault| fault.within("today"))?;
        journey.recall(self.provisional);
        each("superseded", &self.superseded, |run| journey.supersede(run))?;
        Ok(journey)
    }
}

/// One tap or fact to a line.
const DEPTH: usize = 4;

pub fn export(journey: &Journey) -> Result<String> {
    export_with_pictures(journey, &[])
}

/// `pictures` are data URLs, of which the journey takes its own if the GM wants it in exports.
pub fn export_with_pictures(journey: &Journey, pictures: &[String]) -> Result<String> {
    // Layout adds less than a third.
    // A buffer left to double would leave as much again in holes, and wasm memory never shrinks.
    let room = journey.history().size() / 3 * 4;
    Ok(json::readable_in(room, &JourneyFile::of(journey, pictures)?, DEPTH) + "\n")
}

/// The pictures that came with these journeys, in the export or library that they were read from.
pub fn pictures_in(journeys: &[Journey], file: &str) -> Vec<Result<String>> {
    let wanted: Vec<_> =
        journeys.iter().filter_map(|journey| journey.state().setup.picture()).flat_map(Picture::ids).collect();
    if wanted.is_empty() {
        return Vec::new();
    }
    let mut album = match json::read::<Album>(&tidy(file)) {
        Ok(album) => album,
        Err(fault) => return vec![Err(fault)],
    };
    let checked = |url: String| {
        let is_sound = url.starts_with("data:image/") && wanted.contains(&Picture::id_of(&url));
        require(is_sound, "", "it is damaged").map(|()| url)
    };
    let albums = std::mem::take(&mut album.journeys).into_iter().chain([album]);
    albums.flat_map(|album| [album.picture, album.players_picture]).flatten().map(checked).collect()
}

pub fn export_for_players(game: &Game) -> Result<String> {
    let players_view = Box::new(PlayersView::to_keep(game)?);
    Ok(json::readable(&PlayersFile { format: FORMAT, players_view }, DEPTH) + "\n")
}

pub fn export_library(journeys: &[Journey], pictures: &[String]) -> Result<String> {
    let journeys = journeys.iter().map(|journey| JourneyFile::of(journey, pictures)).collect::<Result<_>>()?;
    let text = json::readable(&LibraryFile { format: FORMAT, journeys }, DEPTH + 2) + "\n";
    require(text.len() <= LARGEST_FILE, "", "the library is too large for one file; export its journeys one by one")?;
    Ok(text)
}

/// The JSON Schema of an export.
pub fn schema() -> String {
    #[derive(JsonSchema)]
    #[serde(untagged)]
    #[expect(dead_code, reason = "only its schema is used")]
    enum RutterExport {
        Journey(Box<JourneyFile>),
        Library(LibraryFile),
    }
    json::readable(&schemars::schema_for!(RutterExport), 4) + "\n"
}
