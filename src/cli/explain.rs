//! `petalogic explain`

use std::fmt;

use serde::Serialize;

use super::Failure;
use super::input::Puzzles;
use super::output::Output;
use crate::engine::{Puzzle, Step};
use crate::game::text::{Language, flowers, proof};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,

    /// The language of the steps: en, nl or es
    #[arg(long, default_value = "en", value_parser = language)]
    lang: Language,
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en, nl and es")
}

#[derive(Serialize)]
struct Explained {
    puzzle: String,
    answer: String,
    /// The names that the steps use, from A on.
    flowers: Vec<&'static str>,
    steps: Vec<ExplainedStep>,
}

#[derive(Serialize)]
struct ExplainedStep {
    technique: &'static str,
    text: String,
    left: Vec<String>,
    clues: Vec<usize>,
}

impl ExplainedStep {
    fn new(language: Language, puzzle: &Puzzle, step: &Step) -> Self {
        Self {
            technique: step.technique().name(),
            text: proof::whole(language, puzzle, step),
            left: step
                .left()
                .iter()
                .map(|kinds| kinds.iter().map(|kind| kind.letter()).collect())
                .collect(),
            clues: step.clues().iter().map(|index| index + 1).collect(),
        }
    }
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> =
            ('A'..).zip(&self.flowers).map(|(letter, name)| format!("{letter} {name}")).collect();
        writeln!(f, "{}  ({})", self.puzzle, names.join(", "))?;
        for (number, step) in (1..).zip(&self.steps) {
            writeln!(
                f,
                "{number:>3}. [{}] {}\n     {}",
                step.technique,
                step.text,
                step.left.join(" | ")
            )?;
        }
        write!(f, "   = {}", self.answer)
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let language = arguments.lang;
    arguments.puzzles.for_each(output, |text, output| {
        let puzzle: Puzzle = text.parse().map_err(Failure::bad_input)?;
        Ok(output.print(&Explained {
            puzzle: puzzle.to_string(),
            answer: puzzle.answer().to_string(),
            flowers: puzzle.board().kinds().map(|kind| flowers::name(language, kind)).collect(),
            steps: puzzle
                .explain()
                .iter()
                .map(|step| ExplainedStep::new(language, &puzzle, step))
                .collect(),
        })?)
    })
}
