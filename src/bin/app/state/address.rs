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
    pub const ALL: [Self; 8] =
        [Self::Play, Self::Party, Self::Route, Self::Map, Self::Forecast, Self::Journal, Self::Rules, Self::Settings];

    pub fn label(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Party => "Party",
            Self::Route => "Route",
            Self::Map => "Map",
            Self::Forecast => "Forecast",
            Self::Journal => "Journal",
            Self::Rules => "Rules",
            Self::Settings => "Settings",
        }
    }

    /// Its part of the address.
    fn slug(self) -> String {
        self.label().to_ascii_lowercase()
    }
}

/// Pages within a tab that other screens lead to.
pub mod topic {
    /// In Play: the view with no secrets. It is in the address, so that a reload shows none.
    pub const PLAYERS: &str = "players";
    /// In Settings.
    pub const HOUSE_RULES: &str = "house-rules";
    /// In Settings. One table's page has its id after a dash.
    pub const TABLES: &str = "own-tables";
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
                let tab = Tab::ALL.into_iter().find(|tab| tab.slug() == slug).unwrap_or(Tab::Play);
                Self::Journey { id: id.into(), tab, topic: parts.next().unwrap_or_default().into() }
            }
            _ => Self::Home,
        }
    }

    pub fn journey(id: &str, tab: Tab, topic: &str) -> Self {
        Self::Journey { id: id.into(), tab, topic: topic.into() }
    }

    pub fn tab(&self) -> Option<Tab> {
        if let Self::Journey { tab, .. } = self { Some(*tab) } else { None }
    }

    /// Whether the GM's own screen is showing the players' view.
    pub fn is_turned_round(&self) -> bool {
        matches!(self, Self::Journey { tab: Tab::Play, topic, .. } if topic == topic::PLAYERS)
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
