//! `petalogic solve`

use std::fmt;

use serde::Serialize;

use super::Failure;
use super::input::Puzzles;
use super::output::Output;
use crate::engine::{Problem, Solutions};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
}

#[derive(Serialize)]
struct Solved {
    puzzle: String,
    /// Null if the search gave up.
    solutions: Option<u64>,
    /// False if counting stopped early.
    complete: bool,
    answer: Option<String>,
}

impl Solved {
    fn new(problem: &Problem) -> Self {
        let (solutions, complete, answer) = match problem.solve() {
            Solutions::None => (Some(0), true, None),
            Solutions::One(answer) => (Some(1), true, Some(answer.to_string())),
            Solutions::Several(count) => (Some(count), true, None),
            Solutions::AtLeastTwo => (Some(2), false, None),
            Solutions::Undecided => (None, false, None),
        };
        Self { puzzle: problem.to_string(), solutions, complete, answer }
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  ", self.puzzle)?;
        match (&self.answer, self.solutions) {
            (Some(answer), _) => write!(f, "one answer: {answer}"),
            (None, None) => write!(f, "undecided: the search ran out of steps"),
            (None, Some(0)) => write!(f, "no answer"),
            (None, Some(count)) if self.complete => write!(f, "{count} answers"),
            (None, Some(count)) => write!(f, "{count} answers or more"),
        }
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    arguments.puzzles.for_each(output, |text, output| {
        let problem = text.parse().map_err(Failure::bad_input)?;
        Ok(output.print(&Solved::new(&problem))?)
    })
}
