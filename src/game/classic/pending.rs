//! What is begun between two moves, and ends with the next.

use super::Contest;
use crate::engine::{Board, Feedback, Rule};
use crate::game::row::Row;

#[derive(Clone, Debug, PartialEq)]
pub struct Pending {
    pub row: Row,
    /// The feedback that is being given.
    pub dots: Feedback,
    /// The row that it is for, if that is not the newest.
    pub correcting: Option<usize>,
    pub replacing_guess: bool,
    pub peeking: bool,
    pub wants_suggestion: bool,
    pub sampled: bool,
    pub giving_up: bool,
    pub replacing_match: bool,
    /// Whether OK has been pressed once on a correction that drops the later rows.
    pub dropping_rows: bool,
    /// Whether the last digit typed was more dots than there is room for.
    pub too_many_dots: bool,
    /// Whether the next digit is the number of oranges.
    typed_greens: bool,
}

impl Pending {
    pub(super) fn new(contest: &Contest) -> Self {
        Self {
            row: Row::new(contest.setup.board),
            dots: contest.setup.board.dots(0, 0),
            correcting: None,
            replacing_guess: false,
            peeking: false,
            wants_suggestion: false,
            sampled: false,
            giving_up: false,
            replacing_match: false,
            dropping_rows: false,
            too_many_dots: false,
            typed_greens: false,
        }
    }

    pub(super) fn give_dots(&mut self, dots: Feedback) {
        (self.dots, self.dropping_rows, self.too_many_dots) = (dots, false, false);
    }

    /// The greens and the oranges in turn. A count that does not fit changes nothing.
    pub(super) fn type_count(&mut self, board: Board, count: u8) {
        let (green, orange) = if self.typed_greens { (self.dots.green, count) } else { (count, 0) };
        self.too_many_dots = usize::from(green + orange) > board.places();
        if !self.too_many_dots {
            self.give_dots(board.dots(green, orange));
            self.typed_greens = !self.typed_greens && board.rule() != Rule::Exact;
        }
    }
}
