//! A step's reasoning, one thought at a time. A supposition unfolds into several scenes, each with
//! the board as it would then be.

use crate::engine::Step;
use crate::engine::explain::{Clash, Deduction, Ending, Evidence, Refutation};
use crate::engine::grid::Grid;

/// More than any supposition seen on the 20 boards needs. Larger boards can need thousands.
const MOST_SCENES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub thought: Thought,
    /// What would be left.
    pub left: Grid,
    /// The flowers that are only supposed.
    pub supposed: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thought {
    /// The whole of a step that supposes nothing.
    Deduce(Deduction),
    /// This cell, where this was left before.
    Suppose(Grid, Grid),
    WouldFollow(Deduction),
    /// These cells of one place are each tried in turn.
    TryEach(Grid),
    Clash(Clash),
    /// The cases past [`MOST_SCENES`].
    AndSoOn,
}

pub fn of(step: &Step) -> Vec<Scene> {
    let mut scenes = Vec::new();
    match &step.evidence {
        Evidence::Deduction(deduction) => {
            scenes.push(Scene {
                thought: Thought::Deduce(*deduction),
                left: step.before,
                supposed: Grid::EMPTY,
            });
        }
        Evidence::Supposition { place, kind, refutation } => {
            unfold(&mut scenes, step.before, Grid::EMPTY, Grid::cell(*place, *kind), refutation);
        }
    }
    if scenes.len() > MOST_SCENES {
        scenes.truncate(MOST_SCENES);
        scenes.push(Scene { thought: Thought::AndSoOn, ..scenes[0] });
    }
    scenes
}

fn unfold(
    scenes: &mut Vec<Scene>,
    before: Grid,
    earlier: Grid,
    cell: Grid,
    refutation: &Refutation,
) {
    let (mut left, supposed) = (refutation.start, earlier | cell);
    scenes.push(Scene { thought: Thought::Suppose(cell, before), left, supposed });
    for deduction in &refutation.chain {
        left = deduction.after;
        scenes.push(Scene { thought: Thought::WouldFollow(*deduction), left, supposed });
    }
    match &refutation.ending {
        Ending::Clash(clash) => {
            scenes.push(Scene { thought: Thought::Clash(*clash), left, supposed })
        }
        Ending::Cases(place, cases) => {
            scenes.push(Scene { thought: Thought::TryEach(left.at(*place)), left, supposed });
            for (kind, case) in cases {
                unfold(scenes, left, supposed, Grid::cell(*place, *kind), case);
            }
        }
    }
}
