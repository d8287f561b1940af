//! The play screen's dialogs, which explain a number or change one.

mod activity;
mod adjust;
mod amount;
mod boon;
mod call_halt;
mod chase;
mod check;
mod distance;
mod hours;
mod keys;
mod more;
mod pace;
mod prompt;
mod situation;
mod stay;
mod stores;
mod suggest;
mod tables;
mod weather;

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;

use self::activity::ActivityDialog;
use self::adjust::AdjustDialog;
use self::boon::BoonDialog;
use self::call_halt::CallHalt;
use self::chase::ChaseDialog;
use self::check::CheckDialog;
use self::distance::DistanceDialog;
use self::hours::HoursDialog;
use self::keys::KeysDialog;
use self::more::MoreDialog;
use self::pace::PaceDialog;
use self::prompt::PromptDialog;
use self::situation::{EditSituation, Improvise, PickSituation};
use self::stores::StoresDialog;
use self::suggest::SuggestDialog;
use self::tables::{RollTableDialog, RowDialog};
use self::weather::WeatherDialog;
use super::context::{PlayDialog, use_play};
use crate::components::{DialogHost, Fetched, Lazy, Modal, Part};
use crate::editors::{HexDialog, MonthDialog, PassageDialog, RecapDialog, RegionEditor, TravellerEditor, WatchOrder};
use stay::StayDialog;

pub const DIALOGS: Part<PlayDialog> = || Box::pin(dialogs());

#[component]
pub fn PlayDialogs() -> impl IntoView {
    view! {
        <DialogHost open=use_play().dialog let:which>
            <Lazy part=DIALOGS which />
        </DialogHost>
    }
}

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn dialogs() -> Fetched<PlayDialog> {
    Ok(|dialog| match dialog {
        PlayDialog::Activity(who, place) => view! { <ActivityDialog who place /> }.into_any(),
        PlayDialog::Adjust => view! { <AdjustDialog /> }.into_any(),
        PlayDialog::Boon(who) => view! { <BoonDialog who /> }.into_any(),
        PlayDialog::CallHalt => view! { <Modal title="Call a halt"><CallHalt /></Modal> }.into_any(),
        PlayDialog::Chase(side) => view! { <ChaseDialog side /> }.into_any(),
        PlayDialog::Check(key) => view! { <CheckDialog key /> }.into_any(),
        PlayDialog::Distance => view! { <DistanceDialog /> }.into_any(),
        PlayDialog::Hex(hex) => {
            let play = use_play();
            view! { <HexDialog hex on_follow=move |hex| play.open(PlayDialog::Hex(hex)) /> }.into_any()
        }
        PlayDialog::EditSituation => view! { <EditSituation /> }.into_any(),
        PlayDialog::Improvise => view! { <Improvise /> }.into_any(),
        PlayDialog::PickSituation => view! { <PickSituation /> }.into_any(),
        PlayDialog::Hours => view! { <HoursDialog /> }.into_any(),
        PlayDialog::Keys => view! { <KeysDialog /> }.into_any(),
        PlayDialog::Month => view! { <MonthDialog /> }.into_any(),
        PlayDialog::More => view! { <MoreDialog /> }.into_any(),
        PlayDialog::Pace => view! { <PaceDialog /> }.into_any(),
        PlayDialog::Passage(passage) => view! { <PassageDialog passage /> }.into_any(),
        PlayDialog::Prompt(prompt) => view! { <PromptDialog prompt /> }.into_any(),
        PlayDialog::Recap => view! { <RecapDialog /> }.into_any(),
        PlayDialog::Region(id) => view! { <RegionEditor id /> }.into_any(),
        PlayDialog::RollTable => view! { <RollTableDialog /> }.into_any(),
        PlayDialog::Row(row) => view! { <RowDialog row /> }.into_any(),
        PlayDialog::Stay => view! { <StayDialog /> }.into_any(),
        PlayDialog::Stores => view! { <StoresDialog /> }.into_any(),
        PlayDialog::Suggest => view! { <SuggestDialog /> }.into_any(),
        PlayDialog::Traveller(who) => view! { <TravellerEditor who /> }.into_any(),
        PlayDialog::Watches => view! { <Modal title="Watch order"><WatchOrder /></Modal> }.into_any(),
        PlayDialog::Weather => view! { <WeatherDialog /> }.into_any(),
    })
}
