//! Distributions of scores, side by side and dealt at random.

use std::collections::BTreeMap;

use crate::engine::counting::{Distribution, Impossible, score};
use crate::engine::{Board, Seed};
use crate::text::{Language, lab};

/// The greens and the oranges that a score stands for.
pub fn dots_of(board: Board, own_score: u32) -> (u32, u32) {
    let green = score(board, board.dots(1, 0));
    (own_score / green, own_score % green)
}

/// A line of the table, and a place on the chart: the same dots on each board.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The score, or where the boards count differently, the greens and the oranges.
    pub heading: String,
    /// Each board's own score for those dots, if it has any pairs with them.
    pub scores: Vec<Option<u32>>,
}

pub fn count_alike(boards: &[(Board, Distribution)]) -> bool {
    boards.windows(2).all(|pair| dots_of(pair[0].0, 100) == dots_of(pair[1].0, 100))
}

pub fn side_by_side(boards: &[(Board, Distribution)]) -> Vec<Line> {
    let mut lines = BTreeMap::new();
    for (index, (board, all)) in boards.iter().enumerate() {
        for &score in all.counts.keys() {
            let dots @ (green, orange) = dots_of(*board, score);
            let heading =
                if count_alike(boards) { score.to_string() } else { format!("{green}+{orange}") };
            let line =
                lines.entry(dots).or_insert(Line { heading, scores: vec![None; boards.len()] });
            line.scores[index] = Some(score);
        }
    }
    lines.into_values().collect()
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
    fn the_same_dots_share_a_line_and_each_board_keeps_its_own_score() {
        let line_of = |beside: &str, heading: &str| {
            let boards = ["4x6", beside].map(|text| text.parse().unwrap());
            let lines =
                side_by_side(&boards.map(|board| (board, Distribution::of(board).unwrap())));
            lines.into_iter().find(|line| line.heading == heading).unwrap().scores
        };
        assert_eq!(line_of("5x8", "21"), [Some(21), Some(21)]);
        assert_eq!(line_of("10x6", "1+0"), [Some(10), Some(100)]);
        assert_eq!(line_of("4x6e", "1+0"), [Some(10), Some(1)]);
        assert_eq!(line_of("4x6e", "0+1"), [Some(1), None]);
    }

    #[test]
    fn dealt_pairs_approach_the_exact_counts() {
        let board = Board::sized(4, 6);
        let exact = Distribution::of(board).unwrap();
        let gap = |pairs| largest_gap(&exact, &deal(board, Seed(1), pairs, &|_| ()));
        assert!(gap(10) > 2.0 && gap(100_000) < 0.5);
    }
}
