//! The class as it is just now. The thresholds are our own choice.

use std::collections::{BTreeMap, BTreeSet};

use crate::classroom::class::Pupil;
use crate::classroom::classes::TODAY_MS;
use crate::classroom::needs::is_guess;
use crate::engine::Puzzle;
use crate::game::answer::Outcome;
use crate::game::log::Entry;

/// How many answers a tile shows.
const LATEST: usize = 5;
/// Among those, this many guesses are guessing, and this many misses in a row at the end are stuck.
const TELLING: usize = 3;
const IDLE_MINUTES: u32 = 3;
/// The puzzles that a class missed are looked for among this many of today's latest misses a pupil.
const MISSES_LOOKED_AT: usize = 30;
const MOST_MISSED_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Away,
    Idle,
    Guessing,
    Stuck,
    Working,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub doing: Doing,
    pub answers_today: usize,
    /// Of today, oldest first.
    pub latest: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Missed {
    /// As one of them had it.
    pub puzzle: String,
    pub children: usize,
}

impl Doing {
    pub fn name(self) -> &'static str {
        ["away", "idle", "guessing", "stuck", "working"][self as usize]
    }
}

/// `quiet_minutes` is None while their game is not open.
pub fn tile(pupil: &Pupil, quiet_minutes: Option<u32>, now_ms: u64) -> Tile {
    let today = today(pupil, now_ms);
    let latest = &today[today.len().saturating_sub(LATEST)..];
    let misses_in_a_row = latest.iter().rev().take_while(|it| it.outcome != Outcome::Right).count();
    let doing = match quiet_minutes {
        None => Doing::Away,
        Some(IDLE_MINUTES..) => Doing::Idle,
        _ if latest.iter().filter(|entry| is_guess(entry)).count() >= TELLING => Doing::Guessing,
        _ if misses_in_a_row >= TELLING => Doing::Stuck,
        _ => Doing::Working,
    };
    Tile { doing, answers_today: today.len(), latest: latest.iter().map(|it| it.outcome).collect() }
}

/// What two children or more have missed today, whatever its flowers. The most missed comes first.
pub fn most_missed<'a>(pupils: impl Iterator<Item = &'a Pupil>, now_ms: u64) -> Vec<Missed> {
    let mut by_pool = BTreeMap::<String, (&str, BTreeSet<u64>)>::new();
    for pupil in pupils {
        let misses = today(pupil, now_ms).iter().rev().filter(|it| it.outcome != Outcome::Right);
        for entry in misses.take(MISSES_LOOKED_AT) {
            let Ok(puzzle) = entry.puzzle.parse::<Puzzle>() else { continue };
            let pool = by_pool.entry(puzzle.unlabelled().to_string());
            pool.or_insert((&entry.puzzle, BTreeSet::new())).1.insert(pupil.id);
        }
    }
    let missed =
        |(puzzle, by): (&str, BTreeSet<_>)| Missed { puzzle: puzzle.into(), children: by.len() };
    let mut missed: Vec<_> =
        by_pool.into_values().map(missed).filter(|it| it.children > 1).collect();
    missed.sort_by_key(|missed| std::cmp::Reverse(missed.children));
    missed.truncate(MOST_MISSED_SHOWN);
    missed
}

fn today(pupil: &Pupil, now_ms: u64) -> &[Entry] {
    let is_earlier = |entry: &Entry| entry.date_ms.saturating_add(TODAY_MS) < now_ms;
    &pupil.log[pupil.log.iter().rposition(is_earlier).map_or(0, |at| at + 1)..]
}
