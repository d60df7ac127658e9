//! The tray, beside the answer and the marks: the flowers that are in, and below them those that are out.

use yew::prelude::*;

use super::art::{Flower, Icon};
use super::button::Button;
use super::text::Text;
use crate::engine::Board;
use crate::engine::explain::Known;
use crate::engine::grid::Grid;
use crate::game::pencil::Pencil;
use crate::game::tray::Tray;
use crate::game::wording;
use crate::text::Language;

#[derive(PartialEq, Properties)]
pub struct TrayHalfProps {
    pub language: Language,
    pub board: Board,
    pub known: Known,
    pub is_in: bool,
    /// The kinds to look at.
    pub lit: Grid,
    /// The player's own can be pressed.
    #[prop_or_default]
    pub on_press: Option<Callback<()>>,
    #[prop_or_default]
    pub has_pencil: bool,
}

#[component]
pub fn TrayHalf(props: &TrayHalfProps) -> Html {
    let &TrayHalfProps { language, board, known, is_in, lit, .. } = props;
    let tray = Tray::new(board, known);
    let (icon, pencil, flowers) = if is_in {
        ("basket", Pencil::In, tray.has)
    } else {
        ("no-basket", Pencil::Out, tray.drawn_out(lit))
    };
    let class = match (is_in, flowers.len()) {
        (_, 0) => "tray-half",
        (true, 1..=4) => "tray-half in few",
        (true, _) => "tray-half in",
        (false, 1..=4) => "tray-half out few",
        (false, _) => "tray-half out",
    };
    let flower_class = |kind| match (is_in, lit.has(0, kind)) {
        (true, false) => "in-tray",
        (true, true) => "in-tray lit",
        (false, false) => "in-tray struck",
        (false, true) => "in-tray struck lit",
    };
    let content = html! {
        <>
            if flowers.is_empty() {
                <Icon name={icon} />
            }
            for (number, kind) in flowers.each() {
                <div key={format!("{kind}{number}")} class={flower_class(kind)}>
                    <Flower {kind} />
                    if number > 1 && !is_in {
                        <Text class="nth" text={format!("{number}×")} />
                    }
                </div>
            }
        </>
    };
    let (label, test_id) = (
        wording::noted(language, board, known, pencil),
        if is_in { "tray-in" } else { "tray-out" },
    );
    match props.on_press.clone() {
        Some(on_press) => html! {
            <Button {class} {label} {test_id} pressed={props.has_pencil} {on_press}>{ content }</Button>
        },
        None => html! {
            <div {class} role="img" aria-label={label} data-testid={test_id}>{ content }</div>
        },
    }
}
