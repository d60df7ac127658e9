//! How much reasoning of each depth a puzzle takes.
//!
//! A written proof picks one step among equals, so it changes when flowers are relabelled. Here
//! each round makes every deduction of the shallowest depth that has any, and so picks nothing.

use super::consequences::Consequences;
use super::prover::techniques;
use super::{Facts, Known, Prover, Technique};
use crate::engine::Puzzle;
use crate::engine::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// From a clue's dots alone.
    AtSight,
    /// From what is known, with at most one clue.
    OneClue,
    Comparing,
    /// Also where one thought is enough to see that a flower cannot stand there.
    SupposingWithOne,
    SupposingWithTwo,
    /// All that is left once no two clues give anything.
    SupposingWithMore,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ProofEffort {
    /// How many flowers are crossed out, or found to be in, at each [`Depth`].
    pub crossed: [u8; 6],
    pub rounds: u8,
}

impl ProofEffort {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (prover, mut consequences) = (Prover::new(puzzle), None);
        let mut known = Known::of_board(puzzle.board());
        let mut effort = Self::default();
        while !known.is_solved() {
            let (depth, after) = deducing(&prover, known)
                .unwrap_or_else(|| supposing(puzzle, &mut consequences, known));
            let (crossed, found) = (known.left - after.left, after.sure - known.sure);
            // Counts that change while nothing is crossed out are work too.
            effort.crossed[depth as usize] += crossed.len().max(found.len()).max(1);
            effort.rounds += 1;
            known = after;
        }
        effort
    }
}

fn deducing(prover: &Prover, known: Known) -> Option<(Depth, Known)> {
    for (depth, first, last) in [
        (Depth::AtSight, Technique::AllRed, Technique::NoRed),
        (Depth::OneClue, Technique::OnePlaceLeft, Technique::MatchesNeeded),
        (Depth::Comparing, Technique::OneFlowerApart, Technique::GreensTogether),
        (Depth::SupposingWithOne, Technique::SpoilsGreens, Technique::ForcesGreens),
    ] {
        let mut after = known;
        prover.visit_deductions(techniques(first, last), known, &mut |deduction| {
            after = after.and(deduction.after);
            true
        });
        if after != known {
            return Some((depth, after.tidied()));
        }
    }
    None
}

/// Telling the depths apart takes brute force, so on a large board it is all the deepest.
fn supposing(
    puzzle: &Puzzle,
    consequences: &mut Option<Consequences>,
    known: Known,
) -> (Depth, Known) {
    let mut depths =
        [(Depth::SupposingWithOne, false), (Depth::SupposingWithTwo, true)].into_iter();
    let found = depths.find_map(|(depth, in_pairs)| {
        (!puzzle.board().is_large()).then_some(())?;
        let consequences = consequences.get_or_insert_with(|| Consequences::new(puzzle));
        let crossed = consequences.ruled_out(known, in_pairs);
        (!crossed.is_empty()).then_some((depth, crossed))
    });
    let wrong = known.left - Grid::of_code(puzzle.answer());
    let (depth, crossed) = found.unwrap_or((Depth::SupposingWithMore, wrong));
    (depth, known.with(Facts { crossed, ..Facts::NONE }).tidied())
}
