//! Which ideas a puzzle needs.

use super::data::{Chapter, Sign};
use crate::engine::bunch::Bunch;
use crate::engine::explain::{Known, Prover};
use crate::engine::grid::Grid;
use crate::engine::{Clue, Code, Puzzle, Technique};

pub struct Needs {
    /// In the order of the path: those whose sign it shows, and the hardest that has no sign.
    pub ideas: Vec<Chapter>,
    /// The first by which the path has taught all that it takes.
    pub last: Chapter,
}

impl Needs {
    pub fn of(puzzle: &Puzzle) -> Self {
        let enough = first_with_enough_techniques(puzzle);
        let is_needed = |chapter: &Chapter| match chapter.idea().sign {
            Some(sign) => shows(puzzle, sign),
            None => *chapter == enough,
        };
        let ideas: Vec<_> = Chapter::all().filter(is_needed).collect();
        Self { last: ideas.iter().copied().fold(enough, Ord::max), ideas }
    }
}

fn first_with_enough_techniques(puzzle: &Puzzle) -> Chapter {
    let prover = Prover::new(puzzle);
    let (mut taught, mut known) = (Vec::new(), Known::of_board(puzzle.board()));
    let is_enough = |chapter: &Chapter| {
        taught.extend_from_slice(chapter.idea().techniques);
        known = prover.as_far_as(&taught, known);
        known.is_solved() || taught.contains(&Technique::Suppose)
    };
    Chapter::all().find(is_enough).unwrap_or(Chapter::FIRST)
}

fn shows(puzzle: &Puzzle, sign: Sign) -> bool {
    let (answer, has_places) = (puzzle.answer(), puzzle.board().places() > 1);
    let any_row = |has: &dyn Fn(&Clue) -> bool| puzzle.clues().iter().any(has);
    let kinds = |code: Code| Grid::of_code(code).kind_count();
    match sign {
        Sign::RedDot => any_row(&|row| row.feedback.red > 0),
        Sign::GreenDot => any_row(&|row| row.feedback.green > 0),
        Sign::OrangeDot => any_row(&|row| row.feedback.orange > 0),
        // With one place, that is only "not this one".
        Sign::UnseenFlower => {
            has_places && !(Grid::of_code(answer) - puzzle.shown_kinds()).is_empty()
        }
        Sign::RowsInTurn => puzzle.clues().len() > 1 && !is_solved_row_by_row(puzzle),
        Sign::RowOfOneKind => {
            has_places && any_row(&|row| kinds(row.guess) == 1 && row.feedback.green > 0)
        }
        Sign::RepeatedFlower => {
            let all = Bunch::of_cells(Grid::of_code(answer));
            let repeated = (all - all.lowest()).whole_kinds();
            let mixes = |code: Code| (2..code.len() as u8).contains(&kinds(code));
            !(repeated & puzzle.shown_kinds()).is_empty()
                || any_row(&|row| mixes(row.guess) && row.feedback.hits() > 0)
        }
    }
}

/// Whether what each row tells by itself is enough.
fn is_solved_row_by_row(puzzle: &Puzzle) -> bool {
    let blank = Known::of_board(puzzle.board());
    let alone = |row| Prover::new(&puzzle.reordered(&[row])).as_far_as(Technique::ALL, blank);
    (0..puzzle.clues().len()).map(alone).fold(blank, Known::and).tidied().is_solved()
}
