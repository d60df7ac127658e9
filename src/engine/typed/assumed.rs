//! The board of a puzzle that names none.

use super::slip::Slip;
use crate::engine::{Board, BoardError, Clue, Kind, Problem, ProblemError, Puzzle};

/// The likeliest on which the clues have one answer, unless another likely one has another.
/// A lock has ten digits, or stops at its highest. Flowers stop at their highest, or hide one more.
pub fn board_for(clues: Vec<Clue>, in_digits: bool) -> Result<Problem, Slip> {
    let places = clues[0].guess.len();
    if places > Puzzle::MAX_PLACES {
        return Err(ProblemError::Board(BoardError::Notation).into());
    }
    let kinds = clues.iter().flat_map(|clue| clue.guess.iter());
    let shown = kinds.fold(2, |most, kind| most.max(kind.index() + 1));
    let with = |kinds: usize| Board::sized(places as u8, kinds.min(Kind::COUNT) as u8);
    let (first, second) =
        if in_digits { (with(Kind::COUNT), with(shown)) } else { (with(shown), with(shown + 1)) };
    let mut likely = Vec::new();
    for board in [Ok(first), first.without_repeats(), Ok(second)].into_iter().flatten() {
        likely.extend(Problem::new(board, clues.clone()));
    }
    let (mut settled, mut open) = (None, None);
    for problem in &likely {
        match (&problem.first_answers(2)[..], settled) {
            (&[answer], None) => settled = Some((problem, answer)),
            (&[answer], Some((first, other))) if answer != other => {
                return Err(Slip::WhichBoard(first.board(), problem.board()));
            }
            ([_, _], _) => open = open.or(Some(problem.board())),
            _ => {}
        }
    }
    let other_than = |board| likely.iter().map(Problem::board).find(|&other| other != board);
    match (settled, open.and_then(|board| Some((board, other_than(board)?)))) {
        (Some((problem, _)), _) => Ok(problem.clone()),
        (None, Some((one, other))) => Err(Slip::WhichBoard(one, other)),
        (None, None) => Ok(likely.swap_remove(0)),
    }
}
