//! `petalogic explain`

use std::fmt;

use super::Failure;
use super::input::Puzzles;
use super::output::Output;
use crate::engine::Puzzle;
use crate::game::reports::Explained;
use crate::game::text::Language;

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
        Ok(output.print(&Explained::new(language, &puzzle))?)
    })
}
