//! Times finding a picture's grid and groups natively, beside decoding it. Prints JSON for `./run bench`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/core/pictures/drawing.rs"]
mod drawing;

use std::hint::black_box;
use std::time::Instant;

use drawing::{Drawing, encoded};
use image::ImageFormat::{Jpeg, Png};
use rutter::import::picture::{Looks, decode, find_grid};

/// In milliseconds. Other work on the machine can only add to a time.
fn quickest<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..5).map(time).fold(f64::INFINITY, f64::min)
}

fn main() {
    let measure = |size, format, noise| {
        let drawing = Drawing { hex: 80.0, pen: 2.0, is_tiled: true, noise, labels: 200, ..Drawing::random(1, size) };
        let file = encoded(&drawing.picture(), format);
        let pixels = decode(&file).expect("a sound picture");
        let search = || {
            let overlay = find_grid(&pixels, |_| ()).expect("a map that fits").expect("a grid");
            assert!((overlay.lattice.size() - drawing.hex).abs() < 0.5, "this is another grid");
            Looks::of(&pixels, &overlay).expect("a sound grid").groups()
        };
        serde_json::json!({"decode": quickest(|| decode(&file)), "search": quickest(search)})
    };
    let results = serde_json::json!({
        "jpeg": measure([4_000, 3_000], Jpeg, 6.0),
        "png": measure([4_000, 3_000], Png, 0.0),
        "quarter": measure([2_000, 1_500], Jpeg, 6.0),
    });
    println!("{results}");
}
