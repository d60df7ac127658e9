//! Makes puzzles: draws a secret, adds random clues until it is the only answer, and drops the
//! clues that turn out to be spare. The secret is never drawn again, so secrets are uniform.

use std::borrow::Cow;

use super::code_set::CodeSet;
use super::pause::{finish, pause};
use super::seed::Random;
use super::universe::Universe;
use super::{Board, Clue, Code, Kind, Problem, Puzzle, PuzzleError, Rule, Seed};

/// The most clues in a puzzle on one of the game's own boards.
const MAX_GARDEN_CLUES: usize = 6;

/// Sets of clues to try from one source of random numbers.
const ATTEMPTS: usize = 8;

/// Random guesses to try for one set of clues, before the rest is aimed at the codes still left.
const RANDOM_GUESSES: usize = 48;

/// Makes puzzles for one board. No clue is all green, and none is spare.
///
/// Under the standard rule they are [fair](Puzzle::is_fair), and a clue counts as needed if either
/// rule needs it. On the [garden](Board::garden) boards they have at most six clues.
///
/// ```
/// use petalogic::engine::{Generator, Seed};
///
/// let generator = Generator::new("4x5".parse()?)?;
/// let puzzle = generator.puzzle(Seed(7), 0);
/// assert!(puzzle.is_fair() && puzzle.clues().len() <= 6);
/// assert_eq!(puzzle, generator.puzzle(Seed(7), 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    board: Board,
    universe: Cow<'static, Universe>,
    /// The rules that must agree on the dots and on the answer.
    rules: &'static [Rule],
    max_clues: usize,
}

impl Generator {
    /// Prepares the board's tables, which take 15 MB on 6x10.
    ///
    /// # Errors
    /// If the board has more than [`Puzzle::MAX_PLACES`] places.
    pub fn new(board: Board) -> Result<Self, PuzzleError> {
        Puzzle::check_size(board)?;
        Ok(Self::playable(board))
    }

    /// For boards whose size is already checked.
    pub(crate) fn playable(board: Board) -> Self {
        finish(Self::prepare(board))
    }

    pub(crate) async fn prepare(board: Board) -> Self {
        let rules: &[Rule] = match board.rule() {
            Rule::Standard if board.repeats() && board.places() > 2 => {
                &[Rule::Standard, Rule::Paper]
            }
            Rule::Standard => &[Rule::Standard],
            Rule::Paper => &[Rule::Paper],
            Rule::Exact => &[Rule::Exact],
        };
        let max_clues =
            if board.garden_index().is_some() { MAX_GARDEN_CLUES } else { Problem::MAX_CLUES };
        Self { board, universe: Universe::of(board).await, rules, max_clues }
    }

    /// The puzzle with this index in the seed's series: the same natively and in wasm.
    pub fn puzzle(&self, seed: Seed, index: u64) -> Puzzle {
        finish(self.draw(&mut seed.random(index)))
    }

    pub(crate) async fn draw(&self, random: &mut Random) -> Puzzle {
        let secret = self.random_code(random);
        let mut clues = self.few_clues(secret, random).await;
        if clues.len() > self.max_clues {
            clues = self.sure_clues(secret).await;
        }
        Puzzle::trusted(Problem::trusted(self.board, clues), secret)
    }

    /// Depends on the secret alone, so a test can show for every secret that these are few enough.
    async fn sure_clues(&self, secret: Code) -> Vec<Clue> {
        self.few_clues(secret, &mut Seed(0).random(0)).await
    }

    async fn few_clues(&self, secret: Code, random: &mut Random) -> Vec<Clue> {
        let mut clues = Vec::new();
        for _ in 0..ATTEMPTS {
            clues = self.clues(secret, random, RANDOM_GUESSES).await;
            if clues.len() <= self.max_clues {
                break;
            }
        }
        clues
    }

    /// Ends because every aimed guess rules out at least one code.
    async fn clues(&self, secret: Code, random: &mut Random, random_guesses: usize) -> Vec<Clue> {
        let mut left = self.everything();
        let mut left_count = left.len();
        let mut found = Vec::new();
        for tried in 0.. {
            if self.is_settled(left_count) {
                break;
            }
            let guess = if tried < random_guesses {
                self.random_code(random)
            } else {
                self.aimed_guess(secret, &left)
            };
            let Some(clue) = self.usable_clue(guess, secret) else { continue };
            self.pause_if_large().await;
            let fitting = self.universe.fitting(&clue, self.rules);
            let count = left.overlap(&fitting);
            if count < left_count {
                left &= &fitting;
                left_count = count;
                found.push((clue, fitting));
            }
        }
        self.without_spares(&found).await
    }

    async fn pause_if_large(&self) {
        if self.board.is_large() {
            pause().await;
        }
    }

    fn everything(&self) -> CodeSet {
        CodeSet(self.universe.all().0.repeat(self.rules.len()))
    }

    /// The secret is always left once under each rule.
    fn is_settled(&self, left_count: u32) -> bool {
        left_count as usize == self.rules.len()
    }

    fn random_code(&self, random: &mut Random) -> Code {
        self.universe.code(random.below(self.board.code_count() as usize))
    }

    fn usable_clue(&self, guess: Code, secret: Code) -> Option<Clue> {
        let clue = Clue { guess, feedback: self.rules[0].score(guess, secret) };
        let rules_agree = self.rules[1..].iter().all(|&rule| clue.fits(rule, secret));
        (guess != secret && rules_agree).then_some(clue)
    }

    /// A usable guess that rules out a code still left. That code itself does so, unless the rules
    /// disagree on it. Then it has more of some kind than the secret has, and a row of that kind
    /// alone, on which the rules always agree, tells the two apart.
    fn aimed_guess(&self, secret: Code, left: &CodeSet) -> Code {
        let copy_len = 64 * self.universe.all().0.len();
        let mut codes = left.indices().map(|index| self.universe.code(index % copy_len));
        let rival = codes.find(|&code| code != secret).unwrap_or(secret);
        if self.usable_clue(rival, secret).is_some() {
            return rival;
        }
        let (theirs, ours) = (rival.counts(), secret.counts());
        let surplus = self.board.kinds().find(|kind| theirs[kind.index()] > ours[kind.index()]);
        Code::from_fn(self.board.places(), |_| surplus.unwrap_or(Kind::FIRST))
    }

    /// One pass is enough: a clue that is needed beside more clues is needed beside fewer.
    async fn without_spares(&self, found: &[(Clue, CodeSet)]) -> Vec<Clue> {
        let mut left_by_kept = self.everything();
        let mut kept = Vec::new();
        for (index, (clue, fitting)) in found.iter().enumerate() {
            self.pause_if_large().await;
            let mut left_by_others = left_by_kept.clone();
            for (_, later) in &found[index + 1..] {
                left_by_others &= later;
            }
            if !self.is_settled(left_by_others.len()) {
                left_by_kept &= fitting;
                kept.push(*clue);
            }
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fallback_has_few_enough_clues_for_every_secret() {
        for board in Board::garden() {
            let generator = Generator::new(board).unwrap();
            for secret in board.codes() {
                assert!(
                    finish(generator.sure_clues(secret)).len() <= MAX_GARDEN_CLUES,
                    "{board} {secret}"
                );
            }
        }
    }

    #[test]
    fn aimed_guesses_alone_settle_every_secret() {
        for board in ["1x10", "3x4", "4x3", "4x3p", "3x4e", "3x5n", "4x4ne"] {
            let board: Board = board.parse().unwrap();
            let generator = Generator::new(board).unwrap();
            for secret in board.codes() {
                let clues = finish(generator.clues(secret, &mut Seed(0).random(0), 0));
                let puzzle = Puzzle::new(Problem::new(board, clues).unwrap()).unwrap();
                assert_eq!(puzzle.answer(), secret);
                assert!(board.rule() != Rule::Standard || puzzle.is_fair(), "{puzzle}");
            }
        }
    }
}
