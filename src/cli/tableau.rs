//! `petalogic tableau`

use std::collections::BTreeMap;
use std::fmt;

use clap::ValueEnum;
use serde::Serialize;

use super::failure::Failure;
use super::input::Puzzles;
use super::output::Output;
use crate::drawing::{tree_svg, tree_text};
use crate::engine::typed::{self, Typed};
use crate::engine::{ClueOrder, Tableau};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,

    /// The order in which the clues are taken
    #[arg(long, value_enum, default_value_t = Order::Given)]
    order: Order,

    /// Print the tree itself in place of its measures (with --json, under "tree")
    #[arg(long, value_enum)]
    format: Option<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    /// From top to bottom
    Given,
    /// Fewest cases first; on two places oo, rr, gr, or
    Paper,
    /// The order with the fewest nodes
    Best,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Svg,
    Dot,
}

#[derive(Serialize)]
struct Measured {
    puzzle: String,
    answer: String,
    order: Vec<usize>,
    nodes: usize,
    branches: usize,
    open: usize,
    depth: usize,
    work: BTreeMap<String, Work>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<String>,
}

#[derive(Serialize)]
struct Work {
    nodes: usize,
    branches: usize,
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzle, answer, order, nodes, branches, open, depth, work, tree } = self;
        if let Some(tree) = tree {
            return f.write_str(tree.trim_end());
        }
        write!(f, "{puzzle}  answer {answer}, clues in the order {order:?}")?;
        write!(f, "\n  nodes {nodes}, branches {branches} ({open} open), depth {depth}")?;
        work.iter().try_for_each(|(dots, work)| {
            write!(f, "\n  {dots}: nodes +{}, branches +{}", work.nodes, work.branches)
        })
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let order = match arguments.order {
        Order::Given => ClueOrder::Given,
        Order::Paper => ClueOrder::Paper,
        Order::Best => ClueOrder::Best,
    };
    arguments.puzzles.for_each(output, typed::puzzle, |Typed { read: puzzle, .. }, output| {
        let tableau = Tableau::new(&puzzle, order).map_err(Failure::bad_input)?;
        let work = tableau.work().iter().map(|work| {
            (work.feedback.to_string(), Work { nodes: work.nodes, branches: work.branches })
        });
        Ok(output.print(&Measured {
            puzzle: puzzle.to_string(),
            answer: puzzle.answer().to_string(),
            order: tableau.order().iter().map(|index| index + 1).collect(),
            nodes: tableau.node_count(),
            branches: tableau.branch_count(),
            open: tableau.open_count(),
            depth: tableau.depth(),
            work: work.collect(),
            tree: arguments.format.map(|format| match format {
                Format::Text => tree_text::outline(&puzzle, &tableau),
                Format::Dot => tree_text::dot(&puzzle, &tableau),
                Format::Svg => tree_svg::document(&puzzle, &tableau),
            }),
        })?)
    })
}
