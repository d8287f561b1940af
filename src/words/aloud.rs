//! Words to read aloud: a sentence about the land, and one about the sky. The lines are in `public/aloud.json`.
//!
//! Each list is read round in order, a line a day, so one of 14 lines cannot repeat within a fortnight.

use super::{Narrator, Phrases, capitalised, isolated, midsentence, region_in_sight};
use crate::id::Id;
use crate::journey::profile::Mechanic;
use crate::journey::{Entry, Event, Fact, Journey, Occasion, Quarters, Setup};
use crate::play::Sheet;
use crate::rules::{Part, Rulebook};
use crate::world::calendar::Phase;
use crate::world::content::Terrain;
use crate::world::{RegionId, Weather};

/// Keeps the choice of words apart from every die's seed.
const LABEL: u64 = u64::MAX - 0xA10D;
/// "Another" jumps this far round a list, so that it is not simply tomorrow's. No list's length is a multiple of it.
const JUMP: u64 = 19;

/// What there is to read today.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aloud {
    /// In the order of the day.
    pub passages: Vec<(Occasion, String)>,
    /// The one that the table has got to.
    pub due: Option<Occasion>,
}

impl Aloud {
    pub fn of(journey: &Journey, sheet: &Sheet, phrases: &Phrases) -> Self {
        if sheet.state.setup.options.read_aloud == Some(false) || sheet.is_indoors() {
            return Self::default();
        }
        let at_dawn = region_in_sight(&sheet.morning);
        let at_dusk = region_in_sight(&sheet.state);
        // The words for a border name the region.
        let is_lost_on_a_map = sheet.state.is_lost() && sheet.state.progress.is_on_the_map();
        let is_no_camp = |fact: &Fact| match fact {
            Fact::Happened(event, _) => matches!(event, Event::Haven | Event::SkippedNight | Event::Arrived),
            Fact::Stayed(stay) => stay.place.is_some() || stay.quarters != Quarters::Camp,
            _ => false,
        };
        let camps = sheet.section(Part::Camp).is_some() && !sheet.facts.iter().any(is_no_camp);
        let occasions = [
            (Occasion::Dawn, Some(at_dawn)),
            (Occasion::Crossing, (at_dusk != at_dawn && !is_lost_on_a_map).then_some(at_dusk)),
            (Occasion::Camp, camps.then_some(at_dusk)),
        ];
        let passage = |(occasion, region): (Occasion, Option<RegionId>)| {
            let words = Teller { journey, sheet, phrases, occasion, region: region? }.passage();
            (!words.is_empty()).then_some((occasion, words))
        };
        let passages: Vec<_> = occasions.into_iter().filter_map(passage).collect();
        let has = |occasion| passages.iter().any(|passage| passage.0 == occasion);
        let due = match !sheet.now.is_dawn {
            true if has(Occasion::Crossing) => Occasion::Crossing,
            true if sheet.has_ended_its_march() => Occasion::Camp,
            _ => Occasion::Dawn,
        };
        Self { due: [due, Occasion::Dawn].into_iter().find(|occasion| has(*occasion)), passages }
    }

    pub fn words(&self, occasion: Occasion) -> Option<&str> {
        self.passages.iter().find(|passage| passage.0 == occasion).map(|passage| &passage.1[..])
    }

    /// The next one round, if there is another.
    pub fn after(&self, occasion: Occasion) -> Option<Occasion> {
        let others = || self.passages.iter().map(|passage| passage.0).filter(|other| *other != occasion);
        others().find(|other| *other > occasion).or_else(|| others().next())
    }
}

struct Teller<'a> {
    journey: &'a Journey,
    sheet: &'a Sheet,
    phrases: &'a Phrases,
    occasion: Occasion,
    region: RegionId,
}

impl<'a> Teller<'a> {
    fn setup(&self) -> &'a Setup {
        &self.sheet.state.setup
    }

    fn look(&self) -> Terrain {
        Rulebook::of(self.setup()).type_of(self.region).look()
    }

    fn lines(&self, key: &str) -> Vec<&'a str> {
        self.phrases.get(key).into_iter().flatten().map(String::as_str).collect()
    }

    /// Today's line. Each `sentence` of a passage starts from its own place in its list.
    fn pick(&self, lines: &[&'a str], sentence: u64) -> &'a str {
        let journey = self.journey;
        let start = journey.seed().derive(LABEL - 2 * self.occasion.index() as u64 - sentence).0 >> 32;
        let is_asked = |entry: &&Entry| **entry == Entry::OtherWords(self.occasion);
        let asked = journey.today().iter().flatten().filter(is_asked).count() as u64;
        let place = (start + u64::from(journey.day_number()) + asked * JUMP).checked_rem(lines.len() as u64);
        place.map_or("", |place| lines[place as usize])
    }

    fn passage(&self) -> String {
        let own = self.setup().region(self.region).read_aloud.lines().map(str::trim);
        let own: Vec<_> = own.filter(|line| !line.is_empty()).collect();
        let land = self.lines(&format!("{}/{}", self.occasion, self.look()));
        let sentences: [String; 2] = match self.occasion {
            Occasion::Dawn => [self.pick(if own.is_empty() { &land } else { &own }, 0).into(), self.sky()],
            Occasion::Crossing => {
                let name = midsentence(&Narrator::new(self.setup()).region(self.region));
                let opening = self.pick(&self.lines("crossing"), 0).replace("{region}", &name);
                [opening, self.pick(if own.is_empty() { &land } else { &own }, 1).into()]
            }
            Occasion::Camp => [self.pick(&mingled(self.lines("camp"), land), 0).into(), self.sky()],
        };
        sentences.join(" ").trim().into()
    }

    fn sky(&self) -> String {
        if self.look() == Terrain::UnderlandRealm {
            return self.pick(&self.lines("below"), 1).into();
        }
        let (setup, day, weather) = (self.setup(), self.journey.day_number(), self.sheet.weather().0);
        let about = |subject: &str| self.lines(&format!("{}-sky/{subject}", self.occasion));
        let moons: Vec<_> = setup.moons_on(day).filter(|_| weather == Weather::Clear).collect();
        let full = moons.iter().find(|(_, phase)| *phase == Phase::Full);
        let dark = moons.first().filter(|_| moons.iter().all(|(_, phase)| *phase == Phase::New));
        if let Some((moon, phase)) = full.or(dark) {
            let line = self.pick(&about(&format!("{phase}-moon")), 1);
            if !line.is_empty() {
                let name = if moon.name.eq_ignore_ascii_case("moon") { "The moon" } else { &moon.name };
                return capitalised(&line.replace("{moon}", &midsentence(&isolated(name))));
            }
        }
        let mut lines = about(sky_of(weather));
        // Foul weather is worth a sentence of its own.
        let is_mild = matches!(weather, Weather::Clear | Weather::Overcast);
        if is_mild && (setup.has(Mechanic::Seasons) || setup.season_follows_the_date()) {
            lines = mingled(lines, about(setup.season_on(day).id()));
        }
        self.pick(&lines, 1).into()
    }
}

/// One list, with the `few` spread through it.
fn mingled<'a>(mut many: Vec<&'a str>, few: Vec<&'a str>) -> Vec<&'a str> {
    few.into_iter().enumerate().for_each(|(nth, line)| many.insert((3 * nth).min(many.len()), line));
    many
}

/// Some kinds of weather look alike.
fn sky_of(weather: Weather) -> &'static str {
    use Weather::*;
    match weather {
        Fog => "mist",
        Windy => "wind",
        AetherStorm | DarkStorm | LightStorm | MagicStorm | SoulStorm | SpaceStorm | TimeStorm => "aether",
        _ => weather.id(),
    }
}
