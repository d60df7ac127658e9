//! Calibration as the desk shows it: from files to estimates.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::calibrate::{Line, Model, calibrate};
use super::log::Log;
use super::refit::{Explained, FEWEST, refit};
use super::table::Doubt;
use super::{export, table, wording};
use crate::engine::Weights;
use crate::text::{Language, logs, parts, research};

/// An answer log's name and text.
pub type File = Rc<(String, String)>;
/// Is told the share that is done.
type Progress<'a> = &'a (dyn Fn(f64) + Sync);

pub const ROWS_SHOWN: usize = 200;
const SIMILAR_NAMES_SHOWN: usize = 5;
/// About the share of the time that reading takes.
const READING: f64 = 0.4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Fitted {
    pupil_count: usize,
    rows_read: usize,
    copies: usize,
    /// Each with its file's name.
    doubts: Vec<(String, Doubt)>,
    similar_names: Vec<(String, String)>,
    uses_speed: bool,
    explained: Option<Explained>,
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

/// What is calibrated together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sources {
    pub files: Vec<File>,
    pub class: Option<ClassLog>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassLog {
    pub file: File,
    /// Each pupil's alias in an anonymous log, and their name in this one.
    pub aliases: Vec<(String, String)>,
}

/// A fault is in words.
pub fn fit_files(
    language: Language,
    sources: &Sources,
    progress: Progress,
) -> Result<Fitted, String> {
    let (mut log, mut doubts) = (Log::default(), Vec::new());
    let others = sources.files.iter().map(|file| (file, &[][..]));
    let all: Vec<_> =
        others.chain(sources.class.iter().map(|it| (&it.file, &it.aliases[..]))).collect();
    for (index, &(file, aliases)) in all.iter().enumerate() {
        let (name, text) = &**file;
        aliases.iter().for_each(|(alias, name)| log.unmask(alias, name));
        let overall = |share| progress(READING * (index as f64 + share) / all.len() as f64);
        let found = table::read(text, &mut log, &overall).map_err(|error| {
            parts::labelled(language, name, wording::log_fault(language, &error))
        })?;
        doubts.extend(found.into_iter().map(|doubt| (name.clone(), doubt)));
    }
    if log.answers.is_empty() {
        return Err(language.say(research::NO_ANSWERS).to_owned());
    }
    Ok(fit(&log, doubts, progress))
}

fn fit(log: &Log, doubts: Vec<(String, Doubt)>, progress: Progress) -> Fitted {
    let calibration = calibrate(log, &|share| progress(READING + (1.0 - READING) * share));
    let refit = refit(&calibration.pools);
    let lines: Vec<_> = calibration.lines(log).collect();
    let (pupils, puzzles) = lines.split_at(log.pupils.len());
    let shown = |lines: &[Line]| lines.iter().take(ROWS_SHOWN).map(Estimate::of).collect();
    let similar = log.similar_names().into_iter().take(SIMILAR_NAMES_SHOWN);
    Fitted {
        pupil_count: log.pupils.len(),
        rows_read: log.rows_read,
        copies: log.copy_count(),
        doubts,
        similar_names: similar.map(|(one, other)| (one.to_owned(), other.to_owned())).collect(),
        uses_speed: calibration.model == Model::WithSpeed,
        explained: refit.explained,
        weights: refit.weights,
        pupils: shown(pupils),
        puzzles: shown(puzzles),
        lines: export::json_lines(&lines).into(),
    }
}

impl Fitted {
    pub fn remarks(&self, language: Language) -> Vec<String> {
        let percent = |share: f64| parts::percent(language, (100.0 * share).round() as i32);
        let mut remarks = vec![
            research::exported(language, self.pupil_count, self.rows_read - self.copies),
            logs::read(language, self.rows_read, self.copies),
            match self.explained {
                Some(Explained { size, features, puzzles }) => {
                    research::explained(language, puzzles, percent(size), percent(features))
                }
                None => research::too_few(language, FEWEST),
            },
        ];
        remarks
            .extend((!self.uses_speed).then(|| language.say(research::WITHOUT_SPEED).to_owned()));
        for (file, doubt) in &self.doubts {
            remarks.push(parts::labelled(language, file, wording::doubt(language, doubt)));
        }
        remarks.extend(
            self.similar_names.iter().map(|(one, other)| research::similar(language, one, other)),
        );
        remarks
    }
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
