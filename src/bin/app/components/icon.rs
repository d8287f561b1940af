//! Ink glyphs, as SVG path data on a 24 by 24 grid.

use rutter::cartography::signs;
use rutter::world::Weather;
use rutter::world::content::Terrain;
use rutter::world::map::PlaceKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Terrain(Terrain),
    Weather(Weather),
    Site(PlaceKind),
    Book,
    Brush,
    Camp,
    Chart,
    Check,
    Clock,
    Close,
    Coin,
    Cross,
    Die,
    Export,
    Eye,
    EyeOff,
    Flag,
    Forward,
    Gear,
    Haven,
    Home,
    Map,
    Menu,
    Party,
    Pencil,
    Plus,
    Redo,
    Route,
    Screen,
    Scroll,
    Search,
    Skull,
    Sliders,
    Star,
    Supply,
    Undo,
    Warning,
}

impl Icon {
    /// Path data to stroke 1.6 wide, with round caps and joins and no fill.
    pub fn path(self) -> &'static str {
        match self {
            Self::Terrain(terrain) => signs::terrain(terrain),
            Self::Weather(weather) => weather_path(weather),
            Self::Site(kind) => signs::place(kind),
            Self::Search => "M3.5 10.5a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15.5 15.5 21 21",
            Self::Book => "M12 7Q8 3.5 2.5 5v13Q8 16.5 12 20q4-3.5 9.5-2V5Q16 3.5 12 7v13",
            Self::Brush => "M9.5 13Q15 5 21 3q-2 6-9 12.5zM9.5 13c-6 0-3 6-7 7.5 6 1.5 10-.5 9.5-5",
            Self::Camp => "M2 20h20M3.5 20 14 3.5M20.5 20 10 3.5M8.5 20l3.5-6.5 3.5 6.5",
            Self::Chart => "M3.5 3.5v17H21M8.5 17v-5M13.5 17V6M18.5 17V9.5",
            Self::Check => "M4 13q3 2 5 5.5Q13.5 10 20 5.5",
            Self::Clock => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2.5",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Coin => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7.5l3.5 4.5-3.5 4.5L8.5 12z",
            Self::Cross => "M5 5q8 6 14 14M18.5 4.5Q11 11 5.5 19.5",
            Self::Die => "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM3 7h18M3 7l4 9-4 1M21 7l-4 9 4 1M7 16l5 6 5-6M12 2v5",
            Self::Export => "M12 15V3M7.5 7.5 12 3l4.5 4.5M4 14v6.5h16V14",
            Self::Eye => "M2 12q4-6.5 10-6.5T22 12q-4 6.5-10 6.5T2 12zM9.2 12a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0",
            Self::EyeOff => "M2 12q4-6.5 10-6.5T22 12q-4 6.5-10 6.5T2 12zM4 3.5l16 17M9.2 12a2.8 2.8 0 0 0 2.8 2.8",
            Self::Flag => "M5 21.5V3M5 4.5q4-2 7.5 0t7.5 0L17.5 9l2.5 4.5q-4 2-7.5 0t-7.5 0",
            Self::Forward => "M3.5 5.5 12 12l-8.5 6.5zM12.5 5.5 21 12l-8.5 6.5z",
            Self::Gear => {
                "M10 2.5h4l.5 3 2 1.1 2.8-1 2 3.4-2.3 2v2l2.3 2-2 3.4-2.8-1-2 1.1-.5 3h-4l-.5-3-2-1.1-2.8 1-2-3.4L5 13v-2L2.7 9l2-3.4 2.8 1 2-1.1zM9.2 12a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0"
            }
            Self::Haven => "M2.5 11 12 3l9.5 8M5 9v12h14V9M12 17.5c-7-4.5-2-8 0-5 2-3 7 .5 0 5z",
            Self::Home => "M2.5 12 12 3.5l9.5 8.5M5 10v10.5h5V15h4v5.5h5V10",
            Self::Map => "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
            Self::Menu => "M4 6h16M4 12h16M4 18h16",
            Self::Party => signs::PARTY,
            Self::Pencil => "M3.5 20.5 5 15 16.5 3.5l4 4L9 19zM14 6l4 4M5 15l4 4",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Redo => "M15.5 4 20 9l-4.5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
            Self::Route => {
                "M3 19a2 2 0 1 0 4 0a2 2 0 1 0-4 0M10 19h6a3.3 3.3 0 0 0 0-6.6H8a3.4 3.4 0 0 1 0-6.8h5.5M17 3.5l4 4M21 3.5l-4 4"
            }
            Self::Screen => "M2.5 4h19v12.5h-19zM12 16.5v4M8 20.5h8",
            Self::Scroll => {
                "M7 8H3V5.5a2 2 0 0 1 4 0v13a2 2 0 0 0 4 0V16h10v2.5a2 2 0 0 1-2 2H9M5 3.5h11a2 2 0 0 1 2 2V16M10.5 8h4M10.5 12h4"
            }
            Self::Skull => {
                "M8 21v-3.5C0 13 4 3 12 3s12 10 4 14.5V21zM12 21v-2.5M12 14.5v.5M7.4 11a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0M13.8 11a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0"
            }
            Self::Sliders => {
                "M3 6h10M17 6h4M3 12h3M10 12h11M3 18h11M18 18h3M13 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0M6 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M14 18a2 2 0 1 0 4 0a2 2 0 1 0-4 0"
            }
            Self::Star => "M12 2.5l2.7 6.4 6.8.6-5.2 4.6 1.6 6.7-5.9-3.6-5.9 3.6 1.6-6.7L2.5 9.5l6.8-.6z",
            Self::Supply => "M9.5 8 8 3.5q4 1.5 8 0L14.5 8zC2 13 2 21 9 21h6c7 0 7-8-.5-13M14.5 8l4 .5M10 15h4",
            Self::Undo => "M8.5 4 4 9l4.5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
            Self::Warning => "M12 3l10 17.5H2zM12 9.5V14M12 17.3v.1",
        }
    }
}

fn weather_path(weather: Weather) -> &'static str {
    match weather {
        Weather::Clear => {
            "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5"
        }
        Weather::Overcast => "M6.5 18a4 4 0 0 1-.5-8 6 6 0 0 1 11.6-.5 4.3 4.3 0 0 1-.1 8.5z",
        Weather::Mist | Weather::Fog => "M5 6q3-1.5 6 0t6 0M3 10.5h12M18 10.5h3M3 14.5h3M9 14.5h12M7 19q3-1.5 6 0t6 0",
        Weather::Rain => {
            "M7 14a3.5 3.5 0 0 1-.5-7 5.3 5.3 0 0 1 10.2-.5A3.8 3.8 0 0 1 17 14zM8 17l-1.5 4M12.5 17 11 21M17 17l-1.5 4"
        }
        Weather::Snow => {
            "M12 2.5v19M4 7.3l16 9.4M4 16.7l16-9.4M9.5 4 12 6.5 14.5 4M9.5 20l2.5-2.5 2.5 2.5M3.8 10.7l3.4-1-.8-3.4M20.2 13.3l-3.4 1 .8 3.4M3.8 13.3l3.4 1-.8 3.4M20.2 10.7l-3.4-1 .8-3.4"
        }
        Weather::Hot => {
            "M7.5 11a4.5 4.5 0 0 1 9 0M2.5 11h19M12 2v1.5M5 4.5l1.2 1.2M19 4.5l-1.2 1.2M7 14.5q-2 2 0 3.5t0 3.5M12 14.5q-2 2 0 3.5t0 3.5M17 14.5q-2 2 0 3.5t0 3.5"
        }
        Weather::DeadCalm => "M11 14V2.5q1 6 5 8.5h-5M4 14h16l-3 4H7zM2 18h20M8 21.5h8",
        Weather::Windy | Weather::Wind => {
            "M3 9h8a2.6 2.6 0 1 0-2.4-3.6M2 12.5h16a3 3 0 1 0-2.8-4M4 16h9a2.6 2.6 0 1 1-2.4 3.6"
        }
        Weather::Lightning => "M14 2 5 13.5h6L9.5 22 19 10h-6z",
        Weather::Hail => {
            "M7 14a3.5 3.5 0 0 1-.5-7 5.3 5.3 0 0 1 10.2-.5A3.8 3.8 0 0 1 17 14zM6.1 18a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0-1.8 0M11.1 20.5a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0-1.8 0M16.1 18a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0-1.8 0"
        }
        Weather::Storm => {
            "M7 14a3.5 3.5 0 0 1-.5-7 5.3 5.3 0 0 1 10.2-.5A3.8 3.8 0 0 1 17 14M13 10.5 9.5 16h5L11 22M6 17.5l-1 3M19 17.5l-1 3"
        }
        Weather::AetherStorm
        | Weather::DarkStorm
        | Weather::LightStorm
        | Weather::MagicStorm
        | Weather::SoulStorm
        | Weather::SpaceStorm
        | Weather::TimeStorm => {
            "M11 13a1.5 1.5 0 0 1 3 0 3.2 3.2 0 0 1-6.4 0 5 5 0 0 1 10 0c0 9-14.6 11-14.6 0q0-7 8-9M19 2.5v5M16.5 5h5M21 19.5v.1"
        }
    }
}
