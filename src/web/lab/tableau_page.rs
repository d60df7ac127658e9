//! The tableau view. The puzzle, with its clues in the chosen order, is kept in the address.

use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::sharing::{Rows, Sharing, row};
use super::tableau_panels::{Order, measures, notes};
use super::tree_view::TreeView;
use crate::engine::{Board, ClueOrder, Generator, Puzzle, Tableau};
use crate::game::lab::tableau_wording::refusal;
use crate::game::wording;
use crate::text::{Language, tableau as words};
use crate::web::browser::page;
use crate::web::kit::Errors;
use crate::web::kit::address::{self, Address};
use crate::web::kit::frame::PageProps;
use crate::web::widgets::{Button, Text};

/// Its tree shrinks when the last clue is taken first.
const EXAMPLE: &str = "2x4.AB-or.CA-or.DD-rr";

pub enum Action {
    ReadAddress,
    ReadField,
    Another,
    Reorder(Vec<usize>),
    Sort(ClueOrder),
}

#[derive(Default)]
pub struct TableauPage {
    field: NodeRef,
    text: String,
    puzzle: Option<Rc<Puzzle>>,
    tableau: Option<Rc<Tableau>>,
    error: Option<String>,
    _address: Option<EventListener>,
}

impl Component for TableauPage {
    type Message = Action;
    type Properties = PageProps;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let listener = EventListener::new(&page::window(), "hashchange", move |_| {
            link.send_message(Action::ReadAddress)
        });
        let mut this = Self { _address: Some(listener), ..Self::default() };
        Component::update(&mut this, context, Action::ReadAddress);
        this
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let language = context.props().language;
        let reordered = |order: &[usize]| {
            self.puzzle.as_ref().map(|puzzle| puzzle.reordered(order).to_string())
        };
        let chosen = match action {
            Action::ReadAddress => {
                self.load(language, puzzle_in_address().unwrap_or_else(|| EXAMPLE.to_owned()));
                None
            }
            Action::ReadField => self.field.cast::<HtmlInputElement>().map(|field| field.value()),
            Action::Another => {
                let board =
                    self.puzzle.as_ref().map_or(Board::sized(2, 4), |puzzle| puzzle.board());
                Some(Generator::playable(board).puzzle(page::random_seed(), 0).to_string())
            }
            Action::Reorder(order) => reordered(&order),
            Action::Sort(order) => {
                match self.puzzle.as_ref().map(|puzzle| Tableau::new(puzzle, order)) {
                    Some(Ok(tableau)) => reordered(tableau.order()),
                    failed => {
                        self.error =
                            failed.and_then(Result::err).map(|error| refusal(language, &error));
                        None
                    }
                }
            }
        };
        if let Some(text) = chosen {
            let hash = format!("#/lab/tableau?puzzle={}", js_sys::encode_uri_component(&text));
            address::go(&hash);
            self.load(language, text);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let language = context.props().language;
        let link = context.link();
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Action::ReadField
        });
        let data = self.tableau.clone().map(|tableau| Callback::from(move |()| rows(&tableau)));
        html! {
            <div class="tableau">
                <div class="side stack">
                    <form class="controls" {onsubmit}>
                        <label for="puzzle"><Text text={language.say(words::PUZZLE)} /></label>
                        <input
                            id="puzzle"
                            ref={&self.field}
                            value={self.text.clone()}
                            spellcheck="false"
                            autocomplete="off"
                        />
                        <button><Text text={language.say(words::SHOW)} /></button>
                        <Button
                            word={language.say(words::ANOTHER)}
                            on_press={link.callback(|()| Action::Another)}
                        />
                    </form>
                    <Errors causes={Vec::from_iter(self.error.clone())} />
                    if let Some(puzzle) = &self.puzzle {
                        <Order
                            {language}
                            clues={puzzle.clues().to_vec()}
                            on_reorder={link.callback(Action::Reorder)}
                            on_sort={link.callback(Action::Sort)}
                        />
                        if let Some(tableau) = &self.tableau {
                            { measures(language, tableau) }
                        }
                        { notes(language, puzzle) }
                        <Sharing {language} name="tableau" {data} />
                    }
                </div>
                if let (Some(puzzle), Some(tableau)) = (self.puzzle.clone(), self.tableau.clone()) {
                    <TreeView {language} {puzzle} {tableau} />
                }
            </div>
        }
    }
}

impl TableauPage {
    fn load(&mut self, language: Language, text: String) {
        if text == self.text && self.puzzle.is_some() {
            return;
        }
        self.puzzle = None;
        self.tableau = None;
        self.error = None;
        match text.parse::<Puzzle>() {
            Ok(puzzle) => {
                match Tableau::new(&puzzle, ClueOrder::Given) {
                    Ok(tableau) => self.tableau = Some(Rc::new(tableau)),
                    Err(error) => self.error = Some(refusal(language, &error)),
                }
                self.puzzle = Some(Rc::new(puzzle));
            }
            Err(error) => {
                self.error = Some(words::refused(language, wording::puzzle_error(language, &error)))
            }
        }
        self.text = text;
    }
}

/// From `#/lab/tableau?puzzle=…`, or else from the game's own `?puzzle=…`.
fn puzzle_in_address() -> Option<String> {
    let in_hash = Address::now().get("puzzle");
    in_hash.or_else(|| Some(page::query_parameter("puzzle")?.split(',').next()?.to_owned()))
}

fn rows(tableau: &Tableau) -> Rows {
    let work = tableau.work().iter().map(|work| row([&work.feedback, &work.nodes, &work.branches]));
    [row([&"dots", &"nodes", &"branches"]), row([&"root", &1, &1])]
        .into_iter()
        .chain(work)
        .collect()
}
