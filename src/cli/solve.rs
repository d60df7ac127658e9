//! `petalogic solve`

use std::cell::OnceCell;
use std::fmt;
use std::time::Instant;

use super::failure::Failure;
use super::input::Puzzles;
use super::output::{Output, progress_bar};
use crate::engine::Solutions;
use crate::engine::typed::{self, Typed};
use crate::game::reports::Solved;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    /// On a board of over a million codes, say "undecided" after this long
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// Where there is no answer, also find the fewest clues that clash
    #[arg(long)]
    why: bool,
}

#[derive(serde::Serialize)]
struct Decided {
    #[serde(flatten)]
    solved: Solved,
    /// Their numbers, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    clashing: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    smallest: Option<bool>,
}

impl fmt::Display for Decided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.solved)?;
        let doubt = if self.smallest == Some(true) { "" } else { ", and perhaps fewer" };
        self.clashing.iter().try_for_each(|clues| write!(f, ": clues {clues:?} clash{doubt}"))
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  ", self.puzzle)?;
        match (&self.answer, self.solutions) {
            (Some(answer), _) => {
                write!(f, "one answer: {answer}")?;
                self.digits.iter().try_for_each(|digits| write!(f, ", in digits {digits}"))
            }
            (None, None) => write!(f, "undecided: the time ran out"),
            (None, Some(0)) => write!(f, "no answer"),
            (None, Some(count)) if self.complete => write!(f, "{count} answers"),
            (None, Some(count)) => write!(f, "{count} answers or more"),
        }
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    arguments.puzzles.for_each(
        output,
        typed::problem,
        |Typed { read: problem, in_digits, .. }, output| {
            let started = Instant::now();
            let budget = f64::from(arguments.seconds);
            let progress = OnceCell::new();
            let give_up = || {
                let spent = started.elapsed().as_secs_f64();
                progress.get_or_init(|| progress_bar("searching"))(spent / budget);
                spent >= budget
            };
            let found = problem.solve_until(&give_up);
            let clashing =
                (arguments.why && found == Solutions::None).then(|| problem.clashing(&give_up));
            drop(progress);
            Ok(output.print(&Decided {
                solved: Solved::new(&problem, found, in_digits),
                smallest: clashing.as_ref().map(|clashing| clashing.smallest),
                clashing: clashing
                    .map(|clashing| clashing.clues.iter().map(|index| index + 1).collect()),
            })?)
        },
    )
}
