//! Work that may take long. The game asks for it with an effect, and `work` does it.

use std::rc::Rc;

use super::answer::Answer;
use super::chapters::Chapter;
use super::dealer::Dealer;
use super::hint::{Hint, Sequel};
use super::marks::Marks;
use super::path::Intro;
use super::review::Review;
use crate::engine::{Board, Puzzle, Seed};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// With the last hint's sequel.
    Hint(Rc<Puzzle>, Marks, Sequel),
    Review(Answer),
    /// The beginning of a chapter, and its puzzles.
    Intro(Chapter, Seed),
    /// A puzzle on a large board, whose fingerprint is none of these.
    Deal(Dealer, Board, Vec<u32>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Done {
    Hint(Hint),
    Review(Review),
    Intro(Option<Box<Intro>>),
    Dealt(Dealer, Rc<Puzzle>),
}
