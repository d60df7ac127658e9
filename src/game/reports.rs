//! The engine's results as plain data, alike from the command and from the page's script API.

use serde::Serialize;

use super::wording;
use crate::engine::{Code, Problem, Puzzle, Solutions, Step};
use crate::text::{Language, flowers};

#[derive(Serialize)]
pub struct Generated {
    pub puzzle: String,
    pub answer: String,
}

#[derive(Serialize)]
pub struct Solved {
    pub puzzle: String,
    /// None if the search gave up.
    pub solutions: Option<u32>,
    /// False if counting stopped early.
    pub complete: bool,
    pub answer: Option<String>,
    /// The answer again, for a puzzle that was typed in digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<String>,
}

#[derive(Serialize)]
pub struct Explained {
    pub puzzle: String,
    pub answer: String,
    /// The answer again, for a puzzle that was typed in digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<String>,
    /// The names that the steps use, from A on.
    pub flowers: Vec<String>,
    pub steps: Vec<ExplainedStep>,
}

#[derive(Serialize)]
pub struct ExplainedStep {
    pub technique: &'static str,
    pub text: String,
    pub left: Vec<String>,
    pub clues: Vec<u32>,
    pub counts: Vec<[u8; 2]>,
    pub reads: Vec<u32>,
}

impl Generated {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.to_string(), answer: puzzle.answer().to_string() }
    }
}

impl Solved {
    pub fn new(problem: &Problem, found: Solutions, in_digits: bool) -> Self {
        let (solutions, complete, answer) = match found {
            Solutions::None => (Some(0), true, None),
            Solutions::One(answer) => (Some(1), true, Some(answer)),
            // Counting goes to a million at most.
            Solutions::Several(count) => (Some(count as u32), true, None),
            Solutions::AtLeastTwo => (Some(2), false, None),
            Solutions::Undecided => (None, false, None),
        };
        let digits = answer.filter(|_| in_digits).map(Code::digits);
        let answer = answer.map(|answer| answer.to_string());
        Self { puzzle: problem.to_string(), solutions, complete, answer, digits }
    }
}

impl Explained {
    pub fn new(language: Language, puzzle: &Puzzle, steps: &[Step]) -> Self {
        let numbers = |indices: Vec<usize>| indices.iter().map(|&index| index as u32 + 1).collect();
        let step = |step: &Step| ExplainedStep {
            technique: step.technique().name(),
            text: wording::whole_step(language, puzzle, step),
            left: step
                .left()
                .iter()
                .map(|kinds| kinds.iter().map(|kind| kind.letter()).collect())
                .collect(),
            clues: numbers(step.clues()),
            counts: step.counts().iter().map(|count| [*count.start(), *count.end()]).collect(),
            reads: numbers(step.reads()),
        };
        Self {
            puzzle: puzzle.to_string(),
            answer: puzzle.answer().to_string(),
            digits: language.has_digits().then(|| puzzle.answer().digits()),
            flowers: puzzle.board().kinds().map(|kind| flowers::name(language, kind)).collect(),
            steps: steps.iter().map(step).collect(),
        }
    }
}
