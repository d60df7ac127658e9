//! What stands beside the tree: the order of the clues, the measures, and the formulas.

use yew::prelude::*;

use super::tableau_page::Action;
use crate::engine::{ClueOrder, Formula, Puzzle, Tableau};
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, Message, flowers, lab};
use crate::web::components::clues;
use crate::web::components::markup::{group, paragraph, text};
use crate::web::kit::form::{button, sign_button};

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
        button(word.get(language), send.reform(move |_| Action::Sort(order)))
    };
    html! {
        <section>
            <h2>{ text("", lab::ORDER.get(language)) }</h2>
            { (0..count).map(row).collect::<Vec<_>>() }
            { group("controls", vec![sort(&lab::PAPERS_ORDER, ClueOrder::Paper), sort(&lab::BEST_ORDER, ClueOrder::Best)]) }
        </section>
    }
}

pub fn measures(language: Language, tableau: &Tableau) -> Html {
    let size = lab::SIZE.fill(
        language,
        [&tableau.node_count(), &tableau.branch_count(), &tableau.open_count(), &tableau.depth()],
    );
    let headings = [&lab::DOTS, &lab::NODES, &lab::BRANCHES]
        .map(|word| html! { <th scope="col">{ text("", word.get(language)) }</th> });
    let work = tableau
        .work()
        .iter()
        .map(|work| (flowers::dots(language, work.feedback), work.nodes, work.branches));
    let rows = [(lab::ROOT.fill(language, []), 1, 1)].into_iter().chain(work).map(
        |(name, nodes, branches)| {
            html! {
                <tr>
                    <th scope="row">{ text("", name) }</th>
                    <td>{ text("", nodes.to_string()) }</td>
                    <td>{ text("", branches.to_string()) }</td>
                </tr>
            }
        },
    );
    html! {
        <section>
            <h2>{ text("", lab::MEASURES.get(language)) }</h2>
            <div role="status" data-testid="tableau-size">{ paragraph("", size) }</div>
            <table>
                <thead><tr>{ Vec::from(headings) }</tr></thead>
                <tbody>{ rows.collect::<Vec<_>>() }</tbody>
            </table>
        </section>
    }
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
    html! {
        <>
            <details>
                <summary>{ text("", lab::ABOUT.get(language)) }</summary>
                { paragraph("", lab::INTRODUCTION.get(language)) }
            </details>
            <details>
                <summary>{ text("", lab::FORMULAS.get(language)) }</summary>
                { paragraph("", names.join(", ")) }
                { formulas.collect::<Vec<_>>() }
            </details>
        </>
    }
}
