//! Words to read aloud, one passage at a time. Their file is fetched when first wanted.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Entry, Occasion};
use rutter::words::aloud::Aloud;

use crate::browser::host;
use crate::components::{Button, Icon, Variant};
use crate::state::{Phrasebook, use_session};

#[component]
pub fn ReadAloud() -> impl IntoView {
    let session = use_session();
    let book = session.app.remembered::<Phrasebook>();
    let is_on = Memo::new(move |_| session.setup.read().options.read_aloud != Some(false));
    // The words push the rows down.
    let follow_pad = move || host::follow_pad(if session.now().now.is_dawn { "dawn" } else { "halt" });
    Effect::new(move || {
        if is_on.get_untracked() && session.app.has_painted.get() {
            Phrasebook::fetch(session.app, follow_pad);
        }
    });
    let aloud = session.view_game(move |game| match &*book.read() {
        Phrasebook::Here(phrases) => Aloud::of(game.journey(), game.sheet(), phrases),
        _ => Aloud::default(),
    });
    // The GM's pick holds until the day moves on.
    let day = session.view(|sheet| sheet.day());
    let moment = Memo::new(move |_| (day.get(), aloud.read().due));
    let picked = RwSignal::new(None::<((u32, Option<Occasion>), Occasion)>);
    let shown = Memo::new(move |_| {
        let still_picked =
            picked.get().filter(|(when, pick)| *when == moment.get() && aloud.read().words(*pick).is_some());
        still_picked.map(|(_, pick)| pick).or(moment.get().1)
    });
    let next = Memo::new(move |_| aloud.read().after(shown.get()?));
    let words = Memo::new(move |_| match (shown.get(), &*book.read()) {
        (Some(occasion), _) => aloud.read().words(occasion).unwrap_or_default().to_owned(),
        (_, Phrasebook::Missing) => "The words to read aloud could not be loaded.".into(),
        _ => String::new(),
    });
    let next_name = move || next.get().map_or("", Id::name);
    let vary = move || shown.get_untracked().into_iter().for_each(|shown| session.enter(Entry::OtherWords(shown)));
    view! {
        <Show when=move || is_on.get()>
            <div class="aloud" role="group" aria-label="Read aloud">
                <p dir="auto">
                    <span class="caption">{move || shown.get().map(Id::name)}</span>
                    <q>{words}</q>
                </p>
                <Show when=move || next.read().is_some()>
                    <Button
                        variant=Variant::Quiet
                        label=next_name
                        spoken=move || format!("Words for the {}", next_name().to_ascii_lowercase())
                        on_press=move || picked.set(next.get_untracked().map(|next| (moment.get_untracked(), next)))
                    />
                </Show>
                <Show when=move || shown.read().is_some()>
                    <Button variant=Variant::Quiet icon=Icon::Die spoken="Other words" on_press=vary />
                </Show>
            </div>
        </Show>
    }
}
