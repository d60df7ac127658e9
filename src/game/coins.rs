//! The coins, and how they disappear with time.

use crate::engine::Board;

pub const FULL_STAKE: u32 = 20;
const UNTIMED_STAKE: u32 = 10;

pub fn usual_limit_ms(board: Board) -> u32 {
    1000 * match board.places() {
        ..=2 => 40,
        3 => 80,
        4 => 120,
        5 => 180,
        _ => 240,
    }
}

/// Rounded up, so that the last coin goes at the limit.
pub fn left(time_ms: u32, limit_ms: Option<u32>) -> u32 {
    limit_ms
        .map_or(UNTIMED_STAKE, |limit| (FULL_STAKE * limit.saturating_sub(time_ms)).div_ceil(limit))
}

pub fn ms_until_one_goes(time_ms: u32, limit_ms: u32) -> u32 {
    let gone_then = FULL_STAKE + 1 - left(time_ms, Some(limit_ms));
    (gone_then * limit_ms).div_ceil(FULL_STAKE) - time_ms
}

/// Each hint halves the coins, rounding up so that one is always left to win.
pub fn after_hints(coins: u32, hints: u32) -> u32 {
    coins.div_ceil(1 << hints.min(FULL_STAKE))
}
