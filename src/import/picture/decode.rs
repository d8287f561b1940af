//! A picture's file as pixels, natively. In the app, the browser does this.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::{DAMAGED, Pixels, check_file};
use crate::fault::{Fault, Result};

/// The limits are checked before any pixel is decoded. A photograph is turned upright, as a browser turns it.
pub fn decode(file: &[u8]) -> Result<Pixels> {
    check_file(file)?;
    let format = image::guess_format(file).map_err(fault)?;
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(fault)?;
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
