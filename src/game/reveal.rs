//! A proof for a class to watch: first the bare puzzle, and then a page at a time.

use std::rc::Rc;

use super::review::Review;
use crate::engine::{Code, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    puzzle: Rc<Puzzle>,
    given: Option<Code>,
    /// None while the bare puzzle shows.
    pub review: Option<Review>,
}

impl Reveal {
    /// With a wrong answer, it opens on the page that sets that beside the clues.
    pub fn new(puzzle: Rc<Puzzle>, given: Option<Code>) -> Self {
        Self { review: given.map(|_| Review::of(puzzle.clone(), given)), puzzle, given }
    }

    pub fn can_turn(&self, by: isize) -> bool {
        self.review.as_ref().map_or(by > 0, |open| by < 0 || open.can_turn(by))
    }

    pub fn turn(&mut self, by: isize) {
        if self.can_turn(by) {
            let first = || Some(Review::of(self.puzzle.clone(), self.given));
            self.review = self.review.take().map_or_else(first, |open| open.turned(by));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stops_at_the_bare_puzzle_and_at_the_answer() {
        let mut reveal = Reveal::new(Rc::new("2x3.AB-gr.AC-gr".parse().unwrap()), None);
        let mut page_after = |turns: &[isize]| {
            turns.iter().for_each(|&by| reveal.turn(by));
            reveal.review.as_ref().map(|open| (open.position, open.can_turn(1)))
        };
        assert_eq!(page_after(&[-1]), None);
        assert_eq!(page_after(&[1]), Some((0, true)));
        assert_eq!(page_after(&[-1]), None);
        assert!(matches!(page_after(&[1; 20]), Some((1.., false))));
    }
}
