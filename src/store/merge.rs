//! How two copies of a player become one. The result is the same in any order, and twice.

use super::formats::progress::{Edited, Entry, History, Profile};

impl Entry {
    /// Where it stands in the log. Only version 1, which had no order, goes by the date.
    pub fn place(&self) -> (u64, u64, u64) {
        (self.order, if self.order == 0 { self.date_ms } else { 0 }, self.id)
    }
}

impl<Part: Clone + Ord> Edited<Part> {
    /// The later edit wins, and of two at once the one that sorts last.
    fn merge(&mut self, other: &Self) {
        if *other > *self {
            *self = other.clone();
        }
    }
}

impl Profile {
    pub fn merge(&mut self, other: &Self) {
        self.looks.merge(&other.looks);
        self.options.merge(&other.options);
        self.tutorial_seen |= other.tutorial_seen;
        for idea in &other.ideas_met {
            if let Err(at) = self.ideas_met.binary_search(idea) {
                self.ideas_met.insert(at, idea.clone());
            }
        }
    }
}

impl History {
    /// The log becomes the union of all the logs.
    pub fn merge(&mut self, others: impl IntoIterator<Item = Self>) {
        for other in others {
            self.profile.merge(&other.profile);
            self.log.extend(other.log);
        }
        self.log.sort_unstable_by_key(Entry::place);
        self.log.dedup_by_key(|entry| entry.place());
    }
}
