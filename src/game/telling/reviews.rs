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
use crate::text::{Language, hints, phrases};

/// After a wrong answer, it first shows the dots that this would have got.
pub async fn review(answer: Answer, done: &Share) -> Review {
    let mut pages = Vec::new();
    if let Some(given) = answer.given.filter(|_| answer.outcome == Outcome::Wrong) {
        let clashes = answer.contradicted();
        let light =
            Spotlight { compared: Some(given), clashes: clashes.clone(), ..Spotlight::default() };
        pages.push(Page::new(light, move |language| {
            hints::compare(language, phrases::rows(language, &clashes))
        }));
    }
    for step in answer.puzzle.prove(done).await {
        if let Evidence::Supposition(supposition) = &step.evidence {
            pages.extend(scenes(&answer.puzzle, supposition));
        }
        pages.extend(of_step(answer.puzzle.clone(), step.evidence));
    }
    let (known, told) = (Known::of_cells(Grid::of_code(answer.puzzle.answer())), answer.clone());
    let light = Spotlight { known: Some(known), ..Spotlight::default() };
    pages.push(Page::new(light, move |language| wording::solution(language, &told)));
    Review { answer, pages: pages.into(), position: 0 }
}

/// Where a step uses up a kind and so fills more places, that gets a page of its own.
fn of_step(puzzle: Rc<Puzzle>, evidence: Evidence) -> Vec<Page> {
    let (before, after) = (evidence.before(), evidence.after());
    let stated = before.with(evidence.facts());
    let light =
        |from, to| Spotlight { known: Some(to), ..pictures::change(&puzzle, &evidence, from, to) };
    let page = |light, parts: &'static [fn(Language, &Puzzle, &Evidence) -> String]| {
        let (puzzle, evidence) = (puzzle.clone(), evidence.clone());
        Page::new(light, move |language| {
            let parts: Vec<_> =
                parts.iter().map(|part| part(language, &puzzle, &evidence)).collect();
            parts.join(" ").trim_end().to_owned()
        })
    };
    if after.left.settled() == stated.left.settled() {
        return vec![page(light(before, after), &[wording::argument, wording::closing])];
    }
    let last = Spotlight { rows: Vec::new(), together: false, ..light(stated, after) };
    vec![page(light(before, stated), &[wording::argument]), page(last, &[wording::closing])]
}

pub fn scenes(puzzle: &Rc<Puzzle>, supposition: &Supposition) -> impl Iterator<Item = Page> {
    scene::of(supposition).into_iter().map(|scene| {
        let puzzle = puzzle.clone();
        Page::new(pictures::scene(&puzzle, &scene), move |language| {
            wording::scene(language, &puzzle, &scene)
        })
    })
}
