//! The small flowers under each place, some of them crossed out.

use yew::prelude::*;

use super::art::{Flower, Icon};
use super::button::{Button, sends};
use super::tray::TrayHalf;
use crate::engine::Board;
use crate::engine::explain::Known;
use crate::engine::grid::Grid;
use crate::game::marks::{Mark, Marks};
use crate::game::pencil::Pencil;
use crate::game::spotlight::Spotlight;
use crate::game::wording::{left_for, noted};
use crate::text::{Language, help};

#[derive(PartialEq, Properties)]
pub struct MarksRowProps {
    pub language: Language,
    pub board: Board,
    pub marks: Marks,
    pub light: Spotlight,
    pub on_mark: Callback<Mark>,
}

/// The player's own. Until they are used they show as pencils.
#[component]
pub fn MarksRow(props: &MarksRowProps) -> Html {
    let &MarksRowProps { language, board, marks, ref light, ref on_mark } = props;
    let (known, own) = (light.shown(marks), marks.known().left);
    // Until then the board stays calm for a beginner.
    let is_used =
        matches!(marks.pencil, Some(Pencil::Place(_))) || known.left != Grid::of_board(board);
    let class = |place| match (light.marks.at(place).is_empty(), is_used) {
        (false, _) => "marks used lit",
        (true, true) => "marks used",
        (true, false) => "marks",
    };
    html! {
        <div class="row marks-row">
            <div class="number" />
            for place in 0..board.places() {
                <Button
                    key={place}
                    class={class(place)}
                    label={help::marks(language, place + 1, left_for(language, own, place))}
                    test_id={format!("marks-{}", place + 1)}
                    pressed={marks.pencil == Some(Pencil::Place(place))}
                    on_press={sends(on_mark, Mark::Open(Pencil::Place(place)))}
                >
                    if is_used {
                        { small_flowers(board, place, known.left, light.marks) }
                    } else {
                        <Icon name="pencil" />
                    }
                </Button>
            }
            <TrayHalf
                {language}
                {board}
                {known}
                is_in=false
                lit={light.tray}
                has_pencil={marks.pencil == Some(Pencil::Out)}
                on_press={sends(on_mark, Mark::Open(Pencil::Out))}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShownMarksProps {
    pub language: Language,
    pub board: Board,
    pub left: Grid,
    /// Those that were just crossed out.
    #[prop_or_default]
    pub fresh: Grid,
    /// What stands beside them.
    #[prop_or_default]
    pub children: Html,
}

/// A proof's or a worksheet's, which cannot be pressed.
#[component]
pub fn ShownMarks(props: &ShownMarksProps) -> Html {
    let &ShownMarksProps { language, board, left, fresh, ref children } = props;
    let label = |place| noted(language, board, Known::of_cells(left), Pencil::Place(place));
    html! {
        <div class="row marks-row">
            <div class="number" />
            for place in 0..board.places() {
                <div key={place} class="marks used" role="img" aria-label={label(place)}>
                    { small_flowers(board, place, left, fresh) }
                </div>
            }
            { children.clone() }
        </div>
    }
}

fn small_flowers(board: Board, place: usize, left: Grid, fresh: Grid) -> Html {
    let class = |kind| match (left.has(place, kind), fresh.has(place, kind)) {
        (true, _) => "mark",
        (false, true) => "mark crossed fresh",
        (false, false) => "mark crossed",
    };
    html! {
        for kind in board.kinds() {
            <div key={kind.index()} class={class(kind)}><Flower {kind} /></div>
        }
    }
}
