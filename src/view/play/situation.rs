//! The card of the encounter at hand: all that the GM needs to run it, and the ways to change it.

use crate::id::Id;
use crate::journey::{Purpose, Response, TravellerId};
use crate::play::Sheet;
use crate::rules::encounters::Brief;
use crate::rules::encounters::challenge::likeliest_way;
use crate::view::Labelled;
use crate::words::{self, Narrator};
use crate::world::situations::{Library, Parts, Situation};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SituationView {
    /// The situation's name, and its kind. None for one of the GM's rows, which has a card of its own.
    pub heading: Option<Labelled>,
    /// To read aloud.
    pub words: String,
    pub lines: Vec<Labelled>,
    /// What the players can do, until they have chosen.
    pub responses: Vec<(Response, Labelled)>,
    pub changes: Vec<Change>,
    /// Who could make the check that the day is waiting for, and who is making it.
    pub rollers: Option<(Vec<(TravellerId, String)>, TravellerId)>,
}

/// Something that the GM can do to an encounter before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// Puts it on the players' screen.
    Show,
    Easier,
    Harder,
    Improvise,
    RollAgain,
    Pick,
    Edit,
    WaveThrough,
}

impl Change {
    pub fn label(self) -> &'static str {
        match self {
            Self::Show => "Show players",
            Self::Easier => "Easier",
            Self::Harder => "Harder",
            Self::Improvise => "Another way",
            Self::RollAgain => "Roll again",
            Self::Pick => "Pick",
            Self::Edit => "Edit",
            Self::WaveThrough => "Wave through",
        }
    }
}

impl SituationView {
    pub fn of(sheet: &Sheet) -> Self {
        let (Some(brief), narrator) = (sheet.brief(), Narrator::new(&sheet.state.setup)) else {
            return Self::default();
        };
        let heading = brief.situation.as_ref().filter(|_| brief.encounter.origin.is_none());
        let heading = heading.map(|_| Labelled::new(words::gist(&brief.encounter), narrator.setting(&brief.encounter)));
        if !sheet.awaits_a_response() {
            return Self { heading, rollers: rollers(sheet), ..Self::default() };
        }
        let (lines, responses) = (lines(narrator, brief), responses(narrator, brief));
        let words = brief.sight().map(|sight| narrator.beat(&sight)).unwrap_or_default();
        Self { heading, words, lines, responses, changes: changes(brief), rollers: None }
    }
}

fn lines(narrator: Narrator, brief: &Brief) -> Vec<Labelled> {
    let encounter = &brief.encounter;
    let mut lines = Vec::new();
    match brief.situation.as_ref().map(|situation| &situation.parts) {
        Some(Parts::Meeting(meeting)) => {
            let own = [("Manner", &meeting.manner), ("Wants", &meeting.wants), ("Offers", &meeting.offers)];
            lines.extend(own.map(|(label, text)| Labelled::new(label, text)));
            lines.extend(words::motives(encounter).into_iter().map(|(label, text)| Labelled::new(label, text)));
        }
        Some(Parts::Fight(fight)) => {
            lines
                .extend([Labelled::new("They want", &fight.wants), Labelled::new("They break off", &fight.breaks_off)]);
        }
        Some(Parts::Challenge(_)) | None => {}
    }
    if let Some(fighters) = &brief.fighters {
        lines.push(Labelled::new("First sight", narrator.first_sight(fighters.sight)));
        lines.extend(fighters.foes.iter().map(|foe| Labelled::new(&foe.creature.name, words::figures(&foe.creature))));
    }
    lines
}

fn responses(narrator: Narrator, brief: &Brief) -> Vec<(Response, Labelled)> {
    match brief.situation.as_ref().map(|situation| &situation.parts) {
        Some(Parts::Challenge(challenge)) => {
            let usual = likeliest_way(brief.ways.iter().cloned()).map(|prospect| prospect.way);
            let ways = brief.ways.iter().map(|prospect| {
                let way = &challenge.ways[usize::from(prospect.way)];
                let note = if usual == Some(prospect.way) { " · Go on takes this" } else { "" };
                (Response::Through(prospect.way), Labelled::new(&way.text, narrator.prospect(way, prospect) + note))
            });
            let round = &challenge.way_round;
            let round = Labelled::new(format!("Go round: {}", narrator.stakes(round)), &round.text);
            ways.chain([(Response::Round, round)]).collect()
        }
        Some(Parts::Meeting(meeting)) => {
            vec![(Response::Bargain, Labelled::new("The party agrees", narrator.stakes(&meeting.bargain)))]
        }
        Some(Parts::Fight(_)) | None => Vec::new(),
    }
}

fn changes(brief: &Brief) -> Vec<Change> {
    let is_a_situation = brief.situation.is_some();
    let is_built_in = brief.encounter.origin.is_none() && is_a_situation;
    let is_held_back = !brief.ways.is_empty() || (brief.is_unseen() && !brief.words.is_empty());
    let offers = [
        (Change::Show, is_held_back && !brief.handling.shown),
        (Change::Easier, brief.fighters.as_ref().is_some_and(|fighters| fighters.can_be_easier)),
        (Change::Harder, brief.fighters.as_ref().is_some_and(|fighters| fighters.can_be_harder)),
        (Change::Improvise, !brief.ways.is_empty()),
        (Change::RollAgain, is_built_in),
        (Change::Pick, is_built_in),
        (Change::Edit, is_a_situation),
        (Change::WaveThrough, is_a_situation),
    ];
    offers.into_iter().filter(|(_, is_offered)| *is_offered).map(|(change, _)| change).collect()
}

fn rollers(sheet: &Sheet) -> Option<(Vec<(TravellerId, String)>, TravellerId)> {
    let checks: Vec<_> =
        sheet.encounter_at_hand()?.dice().filter(|die| die.key.purpose == Purpose::Challenge).collect();
    let ([check], narrator) = (&checks[..], Narrator::new(&sheet.state.setup)) else { return None };
    let everyone = sheet.state.characters().map(|(who, _)| (who, narrator.name(who).into()));
    Some((everyone.collect(), check.key.who.filter(|_| check.is_missing())?))
}

/// The GM's own challenges, and then what can come here, by kind. Each has its id.
pub fn situations_on_offer(sheet: &Sheet) -> Vec<(String, Labelled)> {
    let Some(brief) = sheet.brief() else { return Vec::new() };
    let mut built_in: Vec<_> = brief.setting.situations(Library::built_in()).collect();
    built_in.sort_by_key(|situation| (situation.kind, &situation.name));
    let offer = |situation: &Situation| {
        let words = format!("{}. {}", situation.kind.name(), situation.words(brief.setting.when));
        (situation.id.clone(), Labelled::new(&situation.name, words))
    };
    sheet.state.setup.house_rules.challenges.iter().chain(built_in).map(|situation| offer(situation)).collect()
}
