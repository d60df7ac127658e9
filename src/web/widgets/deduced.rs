//! The answer as far as a proof has come.

use yew::prelude::*;

use super::answer_row::Thought;
use super::art::{Drawing, Flower};
use super::marks::ShownMarks;
use super::tray::TrayHalf;
use crate::engine::Board;
use crate::engine::explain::Known;
use crate::game::spotlight::Spotlight;
use crate::game::wording;
use crate::text::Language;

#[derive(PartialEq, Properties)]
pub struct DeducedProps {
    pub language: Language,
    pub board: Board,
    #[prop_or_default]
    pub light: Spotlight,
    #[prop_or_default]
    pub is_answer: bool,
}

/// The places that are settled, and under them the flowers that are left.
#[component]
pub fn Deduced(&DeducedProps { language, board, ref light, is_answer }: &DeducedProps) -> Html {
    let known = light.deduced().unwrap_or(Known::of_board(board));
    let (left, has_tray) = (known.left, light.compared.is_none() && !is_answer);
    let tray =
        |is_in: bool| html! { <TrayHalf {language} {board} {known} {is_in} lit={light.tray} /> };
    let settled = (0..board.places()).map(|place| left.settled().at(place).kinds().next());
    html! {
        <>
            <div class="row answer">
                <div class="number" />
                for (place, kind) in settled.enumerate() {
                    <div
                        key={place}
                        class="slot"
                        role="img"
                        aria-label={wording::place(language, place, kind)}
                    >
                        if let Some((kind, questioned)) = light.thought_at(place) {
                            <Thought {kind} {questioned} />
                        } else if let Some(kind) = kind {
                            <Flower {kind} />
                        }
                    </div>
                }
                if is_answer {
                    <Drawing class="tick" name="dot-green" />
                } else if has_tray {
                    { tray(true) }
                }
            </div>
            if light.compared.is_none() {
                <ShownMarks {language} {board} {left} fresh={light.marks}>
                    if has_tray {
                        { tray(false) }
                    }
                </ShownMarks>
            }
        </>
    }
}
