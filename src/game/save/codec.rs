//! A saved record as text: a mark such as `PETALOGIC`, the version, a colon, the data and its CRC-32
//! in URL-safe base64, and a full stop.

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::v1::Saved;
use crate::game::fingerprint::CHECKSUM;

/// How every mark begins.
pub const MARK: &str = "PETALOGIC";
const VERSION: u32 = 1;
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

/// One sort of record, by its mark.
#[derive(Clone, Copy)]
pub struct Format(pub &'static str);

pub(super) fn encode(saved: &Saved) -> String {
    Format(MARK).encode(saved)
}

pub(super) fn decode(text: &str) -> Result<Saved, Unreadable> {
    Format(MARK).decode(text)
}

impl Format {
    pub fn encode(self, saved: &impl Serialize) -> String {
        // Writing plain data to memory cannot fail.
        self.wrap(postcard::to_allocvec(saved).unwrap_or_default())
    }

    /// Forgives what mail and editors do to a code: text around it, line breaks, quoting, and UTF-16.
    pub fn decode<T: DeserializeOwned>(self, text: &str) -> Result<T, Unreadable> {
        postcard::from_bytes(&self.unwrap(text)?).map_err(|_| Unreadable::Damaged)
    }

    pub fn wrap(self, mut bytes: Vec<u8>) -> String {
        bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
        format!("{}{VERSION}:{}.", self.0, Base64UrlUnpadded::encode_string(&bytes))
    }

    fn unwrap(self, text: &str) -> Result<Vec<u8>, Unreadable> {
        if text.len() > MAX_CODE_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let text: String = text.chars().filter(|&c| c.is_ascii_graphic() && c != '>').collect();
        let mut rest = text.as_str();
        let version: u32 = loop {
            let (before, after) = rest.split_once(':').ok_or(Unreadable::NotOurs)?;
            let marked = before.trim_end_matches(|c: char| c.is_ascii_digit());
            rest = after;
            if let Some(Ok(version)) =
                before.strip_prefix(marked).filter(|_| marked.ends_with(self.0)).map(str::parse)
            {
                break version;
            }
        };
        if version > VERSION {
            return Err(Unreadable::Newer);
        }
        let (digits, _) = rest.split_once('.').ok_or(Unreadable::CutOff)?;
        let bytes = Base64UrlUnpadded::decode_vec(digits).map_err(|_| Unreadable::Damaged)?;
        match bytes.split_last_chunk() {
            Some((data, &sum)) if CHECKSUM.checksum(data) == u32::from_le_bytes(sum) => {
                Ok(data.to_vec())
            }
            _ => Err(Unreadable::Damaged),
        }
    }
}
