//! A record as text: a mark such as `PETALOGIC`, the version, a colon, the data and its CRC-32 in
//! URL-safe base64, and a full stop.

use std::cmp::Ordering;

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fingerprint::CHECKSUM;

/// How every mark begins.
pub const MARK: &str = "PETALOGIC";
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

/// One sort of record, in one of its versions.
pub trait Format: Serialize + DeserializeOwned {
    const MARK: &str;
    const VERSION: u32;

    /// From the data of an earlier version.
    fn migrate(_version: u32, _data: &[u8]) -> Option<Self> {
        None
    }

    fn encode(&self) -> String {
        // Writing plain data to memory cannot fail.
        wrap(Self::MARK, Self::VERSION, postcard::to_allocvec(self).unwrap_or_default())
    }

    /// Forgives what mail and editors do to a code: text around it, line breaks, quoting, and UTF-16.
    fn decode(text: &str) -> Result<Self, Unreadable> {
        let (version, data) = unwrap(Self::MARK, Self::VERSION, text)?;
        let read = match version.cmp(&Self::VERSION) {
            Ordering::Less => Self::migrate(version, &data),
            _ => postcard::from_bytes(&data).ok(),
        };
        read.ok_or(Unreadable::Damaged)
    }

    /// Any data under a valid checksum, once for each version.
    #[cfg(any(test, fuzzing))]
    fn forge(data: &[u8]) -> impl Iterator<Item = String> {
        (1..=Self::VERSION).map(|version| wrap(Self::MARK, version, data.to_vec()))
    }
}

fn wrap(mark: &str, version: u32, mut bytes: Vec<u8>) -> String {
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("{mark}{version}:{}.", Base64UrlUnpadded::encode_string(&bytes))
}

fn unwrap(mark: &str, latest: u32, text: &str) -> Result<(u32, Vec<u8>), Unreadable> {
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
            before.strip_prefix(marked).filter(|_| marked.ends_with(mark)).map(str::parse)
        {
            break version;
        }
    };
    if version > latest {
        return Err(Unreadable::Newer);
    }
    let (digits, _) = rest.split_once('.').ok_or(Unreadable::CutOff)?;
    let bytes = Base64UrlUnpadded::decode_vec(digits).map_err(|_| Unreadable::Damaged)?;
    match bytes.split_last_chunk() {
        Some((data, &sum)) if CHECKSUM.checksum(data) == u32::from_le_bytes(sum) => {
            Ok((version, data.to_vec()))
        }
        _ => Err(Unreadable::Damaged),
    }
}
