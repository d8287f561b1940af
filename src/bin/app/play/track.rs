//! The GM's drawing of where a party that can get lost has really been.

use leptos::prelude::*;
use rutter::journey::Offset;
use rutter::play::{Track, track};
use rutter::words;

use crate::session::Session;
use crate::widgets::*;

const WIDTH: i64 = 320;
const HEIGHT: i64 = 170;
const MARGIN: i64 = 12;
const DAYS_DRAWN: usize = 14;

pub fn true_track(session: Session) -> AnyView {
    let day = Memo::new(move |_| session.sheet.read().morning.day);
    let earlier = Memo::new(move |_| {
        _ = day.get();
        session.with_game(|game| game.journey().history().latest(DAYS_DRAWN).unwrap_or_default())
    });
    live(move || {
        let caption = words::true_position(&session.sheet.read().state);
        let track = session.with_game(|game| track(game, &earlier.read()));
        block("track", [drawing(&track, caption.clone()), hint(caption)])
    })
}

fn drawing(Track { waypoints, walked, believed }: &Track, caption: String) -> AnyView {
    let points = || waypoints.iter().chain(walked.iter().map(|(point, _)| point));
    let span = |axis: usize| {
        points().fold((i64::MAX, i64::MIN), |(low, high), point| (low.min(point[axis]), high.max(point[axis])))
    };
    let ((west, east), (south, north)) = (span(0), span(1));
    let scale = ((east - west) / (WIDTH - 2 * MARGIN)).max((north - south) / (HEIGHT - 2 * MARGIN)).max(1);
    let at = |[x, y]: Offset| {
        format!("{} {}", WIDTH / 2 + (x - (west + east) / 2) / scale, HEIGHT / 2 - (y - (south + north) / 2) / scale)
    };
    let steps = |lost: bool| -> String {
        walked
            .windows(2)
            .filter(|step| step[1].1 == lost)
            .map(|step| format!("M{}L{}", at(step[0].0), at(step[1].0)))
            .collect()
    };
    let dot = |point: Offset| format!("M{}h0", at(point));
    let route = format!("M{}", waypoints.iter().map(|point| at(*point)).collect::<Vec<_>>().join("L"));
    let strokes = [
        ("planned", route),
        ("waypoints", waypoints.iter().take(50).map(|point| dot(*point)).collect()),
        ("on-course", steps(false)),
        ("astray", steps(true)),
        ("believed", dot(*believed)),
        ("believed-hole", dot(*believed)),
        ("truly", walked.last().map_or_else(String::new, |(point, _)| dot(*point))),
        ("north", "M12 30V10m-4 6 4-6 4 6".into()),
    ];
    svg(
        WIDTH,
        HEIGHT,
        format!("The true track beside the route. {caption}"),
        all(strokes.map(|(class, path)| stroke(class, path))),
    )
}
