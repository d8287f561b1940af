//! The fields of a region type.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::rules::Rulebook;
use rutter::rules::house::Piece;
use rutter::world::content::*;

use super::form::Form;
use super::table;
use crate::legacy::rules_link;
use crate::legacy::widgets::*;

fn edit(form: Form, change: &dyn Fn(&mut RegionType)) {
    form.edit(&|draft| {
        if let Piece::RegionType(kind) = &mut draft.piece {
            change(kind);
        }
    });
}

pub fn fields(form: Form, kind: &RegionType) -> AnyView {
    let setup = form.session.setup.get();
    let look = when(matches!(kind.id, ContentId::Custom(_)), || {
        select_id("Looks like", Terrain::ALL, kind.look(), move |look| edit(form, &|kind| kind.looks_like = Some(look)))
    });
    let frequencies = (1..=NO_ENCOUNTERS).rev().map(|from| match usize::from(NO_ENCOUNTERS - from) {
        0 => (from.into(), "Never".into()),
        faces => (usize::from(from), format!("{}% of days: a d20 of {from} or more", 5 * faces)),
    });
    let frequency = select("Encounters", frequencies.collect(), kind.encounter_from.into(), move |from: usize| {
        edit(form, &|kind| kind.encounter_from = from as u8)
    });
    let stance = |rules: &ActivityRules| {
        let id = rules.id;
        select_id(&rules.name, Stance::ALL, kind.stance(id), move |stance| {
            edit(form, &|kind| kind.set_stance(id, stance))
        })
    };
    let tick = |&each: &Trait| {
        checkbox(each.name(), kind.has(each), move |has| edit(form, &|kind| kind.traits.set(each, has)))
    };
    all([
        block("card", [form.label_fields(&kind.name, &kind.about), row([look, frequency])]),
        card("Activities here", [block("choices", Rulebook::of(&setup).activities().map(stance))]),
        card(
            "Traits",
            [
                block("choices", Trait::ALL.iter().map(tick)),
                row([rules_link(form.session, "", "What each trait does")]),
            ],
        ),
        block("cards wide", [TableId::RegionWeather, TableId::EncounterKinds].map(|id| table::editor(form, id))),
        table::editor(form, TableId::Prompts),
    ])
}
