use std::collections::BTreeMap;
use std::ops::RangeInclusive;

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

fn has_counts(counts: &[RangeInclusive<u8>], code: &str) -> bool {
    ('A'..).zip(counts).all(|(letter, count)| count.contains(&(code.matches(letter).count() as u8)))
}

/// By brute force: each step finds something, and only what follows from the rows that it names.
fn assert_each_step_follows(puzzle: &Puzzle) {
    let board = puzzle.board();
    let mut left = vec![board.kinds().collect::<Vec<_>>(); board.places()];
    let most = if board.repeats() { board.places() as u8 } else { 1 };
    let mut counts = vec![0..=most; board.kind_count()];
    for step in puzzle.explain() {
        let fitting = |rows: Vec<usize>| {
            let clues: Vec<_> = rows.iter().map(|&index| puzzle.clues()[index]).collect();
            naive::answers(board, &clues).into_iter().filter(|code| holds(&left, code))
        };
        let (left_after, counts_after) = (step.left(), step.counts());
        for code in fitting(step.clues()) {
            assert!(holds(&left_after, &code), "{puzzle}: {code} in {step:?}");
        }
        for code in fitting(step.reads()).filter(|code| has_counts(&counts, code)) {
            let is_kept = holds(&left_after, &code) && has_counts(&counts_after, &code);
            assert!(is_kept, "{puzzle}: {code} in {step:?}");
        }
        assert!(step.reads().iter().all(|row| step.clues().contains(row)));
        let narrows = |(old, new): (&RangeInclusive<u8>, &RangeInclusive<u8>)| {
            old.contains(new.start()) && old.contains(new.end())
        };
        assert!(counts.iter().zip(&counts_after).all(narrows), "{puzzle}: {step:?}");
        let is_within =
            |(old, new): (&Vec<Kind>, &Vec<Kind>)| new.iter().all(|kind| old.contains(kind));
        assert!(left.iter().zip(&left_after).all(is_within), "{puzzle}: {step:?}");
        assert!((&left, &counts) != (&left_after, &counts_after), "{puzzle}: {step:?}");
        (left, counts) = (left_after, counts_after);
    }
    assert_finishes(puzzle);
}

#[test]
fn proofs_on_the_twenty_boards_are_valid_and_read_few_rows() {
    let mut checked = BTreeMap::new();
    for board in Board::garden() {
        let mut steps = Vec::new();
        for (index, puzzle) in puzzles(board, 400).iter().enumerate() {
            let proof = puzzle.explain();
            // So that the rare techniques are checked often too.
            if index < 25 || proof.iter().any(|step| checked.get(&step.technique()) < Some(&30)) {
                assert_each_step_follows(puzzle);
                proof.iter().for_each(|step| *checked.entry(step.technique()).or_insert(0) += 1);
            }
            assert_finishes(puzzle);
            steps.extend(proof);
        }
        let short = steps.iter().filter(|step| step.reads().len() <= 2).count();
        assert!(short * 100 >= steps.len() * 95, "{board}: {short} of {}", steps.len());
    }
    assert!(checked.keys().eq(Technique::ALL), "{checked:?}");
}

#[test]
fn the_largest_puzzles_are_proved_too() {
    for board in ["6x10", "6x10p", "6x10e", "6x10n", "6x6ne", "1x10"] {
        puzzles(board.parse().unwrap(), 2).iter().for_each(assert_finishes);
    }
    assert_finishes(&include_str!("../golden/6x10e-64-clues.txt").trim().parse().unwrap());
}

#[test]
fn a_proof_takes_the_easiest_way_and_no_step_that_it_does_not_need() {
    for (puzzle, techniques) in [
        ("2x3.AB-oo", &["all-orange"][..]),
        ("2x3.AB-gr.AC-gr", &["compare-places", "greens-needed"]),
        ("2x3.AA-rr.AB-rr", &["all-red"]),
        (
            "3x10n.BHA-grr.IBE-oor.CDG-rrr.JFI-ggr",
            &["rows-together", "greens-needed", "greens-needed"],
        ),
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
