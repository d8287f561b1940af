use image::ImageFormat::{Gif, Jpeg, Png, WebP};
use image::{Rgb, RgbImage};
use rutter::import::picture::{Pixels, decode, within_pixel_limit};

use super::drawing::{Random, encoded};

fn small() -> RgbImage {
    RgbImage::from_fn(32, 24, |x, y| Rgb([(x % 8 * 30) as u8, (y % 8 * 30) as u8, 90]))
}

#[track_caller]
fn refusal(file: &[u8]) -> String {
    decode(file).err().expect("a refusal").to_string()
}

/// A JPEG with another segment before its own.
fn with_segment(marker: u8, contents: &[u8]) -> Vec<u8> {
    let (file, length) = (encoded(&small(), Jpeg), (contents.len() as u16 + 2).to_be_bytes());
    [&file[..2], &[0xff, marker], &length, contents, &file[2..]].concat()
}

#[test]
fn each_format_is_read_whole_and_refused_when_cut_short() {
    for format in [Png, Jpeg, WebP, Gif] {
        let file = encoded(&small(), format);
        assert_eq!(decode(&file).unwrap().size(), [32.0, 24.0]);
        for kept in [20, file.len() / 2, file.len() - 30] {
            let refusal = refusal(&file[..kept]);
            assert!(refusal.starts_with("the picture is damaged"), "{format:?} at {kept}: {refusal}");
        }
    }
}

#[test]
fn a_thumbnails_end_is_not_taken_for_the_pictures() {
    let file = with_segment(0xe5, &encoded(&small(), Jpeg));
    assert!(decode(&file).is_ok());
    assert_eq!(refusal(&file[..file.len() - 30]), "the picture is damaged: it is cut short");
}

#[test]
fn a_photograph_is_turned_upright() {
    // Exif with one entry: tag 0x112, the orientation, is 6, a quarter turn.
    let exif = b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    assert_eq!(decode(&with_segment(0xe1, exif)).unwrap().size(), [24.0, 32.0]);
}

#[test]
fn a_changed_byte_in_a_png_is_damage() {
    let mut file = encoded(&small(), Png);
    let middle = file.len() / 2;
    file[middle] ^= 0x55;
    assert!(refusal(&file).starts_with("the picture is damaged"));
}

#[test]
fn random_damage_never_panics() {
    let mut random = Random::new(0);
    for format in [Png, Jpeg, WebP, Gif] {
        let sound = encoded(&small(), format);
        let is_refused = |_: &u32| {
            let mut file = sound.clone();
            for _ in 0..3 {
                file[random.between(12.0, sound.len() as f64) as usize] = random.between(0.0, 256.0) as u8;
            }
            decode(&file).is_err()
        };
        assert!((0..20).filter(is_refused).count() > 0, "{format:?}");
    }
}

#[test]
fn what_is_no_picture_is_named() {
    for file in [&b""[..], b"0101 forest", b"<svg></svg>", b"%PDF-1.7", b"II*\0 a TIFF"] {
        assert_eq!(refusal(file), "it is not a PNG, JPEG, WebP or GIF picture");
    }
    assert_eq!(Pixels::new(2, 2, vec![0; 15]).err().unwrap().cause, "15 bytes are not 2 by 2 pixels");
}

#[test]
fn a_picture_past_a_limit_is_refused_from_its_header() {
    let mut file = encoded(&small(), Png);
    file[16..24].copy_from_slice(&[9_000_u32.to_be_bytes(), 8_000_u32.to_be_bytes()].concat());
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&file[12..29]);
    file[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert_eq!(refusal(&file), "the picture is 9000 by 8000 pixels, and the limit is 64 million, and 16384 to a side");
    assert_eq!(refusal(&vec![0; (30 << 20) + 1]), "a picture can be at most 30 MB");

    let sizes = [(8_000, 8_000), (8_001, 8_000), (16_384, 1), (1, 16_385), (0, 5)];
    assert_eq!(
        sizes.map(|(width, height)| within_pixel_limit(width, height).is_ok()),
        [true, false, true, false, false]
    );
}
