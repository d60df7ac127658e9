//! `petalogic explain`

use std::fmt;

use super::failure::Failure;
use super::input::Puzzles;
use super::output::Output;
use crate::engine::typed::{self, Typed};
use crate::game::reports::Explained;
use crate::text::{Language, phrases};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,

    /// The language of the steps, as a tag such as en or nl
    #[arg(long, default_value = "en", value_parser = language)]
    lang: Language,
}

fn language(tag: &str) -> Result<Language, String> {
    let tags: Vec<_> = Language::all().map(|language| language.tag().to_owned()).collect();
    Language::from_tag(tag)
        .ok_or(format!("the languages are {}", phrases::list(Language::ENGLISH, &tags)))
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
        write!(f, "   = {}", self.answer)?;
        self.digits.iter().try_for_each(|digits| write!(f, ", in digits {digits}"))
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    arguments.puzzles.for_each(
        output,
        typed::puzzle,
        |Typed { read: puzzle, in_digits, .. }, output| {
            let language = arguments.lang.with_digits(in_digits);
            Ok(output.print(&Explained::new(language, &puzzle, &puzzle.explain()))?)
        },
    )
}
