//! What stands beside the tree: the order of the clues, the measures, and the formulas.

use yew::prelude::*;

use super::tableau_page::Action;
use crate::engine::{ClueOrder, Formula, Puzzle, Tableau};
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, Message, flowers, lab};
use crate::web::components::clues;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::form::{button, sign_button};
use crate::web::kit::layout::{cell, folded, headings, section, status, table};

pub fn order(language: Language, puzzle: &Puzzle, send: &Callback<Action>) -> Html {
    let count = puzzle.clues().len();
    let row = |index: usize| {
        let swap = |sign, label: &Message<1>, other: Option<usize>| {
            let on_press = other.filter(|&other| other < count).map(|other| {
                let mut order: Vec<_> = (0..count).collect();
                order.swap(index, other);
                send.reform(move |_| Action::Reorder(order.clone()))
            });
            sign_button(sign, label.fill(language, [&(index + 1)]), on_press)
        };
        let clue = clues::row(language, puzzle, index, &Spotlight::default());
        group(
            "ordered",
            vec![
                clue,
                swap("↑", &lab::EARLIER, index.checked_sub(1)),
                swap("↓", &lab::LATER, Some(index + 1)),
            ],
        )
    };
    let sort = |word: &Message, order| {
        button(language.say(word), send.reform(move |_| Action::Sort(order)))
    };
    let sorts =
        vec![sort(&lab::PAPERS_ORDER, ClueOrder::Paper), sort(&lab::BEST_ORDER, ClueOrder::Best)];
    let rows = group("", (0..count).map(row).collect());
    section(language.say(&lab::ORDER), vec![rows, group("controls", sorts)])
}

pub fn measures(language: Language, tableau: &Tableau) -> Html {
    let size = lab::SIZE.fill(
        language,
        [&tableau.node_count(), &tableau.branch_count(), &tableau.open_count(), &tableau.depth()],
    );
    let names = [&lab::DOTS, &lab::NODES, &lab::BRANCHES].map(|word| language.say(word));
    let root = vec![cell(language.say(&lab::ROOT)), cell(1), cell(1)];
    let work = tableau.work().iter().map(|work| {
        vec![cell(flowers::dots(language, work.feedback)), cell(work.nodes), cell(work.branches)]
    });
    let title = language.say(&lab::MEASURES);
    let figures = table(title, headings(&names), [root].into_iter().chain(work));
    section(title, vec![status("tableau-size", vec![size]), figures])
}

pub fn notes(language: Language, puzzle: &Puzzle) -> Html {
    let names: Vec<_> = puzzle
        .board()
        .kinds()
        .map(|kind| format!("{kind}: {}", flowers::name(language, kind)))
        .collect();
    let formulas = (1..).zip(puzzle.clues()).filter_map(|(number, clue): (usize, _)| {
        let formula = Formula::of_clue(clue, puzzle.board().rule()).ok()?;
        Some(paragraph("formula", format!("{}: {formula}", lab::CLUE.fill(language, [&number]))))
    });
    let formulas = [paragraph("", names.join(", "))].into_iter().chain(formulas).collect();
    let about = vec![paragraph("", language.say(&lab::INTRODUCTION))];
    group(
        "",
        vec![
            folded(language.say(&lab::ABOUT), about),
            folded(language.say(&lab::FORMULAS), formulas),
        ],
    )
}
