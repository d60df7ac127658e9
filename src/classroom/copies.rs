//! Which rows of a log are copies of earlier ones. Rows that differ never are.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

pub struct Copies<Content> {
    with_id: HashSet<(Content, Box<str>)>,
    /// The most times that one file has it, and the times that the present file has.
    by_content: HashMap<Content, [u32; 2]>,
}

impl<Content> Default for Copies<Content> {
    fn default() -> Self {
        Self { with_id: HashSet::new(), by_content: HashMap::new() }
    }
}

impl<Content: Copy + Eq + Hash> Copies<Content> {
    pub fn begin_file(&mut self) {
        self.by_content.values_mut().for_each(|[_, here]| *here = 0);
    }

    /// Notes the row. An anonymous log has no ids, so there a copy is what another file has too.
    pub fn is_copy(&mut self, content: Content, id: &str, is_anonymous: bool) -> bool {
        if !id.is_empty() && !self.with_id.insert((content, id.into())) {
            return true;
        }
        is_anonymous && {
            let [most, here] = self.by_content.entry(content).or_default();
            *here += 1;
            *here <= std::mem::replace(most, (*most).max(*here))
        }
    }
}
