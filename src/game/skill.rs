//! The kinds of reasoning that progress is told in: the techniques, in six groups.

use super::log::Entry;
use crate::engine::explain::Prover;
use crate::engine::{Puzzle, Technique};

/// Of this many latest puzzles of a skill, all but one must be solved alone to master it.
const TRIES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    RulingOut,
    Moving,
    FindingGreens,
    Matching,
    Comparing,
    Supposing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastery {
    Mastered,
    Next,
    Later,
}

impl Skill {
    pub const ALL: [Self; 6] = [
        Self::RulingOut,
        Self::Moving,
        Self::FindingGreens,
        Self::Matching,
        Self::Comparing,
        Self::Supposing,
    ];

    /// The hardest that the puzzle's proof needs.
    pub fn of(puzzle: &Puzzle) -> Self {
        use Technique::*;
        match Prover::new(puzzle).hardest_technique() {
            AllRed => Self::RulingOut,
            AllOrange | NoGreen | NoRed => Self::Moving,
            CountKind | GreensNeeded | GreensFound => Self::FindingGreens,
            NoOrange | MatchesFound | KindNeeded | MatchesNeeded => Self::Matching,
            ComparePlaces | CompareFlowers | RowsTogether => Self::Comparing,
            Suppose => Self::Supposing,
        }
    }
}

/// A quick child outgrows the easy skills before meeting them five times. So a skill with too few
/// tries also counts as mastered once a harder one is.
pub fn mastery(log: &[Entry]) -> [Mastery; 6] {
    let mut mastery = [Mastery::Later; 6];
    let mut harder_is_mastered = false;
    for skill in Skill::ALL.into_iter().rev() {
        let mut seen: Vec<&Entry> = Vec::new();
        for entry in log.iter().rev().filter(|entry| entry.skill == skill) {
            // Only the first meeting with a puzzle shows reasoning, so older ones replace newer.
            match seen.iter().position(|known| known.puzzle == entry.puzzle) {
                Some(known) => seen[known] = entry,
                None if seen.len() < TRIES => seen.push(entry),
                None => break,
            }
        }
        let solved = seen.iter().filter(|entry| entry.solved_alone()).count();
        let tries = seen.len();
        if solved >= TRIES - 1 || (tries < TRIES && harder_is_mastered) {
            mastery[skill as usize] = Mastery::Mastered;
            harder_is_mastered = true;
        }
    }
    if let Some(first) = mastery.iter_mut().find(|mastery| **mastery == Mastery::Later) {
        *first = Mastery::Next;
    }
    mastery
}
