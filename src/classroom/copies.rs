//! Which rows of a log are copies of earlier ones. Rows of one file that differ never are.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hash};

pub struct Copies<Content> {
    /// Fingerprints of the present file's rows that have an id.
    in_file: HashSet<u64>,
    /// By content and id: the most times that one file has it, and the times that the present has.
    counts: HashMap<(Content, Box<str>), [u32; 2]>,
}

impl<Content> Default for Copies<Content> {
    fn default() -> Self {
        Self { in_file: HashSet::new(), counts: HashMap::new() }
    }
}

impl<Content: Copy + Eq + Hash> Copies<Content> {
    pub fn begin_file(&mut self) {
        self.in_file.clear();
        self.counts.values_mut().for_each(|[_, here]| *here = 0);
    }

    /// Notes the row. Files write their other cells in their own ways, so between files only the
    /// content and the id count. An anonymous log has no ids, so there the content alone does.
    pub fn is_copy(&mut self, content: Content, id: &str, cells: &str, is_anonymous: bool) -> bool {
        if id.is_empty() && !is_anonymous {
            return false;
        }
        let fingerprint = self.in_file.hasher().hash_one((content, id, cells));
        if !id.is_empty() && !self.in_file.insert(fingerprint) {
            return true;
        }
        let id = if is_anonymous { "" } else { id };
        let [most, here] = self.counts.entry((content, id.into())).or_default();
        *here += 1;
        *here <= std::mem::replace(most, (*most).max(*here))
    }
}
