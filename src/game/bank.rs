//! The school's bank, as a game has it: puzzles that children's answers have rated.

use serde::{Deserialize, Serialize};

use crate::engine::seed::Random;
use crate::engine::{Level, Puzzle, Weights};

/// Of adaptive play, while the bank has puzzles near the child's level that they have not met.
const SHARE: f64 = 0.5;
/// How far a rating may lie from the middle of the level that is wanted, in logits.
const REACH: f64 = 0.5;
/// How many puzzles are tried before the game keeps its fresh one.
const TRIES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Bank {
    /// For fresh puzzles: the features' weights, in thousandths of a logit.
    #[cfg_attr(feature = "server", schema(value_type = Vec<i32>))]
    pub(crate) weights: Weights,
    /// Those that this pupil has not met.
    pub puzzles: Vec<Banked>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Banked {
    pub puzzle: String,
    /// In logits.
    pub rating: f64,
}

impl Banked {
    fn on_scale(&self) -> f64 {
        Level::on_scale(self.rating)
    }
}

impl Bank {
    /// Now and then gives a puzzle for this level with its rating, and keeps it no longer. Its
    /// flowers are shuffled, so that a neighbour's answer is of no use.
    pub(crate) fn draw(
        &mut self,
        level: Level,
        random: &mut Random,
        suits: impl Fn(&Puzzle) -> bool,
    ) -> Option<(Puzzle, f64)> {
        let is_near = |&at: &usize| (self.puzzles[at].on_scale() - level.logits()).abs() <= REACH;
        let near: Vec<_> = (0..self.puzzles.len()).filter(is_near).collect();
        if near.is_empty() || random.fraction() >= SHARE {
            return None;
        }
        let (index, puzzle) = (0..TRIES).find_map(|_| {
            let index = near[random.below(near.len())];
            Some((index, self.puzzles[index].puzzle.parse().ok().filter(&suits)?))
        })?;
        let mut order: Vec<_> = puzzle.board().kinds().collect();
        order.sort_by_cached_key(|_| random.id());
        Some((puzzle.relabelled(&order), self.puzzles.swap_remove(index).on_scale()))
    }
}
