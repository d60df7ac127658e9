use std::collections::BTreeSet;

use petalogic::engine::{Board, Code, Kind, Puzzle, Technique};
use proptest::prelude::*;

use crate::naive;
use crate::strategies::{puzzle, puzzles, seeded};

fn holds(left: &[Vec<Kind>], code: &str) -> bool {
    code.parse::<Code>().unwrap().iter().zip(left).all(|(kind, kinds)| kinds.contains(kind))
}

fn assert_finishes(puzzle: &Puzzle) {
    let answer: Vec<_> = puzzle.answer().iter().map(|&kind| vec![kind]).collect();
    assert_eq!(puzzle.explain().last().unwrap().left(), answer, "{puzzle}");
}

/// By brute force: each step crosses something out, and only what its own clues rule out.
fn assert_each_step_follows(puzzle: &Puzzle) {
    let mut before = vec![puzzle.board().kinds().collect::<Vec<_>>(); puzzle.board().places()];
    for step in puzzle.explain() {
        let cited: Vec<_> = step.clues().iter().map(|&index| puzzle.clues()[index]).collect();
        let after = step.left();
        for code in naive::answers(puzzle.board(), &cited) {
            assert_eq!(holds(&before, &code), holds(&after, &code), "{puzzle}: {code} in {step:?}");
        }
        assert!(after.concat().len() < before.concat().len(), "{puzzle}: {step:?}");
        before = after;
    }
    assert_finishes(puzzle);
}

#[test]
fn proofs_on_the_twenty_boards_are_valid_and_cite_few_clues() {
    let mut used = BTreeSet::new();
    for board in Board::garden() {
        let puzzles = puzzles(board, 400);
        puzzles[..25].iter().for_each(assert_each_step_follows);
        puzzles.iter().for_each(assert_finishes);
        let steps: Vec<_> = puzzles.iter().flat_map(Puzzle::explain).collect();
        let short = steps.iter().filter(|step| (1..=2).contains(&step.clues().len())).count();
        assert!(short * 100 >= steps.len() * 97, "{board}: {short} of {}", steps.len());
        used.extend(steps.iter().map(|step| step.technique()));
    }
    assert!(used.iter().eq(Technique::ALL), "{used:?}");
}

#[test]
fn the_largest_puzzles_are_proved_too() {
    for board in ["6x10", "6x10p", "6x10e", "6x10n", "6x6ne", "1x10"] {
        puzzles(board.parse().unwrap(), 2).iter().for_each(assert_finishes);
    }
}

#[test]
fn the_easiest_technique_comes_first() {
    for (puzzle, techniques) in [
        ("2x3.AB-oo", &["all-orange"][..]),
        ("2x3.AB-gr.AC-gr", &["compare-places", "greens-needed"]),
        ("2x4.AA-gr.AB-or.CB-rr", &["all-red", "no-green", "count-kind"]),
    ] {
        let steps = puzzle.parse::<Puzzle>().unwrap().explain();
        let names: Vec<_> = steps.iter().map(|step| step.technique().name()).collect();
        assert_eq!(names, techniques, "{puzzle}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_puzzle_under_any_rule_gets_a_valid_proof(puzzle in puzzle()) {
        assert_each_step_follows(&puzzle);
    }
}
