//! The form for a new journey, and its grid of characters.

use rutter::bidi::unmarked;
use rutter::forecast::advice::take_up;
use rutter::forecast::advice::{Adviser, Aim};
use rutter::forecast::{Forecast, Outset};
use rutter::id::Id;
use rutter::import::party_grid::{Cells, Column, columns, fill};
use rutter::import::party_rows;
use rutter::journey::{Journey, Ruleset, Stat, Traveller, TravellerId};
use rutter::play::Game;
use rutter::units::Unit;
use rutter::view::new_journey::{Draft, PARTS, Start, mounts};
use rutter::view::route;
use rutter::words::{
    self,
    journal::{Edition, markdown},
};
use rutter::world::{Ability, Skill};

use crate::support::{SEED, finish_day};

fn typed(column: Column, text: &str) -> Result<Vec<Traveller>, String> {
    let profile = Ruleset::FiveA.profile();
    let cells =
        if text.contains('\t') { party_rows::read(profile, column, text) } else { Ok(Cells::one(column, text)) };
    cells.and_then(|cells| fill(profile, &[], cells)).map(|filled| filled.rows).map_err(|fault| fault.cause)
}

fn draft(ruleset: Ruleset, rows: &str) -> Draft {
    let mut draft = Draft::default();
    draft.set_ruleset(ruleset);
    let cells = party_rows::read(ruleset.profile(), Column::Name, rows).unwrap();
    let rows = fill(ruleset.profile(), &[], cells).unwrap().rows;
    rows.into_iter().enumerate().for_each(|(row, traveller)| draft.set_character(row, traveller));
    draft
}

fn set_out(draft: Draft) -> Journey {
    draft.into_journey(None, Vec::new(), SEED).unwrap()
}

#[test]
fn the_grid_has_only_the_rule_sets_numbers() {
    let headings = |ruleset: Ruleset| columns(ruleset.profile()).into_iter().map(Column::heading).collect::<Vec<_>>();
    assert_eq!(headings(Ruleset::Adventuring), ["Name", "Health", "Navigation", "Perception", "Stealth", "Survival"]);
    assert_eq!(headings(Ruleset::FiveE).join(" "), "Name Level Str Dex Con Int Wis Cha Speed Proficient in");
}

#[test]
fn skills_are_known_by_their_first_letters() {
    let shown = |text| typed(Column::Proficient, text).map(|rows| Column::Proficient.show(&rows[0]));
    assert_eq!(shown("surv, Sleight of; con save,").unwrap(), "Sleight of Hand, Survival, Constitution save");
    assert_eq!(shown("nat lute").unwrap(), "Nature, Musical instrument");
}

#[test]
fn a_proficiency_that_is_not_taken_is_named_and_costs_no_other() {
    let cell = Cells::one(Column::Proficient, "stealth, thieves' tools, per, surv");
    let filled = fill(Ruleset::FiveE.profile(), &[], cell).unwrap();
    assert_eq!(Column::Proficient.show(&filled.rows[0]), "Stealth, Survival");
    assert_eq!(filled.left_out[0], "Left out \"thieves' tools\": travel uses no skill, save or tool of that name.");
    assert!(filled.left_out[1].starts_with("Left out \"per\": it begins Perception, Performance"));
}

#[test]
fn a_bad_cell_is_refused_by_its_column() {
    for (column, text, cause) in [
        (Column::Name, "Ada\t3\nBo\t99", "nothing was pasted, because of row 2. Level: 99 is outside 1 to 30"),
        (Column::Level, "0", "Level: 0 is outside 1 to 30"),
        (Column::Level, "2.5", "Level: it must be a whole number"),
        (Column::Speed, "-5", "Speed: it cannot be negative"),
        (Column::Score(Ability::Wis), "wise", "Wisdom: that is not a number"),
        (Column::Proficient, "surv\tmore", "what was pasted has more columns than the grid"),
    ] {
        assert_eq!(typed(column, text).unwrap_err(), cause);
    }
}

#[test]
fn pasted_rows_set_out_and_namesakes_are_numbered() {
    let party = set_out(draft(Ruleset::FiveA, "Name\tLevel\tStr\tDex\r\nAda\t5\t\t16\r\n\r\n\t7\r\nAda\r\n"))
        .state()
        .setup
        .party;
    let rows: Vec<_> = party.iter().map(|row| (&row.name[..], row.level, row.score(Ability::Dex))).collect();
    assert_eq!(rows, [("Ada", 5, 16), ("Ada 2", 1, 10)]);
}

#[test]
fn numbers_typed_for_another_rule_set_are_left_behind() {
    let mut draft = draft(Ruleset::Adventuring, "Ada\t40\t1\t2\t3\t4");
    assert_eq!(set_out(draft.clone()).state().setup.party[0].bonuses.get(Skill::Survival), Some(&4));
    draft.set_ruleset(Ruleset::FiveE);
    assert_eq!(draft.rows()[0].bonuses.get(Skill::Survival), None);
    assert_eq!(set_out(draft).state().setup.party[0].bonuses.get(Skill::Survival), None);
}

#[test]
fn a_mount_has_all_of_its_presets_figures_in_every_rule_set() {
    for ruleset in Ruleset::ALL {
        assert!(mounts(*ruleset).iter().any(|(name, _)| name == "Riding horse"));
        for (name, _) in mounts(*ruleset).into_iter().skip(1) {
            let mut draft = draft(*ruleset, "Ada\nBo");
            draft.party[1].mount = name.clone();
            let party = set_out(draft).state().setup.party;
            let preset = ruleset.profile().mounts.iter().find(|mount| mount.name == name).unwrap();
            assert_eq!((party[0].rides, party[1].rides), (None, Some(TravellerId(2))));
            assert_eq!(party[2], preset.called(&format!("Bo's {}", name.to_lowercase())));
        }
    }
}

#[test]
fn a_blank_map_has_the_party_exploring_it_whatever_the_legs_were() {
    for ruleset in Ruleset::ALL {
        let mut draft = Draft { start: Start::BlankMap, unit: Unit::Km, ..draft(*ruleset, "Ada") };
        draft.add_leg();
        draft.legs[0].length = 0;
        let journey = set_out(draft);
        let setup = journey.state().setup;
        assert_eq!(
            (journey.state().progress.is_exploring(), setup.route.unit, setup.regions.len()),
            (true, Unit::Km, 1)
        );
        assert_eq!(setup.map.as_ref().unwrap().scale, 20 * rutter::units::KM);
        finish_day(&mut Game::new(journey)).unwrap();
    }
}

#[test]
fn blank_stores_feed_a_party_with_the_suggested_jobs_and_can_be_carried() {
    for &ruleset in Ruleset::ALL {
        for length in [20, 60] {
            let mut draft = draft(ruleset, "Ada\nBo\nCy\nDi");
            draft.legs[0].length = length * PARTS;
            let mut game = Game::new(set_out(draft));
            let now = |game: &Game| Outset::now(game.journey(), game.sheet());
            if game.sheet().state.awaits_its_jobs() {
                game.enter(take_up(&Adviser::new(now(&game)).suggest(Aim::Arrive))).unwrap();
            }
            let forecast = Forecast { from: now(&game), days: 90, seed: SEED, never_short: false };
            let mut totals = forecast.totals();
            forecast.run(&mut totals, 200);
            let risk = totals.share(totals.went_short);
            assert!(risk <= 0.1, "{ruleset:?}, {length}: {risk} with {}", words::stores(&game.sheet().state));
            assert!(words::warnings(game.sheet()).iter().all(|warning| !warning.contains("can carry")));
        }
    }
}

#[test]
fn stores_that_are_typed_stand_and_blank_ones_stop_at_what_can_be_carried() {
    let supply = |stores, miles| {
        let mut draft = Draft { stores, ..draft(Ruleset::FiveA, "Ada\nBo") };
        (draft.legs[0].length, draft.legs[0].road) = (miles * PARTS, true);
        set_out(draft).state().stat(Stat::Supply)
    };
    // Two days of road and four to spare, for two. Each carries their Strength of 10.
    assert_eq!([supply(None, 48), supply(None, 480), supply(Some(3), 48)], [12, 20, 3]);
}

#[test]
fn where_the_party_is_going_names_the_journey_its_trip_and_its_arrival() {
    let mut draft = Draft { destination: " Thornwick ".into(), ..draft(Ruleset::FiveA, "Ada") };
    (draft.legs[0].length, draft.legs[0].road) = (PARTS, true);
    let mut game = Game::new(set_out(draft));
    while !game.sheet().state.has_arrived() {
        finish_day(&mut game).unwrap();
    }
    let state = game.sheet().state.clone();
    assert_eq!(
        unmarked(&words::summary(&state)).replace(&game.sheet().day().to_string(), "N"),
        "To Thornwick (5A), day N: arrived at Thornwick, in The Wilds"
    );
    assert!(unmarked(&markdown(&game, Edition::Players).unwrap()).contains("*To Thornwick*"));
    game.enter_from_now(route::add_leg(&state, route::next_leg(&state).unwrap())).unwrap();
    assert_eq!(words::destination(&game.sheet().state), None);
}
