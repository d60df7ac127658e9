//! `petalogic solve`

use std::fmt;

use super::Failure;
use super::input::Puzzles;
use super::output::Output;
use crate::game::reports::Solved;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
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
