//! The ideas that a puzzle shows over its board, one after another.

use super::chapters::Chapter;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ideas {
    pub all: Vec<Chapter>,
    /// Past the last once they are put away.
    pub position: usize,
}

impl Ideas {
    pub fn shown(&self) -> Option<Chapter> {
        self.all.get(self.position).copied()
    }

    pub fn has_more(&self) -> bool {
        self.position + 1 < self.all.len()
    }

    pub fn go_on(&mut self) {
        self.position += usize::from(self.shown().is_some());
    }

    /// Those that have been on the screen. The others are new to a later puzzle.
    pub fn seen(&self) -> impl Iterator<Item = Chapter> {
        self.all.iter().copied().take(self.position + 1)
    }
}
