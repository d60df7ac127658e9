//! Choosing a board part by part.

use std::ops::RangeInclusive;

use crate::engine::{Board, BoardError, Kind, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChange {
    Places(usize),
    Kinds(usize),
    Rule(Rule),
    Repeats(bool),
}

impl BoardChange {
    /// Without repeats, the kinds grow to fill the places. None if there are not so many.
    pub fn made_to(self, board: Board) -> Option<Board> {
        let (mut places, mut kinds) = (board.places(), board.kind_count());
        let (mut rule, mut repeats) = (board.rule(), board.repeats());
        match self {
            Self::Places(count) => places = count,
            Self::Kinds(count) => kinds = count,
            Self::Rule(chosen) => rule = chosen,
            Self::Repeats(allowed) => repeats = allowed,
        }
        let kinds = if repeats { kinds } else { kinds.max(places).min(Kind::COUNT) };
        let board = Board::sized(places as u8, kinds as u8).with_rule(rule);
        if repeats { Some(board) } else { board.without_repeats().ok() }
    }
}

/// The numbers of kinds that go with the board's other parts.
pub fn kind_counts(board: Board) -> RangeInclusive<usize> {
    (if board.repeats() { 2 } else { board.places().max(2) })..=Kind::COUNT
}

pub fn within(board: Board, most_places: usize) -> Result<Board, BoardError> {
    if board.places() <= most_places { Ok(board) } else { Err(BoardError::Places) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_part_changes_and_the_others_follow_only_where_they_must() {
        for (board, change, changed) in [
            ("4x6ne", BoardChange::Kinds(8), "4x8ne"),
            ("4x6n", BoardChange::Rule(Rule::Paper), "4x6np"),
            ("4x4n", BoardChange::Places(6), "6x6n"),
            ("5x3", BoardChange::Repeats(false), "5x5n"),
            ("5x5n", BoardChange::Repeats(true), "5x5"),
        ] {
            assert_eq!(change.made_to(board.parse().unwrap()).unwrap().to_string(), changed);
        }
        assert_eq!(BoardChange::Repeats(false).made_to(Board::sized(12, 4)), None);
        assert_eq!(BoardChange::Places(12).made_to("4x10n".parse().unwrap()), None);
        assert_eq!(kind_counts("4x6n".parse().unwrap()), 4..=10);
    }
}
