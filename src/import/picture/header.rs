//! What can be told of a picture's file without decoding it.

use imagesize::ImageType;

use super::{within_byte_limit, within_pixel_limit};
use crate::fault::{Fault, Result, require};

pub const DAMAGED: &str = "the picture is damaged";

/// Refuses a file that is no picture, is past a limit, or is cut short. A decoder may fill a missing part with grey.
pub fn check_file(file: &[u8]) -> Result {
    within_byte_limit(file.len())?;
    let kind = imagesize::image_type(file).map_err(|_| Fault::new("it is not a PNG, JPEG, WebP or GIF picture"))?;
    let size = imagesize::blob_size(file).map_err(|_| Fault::new(format!("{DAMAGED}: its size cannot be read")))?;
    let [width, height] = [size.width, size.height].map(|side| side.try_into().unwrap_or(u32::MAX));
    within_pixel_limit(width, height)?;
    let ends = match kind {
        ImageType::Jpeg => jpeg_ends(file),
        ImageType::Png => file.windows(4).rev().any(|name| name == b"IEND"),
        _ => true,
    };
    require(ends, "", format_args!("{DAMAGED}: it is cut short"))
}

/// Whether the mark that ends a JPEG follows its first scan.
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
