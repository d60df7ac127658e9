//! The puzzles of a fixed set: drawn, or read from a list.

use std::collections::HashSet;
use std::rc::Rc;

use crate::engine::{Board, Generator, Level, Puzzle, PuzzleError, Seed, Weights};
use crate::game::settings::MAX_PUZZLES;
use crate::game::skill::Skill;

/// More would take too long to draw on the largest boards.
pub const MOST_DRAWN: usize = 100;
/// Draws for each puzzle, before a repeat or a shorter set is accepted.
const DRAWS: u64 = 40;
/// A set on one kind of reasoning starts where that kind first shows, and rises through this many levels.
const LEVELS_A_SKILL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Levels(Level, Level),
    Board(Board),
    Skill(Skill),
}

/// Different puzzles, easiest first. There are fewer than `count` if the choice has no more.
pub fn draw(choice: Choice, count: usize, weights: &Weights, seed: Seed) -> Vec<Rc<Puzzle>> {
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let mut drawn = 0;
    let mut fresh = |make: &dyn Fn(u64) -> Puzzle, suits: &dyn Fn(&Puzzle) -> bool| {
        let mut draws = (0..DRAWS).map(|_| {
            drawn += 1;
            make(drawn)
        });
        draws.find(|puzzle| suits(puzzle) && seen.insert(puzzle.clone()))
    };
    match choice {
        Choice::Levels(low, high) => {
            let levels: Vec<_> =
                Level::all().filter(|level| (low..=high).contains(level)).collect();
            for index in 0..count {
                let level = levels[(2 * index + 1) * levels.len() / (2 * count)];
                found.extend(fresh(&|at| level.puzzle_under(weights, seed, at), &|_| true));
            }
        }
        Choice::Board(board) => {
            let generator = Generator::playable(board);
            found.extend(
                (0..count).map_while(|_| fresh(&|at| generator.puzzle(seed, at), &|_| true)),
            );
        }
        Choice::Skill(skill) => {
            for level in Level::all() {
                let wanted = count.div_ceil(LEVELS_A_SKILL).min(count - found.len());
                let suits = |puzzle: &Puzzle| Skill::of(puzzle) == skill;
                found
                    .extend((0..wanted).map_while(|_| fresh(&|at| level.puzzle(seed, at), &suits)));
            }
        }
    }
    found.sort_by_cached_key(|puzzle| (1000.0 * puzzle.difficulty().under(weights)) as i32);
    found.into_iter().map(Rc::new).collect()
}

/// One puzzle a line, or several with commas between. A line that starts with `#` is left out.
#[derive(Debug, PartialEq)]
pub struct PuzzleList {
    /// As it was written, so that a line with a slip can be mended.
    pub text: String,
    pub puzzles: Vec<Rc<Puzzle>>,
    /// Each with its line, from 1.
    pub faults: Vec<(usize, PuzzleError)>,
    /// How many there are past [`MAX_PUZZLES`], which are left out.
    pub surplus: usize,
}

impl PuzzleList {
    pub fn read(text: String) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut puzzles = Vec::new();
        let mut faults = Vec::new();
        let mut surplus = 0;
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_left_out(line)) {
            let cells =
                line.split([',', ';']).map(|cell| cell.trim().trim_matches(['"', '\u{feff}']));
            for cell in cells.filter(|cell| !cell.is_empty()) {
                match (puzzles.len() < MAX_PUZZLES).then(|| cell.parse()) {
                    Some(Ok(puzzle)) => puzzles.push(Rc::new(puzzle)),
                    Some(Err(error)) => faults.push((number, error)),
                    None => surplus += 1,
                }
            }
        }
        Self { text, puzzles, faults, surplus }
    }

    /// A list of these puzzles, with the other lines of this one below them, left out.
    pub fn replaced_by(&self, puzzles: &[Rc<Puzzle>]) -> Self {
        let new = write_list(puzzles);
        let lines = self.text.lines().map(|line| line.trim_start().trim_start_matches('#').trim());
        let others = lines.filter(|line| !line.is_empty() && !new.lines().any(|new| new == *line));
        let left_out: String = others.map(|line| format!("# {line}\n")).collect();
        Self::read(new + &left_out)
    }
}

fn is_left_out(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

pub fn write_list(puzzles: &[Rc<Puzzle>]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}
