//! Which kinds of reasoning a player's log shows to be mastered.

use super::log::Entry;
use super::skill::Skill;

/// Of this many latest puzzles of a skill, all but one must be solved alone to master it.
const TRIES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastery {
    Mastered,
    Next,
    Later,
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
