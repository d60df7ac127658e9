//! What a hint, a proof or the tutorial points out on the board.

use super::answer::Answer;
use super::hint::{Advice, Hint, Stage};
use super::marks::Marks;
use super::review::{Page, Review};
use super::scene::{Scene, Thought};
use super::turn::Turn;
use super::tutorial::Tutorial;
use crate::engine::explain::{Deduction, Evidence};
use crate::engine::grid::Grid;
use crate::engine::{Code, Kind, Technique};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spotlight {
    /// The clues to look at.
    pub clues: Vec<usize>,
    /// The flowers within those clues that the reasoning turns on.
    pub flowers: Grid,
    /// The clues whose dots do not come out.
    pub clashes: Vec<usize>,
    /// A row whose dots are shown beside the real ones.
    pub compared: Option<Code>,
    /// The flowers that are only supposed.
    pub supposed: Grid,
    /// What is left on this page or under this supposition, in place of the player's marks.
    pub left: Option<Grid>,
    /// The marks that have just changed, or that need a second look.
    pub marks: Grid,
}

impl Spotlight {
    pub fn of_turn(turn: &Turn) -> Self {
        match (&turn.answer, &turn.hint, turn.tutorial) {
            (Some(answer), ..) => Self::of_answer(answer),
            (None, Some(hint), _) if hint.shown => Self::of_hint(hint),
            (None, _, Some(Tutorial::Answer)) => {
                Self { clues: (0..turn.puzzle.clues().len()).collect(), ..Self::default() }
            }
            _ => Self::default(),
        }
    }

    pub fn of_review(review: &Review) -> Self {
        match review.page() {
            Page::Comparison(given) => {
                Self { compared: Some(*given), ..Self::of_answer(&review.answer) }
            }
            Page::Scene(scene) => Self::of_scene(scene),
            Page::Step(step) => {
                let reason = match &step.evidence {
                    Evidence::Deduction(deduction) => Self::of_deduction(deduction),
                    Evidence::Supposition { .. } => Self::default(),
                };
                Self { left: Some(step.after), marks: step.before - step.after, ..reason }
            }
            Page::Answer => {
                Self { left: Some(Grid::of_code(review.answer.puzzle.answer())), ..Self::default() }
            }
        }
    }

    /// What is settled on a page of a proof, or given in the answer that it compares.
    pub fn deduced(&self) -> Option<Grid> {
        self.left.or(self.compared.map(Grid::of_code))
    }

    /// The flower that a supposition puts in this place, and whether it is itself only supposed.
    pub fn thought_at(&self, place: usize) -> Option<(Kind, bool)> {
        let left = self.left.filter(|_| !self.supposed.is_empty())?;
        let kind = left.settled().at(place).kinds().next()?;
        Some((kind, self.supposed.has(place, kind)))
    }

    /// What shows under the places: a supposition's own marks, unless the player is crossing out.
    /// None until any are used, which keeps the board calm for a beginner.
    pub fn marks_shown(&self, marks: Marks) -> Option<Grid> {
        let shown = self.left.filter(|_| marks.crossing.is_none()).unwrap_or(marks.left);
        (marks.crossing.is_some() || shown != marks.everything).then_some(shown)
    }

    fn of_answer(answer: &Answer) -> Self {
        Self { clashes: answer.contradicted(), ..Self::default() }
    }

    fn of_hint(hint: &Hint) -> Self {
        match (&hint.advice, hint.stage) {
            (Advice::Step(step, _), Stage::Look) => Self { clues: step.clues(), ..Self::default() },
            (Advice::Step(_, scenes), Stage::Tell(index)) => Self::of_scene(&scenes[index]),
            (Advice::Step(step, _), Stage::Draw) => {
                Self { clues: step.clues(), marks: step.before - step.after, ..Self::default() }
            }
            (Advice::WrongMark(place), _) => {
                Self { marks: Grid::of_place(*place), ..Self::default() }
            }
            (Advice::AllFound, _) => Self::default(),
        }
    }

    fn of_scene(scene: &Scene) -> Self {
        let light = match &scene.thought {
            Thought::Deduce(deduction) => return Self::of_deduction(deduction),
            Thought::WouldFollow(deduction) => {
                Self { marks: deduction.before - deduction.after, ..Self::of_deduction(deduction) }
            }
            Thought::TryEach(cells) => Self { marks: *cells, ..Self::default() },
            Thought::Clash(clash) => {
                let clues: Vec<_> = clash.clue().into_iter().collect();
                Self { clashes: clues.clone(), clues, ..Self::default() }
            }
            Thought::Suppose(..) | Thought::AndSoOn => Self::default(),
        };
        Self { left: Some(scene.left), supposed: scene.supposed, ..light }
    }

    fn of_deduction(deduction: &Deduction) -> Self {
        let flowers = match deduction.technique {
            Technique::ComparePlaces => deduction.grounds.whole_places(),
            Technique::MatchesFound | Technique::KindNeeded | Technique::MatchesNeeded => {
                deduction.grounds.whole_kinds()
            }
            _ => deduction.grounds,
        };
        Self { clues: deduction.clue_list(), flowers, ..Self::default() }
    }
}
