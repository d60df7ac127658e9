//! Calibration as the desk shows it: from files to estimates, with remarks in words.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::calibrate::{Line, calibrate};
use super::log::Log;
use super::refit::{Explained, FEWEST, refit};
use super::{export, table, wording};
use crate::engine::Weights;
use crate::text::{Language, parts, research};

/// An answer log's name and text.
pub type File = Rc<(String, String)>;
/// Is told the share that is done.
type Progress<'a> = &'a (dyn Fn(f64) + Sync);

pub const ROWS_SHOWN: usize = 200;
const SIMILAR_NAMES_SHOWN: usize = 5;
/// About the share of the time that reading takes.
const READING: f64 = 0.1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Fitted {
    pub remarks: Vec<String>,
    pub weights: Weights,
    /// The first [`ROWS_SHOWN`] of each.
    pub pupils: Vec<Estimate>,
    pub puzzles: Vec<Estimate>,
    /// All of them, as JSON Lines. Shared, since it can be megabytes and every drawing takes it.
    pub lines: Rc<str>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub name: String,
    pub logits: f64,
    pub standard_error: f64,
    pub answers: u32,
    pub predicted: Option<f64>,
}

/// A fault is in words.
pub fn fit_files(language: Language, files: &[File], progress: Progress) -> Result<Fitted, String> {
    let mut log = Log::default();
    for (index, file) in files.iter().enumerate() {
        let (name, text) = &**file;
        let overall = |share| progress(READING * (index as f64 + share) / files.len() as f64);
        table::read(text, &mut log, &overall).map_err(|error| {
            parts::labelled(language, name, wording::log_fault(language, &error))
        })?;
    }
    if log.answers.is_empty() {
        return Err(language.say(research::NO_ANSWERS).to_owned());
    }
    Ok(fit(language, &log, progress))
}

fn fit(language: Language, log: &Log, progress: Progress) -> Fitted {
    let calibration = calibrate(log, &|share| progress(READING + (1.0 - READING) * share));
    let refit = refit(&calibration.pools);
    let lines: Vec<_> = calibration.lines(log).collect();
    let (pupils, puzzles) = lines.split_at(log.pupils.len());
    let shown = |lines: &[Line]| lines.iter().take(ROWS_SHOWN).map(Estimate::of).collect();
    Fitted {
        remarks: remarks(language, log, refit.explained),
        weights: refit.weights,
        pupils: shown(pupils),
        puzzles: shown(puzzles),
        lines: export::json_lines(&lines).into(),
    }
}

fn remarks(language: Language, log: &Log, explained: Option<Explained>) -> Vec<String> {
    let percent = |share: f64| parts::percent(language, (100.0 * share).round() as i32);
    let mut remarks = vec![
        research::exported(language, log.pupils.len(), log.answers.len()),
        match explained {
            Some(Explained { size, features, puzzles }) => {
                research::explained(language, puzzles, percent(size), percent(features))
            }
            None => research::too_few(language, FEWEST),
        },
    ];
    for (one, other) in log.similar_names().iter().take(SIMILAR_NAMES_SHOWN) {
        remarks.push(research::similar(language, one, other));
    }
    remarks
}

impl Estimate {
    fn of(line: &Line) -> Self {
        match *line {
            Line::Pupil { ref pupil, ability, standard_error, answers } => Self {
                name: pupil.clone(),
                logits: ability,
                standard_error,
                answers,
                predicted: None,
            },
            Line::Puzzle { ref puzzle, difficulty, standard_error, answers, predicted } => Self {
                name: puzzle.clone(),
                logits: difficulty,
                standard_error,
                answers,
                predicted: Some(predicted),
            },
        }
    }
}
