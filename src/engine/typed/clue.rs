//! One clue: a code, a gap, and its feedback.

use super::dots;
use crate::engine::{Board, Clue, ClueError, Code, CodeError, Feedback, Kind};

/// What stands between a code and its feedback, besides a space or a comma.
const SIGNS: [char; 8] = ['-', '–', '—', '−', ':', '=', '→', '|'];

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

/// Where there is no board yet, this clue gives it its places, and it has every kind.
pub fn read(text: &str, board: &mut Option<Board>) -> Result<Clue, ClueSlip> {
    let (code, feedback) = halves(text).ok_or(ClueSlip::Clue(ClueError::Notation))?;
    let guess = read_code(code)?;
    let board = *board.get_or_insert(Board::sized(guess.len() as u8, Kind::COUNT as u8));
    board.check(guess)?;
    Ok(Clue { guess, feedback: dots::read(feedback, board)? })
}

pub fn code(text: &str, board: Board) -> Result<Code, ClueSlip> {
    let code = read_code(text)?;
    Ok(board.check(code).map(|()| code)?)
}

pub fn is_in_digits(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

pub fn is_gap(sign: char) -> bool {
    SIGNS.contains(&sign) || ",;\"".contains(sign) || sign.is_whitespace()
}

fn halves(text: &str) -> Option<(&str, &str)> {
    let first = text.find(is_gap)?;
    // A code may be spelt out with spaces: `6 8 2`.
    let spaced = || text.find(SIGNS).or(text.rfind(' ')).unwrap_or(first);
    text.split_at_checked(if first > 1 { first } else { spaced() })
}

fn read_code(text: &str) -> Result<Code, ClueSlip> {
    let mut kinds = Vec::new();
    for sign in text.chars().filter(|sign| !sign.is_whitespace()) {
        let kind = Kind::from_letter(sign).or(Kind::from_digit(sign));
        kinds.push(kind.ok_or(CodeError::Letter(sign))?);
        if sign.is_ascii_digit() != is_in_digits(text) {
            return Err(ClueSlip::LettersAndDigits);
        }
    }
    Ok(Code::new(&kinds)?)
}
