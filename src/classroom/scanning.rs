//! What the desk's camera reads, one frame after another.

use std::collections::{BTreeMap, HashMap};

use crate::game::save::parts::Part;
use crate::store::MARK;

#[derive(Default)]
pub struct Scanning {
    /// By the fingerprint of the whole, since two children may be in view by turns.
    parts: HashMap<u32, BTreeMap<usize, String>>,
    /// A code stays in view for many frames, and counts once.
    last: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
    /// This many of that many codes.
    Part(usize, usize),
    HandIn(String),
    /// A card, a lesson's link, or anything else that is no work.
    Other,
}

impl Scanning {
    /// None if it tells nothing new.
    pub fn see(&mut self, mut text: String) -> Option<Seen> {
        if let Some(Part { of, index, count, text: part }) = Part::read(&text) {
            let parts = self.parts.entry(of).or_default();
            parts.insert(index, part);
            if parts.len() < count {
                return Some(Seen::Part(parts.len(), count));
            }
            text = parts.values().map(String::as_str).collect();
        }
        if text == self.last {
            return None;
        }
        self.last.clone_from(&text);
        Some(if text.contains(&format!("{MARK}-HANDIN")) {
            Seen::HandIn(text)
        } else {
            Seen::Other
        })
    }
}
