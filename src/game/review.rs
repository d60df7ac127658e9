//! "Show me why": the proof of a finished puzzle, a page at a time.

use std::rc::Rc;

use super::answer::Answer;
use super::page::Page;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub answer: Answer,
    /// The last one has the answer.
    pub pages: Rc<[Page]>,
    /// From 0.
    pub position: usize,
}

impl Review {
    pub fn page(&self) -> &Page {
        &self.pages[self.position]
    }

    pub fn can_turn(&self, by: isize) -> bool {
        self.position.checked_add_signed(by).is_some_and(|to| to < self.pages.len())
    }

    /// The review a page on or back, or None past either end.
    pub fn turned(self, by: isize) -> Option<Self> {
        self.can_turn(by).then(|| Self { position: self.position.wrapping_add_signed(by), ..self })
    }
}
