//! Calibration, as the worker takes it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::classroom::calibrate::{Line, calibrate};
use crate::classroom::log::Log;
use crate::classroom::refit::{Explained, FEWEST, refit};
use crate::classroom::text::{logs, research as words};
use crate::classroom::{export, table};
use crate::engine::Weights;
use crate::game::text::Language;
use crate::web::kit::jobs::{Job, Progress};

pub const ROWS_SHOWN: usize = 200;
const SIMILAR_NAMES_SHOWN: usize = 5;
/// About the share of the time that reading takes.
const READING: f64 = 0.1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// Makes it another job than the one that was cancelled.
    pub attempt: u32,
    /// Its tag.
    pub language: String,
    /// Names and texts of answer logs.
    pub files: Vec<Rc<(String, String)>>,
}

#[derive(Serialize, Deserialize)]
pub struct Fitted {
    pub remarks: Vec<String>,
    pub weights: Weights,
    /// The first [`ROWS_SHOWN`] of each.
    pub pupils: Vec<Estimate>,
    pub puzzles: Vec<Estimate>,
    /// All of them, as JSON Lines. Shared, since it can be megabytes and every drawing takes it.
    pub lines: Rc<str>,
}

#[derive(Serialize, Deserialize)]
pub struct Estimate {
    pub name: String,
    pub logits: f64,
    pub standard_error: f64,
    pub answers: u32,
    pub predicted: Option<f64>,
}

impl Job for Fit {
    /// A fault is in words.
    type Output = Result<Fitted, String>;
    const NAME: &str = "fit";

    fn run(self, progress: Progress) -> Option<Self::Output> {
        let language = Language::from_tag(&self.language)?;
        Some(self.read(language, progress).map(|log| fit(language, &log, progress)))
    }
}

impl Fit {
    fn read(&self, language: Language, progress: Progress) -> Result<Log, String> {
        let mut log = Log::default();
        for (index, file) in self.files.iter().enumerate() {
            let (name, text) = &**file;
            let overall =
                |share| progress(READING * (index as f64 + share) / self.files.len() as f64);
            table::read(text, &mut log, &overall)
                .map_err(|error| format!("{name}: {}", logs::fault(language, &error)))?;
        }
        if log.answers.is_empty() { Err(words::NO_ANSWERS.fill(language, [])) } else { Ok(log) }
    }
}

fn fit(language: Language, log: &Log, progress: Progress) -> Fitted {
    let calibration = calibrate(log, &|share| progress(READING + (1.0 - READING) * share));
    let refit = refit(&calibration);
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
    let percent = |share: f64| format!("{:.0}%", 100.0 * share);
    let mut remarks = vec![
        words::EXPORTED.fill(language, [&log.pupils.len(), &log.answers.len()]),
        match explained {
            Some(Explained { size, features, puzzles }) => {
                words::EXPLAINED.fill(language, [&puzzles, &percent(size), &percent(features)])
            }
            None => words::TOO_FEW.fill(language, [&FEWEST]),
        },
    ];
    for (one, other) in log.similar_names().iter().take(SIMILAR_NAMES_SHOWN) {
        remarks.push(words::SIMILAR.fill(language, [one, other]));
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
