//! The tableau view. The puzzle, with its clues in the chosen order, is kept in the address.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::sharing::{Rows, Sharing, row};
use super::tableau_panels::{Order, measures, notes};
use super::tree_view::{Shown, TreeView};
use super::view_link::{self, use_view_link};
use crate::classroom::lesson::query;
use crate::engine::typed::{self, Gatherer, Typed};
use crate::engine::{Board, ClueOrder, Generator, Puzzle, Tableau};
use crate::game::lab::tableau_wording::{EXAMPLE, refusal};
use crate::game::settings::link::plain_value;
use crate::game::wording;
use crate::text::{pages, tableau as words};
use crate::web::browser::page;
use crate::web::kit::frame::PageProps;
use crate::web::kit::{Errors, Status, address};
use crate::web::widgets::{Button, Text};

#[component]
pub fn TableauPage(&PageProps { language }: &PageProps) -> Html {
    let (link, field) = (use_view_link(language), use_node_ref());
    let text = link.text("puzzle").or_else(games_puzzle);
    let text = text.unwrap_or_else(|| EXAMPLE.to_owned());
    let loaded = use_memo(text.clone(), |text| {
        let whole = typed::puzzle(text);
        whole.or_else(|error| typed::puzzle(plain_value(text)).or(Err(error))).map(
            |Typed { read, assumed, .. }| {
                (Tableau::new(&read, ClueOrder::Given).map(Rc::new), Rc::new(read), assumed)
            },
        )
    });
    let (tableau, puzzle, assumed, cause) = match &*loaded {
        Ok((built, puzzle, assumed)) => {
            let cause = built.as_ref().err().map(|error| refusal(language, error));
            (built.clone().ok(), Some(puzzle.clone()), *assumed, cause)
        }
        Err(error) => {
            (None, None, None, Some(words::refused(language, wording::mistyped(language, error))))
        }
    };
    let steps = use_memo(text.clone(), |_| tableau.as_ref().map_or(0, |it| it.steps().len()));
    let shown =
        Shown { step: link.number("step", 0..=*steps), zoom_percent: link.number("zoom", 0..=250) };

    // Why the last order that was asked for did not change this text.
    let unchanged = use_state(|| None);
    let why_unchanged =
        unchanged.as_ref().filter(|(about, _)| *about == text).map(|(_, error)| match error {
            Some(error) => refusal(language, error),
            None => language.say(words::SAME_ORDER).to_owned(),
        });
    let sorter = |puzzle: &Rc<Puzzle>| {
        let (puzzle, text, unchanged) = (puzzle.clone(), text.clone(), unchanged.setter());
        move |order| match Tableau::new(&puzzle, order) {
            Ok(sorted) if !sorted.order().is_sorted() => open(puzzle.reordered(sorted.order())),
            other => unchanged.set(Some((text.clone(), other.err()))),
        }
    };
    let reorderer = |puzzle: Rc<Puzzle>| move |order: Vec<usize>| open(puzzle.reordered(&order));
    let open_typed = {
        let field = field.clone();
        Callback::from(move |()| {
            field.cast::<HtmlTextAreaElement>().into_iter().for_each(|field| open(field.value()));
        })
    };
    // It has several lines only so that a pasted puzzle keeps its own.
    let onkeydown = {
        let open_typed = open_typed.clone();
        move |key: KeyboardEvent| {
            if key.key() == "Enter" && !key.shift_key() {
                key.prevent_default();
                open_typed.emit(());
            }
        }
    };
    let board = puzzle.as_ref().map_or(Board::sized(2, 4), |puzzle| puzzle.board());
    let another = move |()| open(Generator::playable(board).puzzle(page::random_seed(), 0));
    let assumed = assumed.map(|board| pages::note(language, wording::assumed(language, board)));
    let data = tableau.clone().map(|tableau| Callback::from(move |()| rows(&tableau)));
    html! {
        <div class="tableau">
            <div class="side stack">
                <div class="controls typed">
                    <label for="puzzle"><Text text={language.say(words::PUZZLE)} /></label>
                    <textarea id="puzzle" rows="2" ref={field} value={text.clone()} {onkeydown} spellcheck="false" />
                    <Button word={language.say(words::SHOW)} on_press={open_typed} />
                    <Button word={language.say(words::ANOTHER)} on_press={another} />
                    <Status test_id="tableau-note" lines={Vec::from_iter(assumed.into_iter().chain(why_unchanged))} />
                </div>
                <Errors causes={Vec::from_iter(cause.into_iter().chain(link.faults()))} />
                if let Some(puzzle) = &puzzle {
                    <Order
                        {language}
                        clues={puzzle.clues().to_vec()}
                        on_reorder={reorderer(puzzle.clone())}
                        on_sort={sorter(puzzle)}
                    />
                    if let Some(tableau) = &tableau {
                        { measures(language, tableau) }
                    }
                    { notes(language, puzzle) }
                    <Sharing {language} name="tableau" {data} />
                }
            </div>
            if let (Some(puzzle), Some(tableau)) = (puzzle, tableau) {
                <TreeView {language} {puzzle} {tableau} {shown} on_show={show} />
            }
        </div>
    }
}

/// As a step in the browser's history.
fn open(puzzle: impl ToString) {
    address::go(&format!("#/lab/tableau?{}", query(&[("puzzle", puzzle.to_string())])));
}

fn show(Shown { step, zoom_percent }: Shown) {
    view_link::change(&[
        ("step", step.map(|it| it.to_string())),
        ("zoom", zoom_percent.map(|it| it.to_string())),
    ]);
}

/// The first in the game's own `?puzzle=…`.
fn games_puzzle() -> Option<String> {
    Some(Gatherer::all(&page::query_parameter("puzzle")?).into_iter().next()?.1)
}

fn rows(tableau: &Tableau) -> Rows {
    let work = tableau.work().iter().map(|work| row([&work.feedback, &work.nodes, &work.branches]));
    [row([&"dots", &"nodes", &"branches"]), row([&"root", &1, &1])]
        .into_iter()
        .chain(work)
        .collect()
}
