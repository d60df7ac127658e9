//! The next hint: about a wrong mark, or else the first step of the easiest proof from the marks.

use std::rc::Rc;

use super::question::Question;
use super::{pictures, reviews};
use crate::engine::bunch::Bunch;
use crate::engine::explain::{Evidence, Known};
use crate::engine::grid::Grid;
use crate::engine::pause::Share;
use crate::engine::{Kind, Puzzle};
use crate::game::hint::{Hint, Sequel};
use crate::game::marks::{Advice, Marks};
use crate::game::page::Page;
use crate::game::spotlight::Spotlight;
use crate::game::wording;
use crate::text::{Language, hints, phrases};

/// It goes on with the last hint's proof, unless the player has noted something since.
pub async fn hint(puzzle: Rc<Puzzle>, marks: Marks, sequel: &[Evidence], done: &Share) -> Hint {
    let answer = Grid::of_code(puzzle.answer());
    let (noted, bunch) = (marks.noted, Bunch::of_cells(answer));
    if let Some(kind) = ((noted.sure - bunch) | (bunch - noted.possible)).kinds().next() {
        return wrong_in_tray(kind);
    }
    if let Some(cell) = (answer - noted.left).singly().next() {
        return wrong_cross(cell);
    }
    let known = marks.known().tidied();
    let proof = match sequel.first() {
        Some(next) if next.before() == known => sequel.to_vec(),
        _ => puzzle.prove_from(known, done).await,
    };
    match proof.split_first() {
        Some((first, rest)) => {
            Hint { sequel: Sequel(rest.into()), ..of_step(puzzle, first.clone()) }
        }
        None => {
            let page =
                Page::new(Spotlight::default(), |language| language.say(hints::ALL_FOUND).into());
            Hint::new(vec![page], Vec::new(), Advice::Learn(Known::of_cells(answer)))
        }
    }
}

fn of_step(puzzle: Rc<Puzzle>, evidence: Evidence) -> Hint {
    let rows = evidence.rows();
    let question = Question::about(&evidence, puzzle.all_that_follows(&rows, evidence.before()));
    let looking = pictures::looking(&puzzle, &evidence, &rows);
    let choices = question.choices();
    let mut pages = vec![Page::new(looking, move |language| {
        [wording::where_to_look(language, &rows), question.words(language)].join(" ")
    })];
    match evidence {
        Evidence::Deduction(deduction) => {
            let puzzle = puzzle.clone();
            pages.push(Page::new(pictures::reason(&puzzle, &deduction), move |language| {
                wording::reason(language, &puzzle, &deduction)
            }))
        }
        Evidence::Supposition(ref supposition) => {
            pages.extend(reviews::scenes(&puzzle, supposition))
        }
    }
    let advice = Advice::Learn(evidence.after());
    pages.push(Page::new(
        pictures::change(&puzzle, &evidence, evidence.before(), evidence.after()),
        move |language| wording::conclusion(language, &puzzle, &evidence),
    ));
    Hint::new(pages, choices, advice)
}

fn wrong_cross(cell: Grid) -> Hint {
    let place = cell.places().sum::<usize>() + 1;
    let light = Spotlight { marks: cell.whole_places(), ..Spotlight::default() };
    let pages = vec![
        Page::new(light.clone(), move |language| hints::check_marks(language, place)),
        Page::new(light.clone(), move |language| hints::crossed_too_soon(language, place)),
        Page::new(light, move |language| hints::uncross(language, phrases::cells(language, cell))),
    ];
    Hint::new(pages, Vec::new(), Advice::Uncross(cell))
}

fn wrong_in_tray(kind: Kind) -> Hint {
    let light = |tray| Spotlight { tray, ..Spotlight::default() };
    let all = Kind::all().map(Grid::of_kind).collect();
    let pages = vec![
        Page::new(light(all), |language: Language| language.say(hints::CHECK_TRAY).into()),
        Page::new(light(Grid::of_kind(kind)), move |language| hints::wrong_half(language, kind)),
        Page::new(Spotlight::default(), move |language| hints::untray(language, kind)),
    ];
    Hint::new(pages, Vec::new(), Advice::TakeFromTray(kind))
}
