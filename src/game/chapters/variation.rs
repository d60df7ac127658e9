//! Fresh puzzles from a chapter's patterns. Other flowers, places and rows in another order change
//! how a puzzle looks, but not the reasoning that it needs.

use std::rc::Rc;

use super::data::{Chapter, Help};
use super::run::Exercise;
use crate::engine::seed::Random;
use crate::engine::{Clue, Code, Kind, Problem, Puzzle};

/// Draws before a puzzle that the run already has is accepted.
const DRAWS: usize = 20;

/// The practice and the trial. None if a pattern is no puzzle.
pub fn exercises(chapter: Chapter, random: &mut Random) -> Option<Vec<Exercise>> {
    let plan = chapter.plan();
    let practice = plan.practice.iter().map(|(help, one)| (*help, std::slice::from_ref(one)));
    let (mut seen, mut exercises) = (vec![plan.example.parse().ok()?], Vec::new());
    for (help, patterns) in practice.chain(plan.trial.map(|patterns| (Help::None, patterns))) {
        let mut draw = || varied(&patterns[random.below(patterns.len())].parse().ok()?, random);
        let mut puzzle = draw()?;
        for _ in 1..DRAWS {
            if seen.iter().any(|other| is_alike(other, &puzzle)) {
                puzzle = draw()?;
            }
        }
        seen.push(puzzle.clone());
        exercises.push(Exercise { puzzle: Rc::new(puzzle), help });
    }
    Some(exercises)
}

fn is_alike(one: &Puzzle, other: &Puzzle) -> bool {
    one.board() == other.board() && one.answer() == other.answer()
}

fn varied(pattern: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let board = pattern.board();
    let kinds: Vec<Kind> = shuffled(board.kinds().collect(), random);
    let places: Vec<usize> = shuffled((0..board.places()).collect(), random);
    let clue = |&Clue { guess, feedback }: &Clue| Clue {
        guess: Code::from_fn(board.places(), |place| kinds[guess[places[place]].index()]),
        feedback,
    };
    let clues = shuffled(pattern.clues().iter().map(clue).collect(), random);
    Puzzle::new(Problem::new(board, clues).ok()?).ok()
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Random) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last + 1));
    }
    items
}
