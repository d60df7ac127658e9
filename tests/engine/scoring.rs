use petalogic::engine::{Board, Code, Rule};

use crate::naive;
use crate::strategies::RULES;

fn pairs(board: Board) -> impl Iterator<Item = (Code, Code)> {
    board.codes().flat_map(move |guess| board.codes().map(move |secret| (guess, secret)))
}

#[test]
fn every_pair_on_the_small_boards_scores_as_by_hand() {
    for board in Board::garden().filter(|board| board.code_count() <= 625) {
        for (guess, secret) in pairs(board) {
            for rule in RULES {
                let expected = naive::score(rule, &guess.to_string(), &secret.to_string());
                assert_eq!(rule.score(guess, secret).to_string(), expected);
            }
        }
    }
}

#[test]
fn a_repeated_flower_can_be_red_although_it_is_in_the_answer() {
    for rule in [Rule::Standard, Rule::Paper] {
        assert_eq!(rule.score("AA".parse().unwrap(), "AB".parse().unwrap()).to_string(), "gr");
    }
}

#[test]
fn the_two_orange_rules_differ_as_often_as_published() {
    for (board, percent) in [("1x5", 0.0), ("2x5", 0.0), ("3x5", 6.0), ("5x3", 38.0)] {
        let board: Board = board.parse().unwrap();
        let differ = |&(g, s): &(Code, Code)| Rule::Standard.score(g, s) != Rule::Paper.score(g, s);
        let share = pairs(board).filter(differ).count() as f64 / pairs(board).count() as f64;
        assert_eq!((100.0 * share).round(), percent, "{board}");
    }
}

#[test]
fn boards_list_and_count_their_codes() {
    for board in ["1x2", "3x4", "4x8n", "5x5n", "2x10"] {
        let board: Board = board.parse().unwrap();
        let codes: Vec<_> = board.codes().map(|code| code.to_string()).collect();
        assert_eq!(codes, naive::codes(board));
        assert_eq!(codes.len() as u64, board.code_count());
    }
    assert_eq!("16x10".parse::<Board>().unwrap().code_count(), 10u64.pow(16));
    assert_eq!(Board::garden().count(), 20);
}
