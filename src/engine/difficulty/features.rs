//! The prediction: a weighted sum of features that do not depend on how flowers are labelled or
//! places are ordered. Only exact operations are used, so it is the same natively and in wasm.

use super::two_places::Findings;
use super::{Level, Weights};
use crate::engine::Puzzle;
use crate::engine::explain::{Depth, ProofEffort};
use crate::engine::grid::Grid;

/// The most on the game's own boards.
const USUAL_KINDS: usize = 5;

/// How hard a puzzle is predicted to be. No children's answers were fitted to make it.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    values: [f64; Weights::NAMES.len() - 1],
}

/// One term of a [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feature {
    /// Its name in the command's output.
    pub name: &'static str,
    /// Its value for this puzzle.
    pub value: f64,
    /// The logits that one unit of it adds.
    pub weight: f64,
}

impl Puzzle {
    /// Predicts how hard the puzzle is for a child, from its logic and its size.
    ///
    /// ```
    /// use petalogic::engine::Puzzle;
    ///
    /// let [easy, hard] = ["2x3.AB-oo", "2x3.AB-or.CA-or"].map(|text| text.parse::<Puzzle>().unwrap());
    /// assert!(easy.difficulty().logits() < hard.difficulty().logits());
    /// ```
    pub fn difficulty(&self) -> Difficulty {
        let (board, clues) = (self.board(), self.clues());
        let shown = self.shown_kinds();
        let effort = ProofEffort::of(self);
        let two_places = Findings::of(self, (Grid::of_board(board) - shown).is_empty());
        // Under a root, since the tenth of anything adds less than the first.
        let root = |count: usize| (count as f64).sqrt();
        // With more kinds, the same thought crosses out more.
        let share = USUAL_KINDS as f64 / board.kind_count().max(USUAL_KINDS) as f64;
        let crossed = |depth: Depth| (share * f64::from(effort.crossed[depth as usize])).sqrt();
        let values = [
            root(board.places() - 1),
            board.kind_count() as f64,
            root(clues.len()),
            f64::from(!(Grid::of_code(self.answer()) - shown).is_empty()),
            root(clues.iter().map(|clue| clue.feedback.cases() as usize - 1).sum()),
            root(usize::from(effort.rounds) - 1),
            crossed(Depth::AtSight),
            crossed(Depth::OneClue),
            crossed(Depth::Comparing),
            crossed(Depth::SupposingWithOne),
            crossed(Depth::SupposingWithTwo),
            crossed(Depth::SupposingWithMore),
            two_places.fb_s,
            f64::from(two_places.hard_cluster),
            root(two_places.splits[0]),
            root(two_places.splits[1]),
        ];
        Difficulty { values }
    }

    /// The kinds that some clue shows, in every place.
    pub(crate) fn shown_kinds(&self) -> Grid {
        self.clues().iter().map(|clue| Grid::of_code(clue.guess)).collect::<Grid>().whole_kinds()
    }
}

impl Difficulty {
    /// From −6 to 6. A child whose ability equals it is right half the time.
    pub fn logits(&self) -> f64 {
        self.under(&Weights::default())
    }

    pub(crate) fn under(&self, weights: &Weights) -> f64 {
        let terms = [1.0].iter().chain(&self.values);
        let sum =
            weights.logits().zip(terms).fold(0.0, |sum, (weight, value)| sum + weight * value);
        Level::on_scale(sum)
    }

    /// The level that holds it.
    pub fn level(&self) -> Level {
        Level::of_logits(self.logits())
    }

    /// The terms of the sum.
    pub fn features(&self) -> impl Iterator<Item = Feature> {
        let named = Weights::NAMES.into_iter().zip(Weights::default().logits()).skip(1);
        named.zip(self.values).map(|((name, weight), value)| Feature { name, value, weight })
    }
}
