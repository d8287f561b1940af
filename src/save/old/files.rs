//! Old exports and libraries. A players' file and a rescue file are as they were.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::migration::OldJourney;
use super::reading::{OldResults, OldTap, UnreadDay};
use crate::dice::Seed;
use crate::fault::Result;
use crate::journey::Journey;
use crate::json::Reader;
use crate::save::file::known_format;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct JourneyFile {
    format: u32,
    #[serde(rename = "summary")]
    _summary: Option<IgnoredAny>,
    seed: Seed,
    start: Value,
    days: Vec<UnreadDay>,
    today: Vec<OldTap>,
    provisional: Option<OldResults>,
    #[serde(rename = "picture")]
    _picture: Option<IgnoredAny>,
    #[serde(default)]
    superseded: Vec<Vec<UnreadDay>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LibraryFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    journeys: Vec<JourneyFile>,
}

impl JourneyFile {
    fn migrate(self) -> Result<Journey> {
        let Self { format, seed, start, days, today, provisional: results, superseded, .. } = self;
        known_format(format)?;
        OldJourney { seed, start, days, today, results, superseded, undone: Vec::new() }.migrate()
    }
}

pub fn read_journey<R: Reader>(text: &str) -> Result<Journey> {
    R::read::<JourneyFile>(text)?.migrate()
}

pub fn read_library<R: Reader>(text: &str) -> Result<Vec<Journey>> {
    let files = R::read::<LibraryFile>(text)?.journeys.into_iter().enumerate();
    files.map(|(index, file)| file.migrate().map_err(|fault| fault.within_item("journeys", index))).collect()
}
