//! The one checksum. Saves hold its values, so it is part of the format.

use crc::{CRC_32_ISO_HDLC, Crc};

/// CRC-32, as zip files have it.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC_32.checksum(bytes)
}
