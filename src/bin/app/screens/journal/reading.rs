//! What the GM has asked to see of the journal.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::TravellerId;
use rutter::words::journal::{Edition, Filter, Topic};

use crate::components::{Button, SearchField, Segmented, Select, named, or_none};
use crate::state::use_session;

#[derive(Clone, Copy)]
pub struct Reading {
    pub edition: RwSignal<Edition>,
    pub shows_ledger: RwSignal<bool>,
    pub who: RwSignal<Option<TravellerId>>,
    topic: RwSignal<Option<Topic>>,
    words: RwSignal<String>,
    /// How many screenfuls to draw. Older days stay packed until they are asked for.
    screens: RwSignal<usize>,
}

impl Reading {
    pub fn new() -> Self {
        Self {
            edition: RwSignal::new(Edition::Gm),
            shows_ledger: RwSignal::new(false),
            who: RwSignal::new(None),
            topic: RwSignal::new(None),
            words: RwSignal::default(),
            screens: RwSignal::new(1),
        }
    }

    pub fn filter(self) -> Filter {
        Filter { words: self.words.get(), topic: self.topic.get(), who: self.who.get() }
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
pub fn ReadingChoices(reading: Reading) -> impl IntoView {
    let Reading { edition, shows_ledger, who, topic, words, screens } = reading;
    let party = use_session().party;
    let travellers = Memo::new(move |_| {
        let ids = (0..=u8::MAX).map(TravellerId);
        or_none("Everyone", ids.zip(party.get().into_iter().map(|traveller| traveller.name)))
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
