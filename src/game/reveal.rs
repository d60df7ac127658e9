//! A proof for a class to watch: first the bare puzzle, and then a page at a time.

use super::review::Review;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reveal {
    /// None while the bare puzzle shows.
    page: Option<usize>,
}

impl Reveal {
    /// After a wrong answer, it opens on the page that is about that.
    pub fn new(has_wrong_answer: bool) -> Self {
        Self { page: has_wrong_answer.then_some(0) }
    }

    pub fn of(self, review: &Review) -> Option<Review> {
        self.page.map(|position| Review { position, ..review.clone() })
    }

    /// None at either end.
    pub fn turned(self, review: &Review, by: isize) -> Option<Self> {
        match self.of(review) {
            None => (by > 0).then_some(Self { page: Some(0) }),
            Some(open) if by > 0 && !open.can_turn(by) => None,
            Some(open) => Some(Self { page: open.turned(by).map(|open| open.position) }),
        }
    }
}
