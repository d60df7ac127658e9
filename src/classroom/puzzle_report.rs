//! How a class did on each puzzle, and which levels it has no puzzles for.

use std::collections::BTreeMap;

use super::pupil_report::{PupilReport, median};
use crate::engine::{Code, Level};
use crate::game::answer::Outcome;
use crate::game::log::Entry;

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleReport {
    pub puzzle: String,
    pub level: Level,
    pub answers: usize,
    pub right: usize,
    pub median_time_ms: u32,
    /// With how often each was given, the most frequent first.
    pub wrong_answers: Vec<(Code, usize)>,
}

/// The puzzles that most pupils got wrong come first.
pub fn puzzle_reports(pupils: &[PupilReport]) -> Vec<PuzzleReport> {
    let mut by_puzzle: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
    for entry in pupils.iter().flat_map(|report| report.pupil.log.iter()) {
        by_puzzle.entry(&entry.puzzle).or_default().push(entry);
    }
    let report = |(puzzle, entries): (&str, Vec<&Entry>)| {
        let mut counts: BTreeMap<Code, usize> = BTreeMap::new();
        let wrong = entries.iter().filter(|entry| entry.outcome == Outcome::Wrong);
        wrong
            .filter_map(|entry| entry.given)
            .for_each(|code| *counts.entry(code).or_default() += 1);
        let mut wrong_answers: Vec<_> = counts.into_iter().collect();
        wrong_answers.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        PuzzleReport {
            puzzle: puzzle.to_owned(),
            level: entries[0].level(),
            answers: entries.len(),
            right: entries.iter().filter(|entry| entry.outcome == Outcome::Right).count(),
            median_time_ms: median(entries.iter().map(|entry| entry.effort.time_ms)),
            wrong_answers,
        }
    };
    let mut reports: Vec<_> = by_puzzle.into_iter().map(report).collect();
    reports.sort_by_key(|report| std::cmp::Reverse(report.answers - report.right));
    reports
}

/// The pupils and the puzzles on one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    pub pupils: usize,
    pub puzzles: usize,
    /// Pupils stand here, and no puzzle is on this level or the next either way.
    pub is_gap: bool,
}

pub fn ladder(pupils: &[PupilReport], puzzles: &[PuzzleReport]) -> Vec<Rung> {
    let rung = |level: Level| {
        let within = |reach| {
            puzzles
                .iter()
                .filter(|puzzle| puzzle.level.number().abs_diff(level.number()) <= reach)
                .count()
        };
        let pupils = pupils.iter().filter(|pupil| pupil.figures.level == Some(level)).count();
        Rung { level, pupils, puzzles: within(0), is_gap: pupils > 0 && within(1) == 0 }
    };
    Level::all().map(rung).collect()
}
