//! The words of hints, crossing out, and "show me why".

use super::proof;
use super::puzzle::solution;
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Technique};
use crate::game::hint::{Advice, Hint, Stage};
use crate::game::review::{Page, Review};
use crate::text::{Language, help, phrases};

/// The flowers that are left for a place, by name.
pub fn left_for(language: Language, left: Grid, place: usize) -> String {
    match &left.at(place).kinds().collect::<Vec<_>>()[..] {
        [] => language.say(help::NOTHING).to_owned(),
        kinds => phrases::names(language, kinds),
    }
}

pub fn hint(language: Language, puzzle: &Puzzle, hint: &Hint) -> String {
    match (&hint.advice, hint.stage) {
        (Advice::Step(step, _), Stage::Look) => proof::where_to_look(language, step),
        (Advice::Step(_, scenes), Stage::Tell(index)) => {
            proof::scene(language, puzzle, &scenes[index])
        }
        (Advice::Step(step, _), Stage::Draw) => proof::conclusion(language, puzzle, step),
        (Advice::WrongMark(place), Stage::Look) => help::check_marks(language, place + 1),
        (Advice::WrongMark(place), Stage::Tell(_)) => help::crossed_too_soon(language, place + 1),
        (Advice::WrongMark(place), Stage::Draw) => help::uncross(
            language,
            phrases::cells(language, Grid::of_code(puzzle.answer()).at(*place)),
        ),
        (Advice::AllFound, _) => language.say(help::ALL_FOUND).to_owned(),
    }
}

pub fn review(language: Language, review: &Review) -> String {
    let answer = &review.answer;
    match review.page() {
        Page::Comparison(_) => {
            help::compare(language, phrases::rows(language, &answer.contradicted()))
        }
        Page::Scene(scene) => proof::scene(language, &answer.puzzle, scene),
        Page::Step(step) if step.technique() == Technique::Suppose => {
            proof::conclusion(language, &answer.puzzle, step)
        }
        Page::Step(step) => proof::whole_step(language, &answer.puzzle, step),
        Page::Answer => solution(language, answer),
    }
}
