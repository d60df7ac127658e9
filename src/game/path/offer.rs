//! The chapter to offer a child who keeps failing on its idea, or keeps showing a misreading that it
//! mends.

use crate::game::answer::Outcome;
use crate::game::chapters::{Chapter, Needs};
use crate::game::log::Entry;
use crate::game::misreading::Misreading;

/// Two rounds.
const LATEST: usize = 20;
const KEEPS_AT: usize = 3;

struct Case {
    /// The last idea that the puzzle needs.
    idea: Chapter,
    is_right: bool,
    misreading: Option<Misreading>,
}

/// What came before a chapter was passed no longer counts for it.
pub fn offer(log: &[Entry]) -> Option<Chapter> {
    let mut passed = Vec::new();
    // Each with the chapters that were passed since.
    let mut cases = Vec::new();
    for entry in log.iter().rev() {
        match entry.on_path {
            Some(_) => passed.extend(entry.chapter_passed()),
            None if cases.len() == LATEST => break,
            None => cases.extend(case(entry).map(|case| (case, passed.len()))),
        }
    }
    let count = |chapter: Chapter, counts: &dyn Fn(&Case) -> bool| {
        let is_open = |since: usize| !passed[..since].contains(&chapter);
        cases.iter().filter(|(case, since)| is_open(*since) && counts(case)).count()
    };
    let is_misread = |&chapter: &Chapter| {
        let shown = |&how: &Misreading| count(chapter, &|case| case.misreading == Some(how));
        chapter.plan().mends.iter().map(shown).any(|times| times >= KEEPS_AT)
    };
    // The game serves puzzles that fail three times in ten, so failures must outnumber successes.
    let is_failed = |&chapter: &Chapter| {
        let [failed, solved] = [false, true].map(|is_right| {
            count(chapter, &|case| case.idea == chapter && case.is_right == is_right)
        });
        failed >= KEEPS_AT && failed > solved
    };
    Chapter::all().find(is_misread).or_else(|| Chapter::all().find(is_failed))
}

fn case(entry: &Entry) -> Option<Case> {
    let answer = entry.answer()?;
    Some(Case {
        idea: Needs::of(&answer.puzzle).last,
        is_right: answer.outcome == Outcome::Right,
        misreading: answer.misread().map(|misread| misread.how),
    })
}
