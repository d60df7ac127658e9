//! `petalogic static`

use std::fmt;

use super::failure::Failure;
use super::output::{Output, progress_bar};
use crate::engine::strategy::static_game::{self, MOST_CHECKED, MOST_SEARCHED};
use crate::engine::{Board, Code, Problem, Puzzle};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    board: Board,
    /// Check these guesses, instead of searching for a small set
    #[arg(long, value_name = "CODE,CODE,…", value_delimiter = ',')]
    check: Option<Vec<Code>>,
}

#[derive(serde::Serialize)]
struct Verdict {
    guesses: Vec<String>,
    separates: bool,
    /// Two secrets that get the same feedback.
    confused: Option<[String; 2]>,
    /// True only where it is proved.
    minimal: bool,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  ", self.guesses.join(","))?;
        match &self.confused {
            Some([one, other]) => write!(f, "cannot tell {one} from {other}"),
            None if self.minimal => {
                write!(f, "tells every secret apart, and no fewer than {} do", self.guesses.len())
            }
            None => write!(f, "tells every secret apart with {} guesses", self.guesses.len()),
        }
    }
}

pub fn run(
    &Arguments { board, ref check }: &Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let refuse = |limit: String| {
        Err(Failure::BadInput(format!("{limit}, and {board} has {} codes", board.code_count())))
    };
    let (guesses, minimal) = match check {
        Some(_) if board.code_count() > MOST_CHECKED => {
            return refuse(format!("a check takes at most {MOST_CHECKED} codes"));
        }
        Some(guesses) if guesses.len() > Problem::MAX_CLUES => {
            return Err(Failure::BadInput(format!(
                "a check takes at most {} guesses",
                Problem::MAX_CLUES
            )));
        }
        Some(guesses) => (guesses.clone(), false),
        None if !static_game::can_search(board) => {
            return refuse(format!(
                "the search takes at most {} places and {MOST_SEARCHED} codes",
                Puzzle::MAX_PLACES
            ));
        }
        None => {
            let found = static_game::search(board, &progress_bar("searching"));
            (found.guesses, found.minimal)
        }
    };
    for (number, &guess) in (1..).zip(&guesses) {
        board
            .check(guess)
            .map_err(|error| Failure::BadInput(format!("guess {number} ({guess}): {error}")))?;
    }
    let confused =
        static_game::confused(board, &guesses).map(|pair| pair.map(|code| code.to_string()));
    Ok(output.print(&Verdict {
        guesses: guesses.iter().map(Code::to_string).collect(),
        separates: confused.is_none(),
        confused,
        minimal,
    })?)
}
