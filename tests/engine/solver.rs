use petalogic::engine::{Problem, Puzzle, Solutions};
use proptest::prelude::*;

use crate::naive;
use crate::strategies::{problem, seeded};

fn solve(text: &str) -> Solutions {
    text.parse::<Problem>().unwrap().solve()
}

#[test]
fn one_clue_on_two_places_leaves_the_published_number_of_codes() {
    for kinds in 4..=10 {
        assert_eq!(solve(&format!("2x{kinds}.AB-oo")), Solutions::One("BA".parse().unwrap()));
        for (dots, left) in
            [("rr", (kinds - 2) * (kinds - 2)), ("gr", 2 * (kinds - 1)), ("or", 2 * (kinds - 2))]
        {
            assert_eq!(solve(&format!("2x{kinds}.AB-{dots}")), Solutions::Several(left));
        }
    }
}

#[test]
fn counting_is_complete_up_to_a_million_codes() {
    assert_eq!(solve("6x10"), Solutions::Several(1_000_000));
    assert_eq!(solve("16x10"), Solutions::AtLeastTwo);
}

#[test]
fn a_puzzle_that_depends_on_the_rule_is_not_fair() {
    assert!("2x3.AB-gr.AC-gr".parse::<Puzzle>().unwrap().is_fair());
    assert!(!"3x3.AAB-orr.CCC-ggr.CCB-ggr".parse::<Puzzle>().unwrap().is_fair());
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_solver_counts_as_brute_force_does(problem in problem()) {
        let answers = naive::answers(problem.board(), problem.clues());
        let expected = match &answers[..] {
            [] => Solutions::None,
            [answer] => Solutions::One(answer.parse().unwrap()),
            _ => Solutions::Several(answers.len() as u64),
        };
        prop_assert_eq!(problem.solve(), expected);
        prop_assert_eq!(Puzzle::new(problem).is_ok(), answers.len() == 1);
    }

    #[test]
    fn the_check_names_the_clues_that_would_get_other_dots(problem in problem(), pick: prop::sample::Index) {
        let answer = pick.get(&naive::codes(problem.board())).clone();
        let expected: Vec<usize> = (0..problem.clues().len())
            .filter(|&index| !naive::answers(problem.board(), &problem.clues()[index..=index]).contains(&answer))
            .collect();
        prop_assert_eq!(problem.contradicted(answer.parse().unwrap()), Ok(expected));
    }
}
