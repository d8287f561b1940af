//! House rules: pages within the Settings tab, for region types, activities and roll tables.

mod activity;
mod form;
mod region_type;
mod table;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Setup;
use rutter::journey::profile::Mechanic;
use rutter::rules::Rulebook;
use rutter::rules::house::{Piece, Subject};

use self::form::Form;
use crate::legacy::widgets::*;
use crate::state::Session;
use crate::state::Tab;

const INDEX: &str = crate::state::topic::HOUSE_RULES;
const NEW_ACTIVITY: &str = "new-activity";
const COPY_OF: &str = "copy-of-";

/// The page that a topic names. One that names nothing, as after an undo, is the index.
pub fn page(session: Session, topic: String) -> AnyView {
    let is_new = topic == NEW_ACTIVITY || topic.starts_with(COPY_OF);
    let href = session.href(Tab::Settings, &topic);
    let saved = Memo::new(move |_| {
        let in_force = |subject| Piece::in_force(&session.setup.read(), Subject::parse(subject)?);
        match topic.strip_prefix(COPY_OF) {
            Some(subject) => in_force(subject).map(Piece::copied),
            None if is_new => Some(Piece::blank_activity()),
            None => in_force(&topic),
        }
    });
    live(move || match saved.get() {
        Some(piece) => untrack(|| editor(session, &href, piece, is_new)),
        None => index(session, &session.setup.get()),
    })
}

fn editor(session: Session, href: &str, saved: Piece, is_new: bool) -> AnyView {
    let form = Form::open(session, href, saved, is_new);
    form.frame(move || match form.piece() {
        Piece::RegionType(kind) => region_type::fields(form, &kind),
        Piece::Activity(rules) => activity::fields(form, &rules),
        Piece::Tables(_) => {
            let tables = session.setup.read().profile().tables;
            block("cards wide", tables.iter().map(|id| table::editor(form, *id)))
        }
    })
}

fn button_to(session: Session, topic: &str, icon: &str, label: &str) -> AnyView {
    link("button", session.href(Tab::Settings, topic), all([glyph(icon), text("", label)]))
}

fn index(session: Session, setup: &Setup) -> AnyView {
    let rulebook = Rulebook::of(setup);
    let entry = |subject: Subject, icon: AnyView| {
        let Some(piece) = Piece::in_force(setup, subject) else { return nothing() };
        let standing = piece.original().map_or("Your own", |original| if original == piece { "" } else { "Changed" });
        let words = block("words", [text("label", piece.name()), text("detail", standing)]);
        link("button option", session.href(Tab::Settings, &subject.to_string()), all([icon, words]))
    };
    let region_types = rulebook.region_types().map(|kind| entry(Subject::RegionType(kind.id), glyph(kind.look().id())));
    let activities = rulebook.activities().map(|rules| entry(Subject::Activity(rules.id), nothing()));
    let tables: Vec<_> = setup.profile().tables.iter().map(|id| id.name()).collect();
    all([
        heading(1, "House rules"),
        hint("A change holds from today's dawn. Past days stay as they were."),
        when(setup.has(Mechanic::Activities), || {
            all([
                card(
                    "Region types",
                    [block("options", region_types), hint("To add one, open the nearest and copy it.")],
                ),
                card(
                    "Activities",
                    [block("options", activities), row([button_to(session, NEW_ACTIVITY, "plus", "New activity")])],
                ),
            ])
        }),
        card("Roll tables", [hint(tables.join(" · ")), block("options", [entry(Subject::Tables, glyph("die"))])]),
        deleted(session, setup),
    ])
}

fn deleted(session: Session, setup: &Setup) -> AnyView {
    let house = &setup.house_rules;
    let region_types = house.region_types.iter().filter(|kind| kind.retired).cloned().map(Piece::RegionType);
    let activities = house.activities.iter().filter(|rules| rules.retired).cloned().map(Piece::Activity);
    let restore = |mut piece: Piece| {
        piece.set_retired(false);
        let button = Button::new(format!("Bring back {}", piece.name())).icon("undo");
        button.on(move || _ = session.edit_house_rules(&|house| piece.clone().store_in(house)))
    };
    let buttons: Vec<_> = region_types.chain(activities).map(restore).collect();
    let about = "A region keeps a deleted type until you give it another. Anyone with a deleted activity stands idle.";
    when(!buttons.is_empty(), || card("Deleted", [hint(about), row(buttons)]))
}

#[component]
pub fn HouseRules(topic: String) -> impl IntoView {
    page(crate::state::use_session(), topic)
}
