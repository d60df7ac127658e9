//! The prediction: a weighted sum of features that do not depend on how flowers are labelled or
//! places are ordered. Only exact operations are used, so it is the same natively and in wasm.

use super::Level;
use super::two_places::Findings;
use crate::engine::Puzzle;
use crate::engine::explain::{Depth, ProofEffort};
use crate::engine::grid::Grid;

const INTERCEPT: f64 = -7.24;

/// Each feature's name and weight, in logits.
const WEIGHTS: [(&str, f64); 16] = [
    ("extra_places", 1.6),
    ("kinds", 0.18),
    ("clues", 0.15),
    ("unseen_in_answer", 0.15),
    ("cases", 0.36),
    ("rounds", 0.25),
    ("crossed_at_sight", 0.15),
    ("crossed_with_one_clue", 0.35),
    ("crossed_by_comparing", 0.5),
    ("crossed_supposing_with_one", 0.65),
    ("crossed_supposing_with_two", 0.85),
    ("crossed_supposing_with_more", 0.9),
    ("fb_s", 0.06),
    ("hard_cluster", 0.65),
    ("tableau_gr", 0.05),
    ("tableau_or", 0.05),
];

/// How hard a puzzle is predicted to be. No children's answers were fitted to make it.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    values: [f64; WEIGHTS.len()],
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
        let crossed = |depth: Depth| root(effort.crossed[depth as usize].into());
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
        let sum =
            self.features().fold(INTERCEPT, |sum, feature| sum + feature.weight * feature.value);
        // `clamp` would link in the code that prints floats.
        libm::fmin(libm::fmax(sum, -Level::MAX_LOGITS), Level::MAX_LOGITS)
    }

    /// The level that holds it.
    pub fn level(&self) -> Level {
        Level::of_logits(self.logits())
    }

    /// The terms of the sum.
    pub fn features(&self) -> impl Iterator<Item = Feature> {
        WEIGHTS.iter().zip(self.values).map(|(&(name, weight), value)| Feature {
            name,
            value,
            weight,
        })
    }
}
