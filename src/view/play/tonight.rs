//! Tonight's camp, told briefly enough for a large party.

use super::ItemView;
use crate::id::Id;
use crate::journey::{Event, Fact};
use crate::play::{Item, Section};
use crate::rules::News;
use crate::words::Narrator;

/// What is told once for all whom it befell, the gravest first.
const TOLLS: [Event; 7] = {
    use Event::*;
    [Died, WentWithout, WentHungry, WentThirsty, AteScraps, AteHalf, DrankHalf]
};

/// "Ada and Bo went hungry. Cy drank half a ration." Empty after a night that costs nobody anything.
pub(super) fn toll(narrator: Narrator, camp: &Section) -> String {
    let sentence = |wanted: &Event| {
        let befell = |fact: &Fact| match fact {
            Fact::Happened(event, who) if event == wanted => *who,
            _ => None,
        };
        let told: Vec<_> = camp.facts().filter_map(befell).collect();
        (!told.is_empty()).then(|| format!("{} {}.", narrator.names(&told), wanted.name()))
    };
    TOLLS.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

/// The `toll`, after any other news that comes late in the day, when a phone has scrolled past it.
pub(super) fn alarm(news: News, toll: &str) -> String {
    let endings = [Event::Caught, Event::CaughtUp, Event::Escaped, Event::TrailLost];
    let chase = endings.iter().any(|event| news.events.has(*event)).then_some("News of the chase: see GM only.");
    let night = (news.by_night > 0).then_some("An encounter tonight: see GM only.");
    [chase, night, (!toll.is_empty()).then_some(toll)].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The camp's items, with the whole `toll` where its first part would be.
pub(super) fn items(narrator: Narrator, camp: &Section, toll: &str) -> Vec<ItemView> {
    let is_a_toll = |item: &Item| matches!(item.fact(), Some(Fact::Happened(event, _)) if TOLLS.contains(event));
    let Some(first) = camp.items.iter().position(is_a_toll) else { return ItemView::section(narrator, camp) };
    // With nothing left between them, changes that are alike are told together too.
    let is_told = |item: &&Item| !is_a_toll(item) && ItemView::of(narrator, item).is_some();
    let rest: Vec<_> = camp.items[first..].iter().filter(is_told).cloned().collect();
    let mut items = ItemView::run(narrator, &camp.items[..first]);
    items.push(ItemView::Result(toll.into()));
    items.extend(ItemView::run(narrator, &rest));
    items
}
