use std::collections::{BTreeSet, HashSet};

use petalogic::engine::{Board, Clue, Code, Kind, Level, Problem, Puzzle, Seed};
use proptest::prelude::*;

use crate::generator::assert_sound;
use crate::naive;
use crate::strategies::{puzzle, puzzles, seeded};

fn clues_with(puzzle: &Puzzle, dots: &str) -> Vec<Clue> {
    puzzle.clues().iter().copied().filter(|clue| clue.feedback.to_string() == dots).collect()
}

fn shows_every_kind(puzzle: &Puzzle) -> bool {
    puzzle.board().kinds().all(|kind| puzzle.clues().iter().any(|clue| clue.guess.contains(&kind)))
}

fn is_hard(puzzle: &Puzzle) -> bool {
    !(clues_with(puzzle, "or").is_empty()
        && (clues_with(puzzle, "gr").is_empty() || shows_every_kind(puzzle)))
}

fn fb_s(puzzle: &Puzzle) -> f64 {
    let term = |(dots, weight): (&str, f64)| {
        let clues = clues_with(puzzle, dots);
        let left: usize =
            clues.iter().map(|&clue| naive::answers(puzzle.board(), &[clue]).len()).sum();
        weight * left as f64 / clues.len().max(1) as f64
    };
    let size = 2.4743 * puzzle.board().kind_count() as f64 - 2.16959 * puzzle.clues().len() as f64;
    let feedback = [("oo", -8.98402), ("rr", -0.04604), ("gr", 0.70094), ("or", 1.83475)].map(term);
    -10.28256 + size - 5.02605 * f64::from(shows_every_kind(puzzle)) + feedback.iter().sum::<f64>()
}

/// From 1, with ties sharing their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |&value: &f64| {
        (sorted.partition_point(|&v| v < value) + sorted.partition_point(|&v| v <= value) + 1)
            as f64
            / 2.0
    };
    values.iter().map(rank).collect()
}

#[test]
fn on_two_places_it_agrees_with_the_childrens_data() {
    let drawn: Vec<_> = Board::garden()
        .filter(|board| board.places() == 2)
        .flat_map(|board| puzzles(board, 1000))
        .collect();
    let distinct: Vec<_> = drawn.iter().cloned().collect::<HashSet<_>>().into_iter().collect();
    for sample in [drawn, distinct] {
        let ours =
            ranks(&sample.iter().map(|puzzle| puzzle.difficulty().logits()).collect::<Vec<_>>());
        let hard: Vec<_> = sample
            .iter()
            .zip(&ours)
            .filter(|(puzzle, _)| is_hard(puzzle))
            .map(|(_, rank)| rank)
            .collect();
        let (all, count) = (sample.len() as f64, hard.len() as f64);
        let auc =
            (hard.into_iter().sum::<f64>() - count * (count + 1.0) / 2.0) / (count * (all - count));

        let theirs = ranks(&sample.iter().map(fb_s).collect::<Vec<_>>());
        let mean = (all + 1.0) / 2.0;
        let product = |a: &[f64], b: &[f64]| {
            a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>()
        };
        let correlation =
            product(&ours, &theirs) / (product(&ours, &ours) * product(&theirs, &theirs)).sqrt();
        println!("{all} puzzles: AUC {auc:.3}, rank correlation {correlation:.3}");
        assert!(auc >= 0.95 && correlation >= 0.8);
    }
}

#[test]
fn every_level_has_many_fair_puzzles_of_several_sorts() {
    for level in Level::all() {
        let puzzles: HashSet<_> = (0..300).map(|index| level.puzzle(Seed(7), index)).collect();
        assert!(
            puzzles.len() >= if level.number() <= 10 { 20 } else { 200 },
            "{level}: {}",
            puzzles.len()
        );
        assert!(
            puzzles.iter().all(|puzzle| puzzle.difficulty().level() == level && puzzle.is_fair())
        );
        assert_sound(&level.puzzle(Seed(7), 0));
        let boards: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.board()).collect();
        let techniques: BTreeSet<_> =
            puzzles.iter().flat_map(Puzzle::explain).map(|step| step.technique()).collect();
        assert!(boards.len() >= 2 && techniques.len() >= 2, "{level}: {boards:?} {techniques:?}");
    }
}

#[test]
fn a_level_of_the_first_release_still_means_about_the_same() {
    let mut shifts = [0.0; 31];
    for line in include_str!("../golden/levels-v1.tsv").lines() {
        let (level, puzzle) = line.split_once('\t').unwrap();
        let (then, puzzle): (u8, Puzzle) = (level.parse().unwrap(), puzzle.parse().unwrap());
        shifts[usize::from(then)] +=
            (f64::from(puzzle.difficulty().level().number()) - f64::from(then)) / 30.0;
    }
    println!("mean shift by level: {shifts:.1?}");
    assert!(
        shifts[..=10].iter().all(|shift| shift.abs() < 0.5)
            && shifts.iter().all(|shift| shift.abs() < 3.0)
    );
}

#[test]
fn a_riddle_that_takes_one_easy_thought_is_of_a_middling_level() {
    let puzzle: Puzzle = "3x10n.BHA-grr.IBE-oor.CDG-rrr.JFI-ggr".parse().unwrap();
    assert!(puzzle.difficulty().level().number() <= 17);
}

#[test]
fn levels_cut_the_scale_evenly() {
    for (logits, level) in
        [(-9.0, 1), (-6.0, 1), (-5.59, 2), (-0.01, 15), (0.01, 16), (5.61, 30), (6.0, 30)]
    {
        assert_eq!(Level::of_logits(logits).number(), level);
    }
    assert!(Level::all().all(|level| Level::of_logits(level.logits()) == level));
    assert_eq!(puzzles("6x10".parse().unwrap(), 1)[0].difficulty().logits(), 6.0);
}

fn shuffled(count: usize) -> impl Strategy<Value = Vec<usize>> {
    Just((0..count).collect::<Vec<_>>()).prop_shuffle()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn relabelling_flowers_and_permuting_places_change_nothing(
        (places, kinds, puzzle) in puzzle().prop_flat_map(|puzzle| {
            (shuffled(puzzle.board().places()), shuffled(puzzle.board().kind_count()), Just(puzzle))
        })
    ) {
        let disguise = |clue: &Clue| {
            let guess: Vec<_> = places.iter().map(|&place| Kind::new(kinds[clue.guess[place].index()]).unwrap()).collect();
            Clue { guess: Code::new(&guess).unwrap(), ..*clue }
        };
        let twin = Puzzle::new(Problem::new(puzzle.board(), puzzle.clues().iter().map(disguise).collect()).unwrap()).unwrap();
        prop_assert_eq!(twin.difficulty(), puzzle.difficulty());
    }
}
