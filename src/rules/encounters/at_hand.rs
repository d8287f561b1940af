//! An encounter from the moment when it is known what it is, until the players have dealt with it.

use std::sync::Arc;

use smallvec::SmallVec;

use super::challenge::{self, Prospect};
use super::choose::{self, Setting, Wanted};
use super::fight::{self, Fighters};
use super::{Referee, outcome};
use crate::dice::{D20, D100};
use crate::journey::profile::Mechanic;
use crate::journey::{Beat, Encounter, Event, Fact, Handling, Particulars, Purpose, Response, Used};
use crate::rules::travel::Site;
use crate::rules::{Part, Step, Today};
use crate::world::gm_tables::DayPart;
use crate::world::situations::{Difficulty, Ground, Library, Mark, Meeting, Situation, is_a_challenge};

#[derive(Clone, Debug)]
pub struct AtHand {
    pub nth: u16,
    pub encounter: Encounter,
    pub(super) site: Site,
    pub(super) setting: Setting<'static>,
    pub(super) situation: Option<Arc<Situation>>,
    pub(super) handling: Handling,
    /// What the party sees. It is built only if facts are kept.
    seen: Option<Beat>,
}

/// All that the GM needs to run an encounter. Most of it is no fact, and so is not saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub nth: u16,
    pub encounter: Encounter,
    pub setting: Setting<'static>,
    pub situation: Option<Arc<Situation>>,
    pub handling: Handling,
    /// To read aloud.
    pub words: String,
    pub fighters: Option<Fighters>,
    pub ways: Vec<Prospect>,
}

impl Brief {
    /// What there is to see. None for a row of the GM's own table that calls no situation.
    pub fn sight(&self) -> Option<Beat> {
        let foes = self.encounter.particulars.iter().flat_map(|it| it.foes.clone()).collect();
        self.situation.as_ref().map(|_| Beat::Saw(foes, self.words.clone()))
    }

    /// Whether it is a fight with foes whom the party has not seen.
    pub fn is_unseen(&self) -> bool {
        self.fighters.as_ref().is_some_and(|fighters| !fighters.sight.party_sees())
    }
}

impl Setting<'static> {
    /// `d20` picks a fight's budget, which is for the characters present, at the level of `tier` if there is one.
    pub(super) fn at(today: &Today, site: Site, when: DayPart, tier: Option<u8>, d20: u16) -> Self {
        let party = fight::strength(today);
        let party = tier.map_or(party, |tier| party.at_tier(tier));
        Self {
            ground: ground_of(today, site),
            when,
            is_at_rest: today.is_resting() || today.orders.has_stopped || today.has_arrived(),
            skills: today.setup.profile().skills,
            budget: today.setup.has(Mechanic::Bestiary).then_some((party, Difficulty::rolled(d20))),
        }
    }
}

pub(super) fn ground_of(today: &Today, site: Site) -> Ground {
    today.rulebook.type_of(site.region).terrain().into()
}

/// What the party has met on a ground, or with none the boons and rumours that it has had. The latest is last.
pub(super) fn used_on(today: &Today, ground: Option<Ground>) -> SmallVec<[Mark; 32]> {
    today.progress().used.iter().filter(|used| used.0 == ground).map(|used| used.1).collect()
}

impl AtHand {
    pub(super) fn new(today: &mut Today, nth: u16, encounter: Encounter, site: Site) -> Step<Self> {
        let d20 = if today.setup.has(Mechanic::Bestiary) { today.roll(Purpose::Budget.nth(nth), D20)? } else { 1 };
        let setting = Setting::at(today, site, encounter.when(), encounter.tier, d20);
        let handling = today.handling(Purpose::Situation.nth(nth));
        Ok(Self { nth, encounter, site, setting, situation: None, handling, seen: None })
    }

    /// Makes it the situation that the GM picked, or else the one that the dice give.
    pub(super) fn choose(&mut self, today: &mut Today, wanted: Wanted) -> Step {
        let (library, ground) = (Library::built_in(), Some(self.setting.ground));
        let d100 = today.roll(Purpose::Situation.nth(self.nth), D100)?;
        let mut met = used_on(today, ground);
        let mut rolled = choose::situation(library, self.setting, wanted, &met, d100);
        for _ in 0..self.handling.turned_down {
            met.extend(rolled.map(|situation| situation.mark()));
            rolled = choose::situation(library, self.setting, wanted, &met, d100);
        }
        let all = today.setup.house_rules.challenges.iter().chain(&library.situations);
        let picked = (!self.handling.picked.is_empty()).then(|| all.clone().find(|one| one.id == self.handling.picked));
        if let Some(situation) = picked.flatten().or(rolled) {
            today.record(Fact::Used(Used(ground, situation.mark())));
            self.play_out(situation);
        }
        Ok(())
    }

    pub(super) fn play_out(&mut self, situation: &Arc<Situation>) {
        let encounter = &mut self.encounter;
        let is_alike = |kind| kind == situation.kind || (is_a_challenge(kind) && is_a_challenge(situation.kind));
        if !encounter.kind.is_some_and(is_alike) {
            (encounter.complication, encounter.text) = Default::default();
        }
        (encounter.kind, self.situation) = (Some(situation.kind), Some(situation.clone()));
    }

    pub(super) fn announce(mut self, today: &mut Today, referee: &dyn Referee) -> Step<Option<i32>> {
        match self.encounter.when() {
            DayPart::Day => (today.news.encounter, today.news.by_day) = (true, today.news.by_day + 1),
            DayPart::Night => today.news.by_night += 1,
        }
        let mut perception = None;
        if today.keeps_facts() {
            let brief = self.brief(today, referee)?;
            perception = brief.fighters.as_ref().map(|fighters| fighters.sight.foes_perception);
            today.note(|| Fact::Encounter(Box::new(brief.encounter.clone())));
            self.seen = brief.sight();
            today.brief(brief);
        }
        today.at_hand = Some(self);
        Ok(perception)
    }

    fn brief(&mut self, today: &mut Today, referee: &dyn Referee) -> Step<Brief> {
        let (mut particulars, situation) = (Particulars::default(), self.situation.clone());
        let fighters = fight::muster(today, referee, self, &mut particulars)?;
        let (mut words, mut ways) = (String::new(), Vec::new());
        if let Some(situation) = &situation {
            particulars.name.clone_from(&situation.name);
            let own = Some(self.handling.words.as_str()).filter(|words| !words.is_empty());
            words = own.unwrap_or(situation.words(self.setting.when)).into();
            ways.extend(
                situation.challenge().into_iter().flat_map(|it| challenge::prospects(today, referee, self, it)),
            );
            situation
                .meeting()
                .into_iter()
                .try_for_each(|meeting| self.find_motives(today, meeting, &mut particulars))?;
        }
        let particulars = (particulars != Particulars::default()).then(|| Box::new(particulars));
        let encounter = Encounter { particulars, ..self.encounter.clone() };
        let (nth, setting, handling) = (self.nth, self.setting, self.handling.clone());
        Ok(Brief { nth, encounter, setting, situation, handling, words, fighters, ways })
    }

    /// Makes a subtext and an involvement concrete, under a rule set that rolls them.
    fn find_motives(&self, today: &mut Today, meeting: &Meeting, particulars: &mut Particulars) -> Step {
        let Some(subtext) = self.encounter.subtext else { return Ok(()) };
        let (library, d100) = (Library::built_in(), today.roll(Purpose::Motive.nth(self.nth), D100)?);
        particulars.agenda.extend(choose::agenda(library, meeting, subtext, d100));
        particulars.tie.extend(choose::tie(library, &self.encounter.involvement, d100));
        Ok(())
    }

    pub(super) fn settle(&self, today: &mut Today, referee: &dyn Referee) -> Step<bool> {
        today.begin(Part::Encounter(self.nth));
        let response = self.handling.response;
        if response == Some(Response::WavedThrough) {
            today.happened(Event::WavedThrough);
            return Ok(false);
        }
        let Some(situation) = &self.situation else { return Ok(false) };
        self.seen.iter().for_each(|seen| today.note(|| Fact::Beat(seen.clone())));
        if let Some(challenge) = situation.challenge() {
            challenge::play(today, referee, self, challenge)?;
        } else if let Some(meeting) = situation.meeting().filter(|_| response == Some(Response::Bargain)) {
            today.note(|| Fact::Beat(Beat::Chose("Strike the bargain".into())));
            outcome::Payout::of(self, referee).apply(today, &meeting.bargain)?;
        }
        Ok(response.is_some())
    }
}
