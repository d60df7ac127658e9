//! What the rows so far leave possible, and how good each guess was.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::engine::strategy::{Method, Suggestion, suggest};
use crate::engine::{Board, Code, Problem, Puzzle};

/// Up to this many codes are listed.
const LISTED: usize = 12;
/// The coach's own strategy, by which guesses are judged.
pub const METHOD: Method = Method::ExpectedSize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Colours,
    Order,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub codes: usize,
    pub sets: usize,
    pub stage: Stage,
    /// Each of the codes, or else each of the sets, if there are few.
    pub listed: Vec<String>,
    pub lists_sets: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub before: usize,
    pub after: usize,
    /// How many codes this guess leaves on average, and how many the best guess does.
    pub expected: f64,
    pub best_expected: f64,
    pub best: String,
    /// How many the best guess would have left against this secret, if that is known.
    pub best_after: Option<usize>,
    pub sampled: bool,
}

pub fn survey(problem: &Problem) -> Survey {
    let codes = problem.first_answers(usize::MAX);
    let sets: FxHashSet<_> = codes.iter().map(|code| code.sorted()).collect();
    let mut sets = Vec::from_iter(sets);
    sets.sort_unstable();
    let stage = match (codes.len(), sets.len()) {
        (1, _) => Stage::Solved,
        (_, 1) => Stage::Order,
        _ => Stage::Colours,
    };
    let lists_sets = codes.len() > LISTED;
    let listed = Some(if lists_sets { &sets } else { &codes }).filter(|few| few.len() <= LISTED);
    Survey {
        codes: codes.len(),
        sets: sets.len(),
        stage,
        listed: listed.into_iter().flatten().map(Code::to_string).collect(),
        lists_sets,
    }
}

pub fn suggestion(problem: &Problem, method: Method, progress: &dyn Fn(f64)) -> Option<Suggestion> {
    suggest(problem, &problem.first_answers(usize::MAX), method, progress)
}

/// One for each row.
pub fn review(problem: &Problem, secret: Option<Code>, progress: &dyn Fn(f64)) -> Vec<Appraisal> {
    let (board, mut appraisals) = (problem.board(), Vec::new());
    let mut possible: Vec<_> = board.codes().collect();
    for (index, clue) in problem.clues().iter().enumerate() {
        progress(index as f64 / problem.clues().len() as f64);
        let Some(Suggestion { guess, sampled }) =
            suggest(&first_rows(problem, index), &possible, METHOD, &|_| {})
        else {
            break;
        };
        let own = expected_left(board, clue.guess, &possible);
        let theirs = expected_left(board, guess, &possible);
        // A guess that is as good as the coach's is a best guess itself.
        let (best, best_expected) = if own <= theirs { (clue.guess, own) } else { (guess, theirs) };
        let alike = |secret| {
            possible
                .iter()
                .filter(|&&code| board.rule().score(best, code) == board.rule().score(best, secret))
                .count()
        };
        let (before, best_after) = (possible.len(), secret.map(alike));
        possible.retain(|&code| clue.fits(board.rule(), code));
        appraisals.push(Appraisal {
            before,
            after: possible.len(),
            expected: own,
            best_expected,
            best: best.to_string(),
            best_after,
            sampled,
        });
    }
    appraisals
}

impl Appraisal {
    /// What the guess rules out on average, as a share of what the best does. The secret has no part in it.
    pub fn skill(&self) -> f64 {
        let before = self.before as f64;
        if before > self.best_expected {
            (before - self.expected) / (before - self.best_expected)
        } else {
            1.0
        }
    }

    /// How many more codes it ruled out than it does on average.
    pub fn luck(&self) -> f64 {
        self.expected - self.after as f64
    }
}

fn expected_left(board: Board, guess: Code, possible: &[Code]) -> f64 {
    let mut sizes: FxHashMap<_, u64> = FxHashMap::default();
    possible
        .iter()
        .for_each(|&code| *sizes.entry(board.rule().score(guess, code)).or_default() += 1);
    sizes.values().map(|size| size * size).sum::<u64>() as f64 / possible.len() as f64
}

fn first_rows(problem: &Problem, count: usize) -> Problem {
    problem.with_only(&(0..count).collect::<Vec<_>>())
}

/// The rows up to the one that left a single code, unless that one was the code itself.
pub fn as_puzzle(problem: &Problem) -> Option<Puzzle> {
    let not_won = problem
        .clues()
        .iter()
        .take_while(|clue| usize::from(clue.feedback.green) < clue.guess.len())
        .count();
    (1..=not_won).find_map(|count| Puzzle::new(first_rows(problem, count)).ok())
}
