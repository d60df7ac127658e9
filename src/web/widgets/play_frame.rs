//! The layout of a screen with a board, which depends on the board's size.

use yew::prelude::*;

use crate::engine::Board;

#[derive(PartialEq, Properties)]
pub struct PlayFrameProps {
    pub board: Board,
    pub rows: usize,
    #[prop_or_default]
    pub answered: bool,
    /// A change plays an animation again.
    #[prop_or_default]
    pub beat: u32,
    pub children: Html,
}

#[component]
pub fn PlayFrame(props: &PlayFrameProps) -> Html {
    let kinds = props.board.kind_count();
    html! {
        <div
            class="screen play"
            data-places={props.board.places().to_string()}
            data-kinds={kinds.to_string()}
            data-rows={props.rows.to_string()}
            data-crowded={(kinds > 5 || props.rows > 6).then_some("")}
            data-answered={props.answered.then_some("")}
            data-beat={(props.beat % 2).to_string()}
        >
            { props.children.clone() }
        </div>
    }
}
