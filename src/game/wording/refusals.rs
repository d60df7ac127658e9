//! Why a setting was refused.

use crate::engine::{
    BoardError, ClueError, CodeError, Kind, Problem, ProblemError, Puzzle, PuzzleError,
};
use crate::game::settings::{Cause, MAX_PUZZLES, Refusal};
use crate::text::{Language, pages, refusals};

const REFUSALS_SHOWN: usize = 5;

/// A line for each of the first few.
pub fn refusals(language: Language, refused: &[Refusal]) -> Vec<String> {
    let (shown, more) = refused.split_at(refused.len().min(REFUSALS_SHOWN));
    let more = (!more.is_empty()).then(|| refusals::and_more(language, more.len()));
    shown.iter().map(|each| refusal(language, each)).chain(more).collect()
}

/// `count=0: it must be a whole number from 1 to 1000.`
pub fn refusal(language: Language, refusal: &Refusal) -> String {
    const SHOWN: usize = 48;
    let start: String = refusal.value.chars().take(SHOWN).collect();
    let ellipsis = if start.len() < refusal.value.len() { "…" } else { "" };
    let cause = match &refusal.cause {
        Cause::NotInRange(least, most) => refusals::not_in_range(language, *least, *most),
        Cause::NotOneOf(names) => refusals::not_one_of(language, names.join(", ")),
        Cause::NotAnOrigin => language.say(refusals::NOT_AN_ORIGIN).to_owned(),
        Cause::NotLevels => language.say(refusals::NOT_LEVELS).to_owned(),
        Cause::NotWeights => language.say(refusals::NOT_WEIGHTS).to_owned(),
        Cause::Board(error) => puzzle_error(language, error),
        Cause::Puzzle(number, error) => {
            refusals::in_puzzle(language, *number, puzzle_error(language, error))
        }
        Cause::TooManyPuzzles(count) => refusals::too_many_puzzles(language, MAX_PUZZLES, *count),
    };
    format!("{}={start}{ellipsis}: {cause}.", refusal.setting)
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
pub fn limited_board_error(language: Language, error: ProblemError, most_places: usize) -> String {
    match error {
        ProblemError::Board(BoardError::Places) => pages::most_places(language, most_places),
        error => puzzle_error(language, &error.into()),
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
        ClueError::Guess(CodeError::Letter(found)) => refusals::not_a_flower(language, found),
        ClueError::Guess(CodeError::Kind { found, .. }) => refusals::not_a_flower(language, found),
        ClueError::Guess(CodeError::Repeat(kind)) => refusals::repeat(language, kind),
        ClueError::Guess(CodeError::Length(found) | CodeError::Places { found, .. }) => {
            refusals::flower_count(language, *found)
        }
    }
}
