//! Distributions of scores, side by side and dealt at random.

use crate::engine::counting::{Distribution, Impossible, score};
use crate::engine::{Board, Seed};
use crate::text::{Language, lab};

/// Beside a board of ten places or more, a smaller one counts 100 a green too.
pub fn common_score(board: Board, own_score: u32, boards: [Board; 2]) -> u32 {
    let green = |board: Board| score(board, board.dots(1, 0));
    if green(board) == 10 && boards.map(green).contains(&100) {
        own_score / 10 * 100 + own_score % 10
    } else {
        own_score
    }
}

pub fn on_common_scale(board: Board, own: &Distribution, boards: [Board; 2]) -> Distribution {
    let rescaled = |(&score, &count)| (common_score(board, score, boards), count);
    Distribution { counts: own.counts.iter().map(rescaled).collect() }
}

/// `progress` is told the share that is done.
pub fn deal(board: Board, seed: Seed, pairs: u32, progress: &dyn Fn(f64)) -> Distribution {
    let mut random = seed.random(0);
    let mut dealt = Distribution::default();
    for pair in 0..pairs {
        let (guess, secret) = (board.random_code(&mut random), board.random_code(&mut random));
        dealt.add(score(board, board.rule().score(guess, secret)), 1);
        if pair % 10_000 == 0 {
            progress(f64::from(pair) / f64::from(pairs));
        }
    }
    dealt
}

/// In percentage points.
pub fn largest_gap(exact: &Distribution, dealt: &Distribution) -> f64 {
    let gap = |&score| (exact.percent(score) - dealt.percent(score)).abs();
    exact.counts.keys().map(gap).fold(0.0, f64::max)
}

pub fn why_impossible(language: Language, reason: Impossible) -> String {
    let message = match reason {
        Impossible::MustShare(count) => return lab::must_share(language, count),
        Impossible::LoneOrange => lab::LONE_ORANGE,
        Impossible::LastFlower => lab::LAST_FLOWER,
        Impossible::OddOranges => lab::ODD_ORANGES,
        Impossible::AllOrNone => lab::ALL_OR_NONE,
    };
    language.say(message).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_board_takes_the_scale_of_a_large_one() {
        let [small, middling, large] = [4, 5, 10].map(|places| Board::sized(places, 6));
        assert_eq!(common_score(small, 21, [small, middling]), 21);
        assert_eq!(common_score(small, 21, [small, large]), 201);
        assert_eq!(common_score(large, 201, [small, large]), 201);
    }

    #[test]
    fn dealt_pairs_approach_the_exact_counts() {
        let board = Board::sized(4, 6);
        let exact = Distribution::of(board).unwrap();
        let gap = |pairs| largest_gap(&exact, &deal(board, Seed(1), pairs, &|_| ()));
        assert!(gap(10) > 2.0 && gap(100_000) < 0.5);
    }
}
