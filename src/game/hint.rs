//! A hint, which starts from the player's marks and comes in stages.

use std::rc::Rc;

use crate::engine::explain::Prover;
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Step(Rc<Step>),
    /// The answer's flower is crossed out under this place.
    WrongMark(usize),
    /// The marks leave only the answer.
    AllFound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Which clues to look at.
    Look,
    /// What they tell.
    Tell,
    /// What follows, drawn in the marks.
    Draw,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub advice: Advice,
    pub stage: Stage,
}

impl Hint {
    pub fn new(puzzle: &Puzzle, left: Grid) -> Self {
        let advice = match (Grid::of_code(puzzle.answer()) - left).places().next() {
            Some(place) => Advice::WrongMark(place),
            None => Prover::new(puzzle)
                .step(left)
                .map_or(Advice::AllFound, |step| Advice::Step(Rc::new(step))),
        };
        let stage = if advice == Advice::AllFound { Stage::Draw } else { Stage::Look };
        Self { advice, stage }
    }

    /// The marks once this hint is drawn in them.
    pub fn drawn_in(&self, puzzle: &Puzzle, left: Grid) -> Grid {
        let answer = Grid::of_code(puzzle.answer());
        match &self.advice {
            Advice::Step(step) => left & step.after,
            Advice::WrongMark(place) => left | answer.at(*place),
            Advice::AllFound => answer,
        }
    }
}
