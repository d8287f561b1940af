//! Each of the party: their state, their job, and the roll that is wanted of them.

use leptos::prelude::*;
use rutter::players::{Call, Member};

use super::Shown;
use crate::components::{Glyph, Icon};

#[component]
pub fn Members(shown: Shown) -> impl IntoView {
    let party = Memo::new(move |_| shown.read().party.clone());
    view! {
        <div class="members">
            {move || party.get().into_iter().map(|member| view! { <MemberCard member /> }).collect_view()}
        </div>
    }
}

#[component]
fn MemberCard(member: Member) -> impl IntoView {
    let activity = |(name, result): (String, String)| {
        view! {
            <div class="flow">
                <span>{name}</span>
                <span class="total">{result}</span>
            </div>
        }
    };
    let call = |Call { roll, odds }| {
        view! { <p class="call"><Glyph icon=Icon::Die />" Roll "{roll}" "<span class="odds">{odds}</span></p> }
    };
    let is_called = !member.calls.is_empty();
    view! {
        <div class="member" class:called=is_called>
            <div class="flow">
                <h2>{member.name}</h2>
                <span class="warning">{member.condition}</span>
            </div>
            {member.activities.into_iter().map(activity).collect_view()}
            {member.calls.into_iter().map(call).collect_view()}
        </div>
    }
}
