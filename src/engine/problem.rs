//! A board with clues, however many codes fit them.

use super::{Board, BoardError, Clue, Code, CodeError, Rule};

/// A board with well-formed clues. It may have no answer, one or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    board: Board,
    clues: Vec<Clue>,
}

/// Why a board and its clues are malformed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// There is no such board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// One clue is malformed.
    #[error("clue {number}: {cause}")]
    Clue {
        /// The clue's number, from 1.
        number: usize,
        /// What is wrong with it.
        cause: ClueError,
    },
    /// More than [`Problem::MAX_CLUES`] clues.
    #[error("a puzzle has at most {max} clues, not {0}", max = Problem::MAX_CLUES)]
    TooManyClues(usize),
}

/// Why a clue is malformed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// The text is not in the notation.
    #[error("a clue is written as flowers, a hyphen and dots, as in AB-gr")]
    Notation,
    /// The guess is not a code of the board.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// A character other than `g`, `o` and `r` among the dots.
    #[error("'{}' is not a dot; dots are g, o and r", .0.escape_debug())]
    Dot(char),
    /// There is not one dot for each flower.
    #[error("the row needs one dot for each flower: {places}, not {found}")]
    DotCount {
        /// The dots in the clue.
        found: usize,
        /// The flowers in the clue.
        places: usize,
    },
    /// An orange dot on a board with the exact rule.
    #[error("the exact rule has no orange dots")]
    OrangeUnderExactRule,
}

impl Problem {
    /// The most clues that a problem has.
    pub const MAX_CLUES: usize = 64;

    /// Checks that the clues belong to the board.
    ///
    /// # Errors
    /// If one does not, or there are too many. Dots that no code could earn are not an error:
    /// such a problem has no answer.
    pub fn new(board: Board, clues: Vec<Clue>) -> Result<Self, ProblemError> {
        if clues.len() > Self::MAX_CLUES {
            return Err(ProblemError::TooManyClues(clues.len()));
        }
        for (number, clue) in (1..).zip(&clues) {
            check_clue(board, clue).map_err(|cause| ProblemError::Clue { number, cause })?;
        }
        Ok(Self { board, clues })
    }

    /// For clues that were scored on this board.
    pub(crate) fn trusted(board: Board, clues: Vec<Clue>) -> Self {
        Self { board, clues }
    }

    /// With just the clues that have these indices, in this order.
    pub(crate) fn with_only(&self, indices: &[usize]) -> Self {
        Self::trusted(self.board, indices.iter().map(|&index| self.clues[index]).collect())
    }

    /// With one more clue. None if that is not of this board, or is one too many.
    pub(crate) fn with_clue(&self, clue: Clue) -> Option<Self> {
        Self::new(self.board, [&self.clues[..], &[clue]].concat()).ok()
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The clues, in the order in which they are shown.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The indices, from 0, of the clues that would have other dots if `answer` were the secret.
    ///
    /// ```
    /// use petalogic::engine::Problem;
    ///
    /// let problem: Problem = "2x3.AB-gr.AC-gr".parse()?;
    /// assert_eq!(problem.contradicted("CB".parse()?)?, [1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `answer` is not a code of the board.
    pub fn contradicted(&self, answer: Code) -> Result<Vec<usize>, CodeError> {
        self.board.check(answer)?;
        let fits = |&index: &usize| self.clues[index].fits(self.board.rule(), answer);
        Ok((0..self.clues.len()).filter(|index| !fits(index)).collect())
    }
}

fn check_clue(board: Board, clue: &Clue) -> Result<(), ClueError> {
    board.check(clue.guess)?;
    if clue.feedback.dots() != board.places() {
        return Err(ClueError::DotCount { found: clue.feedback.dots(), places: board.places() });
    }
    if board.rule() == Rule::Exact && clue.feedback.orange > 0 {
        return Err(ClueError::OrangeUnderExactRule);
    }
    Ok(())
}
