//! `petalogic rate`

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::failure::Failure;
use super::input::Puzzles;
use super::output::Output;
use crate::engine::typed::{self, Typed};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
}

#[derive(Serialize)]
struct Rated {
    puzzle: String,
    difficulty: f64,
    level: u8,
    features: BTreeMap<&'static str, f64>,
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}  level {}, predicted {:+.2} logits",
            self.puzzle, self.level, self.difficulty
        )?;
        let mut features = self.features.iter().filter(|&(_, &value)| value != 0.0);
        features.try_for_each(|(name, value)| write!(f, "\n  {name:<28}{value:>7.2}"))
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    arguments.puzzles.for_each(output, typed::puzzle, |Typed { read: puzzle, .. }, output| {
        let difficulty = puzzle.difficulty();
        Ok(output.print(&Rated {
            puzzle: puzzle.to_string(),
            difficulty: difficulty.logits(),
            level: difficulty.level().number(),
            features: difficulty.features().map(|feature| (feature.name, feature.value)).collect(),
        })?)
    })
}
