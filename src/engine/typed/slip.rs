//! Why typed text is no puzzle.

use crate::engine::{Board, BoardError, ClueError, CodeError, Feedback, ProblemError, PuzzleError};

#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    Puzzle(PuzzleError),
    /// The board with this text.
    Board(String, BoardError),
    /// The clue with this number, from 1, and this text.
    Clue(usize, String, ClueSlip),
    /// The board is left out, and could be either.
    WhichBoard(Board, Board),
}

impl From<ProblemError> for Slip {
    fn from(error: ProblemError) -> Self {
        Self::Puzzle(error.into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClueSlip {
    Clue(ClueError),
    /// `I23` may be 123 or 923.
    LettersAndDigits,
    NoFeedback,
    TooManyHits {
        found: usize,
        places: usize,
    },
    TwoMeanings(Feedback, Feedback),
}

impl From<CodeError> for ClueSlip {
    fn from(error: CodeError) -> Self {
        Self::Clue(error.into())
    }
}
