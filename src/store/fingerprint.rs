//! The checksum of saved records, which also names puzzles and lessons in them.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub fn fingerprint(text: &str) -> u32 {
    CHECKSUM.checksum(text.as_bytes())
}
