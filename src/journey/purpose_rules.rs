//! What is declared about a purpose. Play, words and screens ask this, and need not know whose purpose it is.

/// Something that is true of some purposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PurposeTag {
    /// The players roll it, and the day waits for them. The app rolls the rest unless the GM types them.
    PlayersDie,
    /// The players' journal tells how the check went.
    PublicGrade,
    /// The players' journal has what the GM wrote for it.
    PublicText,
    /// Each of a traveller's activities asks it once.
    OfActivity,
    /// Each effect of an activity can ask it.
    OfEffect,
    /// It grades an activity, so advice tries each of its faces.
    GradesActivity,
    /// The choice stands for the days that follow, when they are played automatically.
    Standing,
    /// The check is worth telling even if nothing came of it.
    Newsworthy,
    /// A save against cold, heat or hunger.
    AgainstHardship,
    /// It is asked once an hour, and its key counts the hours.
    Hourly,
    /// It is one of the dice that make the weather.
    OfWeather,
    Foraging,
}

#[derive(Clone, Copy)]
pub struct PurposeRules {
    /// App dice derive from this, and a save holds only their seed. So a number is never changed or used again.
    pub number: u8,
    pub tags: &'static [PurposeTag],
    /// What the day's sheet says until the GM writes something. If it is empty, the journal waits for them too.
    pub unwritten: &'static str,
    /// What leads in to the GM's words in the journal.
    pub in_journal: &'static str,
}

impl PurposeRules {
    pub const fn told_as(self, unwritten: &'static str, in_journal: &'static str) -> Self {
        Self { unwritten, in_journal, ..self }
    }

    pub(super) const fn rank(&self) -> u8 {
        self.number
    }
}

pub const fn numbered(number: u8, tags: &'static [PurposeTag]) -> PurposeRules {
    PurposeRules { number, tags, unwritten: "", in_journal: "came away with this" }
}
