//! `petalogic generate`

use std::fmt;

use super::failure::Failure;
use super::output::Output;
use crate::engine::{Board, Generator, Level, Seed};
use crate::game::reports::Generated;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, group = clap::ArgGroup::new("source").required(true))]
pub struct Arguments {
    /// PLACESxKINDS up to 6x10, then n for no repeats, then p for the paper's rule or e for the
    /// exact rule
    #[arg(long, group = "source")]
    board: Option<Board>,

    /// A level from 1 to 30, on whichever boards have it
    #[arg(long, group = "source", value_parser = level)]
    level: Option<Level>,

    /// How many puzzles to make; they may repeat
    #[arg(long, default_value_t = 1)]
    count: u64,

    /// The same seed gives the same puzzles [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

fn level(text: &str) -> Result<Level, String> {
    text.trim()
        .parse()
        .ok()
        .and_then(Level::new)
        .ok_or_else(|| format!("a level is a whole number from 1 to {}", Level::LAST))
}

impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle)
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let generator = arguments.board.map(Generator::new).transpose().map_err(Failure::bad_input)?;
    let seed = match arguments.seed {
        Some(seed) => Seed(seed),
        None => Seed(getrandom::u64().map_err(|error| std::io::Error::other(error.to_string()))?),
    };
    for index in 0..arguments.count {
        let puzzle = match (&generator, arguments.level) {
            (Some(generator), _) => generator.puzzle(seed, index),
            (None, level) => level.unwrap_or(Level::FIRST).puzzle(seed, index),
        };
        output.print(&Generated::new(&puzzle))?;
    }
    Ok(())
}
