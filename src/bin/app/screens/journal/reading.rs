//! What the GM has asked to see of the journal.

use std::time::Duration;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::id::Id;
use rutter::journey::TravellerId;
use rutter::play::Game;
use rutter::words::journal::{Edition, Filter, Findings, Reader, Topic};

use crate::components::{Button, SearchField, Segmented, Select, named, or_none};
use crate::state::{Session, use_session};

pub const DAYS_PER_SCREEN: usize = 20;
/// How many volumes are unpacked before the page is given its turn to draw, and to hear a tap.
const STEPS_PER_TURN: usize = 4;

#[derive(Clone, Copy)]
pub struct Reading {
    pub edition: RwSignal<Edition>,
    pub shows_ledger: RwSignal<bool>,
    pub who: RwSignal<Option<TravellerId>>,
    topic: RwSignal<Option<Topic>>,
    words: RwSignal<String>,
    /// How many screenfuls to draw. Older days stay packed until they are asked for.
    screens: RwSignal<usize>,
    /// Counts the turns that a long read has taken.
    turn: RwSignal<usize>,
    /// It keeps the days that it has unpacked, so one serves every search.
    reader: StoredValue<Reader>,
}

impl Reading {
    pub fn new(session: Session) -> Self {
        Self {
            edition: RwSignal::new(Edition::Gm),
            shows_ledger: RwSignal::new(false),
            who: RwSignal::new(None),
            topic: RwSignal::new(None),
            words: RwSignal::default(),
            screens: RwSignal::new(1),
            turn: RwSignal::new(0),
            reader: StoredValue::new(session.with_game(|game| Reader::new(game, Edition::Gm))),
        }
    }

    pub fn with_reader<T>(self, game: &Game, read: impl FnOnce(&mut Reader) -> T) -> T {
        let mut reader = self.reader.write_value();
        reader.catch_up(game, self.edition.get());
        read(&mut reader)
    }

    /// The days to draw, and one more if there is one.
    pub fn search(self, game: &Game) -> Result<Findings> {
        let filter = Filter { words: self.words.get(), topic: self.topic.get(), who: self.who.get() };
        let wanted = self.most(DAYS_PER_SCREEN).saturating_add(1);
        let found = self.with_reader(game, |reader| reader.search(game.journey(), &filter, wanted, self.steps()))?;
        if found.is_unfinished {
            self.take_another_turn();
        }
        Ok(found)
    }

    /// How much to read in this turn. What has been asked for is read at once, so that all of it can be printed.
    pub fn steps(self) -> usize {
        self.screens.get().saturating_add(STEPS_PER_TURN)
    }

    /// Has the memo that calls it run again, once the page has had its turn.
    pub fn take_another_turn(self) {
        let turn = self.turn.get();
        // Each keystroke asks for one, and those that ask together share it.
        let next = move || {
            if self.turn.try_get_untracked() == Some(turn) {
                self.turn.set(turn + 1);
            }
        };
        set_timeout(next, Duration::ZERO);
    }

    /// How many items to draw, at this many to a screenful.
    pub fn most(self, per_screen: usize) -> usize {
        self.screens.get().saturating_mul(per_screen)
    }

    pub fn show_everything(self) {
        self.screens.set(usize::MAX);
    }
}

#[component]
pub fn ReadingChoices(reading: Reading, found: Memo<Result<Findings>>) -> impl IntoView {
    let Reading { edition, shows_ledger, who, topic, words, screens, .. } = reading;
    let travellers = use_session().view_game(move |game| {
        // A search may come upon somebody who has been deleted since.
        drop(found.read());
        or_none("Everyone", reading.with_reader(game, |reader| reader.travellers()))
    });
    let show = move |ledger| {
        screens.set(1);
        shows_ledger.set(ledger);
    };
    view! {
        <div class="row unprinted">
            <Segmented
                label="Show"
                options=vec![(false, "Days".to_owned()), (true, "Ledger".to_owned())]
                value=shows_ledger
                on_change=show
            />
            <Segmented
                label="Edition"
                options=vec![(Edition::Gm, "GM's".to_owned()), (Edition::Players, "Players'".to_owned())]
                value=edition
                on_change=move |picked| edition.set(picked)
            />
            <Select label="Who" options=travellers value=who on_change=move |picked| who.set(picked) />
            <Show when=move || !shows_ledger.get()>
                <Select
                    label="Topic"
                    options=or_none("Everything", named(Topic::ALL))
                    value=topic
                    on_change=move |picked| topic.set(picked)
                />
                <SearchField label="Search" typed=words />
            </Show>
        </div>
    }
}

#[component]
pub fn ShowMore(reading: Reading, label: &'static str) -> impl IntoView {
    view! { <Button label class="unprinted" on_press=move || *reading.screens.write() += 1 /> }
}

/// Says that old days are still being gone through.
#[component]
pub fn StillReading(#[prop(into)] when: Signal<bool>) -> impl IntoView {
    let words = move || when.try_get().unwrap_or_default().then_some("Reading earlier days…");
    view! { <p class="hint still-reading" role="status">{words}</p> }
}
