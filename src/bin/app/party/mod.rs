//! The party screen: who is travelling, and what the journey has made of them.

pub mod actors;
mod editor;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::*;
use rutter::words::{self, Narrator};
use rutter::world::*;

use crate::dialogs::{Contents, Dialog};
use crate::session::Session;
use crate::widgets::*;

pub fn party(session: Session) -> AnyView {
    let cards = live(move || {
        let state = &session.sheet.get().state;
        block(
            "cards party",
            state.setup.travellers().map(|(who, traveller)| traveller_card(session, state, who, traveller)),
        )
    });
    all([heading(1, "Party"), cards, live(move || deleted(session)), newcomer(session), actors::import_card(session)])
}

fn traveller_card(session: Session, state: &State, who: TravellerId, traveller: &Traveller) -> AnyView {
    let narrator = Narrator::new(&state.setup).about(Some(who));
    let away = traveller.has(Feature::Away);
    let holdings = words::holdings(state, who).into_iter().map(|line| text("result", line));
    let lasting = state.progress.lasting.iter().filter(|lasting| lasting.who == who).map(|lasting| {
        let (words, lasting) = (narrator.lasting(lasting), lasting.clone());
        let remove = Button::icon_only("close", format!("Remove {words}"))
            .on(move || session.enter(Edit::Remove(lasting.clone())));
        row([text("grow", words), remove])
    });
    let come_or_go = move || editor::edit(session, who, &|traveller| traveller.features.set(Feature::Away, !away));
    card(
        &traveller.name,
        [
            hint(words::traveller_in_brief(state, who)),
            text("result", talents(&state.setup, traveller)),
            block("flow", holdings),
            all(lasting),
            row([
                Button::new("Edit")
                    .spoken(format!("Edit {}", traveller.name))
                    .icon("pencil")
                    .on(move || session.open(Dialog::Traveller(who))),
                Button::new(if away { "Rejoin" } else { "Leave" })
                    .spoken(format!("{}: {}", traveller.name, if away { "Rejoin" } else { "Leave" }))
                    .on(come_or_go),
            ]),
        ],
    )
}

/// A traveller's sheet, with the way to delete them at its foot.
pub fn editor(session: Session, who: TravellerId) -> Contents {
    let (title, sheet) = editor::editor(session, who);
    let delete = move || {
        let tap = session.now().state.setup.delete_traveller(who);
        session.app.report(tap).into_iter().for_each(|tap| session.conclude(tap))
    };
    (title, all([sheet, row([Button::new("Delete this traveller").icon("close").on(delete)])]))
}

fn deleted(session: Session) -> AnyView {
    let setup = session.setup.get();
    let restore = |(who, traveller): (TravellerId, &Traveller)| {
        let button = Button::new(format!("Bring back {}", traveller.name)).icon("undo");
        button.on(move || session.enter(session.now().state.setup.restore_traveller(who)))
    };
    let deleted = setup.travellers_on_record().filter(|(_, traveller)| traveller.has(Feature::Deleted));
    let buttons: Vec<_> = deleted.map(restore).collect();
    when(!buttons.is_empty(), || folded("Deleted travellers", all([hint("Past days still name them."), row(buttons)])))
}

/// What sets somebody apart: their gear and gifts, and the skills that the GM has filled in.
fn talents(setup: &Setup, traveller: &Traveller) -> String {
    let features = (setup.profile().features)(traveller.kind).iter().filter(|feature| traveller.has(**feature));
    let skills = setup.profile().skills.iter().copied().filter_map(|skill| match traveller.bonuses.get(skill) {
        Some(bonus) => Some(format!("{} {}", skill.name(), words::signed(*bonus))),
        None => traveller.proficient.has(skill).then(|| skill.name().into()),
    });
    features.map(|feature| feature.name().into()).chain(skills).collect::<Vec<String>>().join(", ")
}

fn newcomer(session: Session) -> AnyView {
    let (name, kind) = (RwSignal::new(String::new()), RwSignal::new(Kind::Character));
    let join = move || {
        let who = TravellerId(session.now().state.setup.party.len() as u8);
        let traveller = Traveller::newcomer(
            &session.now().state.setup.free_name(name.get_untracked().trim()),
            kind.get_untracked(),
        );
        if session.tap(vec![Edit::Traveller(who, Box::new(traveller)).into()]) {
            name.set(String::new());
            session.open(Dialog::Traveller(who));
        }
    };
    card(
        "Somebody joins",
        [row([
            live(move || text_field("Name", &name.get(), move |typed| name.set(typed))),
            select_id("Kind", Kind::ALL, Kind::Character, move |picked| kind.set(picked)),
            Button::new("Add to the party").icon("plus").primary().on(join),
        ])],
    )
}
