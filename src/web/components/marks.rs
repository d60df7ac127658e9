//! The small flowers under each place, some of them crossed out.

use yew::prelude::*;

use super::art;
use super::button::Button;
use super::markup::{figure, group};
use crate::engine::Board;
use crate::engine::grid::Grid;
use crate::game::event::Event;
use crate::game::marks::Mark;
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, help};
use crate::game::turn::Turn;
use crate::web::ui::Ui;

/// Until they are used they show as pencils, which keeps the board calm for a beginner.
pub fn editable(ui: &Ui, turn: &Turn, light: &Spotlight) -> Html {
    let language = ui.language();
    let board = turn.puzzle.board();
    let marks = turn.marks;
    let shown = light.left.filter(|_| marks.crossing.is_none()).unwrap_or(marks.left);
    let in_use = marks.crossing.is_some() || shown != Grid::of_board(board);
    row(board, &|place| {
        let left = help::left_for(language, marks.left, place);
        Button {
            class: if light.marks.at(place).is_empty() { "marks" } else { "marks lit" },
            test_id: Some(format!("marks-{}", place + 1).into()),
            label: Some(help::MARKS.fill(language, [&(place + 1), &left]).into()),
            pressed: Some(marks.crossing == Some(place)),
            face: if in_use {
                flowers(board, shown, place, light)
            } else {
                vec![art::icon("pencil")]
            },
            ..Button::default()
        }
        .sending(ui, Event::Mark(Mark::Open(place)))
    })
}

pub fn shown(language: Language, board: Board, left: Grid, light: &Spotlight) -> Html {
    row(board, &|place| {
        let label =
            help::LEFT_FOR.fill(language, [&(place + 1), &help::left_for(language, left, place)]);
        figure("marks", label, flowers(board, left, place, light))
    })
}

fn row(board: Board, cell: &dyn Fn(usize) -> Html) -> Html {
    let mut cells = vec![group("number", Vec::new())];
    cells.extend((0..board.places()).map(cell));
    group("row marks-row", cells)
}

fn flowers(board: Board, left: Grid, place: usize, light: &Spotlight) -> Vec<Html> {
    let class = |kind| match (left.has(place, kind), light.marks.has(place, kind)) {
        (true, _) => "mark",
        (false, true) => "mark crossed fresh",
        (false, false) => "mark crossed",
    };
    board.kinds().map(|kind| group(class(kind), vec![art::flower(kind)])).collect()
}
