//! What stands beside the tree: the order of the clues, the measures, and the formulas.

use yew::prelude::*;

use crate::engine::{Clue, ClueOrder, Formula, Puzzle, Tableau};
use crate::text::{Language, flowers, parts, phrases, tableau as words};
use crate::web::kit::{Folded, Section, SignButton, Status, Table, TableRow, cell, headings};
use crate::web::widgets::{Button, ClueRow, Text, sends};

#[derive(PartialEq, Properties)]
pub struct OrderProps {
    pub language: Language,
    pub clues: Vec<Clue>,
    /// Gives the clues' indices in their new order.
    pub on_reorder: Callback<Vec<usize>>,
    pub on_sort: Callback<ClueOrder>,
}

#[component]
pub fn Order(
    &OrderProps { language, ref clues, ref on_reorder, ref on_sort }: &OrderProps,
) -> Html {
    let count = clues.len();
    let swap = |sign, label: String, index: usize, by| {
        let other = index.wrapping_add_signed(by);
        let on_press = on_reorder.reform(move |()| {
            let mut order: Vec<_> = (0..count).collect();
            order.swap(index, other);
            order
        });
        html! { <SignButton {sign} {label} disabled={other >= count} {on_press} /> }
    };
    html! {
        <Section title={language.say(words::ORDER)}>
            <div>
                for (index, &clue) in clues.iter().enumerate() {
                    <div key={index} class="ordered">
                        <ClueRow {language} {index} {clue} />
                        { swap("↑", words::earlier(language, index + 1), index, -1) }
                        { swap("↓", words::later(language, index + 1), index, 1) }
                    </div>
                }
            </div>
            <div class="controls">
                <Button
                    word={language.say(words::PAPERS_ORDER)}
                    on_press={sends(on_sort, ClueOrder::Paper)}
                />
                <Button
                    word={language.say(words::BEST_ORDER)}
                    on_press={sends(on_sort, ClueOrder::Best)}
                />
            </div>
        </Section>
    }
}

pub fn measures(language: Language, tableau: &Tableau) -> Html {
    let size = words::size(
        language,
        tableau.node_count(),
        tableau.branch_count(),
        tableau.open_count(),
        tableau.depth(),
    );
    let columns = [words::DOTS, words::NODES, words::BRANCHES].map(|word| language.say(word));
    let title = language.say(words::MEASURES);
    html! {
        <Section {title}>
            <Status test_id="tableau-size" lines={vec![size]} />
            <Table label={title} headings={headings(columns)}>
                <TableRow
                    heading={cell(language.say(words::ROOT))}
                    cells={vec![cell(1), cell(1)]}
                />
                for (key, work) in tableau.work().iter().enumerate() {
                    <TableRow
                        {key}
                        heading={cell(phrases::dots(language, work.feedback))}
                        cells={vec![cell(work.nodes), cell(work.branches)]}
                    />
                }
            </Table>
        </Section>
    }
}

pub fn notes(language: Language, puzzle: &Puzzle) -> Html {
    let board = puzzle.board();
    let names: Vec<_> = board
        .kinds()
        .map(|kind| parts::labelled(language, kind, flowers::name(language, kind)))
        .collect();
    let formulas = (1..).zip(puzzle.clues()).filter_map(|(number, clue): (usize, _)| {
        let formula = Formula::of_clue(clue, board.rule()).ok()?;
        Some((number, parts::labelled(language, words::clue(language, number), formula)))
    });
    html! {
        <div>
            <Folded title={language.say(words::ABOUT)}>
                <Text tag="p" text={language.say(words::INTRODUCTION)} />
            </Folded>
            <Folded title={language.say(words::FORMULAS)}>
                <Text tag="p" text={phrases::series(language, &names)} />
                for (key, text) in formulas {
                    <Text {key} tag="p" class="formula" {text} />
                }
            </Folded>
        </div>
    }
}
