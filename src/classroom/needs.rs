//! What a pupil needs help with, and which lesson would give it. The thresholds are our own choice.

use super::habits::Habits;
use crate::game::answer::Outcome;
use crate::game::chapters::{Chapter, Needs, Stars};
use crate::game::coins::usual_limit_ms;
use crate::game::log::Entry;
use crate::game::misreading::Misreading;

/// For a level, and for any finding about a pupil's latest answers.
pub const FEWEST_ANSWERS: usize = 5;
/// A wrong answer within this many hundredths of the usual time is taken for a guess.
const GUESS_WITHIN_PERCENT: u32 = 12;
const LATEST: usize = 8;
const TWO_ROUNDS: usize = 20;
const LATEST_FOR_A_SIZE: usize = 60;
const FEWEST_OF_A_SIZE: usize = 3;
const FEWEST_OF_AN_IDEA: usize = 4;

/// It showed in `count` of `of` answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Need {
    pub trouble: Trouble,
    pub count: usize,
    pub of: usize,
    pub remedy: Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    Guesses,
    Misreads(Misreading),
    FollowsHints,
    /// Every puzzle with this many places.
    FailsSize(usize),
    FailsIdea(Chapter),
    Stuck,
    MissesChapter(Chapter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    /// Easy puzzles with no timer.
    Calm,
    Chapter(Chapter),
}

impl Need {
    /// Whether the chapter offered is an earlier one than that of the idea which the pupil misses.
    pub fn starts_earlier(self) -> bool {
        matches!(self.trouble, Trouble::FailsIdea(idea) if self.remedy != Remedy::Chapter(idea))
    }
}

type Finder = fn(&[Entry]) -> Option<Need>;

/// The first that fits. `reached` is the furthest idea that the pupil has used alone.
pub fn need(log: &[Entry], stars: &Stars, reached: Option<Chapter>) -> Option<Need> {
    let finders: [Finder; 7] =
        [guesses, misreads, follows_hints, fails_size, fails_idea, stuck, misses_chapter];
    let furthest = stars.furthest_done().max(reached);
    let last_open = Chapter::all().find(|&chapter| Some(chapter) > furthest);
    let within_reach = |need: Need| match (need.trouble, need.remedy, last_open) {
        (Trouble::Misreads(_) | Trouble::MissesChapter(_), ..) => need,
        (_, Remedy::Chapter(chapter), Some(last)) => {
            Need { remedy: Remedy::Chapter(chapter.min(last)), ..need }
        }
        _ => need,
    };
    finders.into_iter().find_map(|find| {
        let need = within_reach(find(log)?);
        // What came before its chapter was passed no longer counts.
        let passes =
            |entry: &Entry| entry.chapter_passed().map(Remedy::Chapter) == Some(need.remedy);
        log.iter().rposition(passes).map_or(Some(need), |at| find(&log[at + 1..]).map(within_reach))
    })
}

/// The latest first, without those in chapters. None if there are too few.
fn latest(log: &[Entry], count: usize) -> Option<Vec<&Entry>> {
    let latest: Vec<_> = log.iter().rev().filter(|it| it.on_path.is_none()).take(count).collect();
    (latest.len() >= FEWEST_ANSWERS).then_some(latest)
}

fn idea_of(entry: &Entry) -> Option<Chapter> {
    Some(Needs::of(&entry.puzzle.parse().ok()?).last)
}

/// With the chapter that most of these answers' puzzles need, and of several the first.
fn found(trouble: Trouble, answers: &[&Entry], of: usize) -> Option<Need> {
    let ideas: Vec<_> = answers.iter().take(LATEST).filter_map(|entry| idea_of(entry)).collect();
    let commonest = Chapter::all()
        .rev()
        .max_by_key(|chapter| ideas.iter().filter(|it| *it == chapter).count())?;
    Some(Need { trouble, count: answers.len(), of, remedy: Remedy::Chapter(commonest) })
}

pub fn is_guess(entry: &Entry) -> bool {
    let usual = entry.board().map_or(0, usual_limit_ms);
    entry.outcome == Outcome::Wrong && entry.effort.time_ms < usual / 100 * GUESS_WITHIN_PERCENT
}

fn guesses(log: &[Entry]) -> Option<Need> {
    let latest = latest(log, TWO_ROUNDS)?;
    let (count, of) = (latest.iter().filter(|it| is_guess(it)).count(), latest.len());
    (3 * count >= of).then_some(Need { trouble: Trouble::Guesses, count, of, remedy: Remedy::Calm })
}

fn misreads(log: &[Entry]) -> Option<Need> {
    let (how, count, of) = Habits::strongest(log)?;
    let chapter = Chapter::all().find(|chapter| chapter.plan().mends.contains(&how))?;
    Some(Need { trouble: Trouble::Misreads(how), count, of, remedy: Remedy::Chapter(chapter) })
}

fn follows_hints(log: &[Entry]) -> Option<Need> {
    let mut helped = latest(log, LATEST)?;
    let of = helped.len();
    helped.retain(|entry| entry.effort.hints > 0 || entry.effort.guided);
    (4 * helped.len() >= 3 * of).then(|| found(Trouble::FollowsHints, &helped, of))?
}

fn fails_size(log: &[Entry]) -> Option<Need> {
    let latest = latest(log, LATEST_FOR_A_SIZE)?;
    let sizes: Vec<_> =
        latest.iter().map(|entry| entry.board().map_or(0, |it| it.places())).collect();
    (1..=sizes.iter().copied().max()?).find_map(|places| {
        let met = latest.iter().zip(&sizes).filter(|&(_, &size)| size == places);
        let met: Vec<_> = met.map(|(&entry, _)| entry).collect();
        let fails =
            met.len() >= FEWEST_OF_A_SIZE && met.iter().all(|it| it.outcome != Outcome::Right);
        fails.then(|| found(Trouble::FailsSize(places), &met, met.len()))?
    })
}

/// Adaptive play fails three times in ten, so it takes three in four.
fn fails_idea(log: &[Entry]) -> Option<Need> {
    let (solved, failed): (Vec<_>, Vec<_>) =
        latest(log, TWO_ROUNDS)?.into_iter().partition(|it| it.outcome == Outcome::Right);
    let ideas =
        |answers: &[&Entry]| answers.iter().filter_map(|it| idea_of(it)).collect::<Vec<_>>();
    let times = |ideas: &[Chapter], idea| ideas.iter().filter(|&&it| it == idea).count();
    let failed = ideas(&failed);
    let mut suspects =
        Chapter::all().filter(|&idea| times(&failed, idea) >= FEWEST_OF_AN_IDEA).peekable();
    suspects.peek()?;
    let solved = ideas(&solved);
    suspects.find_map(|idea| {
        let (count, of) = (times(&failed, idea), times(&failed, idea) + times(&solved, idea));
        let need =
            Need { trouble: Trouble::FailsIdea(idea), count, of, remedy: Remedy::Chapter(idea) };
        (4 * count >= 3 * of).then_some(need)
    })
}

fn stuck(log: &[Entry]) -> Option<Need> {
    let mut failed = latest(log, LATEST)?;
    let of = failed.len();
    failed.retain(|entry| !entry.solved_alone());
    (4 * failed.len() >= 3 * of).then(|| found(Trouble::Stuck, &failed, of))?
}

/// Hints do not count, since a chapter's practice gives them unasked.
fn misses_chapter(log: &[Entry]) -> Option<Need> {
    Chapter::all().find_map(|chapter| {
        let own = log.iter().filter(|it| it.on_path.is_some_and(|at| at.chapter == chapter));
        let is_missed = |entry: &&Entry| entry.outcome != Outcome::Right;
        let (count, of) = (own.clone().filter(is_missed).count(), own.clone().count());
        let is_passed = own.clone().any(|entry| entry.chapter_passed().is_some());
        let need = Need {
            trouble: Trouble::MissesChapter(chapter),
            count,
            of,
            remedy: Remedy::Chapter(chapter),
        };
        (count >= 2 && !is_passed).then_some(need)
    })
}
