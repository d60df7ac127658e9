//! The small flowers under each place, some of them crossed out.

use yew::prelude::*;

use super::art::{Flower, Icon};
use super::button::{Button, sends};
use crate::engine::Board;
use crate::engine::grid::Grid;
use crate::game::marks::{Mark, Marks};
use crate::game::spotlight::Spotlight;
use crate::game::wording::left_for;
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
    html! {
        <div class="row marks-row">
            <div class="number" />
            for place in 0..board.places() {
                <Button
                    key={place}
                    class={if light.marks.at(place).is_empty() { "marks" } else { "marks lit" }}
                    label={help::marks(language, place + 1, left_for(language, marks.left, place))}
                    test_id={format!("marks-{}", place + 1)}
                    pressed={marks.crossing == Some(place)}
                    on_press={sends(on_mark, Mark::Open(place))}
                >
                    if let Some(left) = light.marks_shown(marks) {
                        { small_flowers(board, place, left, light.marks) }
                    } else {
                        <Icon name="pencil" />
                    }
                </Button>
            }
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
}

/// A proof's or a worksheet's, which cannot be pressed.
#[component]
pub fn ShownMarks(&ShownMarksProps { language, board, left, fresh }: &ShownMarksProps) -> Html {
    let label = |place| help::left_for(language, place + 1, left_for(language, left, place));
    html! {
        <div class="row marks-row">
            <div class="number" />
            for place in 0..board.places() {
                <div key={place} class="marks" role="img" aria-label={label(place)}>
                    { small_flowers(board, place, left, fresh) }
                </div>
            }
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
