//! The pages of "show me why".

use std::rc::Rc;

use super::pictures;
use crate::engine::Puzzle;
use crate::engine::explain::{Evidence, Known, Supposition};
use crate::engine::grid::Grid;
use crate::engine::pause::Share;
use crate::game::answer::{Answer, Outcome};
use crate::game::page::Page;
use crate::game::review::Review;
use crate::game::spotlight::Spotlight;
use crate::game::{scene, wording};
use crate::text::{help, phrases};

/// After a wrong answer, it first shows the dots that this would have got.
pub async fn review(answer: Answer, done: &Share) -> Review {
    let mut pages = Vec::new();
    if let Some(given) = answer.given.filter(|_| answer.outcome == Outcome::Wrong) {
        let clashes = answer.contradicted();
        let light =
            Spotlight { compared: Some(given), clashes: clashes.clone(), ..Spotlight::default() };
        pages.push(Page::new(light, move |language| {
            help::compare(language, phrases::rows(language, &clashes))
        }));
    }
    for step in answer.puzzle.prove(done).await {
        let (puzzle, evidence) = (answer.puzzle.clone(), step.evidence.clone());
        let light =
            Spotlight { known: Some(evidence.after()), ..pictures::conclusion(&puzzle, &evidence) };
        if let Evidence::Supposition(supposition) = &evidence {
            pages.extend(scenes(&puzzle, supposition));
            pages.push(Page::new(light, move |language| {
                wording::conclusion(language, &puzzle, &evidence)
            }));
        } else {
            pages.push(Page::new(light, move |language| {
                wording::whole_step(language, &puzzle, &step)
            }));
        }
    }
    let (known, told) = (Known::of_cells(Grid::of_code(answer.puzzle.answer())), answer.clone());
    let light = Spotlight { known: Some(known), ..Spotlight::default() };
    pages.push(Page::new(light, move |language| wording::solution(language, &told)));
    Review { answer, pages: pages.into(), position: 0 }
}

pub fn scenes(puzzle: &Rc<Puzzle>, supposition: &Supposition) -> impl Iterator<Item = Page> {
    scene::of(supposition).into_iter().map(|scene| {
        let puzzle = puzzle.clone();
        Page::new(pictures::scene(&puzzle, &scene), move |language| {
            wording::scene(language, &puzzle, &scene)
        })
    })
}
