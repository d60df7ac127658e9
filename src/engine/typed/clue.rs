//! One clue: a code, a gap, and its feedback.

use super::dots;
use super::gaps::{SIGNS, is_gap};
use super::slip::ClueSlip;
use crate::engine::{Board, Clue, ClueError, Code, CodeError, Kind};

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
