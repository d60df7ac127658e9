//! Puzzles as people type them: in letters or digits, with feedback in any usual form, one clue a
//! line, and perhaps without the board. Whatever the notation allows means the same here.

mod assumed;
mod clue;
mod dots;
mod gaps;
mod list;
mod slip;
#[cfg(test)]
mod tests;

pub use clue::code;
pub use list::{Gatherer, Listed};
pub use slip::{ClueSlip, Slip};

use super::{Board, Problem, ProblemError, Puzzle};

/// What was read, and how it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Typed<Read = Problem> {
    pub read: Read,
    pub in_digits: bool,
    /// The board, if it was left out and follows from the clues.
    pub assumed: Option<Board>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistyped {
    pub slip: Slip,
    /// So that the message can name codes as they were typed.
    pub in_digits: bool,
}

pub fn problem(text: &str) -> Result<Typed, Mistyped> {
    if let Ok(read) = text.parse() {
        return Ok(Typed { read, in_digits: false, assumed: None });
    }
    let parts: Vec<_> = list::pieces(text).into_iter().flat_map(list::parts).collect();
    let (board, clues) = match &parts[..] {
        [board, clues @ ..] if list::is_board(board) || !board.contains(gaps::is_gap) => {
            (Some(*board), clues)
        }
        [] => (Some(""), &[][..]),
        clues => (None, clues),
    };
    let in_digits = clues.first().is_some_and(|clue| clue::is_in_digits(clue));
    match on_board(board, clues, in_digits) {
        Ok(read) => Ok(Typed { assumed: board.is_none().then(|| read.board()), read, in_digits }),
        Err(slip) => Err(Mistyped { slip, in_digits }),
    }
}

pub fn puzzle(text: &str) -> Result<Typed<Puzzle>, Mistyped> {
    let Typed { read, in_digits, assumed } = problem(text)?;
    match Puzzle::new(read) {
        Ok(read) => Ok(Typed { read, in_digits, assumed }),
        Err(error) => Err(Mistyped { slip: Slip::Puzzle(error), in_digits }),
    }
}

fn on_board(board: Option<&str>, texts: &[&str], in_digits: bool) -> Result<Problem, Slip> {
    let named = board.map(|text| text.parse().map_err(|error| Slip::Board(text.to_owned(), error)));
    let named = named.transpose()?;
    if texts.len() > Problem::MAX_CLUES {
        return Err(ProblemError::TooManyClues(texts.len()).into());
    }
    let has_an_a = texts.iter().any(|text| clue::has_an_a(text));
    let (mut widest, mut clues) = (named, Vec::new());
    for (number, &text) in (1..).zip(texts) {
        let read = clue::read(text, &mut widest, has_an_a);
        clues.push(read.map_err(|slip| Slip::Clue(number, text.to_owned(), slip))?);
    }
    match named {
        Some(board) => Ok(Problem::trusted(board, clues)),
        None => assumed::board_for(clues, in_digits),
    }
}
