//! Why a setting or a typed puzzle was refused.

use crate::engine::typed::{ClueSlip, Mistyped, Slip};
use crate::engine::{
    Board, BoardError, ClueError, CodeError, Kind, Problem, ProblemError, Puzzle, PuzzleError,
};
use crate::game::settings::{Cause, MAX_PUZZLES, Refusal};
use crate::text::{Language, excerpt, pages, phrases, refusals};

const REFUSALS_SHOWN: usize = 5;

/// A line for each of the first few.
pub fn refusals(language: Language, refused: &[Refusal]) -> Vec<String> {
    let (shown, more) = refused.split_at(refused.len().min(REFUSALS_SHOWN));
    let more = (!more.is_empty()).then(|| refusals::and_more(language, more.len()));
    shown.iter().map(|each| refusal(language, each)).chain(more).collect()
}

/// `count=0: it must be a whole number from 1 to 1000.`
pub fn refusal(language: Language, refusal: &Refusal) -> String {
    let cause = match &refusal.cause {
        Cause::NotInRange(least, most) => refusals::not_in_range(language, *least, *most),
        Cause::NotOneOf(names) => refusals::not_one_of(language, names.join(", ")),
        Cause::NotAnOrigin => language.say(refusals::NOT_AN_ORIGIN).to_owned(),
        Cause::NotLevels => language.say(refusals::NOT_LEVELS).to_owned(),
        Cause::NotWeights => language.say(refusals::NOT_WEIGHTS).to_owned(),
        Cause::Board(error) => puzzle_error(language, error),
        Cause::Puzzle(number, error) => {
            refusals::in_puzzle(language, *number, mistyped(language, error))
        }
        Cause::NearlyOurs(name) => refusals::nearly_ours(language, name),
        Cause::TooManyPuzzles(count) => refusals::too_many_puzzles(language, MAX_PUZZLES, *count),
    };
    format!("{}={}: {cause}.", refusal.setting, excerpt(&refusal.value))
}

pub fn puzzle_error(language: Language, error: &PuzzleError) -> String {
    match error {
        PuzzleError::NoAnswer => language.say(refusals::NO_ANSWER).to_owned(),
        PuzzleError::SeveralAnswers(one, other) => refusals::several_answers(language, one, other),
        PuzzleError::TooManyPlaces(_) => board(language, &BoardError::Places),
        PuzzleError::Problem(ProblemError::Board(error)) => board(language, error),
        PuzzleError::Problem(ProblemError::TooManyClues(count)) => {
            refusals::too_many_clues(language, Problem::MAX_CLUES, *count)
        }
        PuzzleError::Problem(ProblemError::Clue { number, cause }) => {
            refusals::in_clue(language, *number, clue_error(language, cause))
        }
    }
}

/// Where a view takes at most `most_places`, which is what too many places are held against.
pub fn board_error_within(language: Language, error: &BoardError, most_places: usize) -> String {
    match error {
        BoardError::Places => pages::most_places(language, most_places),
        error => board(language, error),
    }
}

fn board(language: Language, error: &BoardError) -> String {
    match error {
        BoardError::Notation => language.say(refusals::BOARD_NOTATION).to_owned(),
        BoardError::Places => refusals::places(language, Puzzle::MAX_PLACES),
        BoardError::Kinds => refusals::kinds(language, Kind::COUNT),
        BoardError::TooFewKinds => language.say(refusals::TOO_FEW_KINDS).to_owned(),
    }
}

pub fn clue_error(language: Language, error: &ClueError) -> String {
    match error {
        ClueError::Notation => language.say(refusals::CLUE_NOTATION).to_owned(),
        ClueError::Dot(found) => refusals::not_a_dot(language, found),
        ClueError::DotCount { found, places } => refusals::dot_count(language, *places, *found),
        ClueError::OrangeUnderExactRule => language.say(refusals::NO_ORANGE).to_owned(),
        ClueError::Guess(CodeError::Letter(found)) => {
            refusals::not_a_flower(language, found.escape_debug())
        }
        ClueError::Guess(CodeError::Kind { found, .. }) => refusals::not_a_flower(language, found),
        ClueError::Guess(CodeError::Repeat(kind)) => refusals::repeat(language, kind),
        ClueError::Guess(CodeError::Length(found) | CodeError::Places { found, .. }) => {
            refusals::flower_count(language, *found)
        }
    }
}

pub fn mistyped(language: Language, &Mistyped { ref slip, in_digits }: &Mistyped) -> String {
    match slip {
        Slip::Puzzle(PuzzleError::SeveralAnswers(one, other)) if in_digits => {
            refusals::several_answers(language, one.digits(), other.digits())
        }
        Slip::Puzzle(error) => puzzle_error(language, error),
        Slip::Board(typed, error) => {
            let cause = match error {
                BoardError::Places => refusals::places(language, Board::MAX_PLACES),
                error => board(language, error),
            };
            refusals::in_board(language, excerpt(typed), cause)
        }
        Slip::WhichBoard(one, other) => refusals::which_board(language, one, other),
        Slip::Clue(number, typed, slip) => refusals::in_typed_clue(
            language,
            *number,
            excerpt(typed),
            clue_slip(language, typed, slip),
        ),
    }
}

pub fn clue_slip(language: Language, typed: &str, slip: &ClueSlip) -> String {
    let in_digits = typed.starts_with(|first: char| first.is_ascii_digit());
    let sign = |kind: Kind| if in_digits { kind.digit().to_string() } else { kind.to_string() };
    match *slip {
        ClueSlip::Clue(ClueError::Guess(CodeError::Kind { found, last })) => {
            refusals::not_on_board(language, sign(found), sign(Kind::FIRST), sign(last))
        }
        ClueSlip::Clue(ClueError::Guess(CodeError::Repeat(kind))) => {
            refusals::repeat(language, sign(kind))
        }
        ClueSlip::Clue(ref error) => clue_error(language, error),
        ClueSlip::LettersAndDigits => language.say(refusals::LETTERS_AND_DIGITS).to_owned(),
        ClueSlip::NoFeedback => language.say(refusals::NO_FEEDBACK).to_owned(),
        ClueSlip::TooManyHits { found, places } => refusals::too_many_hits(language, found, places),
        ClueSlip::TwoMeanings(one, other) => {
            let [one, other] = [one, other].map(|dots| {
                format!("{},{} ({})", dots.green, dots.orange, phrases::dots(language, dots))
            });
            refusals::two_meanings(language, one, other)
        }
    }
}

pub fn assumed(language: Language, board: Board) -> String {
    let assumed =
        if board.repeats() { refusals::assumed } else { refusals::assumed_without_repeats };
    assumed(language, board, board.places(), board.kind_count())
}
