//! `petalogic calibrate`

use std::fmt;
use std::path::PathBuf;

use super::failure::Failure;
use super::logs::Files;
use super::output::{Output, note, printable, progress_bar, write_file};
use crate::classroom::calibrate::{Band, Line, Model, calibrate, check};
use crate::classroom::refit::{Explained, refit};
use crate::classroom::weights_file;
use crate::text::{Language, research};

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
    /// In place of the estimates, tell how often predicted chances come true on held-out answers
    #[arg(long, conflicts_with_all = ["weights", "explained"])]
    check: bool,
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

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self { predictor, percent, held_out, right } = self;
        let share = 100.0 * f64::from(right) / f64::from(held_out);
        write!(f, "{predictor:<10} predicted {percent:>3}%  right {share:>5.1}%  n {held_out}")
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
    if arguments.check {
        return Ok(check(&log).iter().try_for_each(|band| output.print(band))?);
    }
    let fit = calibrate(&log, &progress_bar("fitting"));
    if fit.model == Model::RightOrWrong {
        note(&Language::ENGLISH.say(research::WITHOUT_SPEED));
    }
    fit.lines(&log).try_for_each(|line| output.print(&line))?;
    let refit = refit(&fit.pools);
    if let Some(explained) = refit.explained.filter(|_| arguments.explained || !output.is_json()) {
        output.print(&explained)?;
    }
    let Some(path) = &arguments.weights else { return Ok(()) };
    write_file(path, weights_file::write(&refit.weights).as_bytes())
}
