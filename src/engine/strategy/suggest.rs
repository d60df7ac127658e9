//! A strategy's guess after any clues, on any board that can be played.

use std::sync::Arc;

use super::Method;
use super::chooser::Chooser;
use super::optimal::Search;
use super::packed::Packed;
use super::symmetry::Symmetry;
use super::tally::Guesses;
use crate::engine::{Code, Problem, Seed};

/// On larger boards, not every guess is tried.
const MOST_CODES: u64 = 100_000;
const SAMPLE: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub guess: Code,
    /// Whether only some guesses were tried, or only against some secrets.
    pub sampled: bool,
}

/// `possible` is the problem's answers in alphabetical order. None if there are none. Where the
/// board is too large for the optimal search, expected size stands in.
pub fn suggest(
    problem: &Problem,
    possible: &[Code],
    method: Method,
    progress: &dyn Fn(f64),
) -> Option<Suggestion> {
    let (board, &first) = (problem.board(), possible.first()?);
    let exact = |guess: Code| Some(Suggestion { guess, sampled: false });
    if possible.len() <= 2 || method == Method::Simple {
        return exact(first);
    }
    let symmetry = problem
        .clues()
        .iter()
        .fold(Symmetry::new(board), |symmetry, clue| symmetry.after(clue.guess));
    let packed = |codes: &[Code]| codes.iter().copied().map(Packed::new).collect::<Vec<_>>();
    if method == Method::Optimal && method.check(board).is_ok() {
        return exact(Search::new(board, progress).choose(&symmetry, &packed(possible)).code);
    }
    let chooser = Chooser::new(board, method, possible.len().min(MOST_CODES as usize));
    if board.code_count() <= MOST_CODES {
        return exact(chooser.choose(&symmetry, &packed(possible)).code);
    }
    let mut random = Seed(0).random(0);
    let secrets = match possible.len() {
        ..=SAMPLE => packed(possible),
        count => (0..SAMPLE).map(|_| Packed::new(possible[random.below(count)])).collect(),
    };
    let drawn = Arc::new(Guesses::of(board, (0..SAMPLE).map(|_| board.random_code(&mut random))));
    let others = || drawn.clone();
    let possible = Guesses::of(board, secrets.iter().map(|secret| secret.code));
    Some(Suggestion {
        guess: chooser.choose_among(&secrets, &possible, others).code,
        sampled: true,
    })
}
