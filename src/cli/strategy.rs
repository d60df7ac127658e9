//! `petalogic strategy`

use std::fmt;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Map, Value, json};

use super::failure::Failure;
use super::output::{Output, progress_bar, write_file};
use crate::engine::strategy::{Method, Tree, total_guesses};
use crate::engine::{Board, Code};

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as 4x6 or 4x8n
    #[arg(long)]
    board: Board,
    #[arg(long, value_parser = method())]
    method: Method,
    /// Begin with this guess instead of the method's own
    #[arg(long, value_name = "CODE")]
    opening: Option<Code>,
    /// [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Write the whole tree to this file, as JSON
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
}

fn method() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::ALL.map(Method::name))
        .try_map(|name| Method::from_name(&name).ok_or("there is no such method"))
}

#[derive(serde::Serialize)]
struct Totals {
    board: String,
    method: &'static str,
    opening: String,
    total: u64,
    worst: usize,
    mean: f64,
    histogram: Vec<u64>,
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, method, opening, total, worst, mean, histogram } = self;
        write!(
            f,
            "{board} {method}: {total} guesses in all, {mean:.4} on average, at most {worst}; it opens with {opening}"
        )?;
        (1..)
            .zip(histogram)
            .try_for_each(|(guesses, secrets)| write!(f, "\n{guesses:>3} {secrets:>7}"))
    }
}

pub fn run(
    &Arguments { board, method, opening, threads, ref tree }: &Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    opening
        .map_or(Ok(()), |code| board.check(code))
        .map_err(|error| Failure::BadInput(format!("--opening: {error}")))?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0).into())
        .build()
        .map_err(std::io::Error::other)?;
    let grown = pool.install(|| Tree::new(board, method, opening, &progress_bar("searching")));
    let grown = grown.map_err(|error| {
        Failure::BadInput(format!("{board} has {} codes: {error}", board.code_count()))
    })?;
    if let Some(path) = tree {
        write_file(path, format!("{}\n", as_json(&grown)).as_bytes())?;
    }
    let histogram = grown.histogram();
    let total = total_guesses(&histogram);
    Ok(output.print(&Totals {
        board: board.to_string(),
        method: method.name(),
        opening: grown.guess.to_string(),
        total,
        worst: histogram.len(),
        mean: total as f64 / board.code_count() as f64,
        histogram,
    })?)
}

fn as_json(tree: &Tree) -> Value {
    let next: Map<_, _> =
        tree.next.iter().map(|(dots, tree)| (dots.to_string(), as_json(tree))).collect();
    json!({ "guess": tree.guess.to_string(), "next": next })
}
