//! Inputs for the property tests, which run from a fixed seed.

use petalogic::engine::{Board, Clue, Generator, Problem, Puzzle, Rule, Seed};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub const RULES: [Rule; 3] = [Rule::Standard, Rule::Paper, Rule::Exact];

pub fn seeded(cases: u32) -> ProptestConfig {
    let config = ProptestConfig::with_cases(cases);
    ProptestConfig { rng_seed: RngSeed::Fixed(2012), failure_persistence: None, ..config }
}

/// Boards of every sort that are small enough for the naive scorer.
pub fn small_board() -> impl Strategy<Value = Board> {
    (1..=6usize, 2..=10usize, any::<bool>(), select(&RULES[..])).prop_filter_map(
        "a small board",
        |(places, kinds, repeats, rule)| {
            let board = Board::new(places, kinds).ok()?.with_rule(rule);
            let board = if repeats { board } else { board.without_repeats().ok()? };
            (board.code_count() <= 3000).then_some(board)
        },
    )
}

/// Most clues are true of one secret, so problems with no answer, one and several all occur.
pub fn problem() -> impl Strategy<Value = Problem> {
    let row = (any::<Index>(), prop::option::weighted(0.1, any::<Index>()));
    (small_board(), any::<Index>(), prop::collection::vec(row, 0..8)).prop_map(
        |(board, secret, rows)| {
            let codes: Vec<_> = board.codes().collect();
            let clues = rows.into_iter().map(|(guess, other_secret)| {
                let guess = *guess.get(&codes);
                let secret = *other_secret.unwrap_or(secret).get(&codes);
                Clue { guess, feedback: board.rule().score(guess, secret) }
            });
            Problem::new(board, clues.collect()).unwrap()
        },
    )
}

pub fn puzzles(board: Board, count: u64) -> Vec<Puzzle> {
    let generator = Generator::new(board).unwrap();
    (0..count).map(|index| generator.puzzle(Seed(42), index)).collect()
}

/// As the generator makes them, or as a person might write them: unfair, and with spare clues.
pub fn puzzle() -> impl Strategy<Value = Puzzle> {
    let generated = (small_board(), any::<u64>())
        .prop_map(|(board, seed)| Generator::new(board).unwrap().puzzle(Seed(seed), 0));
    prop_oneof![
        generated,
        problem().prop_filter_map("one answer", |problem| Puzzle::new(problem).ok())
    ]
}
