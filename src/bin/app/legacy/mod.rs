//! What the screens that are not yet components still need.
#![allow(dead_code, unused_imports)]

pub mod widgets;

use leptos::prelude::*;
use rutter::world::RegionId;

use self::widgets::html;
use crate::components::{DieFaces, DoneButton, RulesLink};
use crate::state::Session;

pub type Contents = (String, AnyView);

#[derive(Clone, Copy)]
pub enum Dialog {
    Note(u32),
    Correct(u32),
    Region(RegionId),
}

impl Session {
    pub fn open(self, dialog: Dialog) {
        self.dialog().set(Some(dialog));
    }

    pub fn dialog(self) -> RwSignal<Option<Dialog>> {
        self.app.remembered()
    }
}

pub fn done(_: Session, label: &'static str) -> AnyView {
    html! { <DoneButton label /> }
}

pub fn rules_link(_: Session, topic: &str, label: &str) -> AnyView {
    html! { <RulesLink topic=topic.to_owned() label=label.to_owned() /> }
}

pub fn faces(dice: rutter::dice::Dice, shown: Option<u16>, tapped: impl Fn(u16) + Send + Sync + 'static) -> AnyView {
    html! { <DieFaces dice shown on_tap=Callback::new(tapped) /> }
}

pub fn weather_glyph(weather: rutter::world::Weather) -> &'static str {
    rutter::id::Id::id(weather)
}
