//! "Show me why": the proof of a finished puzzle, a page at a time.

use std::rc::Rc;

use super::answer::{Answer, Effort, Outcome};
use super::scene::{self, Scene};
use crate::engine::{Code, Puzzle, Step, Technique};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub answer: Answer,
    pages: Rc<Vec<Page>>,
    /// From 0.
    pub position: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    /// The dots that this wrong answer would have got, beside the real ones.
    Comparison(Code),
    /// A thought within a supposition.
    Scene(Scene),
    /// What a step crosses out, with its reason unless scenes have told that.
    Step(Step),
    Answer,
}

impl Review {
    pub fn new(answer: Answer) -> Self {
        let wrong = answer.given.filter(|_| answer.outcome == Outcome::Wrong);
        let mut pages: Vec<_> = wrong.map(Page::Comparison).into_iter().collect();
        for step in answer.puzzle.explain() {
            if step.technique() == Technique::Suppose {
                pages.extend(scene::of(&step).into_iter().map(Page::Scene));
            }
            pages.push(Page::Step(step));
        }
        pages.push(Page::Answer);
        Self { pages: Rc::new(pages), answer, position: 0 }
    }

    /// Outside a round, after a wrong answer or none.
    pub fn of(puzzle: Rc<Puzzle>, given: Option<Code>) -> Self {
        let outcome = if given.is_some() { Outcome::Wrong } else { Outcome::Skipped };
        Self::new(Answer {
            puzzle,
            given,
            outcome,
            coins: 0,
            limit_ms: None,
            effort: Effort::default(),
        })
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.position]
    }

    pub fn can_turn(&self, by: isize) -> bool {
        self.position.checked_add_signed(by).is_some_and(|to| to < self.page_count())
    }

    /// The review a page on or back, or None past either end.
    pub fn turned(self, by: isize) -> Option<Self> {
        self.can_turn(by).then(|| Self { position: self.position.wrapping_add_signed(by), ..self })
    }
}
