//! From a picture to a map.

use rutter::import::key;
use rutter::import::picture::{Basis, Draft, Lattice, Naming, Survey, Task};
use rutter::journey::Setup;
use rutter::view::picture::{add_point, keyed, same_shape};
use rutter::world::content::Terrain;
use rutter::world::map::{COLUMN, Hex, Map, Picture};

use super::*;
use crate::support::{east_to, five_a_on};

fn setup() -> Setup {
    five_a_on(&["0*3"], &east_to(1)).state().setup
}

fn run(task: Task, picture: &RgbImage) -> Survey {
    task.run(&pixels(picture), |_| ()).unwrap()
}

/// Blue in the west and green in the east, with no lines.
fn coast() -> RgbImage {
    RgbImage::from_fn(200, 200, |x, _| image::Rgb(drawing::TERRAINS[usize::from(x >= 100)]))
}

/// The coast in hexes of 20 pixels, of which the first is at 10, 10.
fn drafted(orientation: Orientation) -> Draft {
    let mut draft = Draft::new("coast.png".into(), 7, run(Task::Find, &coast()));
    assert_eq!(draft.lattice, None);
    let lattice = Lattice::to_scale(orientation, [[10.0, 10.0], [110.0, 10.0]], 60.0, 12.0).unwrap();
    draft.lay(run(Task::Sort(lattice.within([[0.0; 2], draft.size]).unwrap()), &coast()), Basis::Distance);
    draft
}

fn map(draft: &Draft) -> Map {
    draft.map(&setup()).unwrap().map
}

/// The hex that is drawn over a pixel, going by the picture's frame alone.
fn hex_over(map: &Map, size: [f64; 2], [x, y]: [f64; 2]) -> Hex {
    let [left, top, width, height] = map.picture.unwrap().frame.map(|hundredths| f64::from(hundredths) / 100.0);
    Hex::at(map.orientation.turn([left + width * x / size[0], top + height * y / size[1]]))
}

fn name_at(draft: &Draft, spot: [f64; 2]) -> String {
    let map = map(draft);
    map.name_of(hex_over(&map, draft.size, spot))
}

fn number(draft: &mut Draft, spot: [f64; 2], typed: &str) {
    draft.number(hex_over(&map(draft), draft.size, spot), typed).unwrap();
}

#[test]
fn each_drawn_hex_lies_under_its_own_hex_of_the_map() {
    for seed in 0..6 {
        let drawing = plain(seed);
        let mut shares = Vec::new();
        let survey = Task::Find.run(&pixels(&drawing.picture()), |share| shares.push(share)).unwrap();
        assert!(shares.len() > 2 && shares.is_sorted());
        let mut draft = Draft::new("map.png".into(), 7, survey);
        for is_restaggered in [false, true] {
            draft.is_restaggered = is_restaggered;
            let map = map(&draft);
            let mut under: Vec<_> = drawing.centres().into_iter().map(|at| hex_over(&map, draft.size, at)).collect();
            let mut painted: Vec<_> =
                map.hexes.iter().filter(|(_, cell)| cell.region().is_some()).map(|(hex, _)| hex).collect();
            under.sort();
            painted.sort();
            assert_eq!(under, painted, "{drawing:?}");
            assert_eq!(map.picture.and_then(Picture::for_players), None);
        }
    }
}

#[test]
fn one_typed_number_numbers_every_hex() {
    for orientation in [Orientation::Flat, Orientation::Pointy] {
        let mut draft = drafted(orientation);
        // Two columns east and two rows south of the first hex.
        let [east, south] = orientation.turn([2.0 * COLUMN * 20.0, 40.0]);
        let (first, beside, further) = ([10.0, 10.0], [10.0 + east, 10.0], [10.0 + east, 10.0 + south]);
        assert_eq!([first, further].map(|spot| name_at(&draft, spot)), ["01.01", "03.03"]);
        number(&mut draft, further, "1207");
        assert_eq!([first, beside].map(|spot| name_at(&draft, spot)), ["10.05", "12.05"]);
        draft.row_first = true;
        assert_eq!([further, beside].map(|spot| name_at(&draft, spot)), ["12.07", "10.07"]);
        number(&mut draft, first, " b7");
        assert_eq!(name_at(&draft, further), "D9");
        number(&mut draft, first, "0, 0");
        assert_eq!(name_at(&draft, first), "00.00");
        assert!(draft.number(Hex(0, 0), "north").unwrap_err().cause.starts_with("\"north\" is not a hex number"));
    }
}

#[test]
fn a_printed_row_can_begin_with_its_low_hex() {
    let (mut draft, southeast) = (drafted(Orientation::Flat), [10.0 + COLUMN * 20.0, 20.0]);
    number(&mut draft, [10.0, 10.0], "0505");
    assert_eq!(name_at(&draft, southeast), "06.05");
    draft.is_restaggered = true;
    assert_eq!([[10.0, 10.0], southeast].map(|spot| name_at(&draft, spot)), ["05.05", "06.06"]);
}

#[test]
fn groups_are_proposed_by_colour_and_those_of_one_name_are_one_region() {
    let mut draft = drafted(Orientation::Flat);
    let ground_at = |draft: &Draft, spot| {
        let made = draft.map(&setup()).unwrap();
        let region = made.map.hexes.get(hex_over(&made.map, draft.size, spot)).region();
        (region.map(|region| made.regions[region.index()].name.clone()), made.regions.len())
    };
    assert_eq!(ground_at(&draft, [20.0, 100.0]).0.unwrap(), "Restless Sea");
    assert_eq!(ground_at(&draft, [180.0, 100.0]).0.unwrap(), "Tangled Forest");
    draft.lots.iter_mut().for_each(|lot| lot.naming = Naming::Named(Terrain::Feywood.into()));
    assert_eq!(ground_at(&draft, [20.0, 100.0]), (Some("Feywood".into()), 1));
    draft.lots.iter_mut().for_each(|lot| lot.naming = Naming::LeftOut);
    assert!(keyed(&draft, &setup(), None).unwrap_err().cause.contains("every group is left out"));
}

#[test]
fn a_split_puts_two_groups_in_the_place_of_one() {
    let mut draft = drafted(Orientation::Flat);
    let (everything, count) = (draft.within([[0.0; 2], draft.size]).unwrap(), draft.lots.len());
    let parts = run(Task::Split(everything.clone()), &coast()).groups;
    assert_eq!(parts.iter().map(|part| part.hexes.len()).sum::<usize>(), everything.hexes.len());
    draft.split(0, parts);
    assert_eq!(draft.lots.len(), count + 1);
}

#[test]
fn margins_and_a_legend_are_left_out_and_the_numbers_stay() {
    let (mut draft, middle) = (drafted(Orientation::Flat), [100.0, 100.0]);
    number(&mut draft, middle, "2020");
    draft.regroup(run(Task::Sort(draft.within([[170.0, 170.0], [30.0, 30.0]]).unwrap()), &coast()));
    draft.regroup(run(Task::Sort(draft.without([[130.0, 170.0], [170.0, 130.0]]).unwrap()), &coast()));
    let map = map(&draft);
    let is_kept = |spot| map.hexes.get(hex_over(&map, draft.size, spot)).region().is_some();
    assert_eq!([middle, [10.0, 10.0], [150.0, 150.0], [50.0, 150.0]].map(is_kept), [true, false, false, true]);
    assert_eq!(name_at(&draft, middle), "20.20");
    assert_eq!(draft.without([[0.0; 2], draft.size]).unwrap_err().cause, "that would leave out every hex");
}

#[test]
fn a_key_puts_its_places_where_their_numbers_are_printed() {
    let (mut draft, key) = (drafted(Orientation::Pointy), key::read("Hex,Name\n1105,Well\n9090,Far").unwrap());
    number(&mut draft, [10.0, 10.0], "1005");
    let map = keyed(&draft, &setup(), Some(&key.draft().unwrap().map)).unwrap().map;
    let hexes: Vec<_> = map.places.iter().map(|place| place.hex).collect();
    assert_eq!(hexes, [hex_over(&map, draft.size, [30.0, 10.0])]);
}

#[test]
fn a_picture_goes_under_a_map_by_their_numbers() {
    let (mut draft, mut other) = (drafted(Orientation::Flat), (*setup().map.unwrap()).clone());
    number(&mut draft, [10.0, 10.0], "0304");
    other.picture = Some(draft.under(&other, &setup()).unwrap());
    assert_eq!(other.name_of(hex_over(&other, draft.size, [10.0, 10.0])), "03.04");
    // The map's even columns are low.
    number(&mut draft, [10.0, 10.0], "0204");
    assert!(draft.under(&other, &setup()).is_err());
    assert!(drafted(Orientation::Pointy).under(&other, &setup()).is_err());
}

#[test]
fn a_third_tap_moves_the_nearer_point() {
    let mut points = Vec::new();
    [[0.0, 0.0], [50.0, 0.0], [40.0, 5.0]].into_iter().for_each(|spot| add_point(&mut points, spot));
    assert_eq!(points, [[0.0, 0.0], [40.0, 5.0]]);
}

#[test]
fn the_players_picture_may_have_another_size_but_not_another_shape() {
    assert!(same_shape([400.0, 300.0], [2_000.0, 1_501.0]).is_ok());
    assert!(same_shape([400.0, 320.0], [2_000.0, 1_500.0]).is_err());
}
