//! Bringing a Text Mapper file: the worker reads it, and the GM corrects what it proposes.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::id::Id;
use rutter::import::text_mapper::Draft;
use rutter::rules::Rulebook;
use rutter::words;
use rutter::worker::ReadMap;
use rutter::world::map::HexMark;

use super::sheet::{scale_fields, usual_scale};
use crate::browser::files;
use crate::legacy::widgets::*;
use crate::state::Session;

pub fn importer(session: Session) -> AnyView {
    let draft = RwSignal::new(None::<Draft>);
    let read = move |_, text: Result<String>| {
        session.app.report(text).into_iter().for_each(|text| session.ask(ReadMap(text), draft))
    };
    let scale = RwSignal::new(usual_scale(&session.now().state.setup));
    all([
        row([file_field("Open a Text Mapper file", ".txt,text/plain", move |picked| {
            files::read_all(picked, Rc::new(read))
        })]),
        live(move || draft.read().as_ref().map_or_else(nothing, |shown| preview(session, shown, draft, scale))),
    ])
}

fn preview(session: Session, shown: &Draft, draft: RwSignal<Option<Draft>>, scale: RwSignal<i64>) -> AnyView {
    let (setup, grid) = (session.setup.get(), &shown.map.hexes);
    let correct = move |change: &dyn Fn(&mut Draft)| draft.write().iter_mut().for_each(change);
    let types: Vec<_> = Rulebook::of(&setup).region_types().map(|kind| (kind.id, kind.name.clone())).collect();
    let regions = shown.regions.iter().enumerate().map(|(index, region)| {
        select(&region.name, types.clone(), region.kind, move |kind| correct(&|draft| draft.regions[index].kind = kind))
    });
    let lines = shown.lines.iter().enumerate().map(|(index, (kind, mark, _))| {
        // The last option is no mark at all.
        let names = HexMark::ALL.iter().map(|mark| mark.name()).chain(["Leave it out"]);
        let (options, chosen) =
            (names.map(String::from).enumerate().collect(), mark.map_or(HexMark::ALL.len(), Id::index));
        select(&format!("Lines of {kind}"), options, chosen, move |mark| {
            correct(&|draft| draft.lines[index].1 = HexMark::ALL.get(mark).copied())
        })
    });
    let hexes = grid.iter().filter(|(_, cell)| cell.region().is_some()).count();
    let found = format!(
        "{hexes} hexes and {}. Each terrain word becomes a region, of the type proposed below.",
        words::count(shown.map.places.len() as i64, "place")
    );
    let take = move || {
        let tap =
            draft.read_untracked().as_ref().map(|draft| draft.tap(&session.now().state.setup, scale.get_untracked()));
        if tap.is_some_and(|tap| session.tap(tap)) {
            draft.try_set(None);
        }
    };
    all([
        paragraph("", found),
        all(shown.warning.iter().map(|warning| paragraph("warning", warning))),
        all(shown.notes.iter().map(hint)),
        scale_fields(&setup, scale.get(), move |picked| scale.set(picked)),
        row([Button::new("Use this map").primary().on(take), Button::new("Cancel").on(move || draft.set(None))]),
        row(regions.chain(lines)),
    ])
}
