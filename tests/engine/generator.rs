use std::collections::BTreeMap;

use petalogic::engine::{Board, Generator, Level, Puzzle, Rule, Seed, Solutions};
use proptest::prelude::*;

use crate::naive;
use crate::strategies::{seeded, small_board};

/// By brute force: the answer is the only one under each rule that counts, and no clue is spare.
pub fn assert_sound(puzzle: &Puzzle) {
    let rules = match puzzle.board().rule() {
        Rule::Standard => vec![Rule::Standard, Rule::Paper],
        rule => vec![rule],
    };
    let answers = |rule, clues: &[_]| naive::answers(puzzle.board().with_rule(rule), clues);
    for &rule in &rules {
        assert_eq!(answers(rule, puzzle.clues()), [puzzle.answer().to_string()], "{puzzle}");
    }
    for (index, clue) in puzzle.clues().iter().enumerate() {
        assert_ne!(clue.guess, puzzle.answer(), "{puzzle} gives its answer away");
        let mut others = puzzle.clues().to_vec();
        others.remove(index);
        assert!(rules.iter().any(|&rule| answers(rule, &others).len() > 1), "{puzzle}: {clue}");
    }
}

#[test]
fn puzzles_on_the_twenty_boards_are_fair_and_short() {
    for board in Board::garden() {
        let generator = Generator::new(board).unwrap();
        for index in 0..2000 {
            let puzzle = generator.puzzle(Seed(1), index);
            assert!(puzzle.clues().len() <= 6 && puzzle.is_fair(), "{puzzle}");
            if index < 40 {
                assert_sound(&puzzle);
            }
        }
    }
}

#[test]
fn the_largest_boards_have_one_answer() {
    for board in ["6x10", "6x10p", "6x10e", "6x10n", "6x10ne", "1x10", "6x2e"] {
        let generator = Generator::new(board.parse().unwrap()).unwrap();
        for index in 0..5 {
            let puzzle = generator.puzzle(Seed(2), index);
            assert_eq!(puzzle.solve(), Solutions::One(puzzle.answer()), "{puzzle}");
        }
    }
    assert!(Generator::new("7x2".parse().unwrap()).is_err());
}

#[test]
fn secrets_are_uniform() {
    for board in ["1x5", "2x2", "3x4", "4x5", "3x5n"] {
        let board: Board = board.parse().unwrap();
        let generator = Generator::new(board).unwrap();
        let mut seen: BTreeMap<_, f64> = board.codes().map(|code| (code, 0.0)).collect();
        for index in 0..100 * board.code_count() {
            *seen.get_mut(&generator.puzzle(Seed(3), index).answer()).unwrap() += 1.0;
        }
        let chi_square: f64 = seen.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        let freedom = (seen.len() - 1) as f64;
        assert!(chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{board}: {chi_square}");
    }
}

/// The browser tests read the same file, which shows that wasm makes the same puzzles.
#[test]
fn seeds_give_the_recorded_puzzles() {
    let read = |text| serde_json::from_str::<Vec<serde_json::Value>>(text).unwrap();
    // A level's series changes with the way that difficulty is predicted.
    let boards = read(include_str!("../golden/seeds.json")).into_iter();
    let boards = boards.filter(|series| series["board"].is_string());
    for series in boards.chain(read(include_str!("../golden/level-seeds.json"))) {
        let generator =
            series["board"].as_str().map(|board| Generator::new(board.parse().unwrap()).unwrap());
        let level = series["level"].as_u64().and_then(|level| Level::new(level as u8));
        let seed = Seed(series["seed"].as_str().unwrap().parse().unwrap());
        for (index, expected) in (0..).zip(series["puzzles"].as_array().unwrap()) {
            let on_board = generator.as_ref().map(|generator| generator.puzzle(seed, index));
            let puzzle = on_board.unwrap_or_else(|| level.unwrap().puzzle(seed, index));
            assert_eq!(puzzle.to_string(), expected.as_str().unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_board_and_seed_give_a_sound_puzzle(board in small_board(), seed: u64, index: u64) {
        assert_sound(&Generator::new(board).unwrap().puzzle(Seed(seed), index));
    }
}
