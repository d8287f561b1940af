//! A backup is whole or says what it lacks, and the reminder counts the days that no backup has.

use rutter::journey::MapEdit;
use rutter::play::Correction;
use rutter::save::{Contents, Records};
use rutter::world::map::Picture;

use super::*;

const URL: &str = "data:image/png;base64,AAAA";

fn lay(game: &mut Game, url: Option<&str>) {
    let picture = url.map(|url| Picture::new(Picture::id_of(url), [0, 0, 300, 100]));
    game.enter(vec![Edit::OnMap(MapEdit::Picture(picture)).into()]).unwrap();
}

fn with_picture() -> Game {
    let mut game = Trip::open(docs::example_plans()[1]).game;
    lay(&mut game, Some(URL));
    game
}

#[test]
fn a_library_carries_its_pictures_or_names_the_journeys_without() {
    let journeys = [played(SAMPLES[1], 0).journey().clone(), with_picture().journey().clone()];
    let file = save::export_library(&journeys, &[URL.into()]).unwrap();
    let Ok(Contents::Library(read)) = save::read(&file, SEED) else { panic!("{file}") };
    assert_eq!(save::pictures_in(&read, &file), [Ok(URL.into())]);
    assert_eq!(save::missing_pictures(&journeys, &[URL.into()]), None);
    assert!(save::missing_pictures(&journeys, &[]).unwrap().contains("picture for Over the Fen,"));
}

#[test]
fn a_picture_is_in_use_while_undo_redo_or_the_bin_could_bring_it_back() {
    let (mut removed, mut undone) = (with_picture(), with_picture());
    removed.make_camp().unwrap();
    lay(&mut removed, None);
    undone.undo().unwrap();
    for game in [removed, undone] {
        let mut store = Records::new();
        saved(&mut store, ID, game.journey());
        save::put_in_bin(&mut store, ID, 1).unwrap();
        assert_eq!(save::pictures_in_use(&store, StoredJourney::open, &[]), Ok(vec![Picture::id_of(URL)]));
        save::erase(&mut store, ID);
        assert_eq!(save::pictures_in_use(&store, StoredJourney::open, &[]), Ok(Vec::new()));
    }
}

#[test]
fn an_export_stops_covering_days_that_are_undone_or_replayed() {
    let (mut store, mut game) = (Records::new(), five_a(json!({})).game);
    game.play_automatically(5).unwrap();
    let mut slot = saved(&mut store, ID, game.journey());
    slot.note_export(game.journey());
    let mut days_not_exported = |tap: fn(&mut Game) -> rutter::fault::Result, times| {
        for _ in 0..times {
            tap(&mut game).unwrap();
            slot.save(&mut store, game.journey(), 1).unwrap();
            slot = StoredJourney::open(&store, ID).unwrap().0;
        }
        game.journey().day_number() - slot.exported_on_day().unwrap()
    };
    assert_eq!(days_not_exported(Game::undo, 3), 0);
    assert_eq!(days_not_exported(Game::redo, 3), 0);
    assert_eq!(days_not_exported(|game| game.replay(&Correction::new(2, Edit::Pace(Pace::Slow)), String::new()), 1), 4);
    assert_eq!(days_not_exported(Game::undo, 4), 0);
    assert_eq!(days_not_exported(|game| game.make_camp().map(drop), 2), 2);
}
