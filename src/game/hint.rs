//! A hint, which starts from the player's marks and comes in stages.

use std::rc::Rc;

use super::scene::{self, Scene};
use crate::engine::explain::Prover;
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Step(Rc<Step>, Rc<[Scene]>),
    /// The answer's flower is crossed out under this place.
    WrongMark(usize),
    /// The marks leave only the answer.
    AllFound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Which clues to look at.
    Look,
    /// What they tell: the scene with this index.
    Tell(usize),
    /// What follows, drawn in the marks.
    Draw,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub advice: Advice,
    pub stage: Stage,
    /// A hint that is put away unfinished comes back as it was, at no further cost.
    pub shown: bool,
}

impl Hint {
    pub fn new(puzzle: &Puzzle, left: Grid) -> Self {
        let advice = match (Grid::of_code(puzzle.answer()) - left).places().next() {
            Some(place) => Advice::WrongMark(place),
            None => Prover::new(puzzle).step(left).map_or(Advice::AllFound, |step| {
                let scenes = scene::of(&step).into();
                Advice::Step(Rc::new(step), scenes)
            }),
        };
        let stage = if advice == Advice::AllFound { Stage::Draw } else { Stage::Look };
        Self { advice, stage, shown: true }
    }

    pub fn continued(self) -> Self {
        let stage = match (&self.advice, self.stage) {
            (_, stage) if !self.shown => stage,
            (_, Stage::Look) => Stage::Tell(0),
            (Advice::Step(_, scenes), Stage::Tell(index)) if index + 1 < scenes.len() => {
                Stage::Tell(index + 1)
            }
            _ => Stage::Draw,
        };
        Self { stage, shown: true, ..self }
    }

    /// The marks once this hint is drawn in them.
    pub fn drawn_in(&self, puzzle: &Puzzle, left: Grid) -> Grid {
        let answer = Grid::of_code(puzzle.answer());
        match &self.advice {
            Advice::Step(step, _) => left & step.after,
            Advice::WrongMark(place) => left | answer.at(*place),
            Advice::AllFound => answer,
        }
    }
}
