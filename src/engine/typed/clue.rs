//! One clue: a code, a gap, and its feedback.

use super::dots;
use super::gaps::is_gap;
use super::slip::ClueSlip;
use crate::engine::{Board, Clue, ClueError, Code, CodeError, Kind};

/// Where there is no board yet, this clue gives it its places, and it has every kind.
pub fn read(text: &str, board: &mut Option<Board>, beside_a: bool) -> Result<Clue, ClueSlip> {
    let alone =
        if is_in_digits(text) { ClueSlip::NoFeedback } else { ClueSlip::Clue(ClueError::Notation) };
    let (code, feedback) = halves(text, *board).ok_or(alone)?;
    let guess = read_code(&code.replace(is_gap, ""))?;
    let board = *board.get_or_insert(Board::sized(guess.len() as u8, Kind::COUNT as u8));
    board.check(guess)?;
    Ok(Clue { guess, feedback: dots::read(feedback, board, beside_a)? })
}

pub fn code(text: &str, board: Board) -> Result<Code, ClueSlip> {
    let code = read_code(text)?;
    Ok(board.check(code).map(|()| code)?)
}

pub fn is_in_digits(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

/// Whether its feedback has the A of `1A2B`.
pub fn has_an_a(text: &str) -> bool {
    halves(text, None).is_some_and(|(_, feedback)| feedback.contains(['A', 'a']))
}

fn halves(text: &str, board: Option<Board>) -> Option<(&str, &str)> {
    let first = text.find(is_gap)?;
    text.split_at_checked(if first == 1 { end_of_spelt_code(text, board) } else { first })
}

/// Of a code with the same gap between all its signs, as in `6 8 2 1A` or `6-8-2 1,0`.
fn end_of_spelt_code(text: &str, board: Option<Board>) -> usize {
    let Some(width) = text[1..].find(|sign| !is_gap(sign)) else { return 1 };
    let words: Vec<_> = text.split(&text[1..=width]).collect();
    let begins_with_a_sign = |word: &&&str| {
        word.split(is_gap).next().is_some_and(|sign| sign.len() == 1)
            && is_in_digits(word) == is_in_digits(text)
    };
    let alone =
        words.iter().take_while(|word| word.len() == 1).take_while(begins_with_a_sign).count();
    let signs = match (words.get(alone), board) {
        (Some(next), _) => alone + usize::from(begins_with_a_sign(&next)),
        (None, Some(_)) => alone,
        // The feedback is among them: two numbers, or a letter.
        (None, None) => alone.saturating_sub(1 + usize::from(is_in_digits(text))),
    };
    let signs = signs.clamp(1, board.map_or(usize::MAX, Board::places));
    (signs - 1) * (width + 1) + 1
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
