//! One HTML file for the group's chat. It is made of the players' view and their recaps, and has no script or link.

mod chart;

use html_escape::encode_safe as escaped;

use super::PlayersView;
use crate::cartography::{Atlas, Landmark};
use crate::fault::Result;
use crate::id::Id;
use crate::play::Game;
use crate::words::journal::{Story, players_story};

const STYLE: &str = include_str!("style.css");
/// Should any text ever get through as markup, the browser still runs and fetches nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub fn handout(game: &Game) -> Result<String> {
    let (view, Story { nights, rumours }) = (PlayersView::of(game.sheet()), players_story(game)?);
    let night = |(name, paragraphs): &(String, Vec<String>)| {
        element("h3", name) + &paragraphs.iter().map(|paragraph| element("p", paragraph)).collect::<String>()
    };
    let rumour = |(day, words): &(u32, String)| {
        format!("<li><span class=\"aside\">Day {day}</span>{}</li>\n", element("p", words))
    };
    let sections = [
        ("The map", view.map.as_ref().map(|atlas| chart::svg(atlas, &view)).unwrap_or_default()),
        ("The party", party(&view)),
        ("The story so far", nights.iter().map(night).collect()),
        ("Places we know", view.map.as_ref().map(places).unwrap_or_default()),
        ("Rumours", list(rumours.iter().map(rumour).collect())),
    ];
    let section = |(title, body): (&str, String)| {
        if body.is_empty() { body } else { format!("<section>\n<h2>{title}</h2>\n{body}</section>\n") }
    };
    let today = [
        format!("Day {}", view.day),
        view.date.clone().unwrap_or_default(),
        view.region.clone(),
        view.distance.clone(),
    ];
    let today: Vec<_> =
        today.iter().filter(|part| !part.is_empty()).map(|part| format!("<bdi>{}</bdi>", escaped(part))).collect();
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<main>\n{}<p class=\"aside\">{}</p>\n{}</main>\n</body>\n</html>\n",
        escaped(&view.name),
        element("h1", &view.name),
        today.join(" · "),
        sections.map(section).concat(),
    ))
}

/// One that holds only text, whoever wrote it.
fn element(tag: &str, text: &str) -> String {
    format!("<{tag} dir=\"auto\">{}</{tag}>\n", escaped(text))
}

fn list(items: String) -> String {
    if items.is_empty() { items } else { format!("<ul>\n{items}</ul>\n") }
}

fn party(view: &PlayersView) -> String {
    let member = |member: &super::Member| match member.condition.as_str() {
        "" => format!("<bdi>{}</bdi>", escaped(&member.name)),
        condition => format!("<bdi>{}</bdi> ({})", escaped(&member.name), escaped(condition)),
    };
    let members: Vec<_> = view.party.iter().map(member).collect();
    format!("<p>{}</p>\n<p><b>Stores:</b> {}</p>\n", members.join(", "), escaped(&view.stores))
}

fn places(atlas: &Atlas) -> String {
    let place = |place: &Landmark| {
        let whereabouts = format!("{}, hex {}", place.kind().name(), atlas.name_of(place.hex));
        let text = if place.text.is_empty() { String::new() } else { element("p", &place.text) };
        format!("<li>{}<span class=\"aside\">{whereabouts}</span>{text}</li>\n", element("b", &place.name))
    };
    list(atlas.landmarks.iter().map(place).collect())
}
