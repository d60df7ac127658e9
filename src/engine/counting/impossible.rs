//! The scores that no pair of codes has, and why.

use super::{Distribution, score};
use crate::engine::{Board, Feedback, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// One flower is not green, and it has no other place to belong in.
    LoneOrange,
    /// Without repeats, two codes share at least this many flowers.
    MustShare(usize),
    /// Every kind is used once, so the last flower has only its own place left.
    LastFlower,
    /// With two kinds, oranges come in swapped pairs.
    OddOranges,
    /// With two kinds under the paper's rule, those that are not green are all orange or all red.
    AllOrNone,
}

pub fn impossible_scores(board: Board, distribution: &Distribution) -> Vec<(Feedback, Impossible)> {
    let reason = |dots: Feedback| match board.rule() {
        _ if dots.is_lone_orange() => Impossible::LoneOrange,
        Rule::Exact => Impossible::LastFlower,
        _ if !board.repeats() => Impossible::MustShare(2 * board.places() - board.kind_count()),
        Rule::Standard => Impossible::OddOranges,
        Rule::Paper => Impossible::AllOrNone,
    };
    board
        .all_dots()
        .filter(|&dots| distribution.count(score(board, dots)) == 0)
        .map(|dots| (dots, reason(dots)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reason_holds_where_it_is_given() {
        let sizes =
            (1..=8).flat_map(|places| (2..=10).map(move |kinds| format!("{places}x{kinds}")));
        let names = sizes
            .flat_map(|size| ["", "p", "e", "n", "ne"].map(|suffix| format!("{size}{suffix}")));
        let boards = names.filter_map(|name| name.parse::<Board>().ok());
        for board in boards.filter(|board| board.rule() != Rule::Paper || board.code_count() < 5000)
        {
            for (dots, reason) in impossible_scores(board, &Distribution::of(board).unwrap()) {
                let holds = match reason {
                    Impossible::LoneOrange => usize::from(dots.green) + 1 == board.places(),
                    Impossible::MustShare(count) => usize::from(dots.hits()) < count,
                    Impossible::LastFlower => dots.red == 1 && board.kind_count() == board.places(),
                    Impossible::OddOranges => board.kind_count() == 2 && dots.orange % 2 == 1,
                    Impossible::AllOrNone => {
                        board.kind_count() == 2 && dots.orange > 0 && dots.red > 0
                    }
                };
                assert!(holds, "{board} {dots} {reason:?}");
            }
        }
    }
}
