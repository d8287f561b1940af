//! The players' view and export hold no secret.

use proptest::prelude::*;
use proptest::sample::select;
use rutter::play::Game;
use rutter::players::PlayersView;
use rutter::save::{self, Contents};

use super::*;

/// All that reaches the players: the live view, and their file.
fn shown(trip: &Trip) -> (PlayersView, String) {
    (PlayersView::of(trip.game.sheet()), save::export_for_players(&trip.game).unwrap())
}

#[derive(Clone, Debug)]
struct Secrets {
    seed: u64,
    gap: i64,
    encounter: u16,
    /// The hexes beyond sight, and what the GM calls a region that is only there.
    unexplored: Vec<String>,
    words: String,
    overruled: bool,
    false_rumour: bool,
}

fn secrets() -> impl Strategy<Value = Secrets> {
    let unexplored = proptest::collection::vec("[0-3.][rwdx]?", 9);
    (any::<u64>(), 5..30_i64, 1..=20_u16, unexplored, "[a-z]{1,9}", any::<[bool; 2]>()).prop_map(
        |(seed, gap, encounter, unexplored, words, [overruled, false_rumour])| Secrets {
            seed,
            gap,
            encounter,
            unexplored,
            words,
            overruled,
            false_rumour,
        },
    )
}

impl Secrets {
    /// The party keeps to the first column, and sees only the second.
    fn map(&self, plan: Value, scale: Distance) -> Trip {
        let rows: Vec<_> = self.unexplored.iter().map(|far| format!("0r 1 {far}")).collect();
        let mut trip = mapped(plan, scale, &rows, &south_to(8));
        trip.game = Game::new(trip.game.journey().clone().reseeded(rutter::dice::Seed(self.seed)));
        let place = |hex, name: &str, secret| {
            MapEdit::Place(Place { hex, name: name.into(), secret, notes: self.words.clone(), ..Place::default() })
        };
        trip.on_map(place(Hex(1, 0), "Mill", false)).on_map(place(Hex(1, 1), &self.words, true)).on_map(place(
            Hex(2, 0),
            &self.words,
            false,
        ));
        trip.enter(Edit::Region(RegionId(3), Region { name: self.words.clone(), ..Region::default() }));
        trip.enter(Entry::Note { day: 1, text: self.words.clone(), secret: true });
        trip
    }

    fn five_a(&self, hunting: u16) -> [(PlayersView, String); 2] {
        let plan = five_a_plan(json!({
            "options": null, "regions": [{}, {}, {}, {}], "pursuer": {"name": self.words, "days": self.gap},
            "party": [{"activity": "hunt-and-gather"}, {"activity": "gossip"}],
        }));
        let mut trip = self.map(plan, 12 * MILE);
        trip.wave_through().type_in(Purpose::Encounter, self.encounter);
        if self.overruled {
            let grade = Some(if hunting == SUCCESS { Grade::Success } else { Grade::Failure });
            trip.answer(Purpose::Activity.of(ADA), Answer::Overrule(Overrule { grade, ..Overrule::default() }));
        } else {
            trip.roll(ADA, hunting);
        }
        if trip.asks(Purpose::Yield.of(ADA)) {
            trip.amount(ADA, 3);
        }
        let (natural, rumour) =
            if self.false_rumour { (FUMBLE, Purpose::FalseRumour) } else { (SUCCESS, Purpose::Rumour) };
        // Left to itself, a rumour would tell of a place.
        trip.roll(BO, natural).answer(rumour.of(BO), Answer::Text("The bridge is out".into()));
        [shown(trip.run_on()), shown(trip.camp_with_app_dice())]
    }

    fn adventuring(&self, lost: Option<Heading>) -> [(PlayersView, String); 2] {
        // Hexes so wide that a day in any direction stays on the same ground.
        let mut trip = self.map(adventuring_plan(json!({"regions": [{}, {}, {}, {}]})), 130 * KM);
        match lost {
            Some(heading) => trip.stray(heading, 6).stray(heading, 6),
            None => trip.navigate(20),
        };
        [shown(&trip), shown(trip.camp())]
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn changing_only_secrets_changes_nothing_in_5a(one in secrets(), other in secrets(), hunting in select(&[FAILURE, SUCCESS][..])) {
        prop_assert_eq!(one.five_a(hunting), other.five_a(hunting));
    }

    #[test]
    fn being_lost_changes_nothing_in_adventuring(one in secrets(), other in secrets(), heading in select(Heading::ALL)) {
        // A lost party is told the terrain in place of the region's name.
        let named = |(view, file): (PlayersView, String)| {
            let file = file.replace("\"region\": \"Rolling Grasslands\"", "\"region\": \"Home\"");
            (PlayersView { region: view.region.replace("Rolling Grasslands", "Home"), ..view }, file)
        };
        prop_assert_eq!(one.adventuring(None).map(named), other.adventuring(Some(heading)).map(named));
    }
}

#[test]
fn the_view_shows_the_day_the_stores_and_each_result() {
    let mut trip = five_a(json!({"party": [{"activity": "hunt-and-gather"}, {"activity": "pray"}]}));
    let (view, _) = shown(trip.roll(ADA, SUCCESS).amount(ADA, 4));
    assert_eq!((view.day, &view.region[..], view.weather, &view.stores[..]), (1, "Home", Weather::Clear, "Supply 54"));
    assert_eq!(view.party[0].activities, [("Hunt and Gather".into(), "Success. Supply +4".into())]);
    assert_eq!(view.party[1].activities, [("Pray".into(), String::new())]);
}

#[test]
fn the_map_opens_up_one_hex_around_the_trail_and_where_the_gm_says() {
    let mut trip = five_a_on(&["0r*4 1r*4"], &east_to(7));
    let seen = |trip: &Trip| json!(shown(trip).0.map.unwrap().hexes);
    // Nobody has rolled, so the party is where it woke. Two days of 16 miles end in the fourth hex.
    assert_eq!(seen(&trip), json!(["0rk 0r"]));
    assert_eq!(seen(trip.camp_for(2)), json!(["0rk*4 1r"]));
    assert_eq!(shown(&trip).0.map.unwrap().regions[1].0, "");
    assert_eq!(seen(trip.paint(Brush::Mark(HexMark::Explored, true), &[Hex(7, 0)])), json!(["0rk*4 1r .*2 1r"]));
}

#[test]
fn a_scouted_region_shows_within_three_hexes() {
    let mut trip = five_a_on(&["0*3 1*4"], &east_to(1));
    let map = shown(trip.assign(ADA, &[Activity::Scout]).roll(ADA, SUCCESS)).0.map.unwrap();
    assert_eq!((json!(map.hexes), &map.regions[1].0[..]), (json!(["0k 0 . 1"]), "Next"));
}

#[test]
fn the_players_file_has_no_seed_and_cannot_be_played() {
    let mut trip = five_a_on(&["0r*9"], &east_to(8));
    let (view, file) = shown(trip.camp_for(2));
    assert!(!file.contains("seed") && !file.contains(&SEED.to_string()));
    let Ok(Contents::Players(read)) = save::read(&file, SEED) else { panic!("{file}") };
    assert_eq!(read.journal.iter().map(|(heading, _)| &heading[..5]).collect::<Vec<_>>(), ["Day 2", "Day 1"]);
    assert_eq!(PlayersView { journal: Vec::new(), ..*read }, PlayersView { spotlight: None, ..view });
    assert!(save::read_one(&file, SEED).unwrap_err().cause.contains("players' file"));
}

#[test]
fn a_picture_travels_only_in_the_gms_export() {
    let (mut trip, url) = (five_a_on(&["0*3"], &east_to(2)), "data:image/png;base64,AAAA");
    trip.on_map(MapEdit::Picture(Some(Picture {
        safe_for_players: true,
        ..Picture::new(Picture::id_of(url), [0, 0, 300, 100])
    })));
    let (journey, file) =
        (trip.game.journey(), save::export_with_pictures(trip.game.journey(), &[url.into()]).unwrap());
    assert_eq!(save::pictures_in(&[save::read_one(&file, SEED).unwrap()], &file), [Ok(url.into())]);
    assert!(save::pictures_in(std::slice::from_ref(journey), &file.replace("AAAA", "AAAB"))[0].is_err());
    assert!(!shown(&trip).1.contains("frame"));
}

#[test]
fn the_picture_is_kept_from_the_players_until_the_gm_says_that_it_is_safe() {
    let mut trip = five_a_on(&["0*3"], &east_to(2));
    let picture = Picture::across(7, &trip.state().setup.map.unwrap(), [300, 100]);
    assert_eq!(shown(trip.on_map(MapEdit::Picture(Some(picture)))).0.map.unwrap().picture, None);
    let safe = Some(Picture { safe_for_players: true, ..picture });
    assert_eq!(shown(trip.on_map(MapEdit::Picture(safe))).0.map.unwrap().picture, safe);
}

#[test]
fn the_players_own_picture_is_all_that_they_see_and_it_is_kept_and_exported_with_the_gms() {
    let urls = ["AAAA", "BBBB"].map(|data| format!("data:image/png;base64,{data}"));
    let [gms, theirs] = urls.each_ref().map(|url| Picture::id_of(url));
    let mut trip = five_a_on(&["0*3"], &east_to(2));
    trip.on_map(MapEdit::Picture(Some(Picture { players: Some(theirs), ..Picture::new(gms, [0, 0, 300, 100]) })));
    let (view, file) = shown(&trip);
    assert!(!rutter::json::compact(&view).contains(&gms.to_string()) && !file.contains("frame"));
    assert_eq!(view.map.unwrap().picture.map(|picture| (picture.id, picture.frame)), Some((theirs, [0, 0, 300, 100])));

    let journeys = [trip.game.journey().clone()];
    for file in [save::export_with_pictures(&journeys[0], &urls), save::export_library(&journeys, &urls)] {
        assert_eq!(save::pictures_in(&journeys, &file.unwrap()), urls.clone().map(Ok));
    }
    assert!(save::missing_pictures(&journeys, &urls[..1]).is_some());
    let in_use = save::pictures_in_use(&save::Records::new(), save::StoredJourney::open, &journeys);
    assert_eq!(in_use, Ok(vec![gms, theirs]));
}

#[test]
fn a_lost_party_uncovers_what_it_truly_saw_where_it_believes_that_it_is() {
    let mut trip = adventuring_on(&["0*9"; 9], &south_to(8));
    assert_eq!(shown(trip.clone().stray(Heading::East, 6).stray(Heading::East, 6).camp()).0.map.unwrap().cuttings, []);
    trip.on_map(MapEdit::Picture(Some(Picture { safe_for_players: true, ..Picture::new(7, [0, 0, 900, 900]) })));
    trip.stray(Heading::East, 6).stray(Heading::East, 6).camp();
    let ((view, file), chart) = (shown(&trip), trip.now().progress.chart);
    let uncovered = view.map.unwrap().uncovered();
    assert!(uncovered.len() > 1 && !file.contains("cuttings"));
    for ([east, south], hexes) in uncovered {
        for [x, y] in hexes.into_iter().map(rutter::cartography::drawing::spot) {
            let pictured = rutter::cartography::drawing::hex_at([x - east, y - south]);
            assert!(chart.seen.contains(&pictured) || chart.glimpsed.contains(&pictured), "{pictured:?}");
        }
    }
}

#[test]
fn a_party_that_is_started_elsewhere_has_seen_only_what_is_around_it_there() {
    for plan in [five_a_plan(json!({})), adventuring_plan(json!({})), five_e_plan(json!({}))] {
        let mut trip = exploring(plan, 6 * MILE, &["0*9"], Hex(4, 0));
        trip.intend(Intent::Place(Hex(8, 0))).intend(Intent::Place(Hex(0, 0)));
        assert_eq!(Vec::from_iter(trip.now().progress.chart.seen.clone()), east_to(1));
        assert_eq!(Vec::from_iter(trip.camp_with_app_dice().state().progress.chart.seen.clone()), east_to(1));
    }
}
