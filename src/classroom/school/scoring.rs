//! The server's own check of each entry that a device sends.

use crate::engine::Puzzle;
use crate::engine::rating::Response;
use crate::game::answer::Outcome;
use crate::game::coins::{self, FULL_STAKE};
use crate::game::letters::MOST_RECORD_BYTES;
use crate::game::log::Entry;
use crate::game::save::{self, school};
use crate::game::settings::MAX_SECONDS;
use crate::store::Format;
use crate::store::formats::progress::{Deed, Progress};

/// A higher one would leave the device no room for the orders after it.
const HIGHEST_ORDER: u64 = u32::MAX as u64;
/// Ratings stay well within this, in logits.
const HIGHEST_RATING: f64 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Checked {
    pub id: u64,
    /// With the outcome and the coins as the server has scored them.
    pub record: String,
    /// What it tells of a puzzle, which is given without its labels.
    pub(crate) meeting: Option<(String, Response)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("it is longer than {MOST_RECORD_BYTES} bytes")]
    TooLarge,
    #[error("it is damaged, or no entry of a log, or from a newer version")]
    Unreadable,
    #[error("its puzzle does not have exactly one answer")]
    NoPuzzle,
    #[error("one of its numbers is out of range")]
    OutOfRange,
    #[error("its row of flowers does not fit the board")]
    NoRow,
}

pub fn check(record: &str) -> Result<Checked, Unfit> {
    if record.len() > MOST_RECORD_BYTES {
        return Err(Unfit::TooLarge);
    }
    let mut stored = school::entry_in(record).filter(save::is_sound).ok_or(Unfit::Unreadable)?;
    if stored.order > HIGHEST_ORDER {
        return Err(Unfit::OutOfRange);
    }
    let mut meeting = None;
    if let Some(claimed) = save::read_entry(stored.clone())
        && let Deed::Answer(answer) | Deed::OnPath(answer, ..) = &mut stored.deed
    {
        let puzzle: Puzzle = claimed.puzzle.parse().or(Err(Unfit::NoPuzzle))?;
        let scored = score(claimed, &puzzle)?;
        answer.puzzle = puzzle.to_string();
        (answer.outcome, answer.coins) = (scored.outcome as u8, scored.coins as i8);
        meeting = evidence(&scored).map(|response| (puzzle.unlabelled().to_string(), response));
    }
    Ok(Checked { id: stored.id, record: Progress::Entry(stored).encode(), meeting })
}

fn score(claimed: Entry, puzzle: &Puzzle) -> Result<Entry, Unfit> {
    let Entry { given, limit_ms, effort, .. } = claimed;
    let ratings = [claimed.rating_before, claimed.rating_after, claimed.deviation];
    if !ratings.iter().all(|logits| logits.abs() <= HIGHEST_RATING)
        || limit_ms.is_some_and(|limit| u64::from(limit) > 1000 * MAX_SECONDS)
    {
        return Err(Unfit::OutOfRange);
    }
    let is_row = |row| puzzle.contradicted(row).is_ok();
    let (outcome, sign) = match given {
        Some(row) if row == puzzle.answer() => (Outcome::Right, 1),
        Some(row) if is_row(row) => (Outcome::Wrong, -1),
        Some(_) => return Err(Unfit::NoRow),
        None if claimed.outcome == Outcome::Timeout => (Outcome::Timeout, 0),
        None => (Outcome::Skipped, 0),
    };
    let won = |stake| {
        if effort.guided { 0 } else { sign * coins::after_hints(stake, effort.hints) as i32 }
    };
    // The log does not say whether the coins stood still, as they do for a new idea and in practice.
    let fixed = won(if claimed.on_path.is_some() { 0 } else { FULL_STAKE });
    let coins =
        if claimed.coins == fixed { fixed } else { won(coins::left(effort.time_ms, limit_ms)) };
    Ok(Entry { outcome, coins, ..claimed })
}

/// A chapter's puzzles come with teaching, and one that took a hint was not solved.
fn evidence(entry: &Entry) -> Option<Response> {
    match entry {
        Entry { on_path: Some(_), .. } => None,
        _ if entry.effort.guided => None,
        _ if entry.effort.hints > 0 => Some(Response::Right(false)),
        _ => Some(entry.observation(0.0, false).response),
    }
}
