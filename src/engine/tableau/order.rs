//! The order in which a tableau takes the clues.

use super::growth::{Growth, Tip};
use super::{Formula, TableauError, limits};
use crate::engine::{Feedback, Puzzle};

/// The order in which a [`Tableau`](super::Tableau) takes the clues, on which its size depends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueOrder {
    /// From top to bottom.
    Given,
    /// Fewest cases first, which on two places is the paper's `oo`, `rr`, `gr`, `or`.
    Paper,
    /// The order that gives the fewest nodes.
    Best,
}

impl Feedback {
    /// The ways to choose which flowers are green and which orange: a clue's first splits.
    pub(crate) fn cases(self) -> u32 {
        let factorial = |count: u8| (1..=u32::from(count)).product::<u32>();
        factorial(self.dots() as u8)
            / (factorial(self.green) * factorial(self.orange) * factorial(self.red))
    }
}

pub(crate) fn papers_order(puzzle: &Puzzle) -> Vec<usize> {
    let rank = |index: usize| {
        let dots = puzzle.clues()[index].feedback;
        (dots.cases(), dots.red, dots.orange)
    };
    // By insertion, since the standard sort is several kilobytes of wasm.
    let mut order = Vec::new();
    for index in 0..puzzle.clues().len() {
        order.insert(order.partition_point(|&earlier| rank(earlier) <= rank(index)), index);
    }
    order
}

#[derive(Clone)]
struct Start {
    nodes: usize,
    order: Vec<usize>,
    tips: Vec<Tip>,
}

/// Which branches are open after a set of clues does not depend on their order. So the best order
/// of each set extends the best order of a smaller one, and 2ⁿ sets stand in for n! orders.
pub(super) fn best_order(puzzle: &Puzzle, papers_size: usize) -> Result<Vec<usize>, TableauError> {
    let formulas = Formula::of_each_clue(puzzle)?;
    if formulas.len() > limits::MAX_CLUES_TO_ORDER {
        return Err(TableauError::TooManyClues(formulas.len()));
    }
    let to_beat = papers_size;
    let mut best: Vec<Option<Start>> = vec![None; 1 << formulas.len()];
    best[0] = Some(Start { nodes: 1, order: Vec::new(), tips: vec![Tip::default()] });
    for taken in 0..best.len() - 1 {
        let Some(start) = best[taken].take() else { continue };
        for clue in (0..formulas.len()).filter(|clue| taken >> clue & 1 == 0) {
            let larger = &mut best[taken | 1 << clue];
            let limit = larger.as_ref().map_or(to_beat, |known| known.nodes - 1);
            let mut growth = Growth::new(
                puzzle.board(),
                start.tips.clone(),
                (limit + 1).saturating_sub(start.nodes),
            );
            if growth.take(Some(clue), &formulas[clue]).is_ok() {
                let order = [&start.order[..], &[clue]].concat();
                *larger = Some(Start {
                    nodes: start.nodes + growth.nodes.len() - 1,
                    order,
                    tips: growth.tips,
                });
            }
        }
    }
    best.pop().flatten().map(|whole| whole.order).ok_or(TableauError::TooManyNodes)
}
