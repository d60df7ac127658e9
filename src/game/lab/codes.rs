//! Lists of codes, as text.

use crate::engine::{Board, Code, Problem, typed};
use crate::game::wording;
use crate::text::{Language, lab};

/// Codes of the board, with commas or spaces between.
pub fn read_codes(language: Language, board: Board, text: &str) -> Result<Vec<Code>, String> {
    let read = |(index, word): (usize, &str)| {
        let in_guess =
            |slip| lab::in_guess(language, index + 1, wording::clue_slip(language, word, &slip));
        typed::code(word, board).map_err(in_guess)
    };
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    if words.clone().count() > Problem::MAX_CLUES {
        return Err(lab::too_many_guesses(language, Problem::MAX_CLUES));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_as_written_and_a_slip_is_named() {
        let read = |text| read_codes(Language::ENGLISH, Board::sized(2, 3), text);
        assert_eq!(write_codes(&read("ab, 33  BA").unwrap()), "AB,CC,BA");
        assert_eq!(
            read("AB,AD").unwrap_err(),
            "Guess 2: “D” is not on this board, which has A to C."
        );
    }
}
