use std::rc::Rc;

use super::hints::{hint, ready};
use crate::engine::pause::{Share, finish};
use crate::engine::{Generator, Puzzle, Seed};
use crate::game::answer::Answer;
use crate::game::reveal::Reveal;
use crate::game::review::Review;
use crate::game::telling;
use crate::game::ties::Colour;

fn review(puzzle: Puzzle) -> Review {
    finish(telling::review(Answer::unscored(Rc::new(puzzle), None), &Share::default()))
}

#[test]
fn every_line_ties_a_flower_to_a_dot_of_its_own_that_it_can_get() {
    let mut lines = 0;
    for board in ["2x4", "4x3", "5x5", "4x3p", "4x4e", "3x8n"] {
        let generator = Generator::new(board.parse().unwrap()).unwrap();
        for puzzle in (0..120).map(|index| generator.puzzle(Seed(1), index)) {
            let (answer, review) = (puzzle.answer(), review(puzzle.clone()));
            let pages = review.pages.iter().filter(|page| page.light.supposed.is_empty());
            for row in pages.flat_map(|page| &page.light.rows) {
                let clue = puzzle.clues()[row.index];
                let (green, hits) = (clue.feedback.green.into(), clue.feedback.hits().into());
                for tie in &row.ties {
                    let (is_green, is_in) = (
                        clue.guess[tie.place] == answer[tie.place],
                        answer.contains(&clue.guess[tie.place]),
                    );
                    let is_true = match tie.colour {
                        Colour::Green => is_green && tie.dot < green,
                        Colour::Orange => !is_green && is_in && (green..hits).contains(&tie.dot),
                        Colour::Red => !is_green && tie.dot >= hits,
                        Colour::GreenOrOrange => is_in && tie.dot < hits,
                    };
                    assert!(
                        is_true && row.ties.iter().filter(|it| it.dot == tie.dot).count() == 1,
                        "{puzzle} {row:?}"
                    );
                    lines += 1;
                }
            }
        }
    }
    assert!(lines > 5000, "{lines}");
}

#[test]
fn compared_rows_stand_together_with_each_flower_of_their_difference_lit() {
    let mut table = ready("puzzle=3x5.ABC-orr.CDD-grr.BAE-ggr");
    hint(&mut table);
    let light = table.turn().spotlight();
    let lit = |row| {
        light
            .row(row)
            .unwrap()
            .flowers
            .cells()
            .map(|(at, kind)| (at, kind.letter()))
            .collect::<Vec<_>>()
    };
    assert_eq!((light.order(3), lit(0), lit(2)), (vec![0, 2, 1], vec![(2, 'C')], vec![(2, 'E')]));
}

#[test]
fn a_class_sees_the_bare_puzzle_first_and_stops_at_the_answer() {
    let review = review("2x3.AB-gr.AC-gr".parse().unwrap());
    let bare = Reveal::new(false);
    assert_eq!((bare.of(&review), bare.turned(&review, -1)), (None, None));
    let shown: Vec<_> = std::iter::successors(Some(bare), |now| now.turned(&review, 1)).collect();
    assert_eq!((shown.len(), shown[1].turned(&review, -1)), (review.pages.len() + 1, Some(bare)));
}
