//! `petalogic calibrate`

use std::fmt;

use serde::Serialize;

use super::Failure;
use super::logs::{Files, progress_bar};
use super::output::{Output, printable};
use crate::classroom::calibrate::{Estimate, calibrate};

#[derive(Serialize)]
#[serde(untagged)]
enum Line<'a> {
    Pupil { pupil: &'a str, ability: f64, standard_error: f64, answers: u32 },
    Puzzle { puzzle: String, difficulty: f64, standard_error: f64, answers: u32, predicted: f64 },
}

impl fmt::Display for Line<'_> {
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

pub fn run(files: &Files, output: &mut Output) -> Result<(), Failure> {
    let log = files.merged()?;
    let fit = calibrate(&log, &progress_bar("fitting"));
    for (pupil, Estimate { logits, standard_error, answers }) in
        log.pupils.iter().zip(fit.abilities)
    {
        output.print(&Line::Pupil { pupil, ability: logits, standard_error, answers })?;
    }
    for (puzzle, (Estimate { logits, standard_error, answers }, predicted)) in
        log.puzzles.iter().zip(fit.difficulties)
    {
        output.print(&Line::Puzzle {
            puzzle: puzzle.to_string(),
            difficulty: logits,
            standard_error,
            answers,
            predicted,
        })?;
    }
    Ok(())
}
