//! Problems with exactly one answer.

use std::ops::Deref;

use super::{Board, Clue, Code, Kind, Problem, ProblemError, Rule, Solutions};

/// A [`Problem`], to which it dereferences, that is known to have exactly one answer.
///
/// ```
/// use petalogic::engine::{Puzzle, PuzzleError};
///
/// assert!("2x3.AB-oo".parse::<Puzzle>().is_ok());
/// assert!(matches!("2x3.AB-gr".parse::<Puzzle>(), Err(PuzzleError::SeveralAnswers(..))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    problem: Problem,
    answer: Code,
}

/// Why there is no such puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The board or a clue is malformed.
    #[error(transparent)]
    Problem(#[from] ProblemError),
    /// The board has more than [`Puzzle::MAX_PLACES`] places.
    #[error("a puzzle has at most {max} places, not {0}", max = Puzzle::MAX_PLACES)]
    TooManyPlaces(usize),
    /// No code fits every clue.
    #[error("it has no answer: the clues contradict each other")]
    NoAnswer,
    /// These two codes fit, and perhaps more.
    #[error("it has several answers, such as {0} and {1}")]
    SeveralAnswers(Code, Code),
}

impl Puzzle {
    /// The most places that a puzzle has.
    pub const MAX_PLACES: usize = 6;

    /// Finds the problem's one answer.
    ///
    /// # Errors
    /// If it has none or several, or too many places.
    pub fn new(problem: Problem) -> Result<Self, PuzzleError> {
        Self::check_size(problem.board())?;
        match *problem.first_answers(2) {
            [] => Err(PuzzleError::NoAnswer),
            [answer] => Ok(Self { problem, answer }),
            [first, second, ..] => Err(PuzzleError::SeveralAnswers(first, second)),
        }
    }

    pub(crate) fn check_size(board: Board) -> Result<(), PuzzleError> {
        if board.places() > Self::MAX_PLACES {
            return Err(PuzzleError::TooManyPlaces(board.places()));
        }
        Ok(())
    }

    /// For the generator, which has ruled out every other code.
    pub(super) fn trusted(problem: Problem, answer: Code) -> Self {
        Self { problem, answer }
    }

    /// The one code that fits every clue.
    pub fn answer(&self) -> Code {
        self.answer
    }

    /// The same puzzle with its clues in `order`, which has each index once.
    pub(crate) fn reordered(&self, order: &[usize]) -> Self {
        Self::trusted(self.with_only(order), self.answer)
    }

    /// The same puzzle with the kinds renamed. `order` has each once, and its first becomes A.
    pub(crate) fn relabelled(&self, order: &[Kind]) -> Self {
        let mut names = [order[0]; Kind::COUNT];
        order.iter().zip(self.board().kinds()).for_each(|(old, new)| names[old.index()] = new);
        let rename = |code: Code| Code::from_fn(code.len(), |place| names[code[place].index()]);
        let clues = self.clues().iter().map(|&clue| Clue { guess: rename(clue.guess), ..clue });
        Self::trusted(Problem::trusted(self.board(), clues.collect()), rename(self.answer))
    }

    /// Equal for puzzles that differ only by relabelling: the kinds are named as they first show.
    pub(crate) fn unlabelled(&self) -> Self {
        let shown = || self.clues().iter().flat_map(|clue| clue.guess.iter());
        let mut order: Vec<_> = self.board().kinds().collect();
        order.sort_by_cached_key(|kind| shown().position(|it| it == kind).unwrap_or(usize::MAX));
        self.relabelled(&order)
    }

    /// Whether it makes no difference if orange is counted by the standard rule or the paper's:
    /// under both, the dots are these and the answer is the only one.
    pub fn is_fair(&self) -> bool {
        [Rule::Standard, Rule::Paper].into_iter().all(|rule| {
            let problem = Problem::trusted(self.board().with_rule(rule), self.clues().to_vec());
            problem.count() == Solutions::One(self.answer)
        })
    }
}

impl Deref for Puzzle {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        &self.problem
    }
}
