//! "Show me why": the proof of a finished puzzle, a page at a time.

use std::rc::Rc;

use super::answer::{Answer, Outcome};
use crate::engine::{Code, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub answer: Answer,
    steps: Rc<Vec<Step>>,
    /// From 0.
    pub position: usize,
}

pub enum Page<'a> {
    /// The dots that this wrong answer would have got, beside the real ones.
    Comparison(Code),
    Step(&'a Step),
    Answer,
}

impl Review {
    pub fn new(answer: Answer) -> Self {
        Self { steps: Rc::new(answer.puzzle.explain()), answer, position: 0 }
    }

    pub fn page_count(&self) -> usize {
        usize::from(self.wrong_answer().is_some()) + self.steps.len() + 1
    }

    pub fn page(&self) -> Page<'_> {
        let step = match (self.wrong_answer(), self.position) {
            (Some(given), 0) => return Page::Comparison(given),
            (Some(_), position) => position - 1,
            (None, position) => position,
        };
        self.steps.get(step).map_or(Page::Answer, Page::Step)
    }

    /// The review a page on or back, or None past either end.
    pub fn turned(self, by: isize) -> Option<Self> {
        let position = self.position.checked_add_signed(by).filter(|&to| to < self.page_count())?;
        Some(Self { position, ..self })
    }

    fn wrong_answer(&self) -> Option<Code> {
        self.answer.given.filter(|_| self.answer.outcome == Outcome::Wrong)
    }
}
