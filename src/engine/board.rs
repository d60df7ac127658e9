//! The size and rules of a game.

use super::seed::Random;
use super::{Code, CodeError, Feedback, Kind, Rule};

/// How many places and kinds there are, whether kinds may repeat, and how dots are counted.
///
/// ```
/// use petalogic::engine::{Board, Rule};
///
/// let board: Board = "5x9ne".parse()?;
/// assert_eq!(board, Board::new(5, 9)?.without_repeats()?.with_rule(Rule::Exact));
/// assert_eq!(board.code_count(), 15_120);
/// # Ok::<(), petalogic::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    places: u8,
    kinds: u8,
    repeats: bool,
    rule: Rule,
}

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not in the notation.
    #[error(
        "a board is written PLACESxKINDS, then n for no repeats, then p or e for the rule, \
         as in 2x3 or 5x9ne"
    )]
    Notation,
    /// Too few or too many places.
    #[error("a board has 1 to {} places", Board::MAX_PLACES)]
    Places,
    /// Too few or too many kinds.
    #[error("a board has 2 to {} kinds of flower", Kind::COUNT)]
    Kinds,
    /// Without repeats, the kinds cannot fill the places.
    #[error("without repeats, a board needs at least as many kinds as places")]
    TooFewKinds,
}

impl Board {
    /// The most places that a board has.
    pub const MAX_PLACES: usize = super::code::MAX_PLACES;

    /// The most places, and the most kinds, of the boards that the game picks by itself.
    pub(crate) const GARDEN_SIZE: u8 = 5;

    /// The board with repeats and the standard rule.
    ///
    /// # Errors
    /// Unless there are 1 to 16 places and 2 to 10 kinds.
    pub fn new(places: usize, kinds: usize) -> Result<Self, BoardError> {
        if !(1..=Self::MAX_PLACES).contains(&places) {
            return Err(BoardError::Places);
        }
        if !(2..=Kind::COUNT).contains(&kinds) {
            return Err(BoardError::Kinds);
        }
        Ok(Self::sized(places as u8, kinds as u8))
    }

    /// For sizes that are known to be in range.
    pub(crate) const fn sized(places: u8, kinds: u8) -> Self {
        Self { places, kinds, repeats: true, rule: Rule::Standard }
    }

    /// The 20 boards from 1x2 to 5x5, on which the game is played unless a link names another.
    pub fn garden() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::GARDEN_SIZE)
            .flat_map(|places| (2..=Self::GARDEN_SIZE).map(move |kinds| Self::sized(places, kinds)))
    }

    /// This board's position in [`Board::garden`].
    pub(crate) fn garden_index(self) -> Option<usize> {
        Self::garden().position(|board| board == self)
    }

    /// The same board, with each kind at most once in a code.
    ///
    /// # Errors
    /// If there are fewer kinds than places.
    pub fn without_repeats(self) -> Result<Self, BoardError> {
        if self.kinds < self.places {
            return Err(BoardError::TooFewKinds);
        }
        Ok(Self { repeats: false, ..self })
    }

    /// The same board under another rule.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// The length of a code.
    pub fn places(self) -> usize {
        usize::from(self.places)
    }

    /// How many kinds of flower there are.
    pub fn kind_count(self) -> usize {
        usize::from(self.kinds)
    }

    /// The kinds of flower, `A` first.
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::all().take(self.kind_count())
    }

    /// Whether a kind may stand more than once in a code.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// How dots are counted.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// How many codes there are.
    pub fn code_count(self) -> u64 {
        (0..self.places)
            .map(|used| u64::from(if self.repeats { self.kinds } else { self.kinds - used }))
            .product()
    }

    /// Whether going through all its codes could hold up a page.
    pub(crate) fn is_large(self) -> bool {
        self.code_count() > 10_000
    }

    /// Every code, in alphabetical order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        let first = Code::from_fn(self.places(), |_| Kind::FIRST);
        std::iter::successors(Some(first), move |&code| self.next_with_repeats(code))
            .filter(move |code| self.repeats || code.first_repeat().is_none())
    }

    pub(crate) fn random_code(self, random: &mut Random) -> Code {
        let mut kinds: Vec<_> = self.kinds().collect();
        Code::from_fn(self.places(), |_| {
            let index = random.below(kinds.len());
            if self.repeats { kinds[index] } else { kinds.swap_remove(index) }
        })
    }

    /// As many of these dots as the board has room for, and red for the rest.
    pub(crate) fn dots(self, green: u8, orange: u8) -> Feedback {
        let green = green.min(self.places);
        let orange = if self.rule == Rule::Exact { 0 } else { orange.min(self.places - green) };
        Feedback { green, orange, red: self.places - green - orange }
    }

    /// Each way to share the places out among the colours, by rising greens and then oranges.
    pub(crate) fn all_dots(self) -> impl Iterator<Item = Feedback> {
        (0..=self.places).flat_map(move |green| {
            let most_oranges = if self.rule == Rule::Exact { 0 } else { self.places - green };
            (0..=most_oranges).map(move |orange| self.dots(green, orange))
        })
    }

    fn next_with_repeats(self, mut code: Code) -> Option<Code> {
        for place in (0..self.places()).rev() {
            let next = code[place].index() + 1;
            if next < self.kind_count() {
                code.set(place, Kind::new(next)?);
                return Some(code);
            }
            code.set(place, Kind::FIRST);
        }
        None
    }

    /// Checks that `code` is one of this board's codes.
    ///
    /// # Errors
    /// If it has another length, a kind that the board lacks, or a forbidden repeat.
    pub fn check(self, code: Code) -> Result<(), CodeError> {
        if code.len() != self.places() {
            return Err(CodeError::Places { found: code.len(), places: self.places() });
        }
        if let Some(&found) = code.iter().find(|kind| kind.index() >= self.kind_count()) {
            return Err(CodeError::Kind { found, last: self.kinds().last().unwrap_or(found) });
        }
        match code.first_repeat() {
            Some(kind) if !self.repeats => Err(CodeError::Repeat(kind)),
            _ => Ok(()),
        }
    }
}
