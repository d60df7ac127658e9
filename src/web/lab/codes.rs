//! Lists of codes, as text.

use crate::engine::{Board, ClueError, Code, Problem};
use crate::game::text::{Language, maths as words, refusals};

/// Codes of the board, with commas or spaces between.
pub fn read_codes(language: Language, board: Board, text: &str) -> Result<Vec<Code>, String> {
    let read = |(index, word): (usize, &str)| {
        let code = word.parse().and_then(|code| board.check(code).map(|()| code));
        code.map_err(|cause| {
            words::IN_GUESS
                .fill(language, [&(index + 1), &refusals::clue(language, &ClueError::Guess(cause))])
        })
    };
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    if words.clone().count() > Problem::MAX_CLUES {
        return Err(words::TOO_MANY_GUESSES.fill(language, [&Problem::MAX_CLUES]));
    }
    words.enumerate().map(read).collect()
}

pub fn write_codes(codes: &[Code]) -> String {
    to_texts(codes).join(",")
}

pub fn to_texts(codes: &[Code]) -> Vec<String> {
    codes.iter().map(Code::to_string).collect()
}

pub fn from_texts(texts: &[String]) -> Vec<Code> {
    texts.iter().filter_map(|text| text.parse().ok()).collect()
}
