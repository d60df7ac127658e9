use petalogic::engine::{
    Board, Clue, ClueOrder, Feedback, Formula, Problem, Puzzle, Rule, Tableau, TableauError,
};
use proptest::prelude::*;

use crate::strategies::{RULES, puzzle, puzzles, seeded};

fn every_feedback(places: u8) -> impl Iterator<Item = Feedback> {
    (0..=places).flat_map(move |green| {
        (0..=places - green).map(move |orange| Feedback {
            green,
            orange,
            red: places - green - orange,
        })
    })
}

fn tableau(puzzle: &str, order: ClueOrder) -> Result<Tableau, TableauError> {
    Tableau::new(&puzzle.parse().unwrap(), order)
}

#[test]
fn a_formulas_models_are_the_codes_that_the_scorer_accepts() {
    for board in Board::garden().filter(|board| board.code_count() <= 256) {
        for (guess, rule) in board.codes().flat_map(|guess| RULES.map(|rule| (guess, rule))) {
            for feedback in every_feedback(board.places() as u8)
                .filter(|dots| rule != Rule::Exact || dots.orange == 0)
            {
                let formula = Formula::of_clue(&Clue { guess, feedback }, rule).unwrap();
                for code in board.codes() {
                    assert_eq!(
                        formula.is_true_of(code),
                        rule.score(guess, code) == feedback,
                        "{guess}-{feedback} {rule:?} {code}"
                    );
                }
            }
        }
    }
}

/// The last is the paper's Example 1.
#[test]
fn the_two_place_formulas_come_out_as_printed() {
    for (clue, printed) in [
        ("AB-oo", "1≠A ∧ 2≠B ∧ 1=B ∧ 2=A"),
        ("AB-rr", "1≠A ∧ 2≠B ∧ 1≠B ∧ 2≠A"),
        ("AB-gr", "(1=A ∧ 2≠B) ∨ (2=B ∧ 1≠A)"),
        ("AB-or", "(1≠A ∧ 2≠B) ∧ ((1=B ∧ 2≠A) ∨ (2=A ∧ 1≠B))"),
    ] {
        for rule in [Rule::Paper, Rule::Standard] {
            assert_eq!(
                Formula::of_clue(&clue.parse().unwrap(), rule).unwrap().to_string(),
                printed
            );
        }
    }
}

#[test]
fn small_trees_measure_as_when_drawn_on_paper() {
    let measures =
        |tree: Tableau| (tree.node_count(), tree.branch_count(), tree.open_count(), tree.depth());
    assert_eq!(measures(tableau("2x3.AB-oo", ClueOrder::Given).unwrap()), (2, 1, 1, 1));
    assert_eq!(measures(tableau("2x3.AB-gr.AC-gr", ClueOrder::Given).unwrap()), (7, 4, 1, 2));
    assert_eq!(measures(tableau("2x3.AB-or.CA-or", ClueOrder::Given).unwrap()), (8, 3, 1, 4));

    let tree = tableau("2x4.CA-or.AA-gr.CD-rr.BA-oo", ClueOrder::Paper).unwrap();
    let work: Vec<_> = tree
        .work()
        .iter()
        .map(|work| (work.feedback.to_string(), work.nodes, work.branches))
        .collect();
    assert_eq!(
        work,
        [("oo".into(), 1, 0), ("rr".into(), 1, 0), ("gr".into(), 2, 1), ("or".into(), 3, 1)]
    );
}

fn permutations(clues: &[Clue]) -> Vec<Vec<Clue>> {
    if clues.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |first: usize| {
        let rest = [&clues[..first], &clues[first + 1..]].concat();
        permutations(&rest).into_iter().map(move |tail| [&[clues[first]], &tail[..]].concat())
    };
    (0..clues.len()).flat_map(starting_with).collect()
}

#[test]
fn the_best_order_is_the_best_of_all_orders() {
    for board in ["2x5", "3x4", "4x4", "4x4p", "5x3", "3x5n", "3x3e"] {
        for puzzle in puzzles(board.parse().unwrap(), 15) {
            let nodes = |clues| {
                let reordered = Puzzle::new(Problem::new(puzzle.board(), clues).unwrap()).unwrap();
                Tableau::new(&reordered, ClueOrder::Given).unwrap().node_count()
            };
            let fewest = permutations(puzzle.clues()).into_iter().map(nodes).min();
            assert_eq!(
                Some(Tableau::new(&puzzle, ClueOrder::Best).unwrap().node_count()),
                fewest,
                "{puzzle}"
            );
        }
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_eq!(
        tableau("6x2.AAAAAA-rrrrrr", ClueOrder::Given).unwrap_err(),
        TableauError::TooManyPlaces(6)
    );
    let long = format!("2x3{}", ".AB-oo".repeat(11));
    assert_eq!(tableau(&long, ClueOrder::Best).unwrap_err(), TableauError::TooManyClues(11));
    let bushy = format!("5x5{}.ABCDE-ggggg", ".AABBC-goorr".repeat(30));
    assert_eq!(tableau(&bushy, ClueOrder::Given).unwrap_err(), TableauError::TooManyNodes);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_puzzles_formula_has_one_model_and_its_tree_an_open_branch(puzzle in puzzle()) {
        prop_assume!(puzzle.board().places() <= Tableau::MAX_PLACES);
        let formula = Formula::of_problem(&puzzle).unwrap();
        prop_assert!(puzzle.board().codes().filter(|&code| formula.is_true_of(code)).eq([puzzle.answer()]));
        let tree = Tableau::new(&puzzle, ClueOrder::Paper).unwrap();
        prop_assert!(tree.open_count() >= 1);
        if puzzle.board().repeats() {
            prop_assert_eq!(1 + tree.work().iter().map(|work| work.nodes).sum::<usize>(), tree.node_count());
            prop_assert_eq!(1 + tree.work().iter().map(|work| work.branches).sum::<usize>(), tree.branch_count());
        }
    }
}
