//! How much reasoning of each depth a puzzle takes.
//!
//! A written proof picks one step among equals, so it changes when flowers are relabelled. Here
//! each round makes every deduction of the shallowest depth that has any, and so picks nothing.

use super::{Prover, Technique};
use crate::engine::Puzzle;
use crate::engine::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// From a clue's dots alone.
    AtSight,
    /// From one clue and what is crossed out.
    OneClue,
    Comparing,
    SupposingWithOne,
    SupposingWithTwo,
    /// All that is left once no two clues give anything.
    SupposingWithMore,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ProofEffort {
    /// How many flowers are crossed out at each [`Depth`].
    pub crossed: [u8; 6],
    pub rounds: u8,
}

impl ProofEffort {
    pub fn of(puzzle: &Puzzle) -> Self {
        let prover = Prover::new(puzzle);
        let clues: Vec<_> = (0..puzzle.clues().len()).collect();
        let mut left = Grid::of_board(puzzle.board());
        let answer = Grid::of_code(puzzle.answer());
        let mut effort = Self::default();
        while left != answer {
            let (depth, after) =
                round(&prover, left, &clues).unwrap_or((Depth::SupposingWithMore, answer));
            effort.crossed[depth as usize] += (left - after).len();
            effort.rounds += 1;
            left = after;
        }
        effort
    }
}

fn round(prover: &Prover, left: Grid, clues: &[usize]) -> Option<(Depth, Grid)> {
    for (depth, first, last) in [
        (Depth::AtSight, Technique::AllRed, Technique::NoRed),
        (Depth::OneClue, Technique::CountKind, Technique::MatchesNeeded),
        (Depth::Comparing, Technique::ComparePlaces, Technique::RowsTogether),
    ] {
        let mut after = left;
        prover.visit_deductions(
            &Technique::ALL[first as usize..=last as usize],
            left,
            clues,
            &mut |deduction| {
                after = after & deduction.found;
                true
            },
        );
        if after != left {
            return Some((depth, prover.without_repeats(after)));
        }
    }
    let found = prover.consequences().of_one_or_two(left);
    let fewest = found.first()?.0.len();
    let ruled_out =
        found.iter().filter(|(clues, _)| clues.len() == fewest).map(|&(_, cells)| cells).collect();
    let depth = if fewest == 1 { Depth::SupposingWithOne } else { Depth::SupposingWithTwo };
    Some((depth, prover.without_repeats(left - ruled_out)))
}
