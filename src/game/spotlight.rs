//! What a hint, a proof or the tutorial points out on the board.

use super::answer::Answer;
use super::hint::{Advice, Hint, Stage};
use super::review::{Page, Review};
use super::turn::Turn;
use super::tutorial::Tutorial;
use crate::engine::explain::Evidence;
use crate::engine::grid::Grid;
use crate::engine::{Code, Step, Technique};

#[derive(Debug, Default, PartialEq)]
pub struct Spotlight {
    /// The clues to look at.
    pub clues: Vec<usize>,
    /// The flowers within those clues that the reasoning turns on.
    pub flowers: Grid,
    /// The clues whose dots do not come out.
    pub clashes: Vec<usize>,
    /// A row whose dots are shown beside the real ones.
    pub compared: Option<Code>,
    /// A flower that is only supposed.
    pub supposed: Grid,
    /// The marks that have just changed, or that need a second look.
    pub marks: Grid,
}

impl Spotlight {
    pub fn of_turn(turn: &Turn) -> Self {
        match (&turn.answer, &turn.hint, turn.tutorial) {
            (Some(answer), ..) => Self::of_answer(answer),
            (None, Some(hint), _) => Self::of_hint(hint),
            (None, None, Some(Tutorial::Answer)) => {
                Self { clues: (0..turn.puzzle.clues().len()).collect(), ..Self::default() }
            }
            _ => Self::default(),
        }
    }

    pub fn of_review(review: &Review) -> Self {
        match review.page() {
            Page::Comparison(given) => {
                Self { compared: Some(given), ..Self::of_answer(&review.answer) }
            }
            Page::Step(step) => Self { marks: step.before - step.after, ..Self::of_reason(step) },
            Page::Answer => Self::default(),
        }
    }

    fn of_answer(answer: &Answer) -> Self {
        Self { clashes: answer.contradicted(), ..Self::default() }
    }

    fn of_hint(hint: &Hint) -> Self {
        match (&hint.advice, hint.stage) {
            (Advice::Step(step), Stage::Look) => Self { clues: step.clues(), ..Self::default() },
            (Advice::Step(step), Stage::Tell) => Self::of_reason(step),
            (Advice::Step(step), Stage::Draw) => {
                Self { clues: step.clues(), marks: step.before - step.after, ..Self::default() }
            }
            (Advice::WrongMark(place), _) => {
                Self { marks: Grid::of_place(*place), ..Self::default() }
            }
            (Advice::AllFound, _) => Self::default(),
        }
    }

    fn of_reason(step: &Step) -> Self {
        let mut light = Self { clues: step.clues(), ..Self::default() };
        match &step.evidence {
            Evidence::Deduction(deduction) => {
                light.flowers = match deduction.technique {
                    Technique::ComparePlaces => deduction.grounds.whole_places(),
                    Technique::MatchesFound | Technique::KindNeeded | Technique::MatchesNeeded => {
                        deduction.grounds.whole_kinds()
                    }
                    _ => deduction.grounds,
                };
            }
            Evidence::Supposition { place, kind, refutation } => {
                light.supposed = Grid::cell(*place, *kind);
                light.clashes =
                    refutation.clash().and_then(|clash| clash.clue()).into_iter().collect();
            }
        }
        light
    }
}
