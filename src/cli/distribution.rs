//! `petalogic distribution`

use std::collections::BTreeMap;
use std::fmt;

use super::failure::Failure;
use super::output::Output;
use crate::engine::counting::{Distribution, MOST_ENUMERATED, dice};
use crate::engine::{Board, Rule};

#[derive(clap::Args)]
pub struct Arguments {
    /// Up to 16x10. For dice it is DICExFACES, as in 5x6
    #[arg(long)]
    board: Board,
    /// Five Dice: the matches between two rolls that both have this sum
    #[arg(long, value_name = "SUM", group = "dice_table")]
    dice_sum: Option<usize>,
    /// Five Dice: the matches between any two rolls
    #[arg(long, group = "dice_table")]
    dice: bool,
    /// How many rolls have each sum
    #[arg(long, group = "dice_table")]
    sums: bool,
}

#[derive(serde::Serialize)]
struct Counted {
    board: String,
    pairs: u128,
    counts: BTreeMap<u32, u128>,
    mean: f64,
    /// JavaScript's own JSON reader rounds numbers past 2^53.
    pairs_text: String,
    counts_text: BTreeMap<u32, String>,
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (score, &count) in &self.counts {
            writeln!(
                f,
                "{score:>5} {count:>width$} {:>9.4}%",
                100.0 * count as f64 / self.pairs as f64,
                width = self.pairs_text.len()
            )?;
        }
        write!(f, "{}: {} in all, mean {:.4}", self.board, self.pairs, self.mean)
    }
}

pub fn run(
    &Arguments { board, dice_sum, dice, sums }: &Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let distribution = if dice || sums || dice_sum.is_some() {
        check_dice(board, dice_sum).map_err(Failure::BadInput)?;
        if sums { dice::sum_distribution(board) } else { dice::distribution(board, dice_sum) }
    } else {
        Distribution::of(board).ok_or_else(|| {
            let limit = "under the paper's rule, a board with repeats has at most";
            let codes = board.code_count();
            Failure::BadInput(format!("{limit} {MOST_ENUMERATED} codes, not {codes}"))
        })?
    };
    Ok(output.print(&Counted {
        board: board.to_string(),
        pairs: distribution.pairs(),
        mean: distribution.mean(),
        pairs_text: distribution.pairs().to_string(),
        counts_text: distribution
            .counts
            .iter()
            .map(|(&score, count)| (score, count.to_string()))
            .collect(),
        counts: distribution.counts,
    })?)
}

fn check_dice(board: Board, sum: Option<usize>) -> Result<(), String> {
    if !board.repeats() || board.rule() != Rule::Standard || board.places() > dice::MOST_DICE {
        let most = dice::MOST_DICE;
        return Err(format!(
            "dice are written DICExFACES, with at most {most} dice and no letter after it"
        ));
    }
    let (least, most) = dice::sums(board).into_inner();
    match sum {
        Some(sum) if !(least..=most).contains(&sum) => {
            Err(format!("these dice have sums from {least} to {most}, not {sum}"))
        }
        _ => Ok(()),
    }
}
