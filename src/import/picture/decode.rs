//! A picture's file as pixels, natively. In the app, the browser does this.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Pixels, within_byte_limit, within_pixel_limit};
use crate::fault::{Fault, Result, require};

const DAMAGED: &str = "the picture is damaged";

/// The limits are checked before any pixel is decoded. A photograph is turned upright, as a browser turns it.
pub fn decode(file: &[u8]) -> Result<Pixels> {
    within_byte_limit(file.len())?;
    let format = image::guess_format(file).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| Fault::new("it is not a PNG, JPEG, WebP or GIF picture"))?;
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    within_pixel_limit(width, height)?;
    require(format != ImageFormat::Jpeg || jpeg_ends(file), "", format_args!("{DAMAGED}: it is cut short"))?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(fault)?;
    picture.apply_orientation(orientation);
    Pixels::new(picture.width(), picture.height(), picture.into_rgba8().into_raw())
}

fn fault(error: ImageError) -> Fault {
    let trouble = match error {
        ImageError::Limits(_) => "the picture is too large to decode",
        ImageError::Unsupported(_) => "this kind of picture cannot be read",
        _ => DAMAGED,
    };
    Fault::new(format!("{trouble}: {}", error.to_string().trim()))
}

/// Whether the mark that ends a JPEG follows its first scan. The decoder would fill a missing part with grey.
fn jpeg_ends(file: &[u8]) -> bool {
    const SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = file.get(2..).unwrap_or_default();
    loop {
        rest = match *rest {
            [0xff, SCAN, ..] => return rest.windows(2).any(|pair| pair == END),
            // A segment is passed over whole, since a thumbnail in it has an end of its own.
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return false,
        };
    }
}
