//! A supposition, one thought at a time, each with the board as it would then be.

use crate::engine::explain::{Clash, Deduction, Ending, Known, Refutation, Supposition};
use crate::engine::grid::Grid;

/// More than any supposition seen on the 20 boards needs. Larger boards can need thousands.
const MOST_SCENES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub thought: Thought,
    /// What would be known.
    pub known: Known,
    /// The flowers that are only supposed.
    pub supposed: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thought {
    /// This cell, where this was known before.
    Suppose(Grid, Known),
    WouldFollow(Deduction),
    /// These cells of one place are each tried in turn.
    TryEach(Grid),
    Clash(Clash),
    /// The cases past [`MOST_SCENES`].
    AndSoOn,
}

pub fn of(Supposition { before, cell, refutation }: &Supposition) -> Vec<Scene> {
    let mut scenes = Vec::new();
    unfold(&mut scenes, *before, Grid::EMPTY, *cell, refutation);
    if scenes.len() > MOST_SCENES {
        scenes.truncate(MOST_SCENES);
        scenes.push(Scene { thought: Thought::AndSoOn, ..scenes[0] });
    }
    scenes
}

fn unfold(
    scenes: &mut Vec<Scene>,
    before: Known,
    earlier: Grid,
    cell: Grid,
    refutation: &Refutation,
) {
    if scenes.len() > MOST_SCENES {
        return;
    }
    let (mut known, supposed) = (refutation.start, earlier | cell);
    scenes.push(Scene { thought: Thought::Suppose(cell, before), known, supposed });
    for deduction in &refutation.chain {
        known = deduction.after;
        scenes.push(Scene { thought: Thought::WouldFollow(*deduction), known, supposed });
    }
    match &refutation.ending {
        Ending::Clash(clash) => {
            scenes.push(Scene { thought: Thought::Clash(*clash), known, supposed })
        }
        Ending::Cases(cases) => {
            let cells = cases.iter().map(|&(cell, _)| cell).collect();
            scenes.push(Scene { thought: Thought::TryEach(cells), known, supposed });
            cases.iter().for_each(|(cell, case)| unfold(scenes, known, supposed, *cell, case));
        }
    }
}
