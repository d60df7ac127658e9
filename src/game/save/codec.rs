//! A saved record as text: `PETALOGIC1:`, the data and its CRC-32 in URL-safe base64, and a full stop.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::v1::Saved;

const MARK: &str = "PETALOGIC";
const VERSION: u32 = 1;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Some twenty school years of a whole class.
pub const MAX_CODE_BYTES: usize = 200_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NotOurs,
    CutOff,
    Damaged,
    Newer,
    TooLarge,
}

pub fn fingerprint(text: &str) -> u32 {
    CHECKSUM.checksum(text.as_bytes())
}

pub fn encode(saved: &Saved) -> String {
    // Writing plain data to memory cannot fail.
    let mut bytes = postcard::to_allocvec(saved).unwrap_or_default();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("{MARK}{VERSION}:{}.", URL_SAFE_NO_PAD.encode(bytes))
}

/// Forgives what mail and editors do to a code: text around it, line breaks, quoting, and UTF-16.
pub fn decode(text: &str) -> Result<Saved, Unreadable> {
    if text.len() > MAX_CODE_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text: String = text.chars().filter(|&c| c.is_ascii_graphic() && c != '>').collect();
    let versioned = text.split(MARK).skip(1).filter_map(|rest| rest.split_once(':'));
    let mut codes =
        versioned.filter_map(|(version, rest)| Some((version.parse::<u32>().ok()?, rest)));
    let (version, rest) = codes.next().ok_or(Unreadable::NotOurs)?;
    if version > VERSION {
        return Err(Unreadable::Newer);
    }
    let (digits, _) = rest.split_once('.').ok_or(Unreadable::CutOff)?;
    let bytes = URL_SAFE_NO_PAD.decode(digits).map_err(|_| Unreadable::Damaged)?;
    match bytes.split_last_chunk() {
        Some((data, &sum)) if CHECKSUM.checksum(data) == u32::from_le_bytes(sum) => {
            postcard::from_bytes(data).map_err(|_| Unreadable::Damaged)
        }
        _ => Err(Unreadable::Damaged),
    }
}
