//! `petalogic calibrate`

use std::fmt;
use std::path::PathBuf;

use super::failure::Failure;
use super::logs::Files;
use super::output::{Output, printable, progress_bar, write_file};
use crate::classroom::calibrate::{Line, calibrate};
use crate::classroom::refit::{Explained, refit};
use crate::classroom::weights_file;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    files: Files,
    /// Refit the features' weights and write them to this file, for a lesson to use
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// With --json, add a line with the variance that size and the features explain
    #[arg(long)]
    explained: bool,
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, features, puzzles } = self;
        write!(
            f,
            "variance explained over {puzzles} puzzles: {size:.2} by size alone, {features:.2} by all features"
        )
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pupil { pupil, ability, standard_error, answers } => {
                write!(
                    f,
                    "ability    {ability:+.2} ± {standard_error:.2}  n {answers:<6} {}",
                    printable(pupil)
                )
            }
            Self::Puzzle { puzzle, difficulty, standard_error, answers, predicted } => {
                write!(
                    f,
                    "difficulty {difficulty:+.2} ± {standard_error:.2}  n {answers:<6} {puzzle} (predicted {predicted:+.2})"
                )
            }
        }
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let log = arguments.files.merged()?;
    let fit = calibrate(&log, &progress_bar("fitting"));
    fit.lines(&log).try_for_each(|line| output.print(&line))?;
    let refit = refit(&fit.pools);
    if let Some(explained) = refit.explained.filter(|_| arguments.explained || !output.is_json()) {
        output.print(&explained)?;
    }
    let Some(path) = &arguments.weights else { return Ok(()) };
    write_file(path, weights_file::write(&refit.weights).as_bytes())
}
