//! The part of the address after `#`. It names the screen, so a reload comes back to it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Party,
    Route,
    Map,
    Forecast,
    Journal,
    Rules,
    Settings,
}

impl Tab {
    /// Each tab with its label and its glyph. Its label in lower case is its part of the address.
    pub const ALL: &[(Self, &str, &str)] = &[
        (Self::Play, "Play", "die"),
        (Self::Party, "Party", "party"),
        (Self::Route, "Route", "route"),
        (Self::Map, "Map", "map"),
        (Self::Forecast, "Forecast", "chart"),
        (Self::Journal, "Journal", "scroll"),
        (Self::Rules, "Rules", "book"),
        (Self::Settings, "Settings", "gear"),
    ];

    fn slug(self) -> String {
        Self::ALL
            .iter()
            .find(|(tab, ..)| *tab == self)
            .map_or_else(String::new, |(_, label, _)| label.to_ascii_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Home,
    NewJourney,
    /// The second window, following the journey with this id.
    Players(String),
    /// A players' export.
    Handout,
    /// `topic` is a page within the tab, or empty.
    Journey {
        id: String,
        tab: Tab,
        topic: String,
    },
}

impl Address {
    pub fn parse(hash: &str) -> Self {
        let mut parts = hash.trim_start_matches(['#', '/']).split('/');
        match (parts.next(), parts.next()) {
            (Some("new"), _) => Self::NewJourney,
            (Some("handout"), _) => Self::Handout,
            (Some("players"), Some(id)) => Self::Players(id.into()),
            (Some("journey"), Some(id)) => {
                let slug = parts.next().unwrap_or_default();
                let tab = Tab::ALL.iter().map(|(tab, ..)| *tab).find(|tab| tab.slug() == slug).unwrap_or(Tab::Play);
                Self::Journey { id: id.into(), tab, topic: parts.next().unwrap_or_default().into() }
            }
            _ => Self::Home,
        }
    }

    pub fn journey(id: &str, tab: Tab, topic: &str) -> Self {
        Self::Journey { id: id.into(), tab, topic: topic.into() }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::NewJourney => "#/new".into(),
            Self::Handout => "#/handout".into(),
            Self::Players(id) => format!("#/players/{id}"),
            Self::Journey { id, tab, topic } => {
                format!("#/journey/{id}/{}/{topic}", tab.slug()).trim_end_matches('/').into()
            }
        }
    }
}
