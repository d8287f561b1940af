use std::collections::BTreeMap;
use std::path::Path;

use image::{ImageFormat, RgbImage};
use serde_json::{Value, json};

use super::drawing::{Drawing, encoded};
use super::{assert_centres, plain};
use crate::cli::rutter;

fn import(name: &str, file: &[u8]) -> (i32, String, String) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, file).unwrap();
    rutter(&["import", "--as", "picture", path.to_str().unwrap()])
}

#[test]
fn it_prints_each_centre_and_its_group() {
    let drawing = Drawing { is_pointy: true, ..plain(3) };
    let (code, out, errors) = import("tiles.jpg", &encoded(&drawing.picture(), ImageFormat::Jpeg));
    assert_eq!((code, &errors[..]), (0, ""));
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(report["grid"], "pointy");
    let hexes = report["hexes"].as_array().unwrap();
    let centre = |hex: &Value| ["x", "y"].map(|axis| hex[axis].as_f64().unwrap());
    assert_centres(&drawing, &Vec::from_iter(hexes.iter().map(centre)));

    let mut terrains = BTreeMap::new();
    for hex in hexes {
        let (group, terrain) = (hex["group"].as_u64().unwrap() as usize, drawing.terrain_at(centre(hex)));
        assert_eq!(*terrains.entry(group).or_insert(terrain), terrain, "{hex}");
        assert_eq!(report["groups"][group]["terrain"] == "restless-sea", terrain == 0, "{hex}");
    }
}

#[test]
fn with_no_grid_it_prints_no_hexes() {
    let (code, out, _) = import("blank.png", &encoded(&RgbImage::new(40, 40), ImageFormat::Png));
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((code, report), (0, json!({"grid": null, "spacing": null, "hexes": [], "groups": []})));
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let cut = &encoded(&RgbImage::new(40, 40), ImageFormat::Png)[..50];
    for (name, file, cause) in
        [("cut.png", cut, "the picture is damaged"), ("huge.png", &vec![0; 31 << 20], "a picture can be at most 30 MB")]
    {
        let (code, out, errors) = import(name, file);
        assert_eq!((code, &out[..]), (1, ""));
        assert!(errors.contains(&format!("{name}: {cause}")), "{errors}");
    }
}
