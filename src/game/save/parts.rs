//! A hand-in that is too long for one QR code, as several that a camera reads in any order.

use crate::store::fingerprint;

/// A laptop's camera reads a code of this many characters from a tablet that a child holds up.
pub const MOST_IN_ONE: usize = 1100;
const PART_CHARS: usize = 650;
/// Two turns of more would take over a minute.
const MOST_PARTS: usize = 80;
const MARK: &str = "PETALOGIC-PART1:";

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// The fingerprint of the whole code.
    pub of: u32,
    pub index: usize,
    pub count: usize,
    pub text: String,
}

impl Part {
    /// `code` is ASCII. Empty if there would be too many.
    pub fn split(code: &str) -> Vec<String> {
        let (of, count) = (fingerprint(code), code.len().div_ceil(PART_CHARS));
        let part = |index: usize| {
            let text = &code[index * code.len() / count..(index + 1) * code.len() / count];
            format!("{MARK}{of}:{index}:{count}:{text}")
        };
        (0..count).filter(|_| count <= MOST_PARTS).map(part).collect()
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut fields = text.strip_prefix(MARK)?.splitn(4, ':');
        let of = fields.next()?.parse().ok()?;
        let (index, count) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let text = fields.next()?.to_owned();
        (index < count && count <= MOST_PARTS).then_some(Self { of, index, count, text })
    }
}
