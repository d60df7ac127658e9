//! Which chapters are open.

use crate::engine::Puzzle;
use crate::game::chapters::{Chapter, MOST_STARS, Needs, Stars};
use crate::game::log::Entry;

/// Only this many of the hardest puzzles that were solved alone are looked at, since each takes a proof.
const LOOKED_AT: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Locked,
    Open,
    Done,
}

impl State {
    pub fn name(self) -> &'static str {
        ["locked", "open", "done"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub chapter: Chapter,
    pub state: State,
    pub stars: u8,
}

/// Every chapter is open up to the one after the furthest that is done, or that the log has earned,
/// here or `elsewhere`.
pub fn stops(stars: &Stars, log: &[Entry], elsewhere: Option<Chapter>) -> Vec<Stop> {
    let furthest = stars.furthest_done().max(earned(log)).max(elsewhere);
    let last_open = furthest.map_or(0, |chapter| chapter.index() + 1);
    let stop = |chapter: Chapter| {
        let state = match stars.of(chapter) {
            _ if stars.is_done(chapter) => State::Done,
            0 if chapter.index() > last_open => State::Locked,
            _ => State::Open,
        };
        Stop { chapter, state, stars: stars.of(chapter) }
    };
    Chapter::all().map(stop).collect()
}

/// Where the player stands: after the furthest chapter that is done, or else at the first that is not.
pub fn next(stops: &[Stop]) -> Option<Chapter> {
    let after_done =
        stops.iter().rposition(|stop| stop.state == State::Done).map_or(0, |at| at + 1);
    let open = stops[after_done..].iter().chain(stops).find(|stop| stop.state == State::Open);
    open.map(|stop| stop.chapter)
}

/// The furthest that three different puzzles reach, each solved alone in ordinary play.
pub fn earned(log: &[Entry]) -> Option<Chapter> {
    let mut solved: Vec<_> =
        log.iter().filter(|it| it.solved_alone() && it.on_path.is_none()).collect();
    solved.sort_by(|one, other| {
        other.difficulty.total_cmp(&one.difficulty).then(one.puzzle.cmp(&other.puzzle))
    });
    solved.dedup_by_key(|entry| &entry.puzzle);
    let puzzles =
        solved.iter().take(LOOKED_AT).filter_map(|entry| entry.puzzle.parse::<Puzzle>().ok());
    let mut reached: Vec<_> = puzzles.map(|puzzle| Needs::of(&puzzle).last).collect();
    reached.sort();
    reached.into_iter().nth_back(usize::from(MOST_STARS) - 1)
}
