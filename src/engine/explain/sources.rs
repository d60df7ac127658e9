//! Which rows each count came from, so that a step can cite all that it rests on.

use super::{Evidence, Known, Prover, Step};
use crate::engine::Kind;
use crate::engine::bunch::Bunch;
use crate::engine::pause::pause;

pub async fn cited(prover: &Prover<'_>, proof: Vec<Evidence>) -> Vec<Step> {
    let board = prover.puzzle.board();
    // For each kind, the rows behind its fewest and behind its most, a bit each.
    let mut sources = [[0; 2]; Kind::COUNT];
    let mut steps = Vec::new();
    for evidence in proof {
        pause().await;
        let (before, after) = (evidence.before(), evidence.after());
        let from_cells = Known::of_board(board).and(Known::of_cells(before.left));
        let (mut clue_bits, mut needed) = (evidence.row_bits(), before);
        for kind in board.kinds() {
            for (bound, rows) in sources[kind.index()].into_iter().enumerate() {
                let less = forgetting(needed, from_cells, kind, bound);
                let again = || evidence.again(prover, less).map(|again| again.after());
                if less == needed || again().is_some_and(|again| before.and(again).covers(after)) {
                    needed = less;
                } else {
                    clue_bits |= rows;
                }
            }
        }
        for kind in board.kinds() {
            let [before, after] = [before, after].map(|known| <[u8; 2]>::from(known.counts(kind)));
            for bound in (0..2).filter(|&bound| before[bound] != after[bound]) {
                sources[kind.index()][bound] = clue_bits;
            }
        }
        steps.push(Step { evidence, clue_bits, kind_count: board.kind_count() });
    }
    steps
}

/// With no more than the cells tell of the kind's fewest (0) or most (1).
fn forgetting(known: Known, from_cells: Known, kind: Kind, bound: usize) -> Known {
    let swap = |ours: Bunch, theirs: Bunch| (ours - ours.only(kind)) | theirs.only(kind);
    match bound {
        0 => Known { sure: swap(known.sure, from_cells.sure), ..known },
        _ => Known { possible: swap(known.possible, from_cells.possible), ..known },
    }
}
