//! Work that may take long. The game asks for it with an effect, and `work` does it.

use std::rc::Rc;

use super::answer::Answer;
use super::dealer::Dealer;
use super::hint::Hint;
use super::marks::Marks;
use super::review::Review;
use crate::engine::explain::Evidence;
use crate::engine::{Board, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// With the last hint's sequel.
    Hint(Rc<Puzzle>, Marks, Rc<[Evidence]>),
    Review(Answer),
    /// A puzzle on a large board, whose fingerprint is none of these.
    Deal(Dealer, Board, Vec<u32>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Done {
    Hint(Hint),
    Review(Review),
    Dealt(Dealer, Rc<Puzzle>),
}
