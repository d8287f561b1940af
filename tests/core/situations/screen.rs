//! What the players' screen has at dawn and at a halt.

use rutter::bidi::unmarked;
use rutter::players::{Offer, PlayersView, Spotlight};
use rutter::view::play::{Change, SituationView};

use super::playing::{meeting, roll};
use crate::support::*;

fn view(trip: &Trip) -> PlayersView {
    PlayersView::live(&trip.game, &phrases())
}

fn spotlight(trip: &Trip) -> Spotlight {
    view(trip).spotlight.unwrap()
}

fn lines(offers: &[Offer]) -> Vec<String> {
    offers.iter().map(|offer| unmarked(&format!("{} | {} | {}", offer.name, offer.about, offer.odds))).collect()
}

fn calls(trip: &Trip) -> Vec<String> {
    let theirs = |member: rutter::players::Member| {
        member.calls.into_iter().map(move |call| format!("{}: {} | {}", member.name, call.roll, call.odds))
    };
    view(trip).party.into_iter().flat_map(theirs).collect()
}

fn show_odds(trip: &mut Trip) {
    trip.enter_now(Edit::Options(Options { players_see_odds: true, ..trip.now().setup.options }));
}

#[test]
fn dawn_has_the_jobs_on_offer_and_then_whose_roll_is_wanted() {
    let party = json!([{"activity": "hunt-and-gather", "bonuses": {"survival": 3}}, {"activity": "gossip"}]);
    let mut trip = five_a(json!({"party": party, "pursuer": {"name": "The Margrave", "days": 2}}));
    let has = |trip: &Trip, name: &str| lines(&spotlight(trip).jobs).into_iter().find(|job| job.starts_with(name));
    assert_eq!(has(&trip, "Hunt").unwrap(), "Hunt and Gather | Find food and water, to add to the Supply. | ");
    // There is no way to find on a road, and the chase is the GM's secret.
    assert_eq!([has(&trip, "Pathfinding"), has(&trip, "Cover")], [None, None]);
    assert_eq!((calls(&trip).len(), &calls(&trip)[0][..]), (2, "Ada: Survival | "));

    // The DC at tier 2 is 14, which +3 reaches on an 11. Gossip's would tell a false rumour from a true one.
    show_odds(&mut trip);
    assert!(
        has(&trip, "Hunt").unwrap().ends_with("| DC 14 · 50% for Ada") && has(&trip, "Gossip").unwrap().ends_with("| ")
    );
    assert!(calls(&trip)[0] == "Ada: Survival | DC 14 · 50%" && calls(&trip)[1].ends_with("| "));

    trip.roll(ADA, 5);
    assert!(spotlight(&trip).jobs.is_empty() && calls(&trip).iter().all(|call| call.starts_with("Bo: ")));
    assert_eq!(calls(&trip).len(), 1);
}

#[test]
fn a_challenge_has_its_words_then_its_ways_when_shown_and_then_how_it_went() {
    let mut trip = meeting(five_e, "[[The gorge]]");
    let is_offered = |trip: &Trip| SituationView::of(trip.game.sheet()).changes.contains(&Change::Show);
    assert_eq!((spotlight(&trip).words, spotlight(&trip).ways), (vec!["A rope bridge sways.".into()], vec![]));
    assert!(is_offered(&trip));

    trip.game.handle(|handling| handling.shown = true).unwrap();
    let ways =
        ["Test each plank | Perception, one of you | ", "Creep across | Stealth, everyone | ", "Go round | No roll | "];
    assert_eq!(lines(&spotlight(&trip).ways), ways);
    assert!(!is_offered(&trip) && !json!(view(&trip)).to_string().contains("purse"));
    show_odds(&mut trip);
    let dc = trip.game.sheet().brief().unwrap().ways[0].dc;
    assert_eq!(spotlight(&trip).ways[0].odds, format!("DC {dc} · {}%", (21 - dc) * 5));

    trip.game.respond(Response::Through(0)).unwrap();
    assert!(spotlight(&trip).ways.is_empty() && calls(&trip)[0].starts_with("Ada: Perception"));
    roll(&mut trip, &[18]);
    assert_eq!(spotlight(&trip).words, ["A rope bridge sways.", "Test each plank", "A purse hangs from the last."]);
}

#[test]
fn odds_and_passive_perception_say_when_they_assume_a_bonus() {
    let on_totals = |trip: &mut Trip| {
        trip.enter_now(Edit::Options(Options { totals: true, players_see_odds: true, ..trip.now().setup.options }));
    };
    let mut trip = five_a(json!({"ada": {"activity": "hunt-and-gather"}}));
    on_totals(&mut trip);
    assert_eq!(calls(&trip), ["Ada: Survival | DC 14 · 35% at +0"]);

    let mut trip = robbers();
    let says_so =
        |trip: &Trip| SituationView::of(trip.game.sheet()).lines.iter().any(|it| it.detail.contains("(at +0)"));
    assert!(!says_so(&trip));
    on_totals(&mut trip);
    assert!(says_so(&trip));
}

fn robbers() -> Trip {
    let mut trip = five_e(json!({"party": [{}, {}, {}]}));
    trip.act(Act::Complicate(None));
    while !trip.game.sheet().awaits_a_response() {
        trip.go_on();
    }
    trip.game.handle(|handling| handling.picked = "receipt".into()).unwrap();
    trip
}

#[test]
fn a_fight_names_its_foes_as_the_gms_card_does() {
    let mut trip = robbers();
    trip.game.handle(|handling| handling.shown = true).unwrap();
    let words = spotlight(&trip).words;
    let (count, foe) = &trip.game.sheet().brief().unwrap().encounter.particulars.as_ref().unwrap().foes[0];
    assert!(words[0].starts_with(&format!("{count} {foe}")) && words[0].contains(", sitting at a table"), "{words:?}");
    assert_eq!(words, [SituationView::of(trip.game.sheet()).words]);
}

#[test]
fn a_row_of_the_gms_table_and_foes_who_are_unseen_stay_off_the_screen() {
    let trip = meeting(five_e, "A pedlar, who is a spy");
    assert_eq!(spotlight(&trip), Spotlight { title: "On the way".into(), ..Spotlight::default() });

    let mut sheet = (**robbers().game.sheet()).clone();
    let mut words_when = |foes_stealth, shown| {
        let brief = sheet.sections.iter_mut().find_map(|section| section.brief.as_mut()).unwrap();
        brief.fighters.as_mut().unwrap().sight.foes_stealth = foes_stealth;
        brief.handling.shown = shown;
        PlayersView::of(&sheet).spotlight.unwrap().words.concat()
    };
    let seen = words_when(0, false);
    assert!(seen.contains("sitting at a table"));
    assert_eq!([words_when(40, false), words_when(40, true)], ["", &seen]);
}

#[test]
fn the_strip_has_the_ground_behind_and_none_ahead() {
    let regions = json!([{}, {"type": "tangled-forest"}, {"type": "haunted-lands"}]);
    let route = json!([{"miles": 8}, {"miles": 16}, {"miles": 56}]);
    let mut trip = five_a(json!({"regions": regions, "route": route, "destination": "Oxby"}));
    trip.camp();
    let strip = view(&trip).strip.unwrap();
    // 16 of 80 miles.
    let behind: Vec<_> = strip.behind.iter().map(|swath| (&swath.name[..], swath.look, swath.length)).collect();
    assert_eq!(behind, [("Home", Terrain::RollingGrasslands, 100), ("Next", Terrain::TangledForest, 100)]);
    assert!(strip.destination == "Oxby" && !json!(view(&trip)).to_string().contains("Far"));
}

#[test]
fn an_explorer_who_has_not_chosen_a_way_has_the_jobs_at_dawn() {
    let trip = exploring(five_a_plan(json!({})), 12 * MILE, &["0*3"; 3], rutter::world::map::Hex(1, 1));
    assert!(lines(&spotlight(&trip).jobs).iter().any(|job| job.starts_with("Cook | ")));
}
