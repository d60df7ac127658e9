//! The flowers to choose from.

use yew::prelude::*;

use super::art::{Drawing, Flower};
use super::button::{Button, sends};
use super::text::Text;
use crate::engine::grid::Grid;
use crate::engine::{Board, Kind};
use crate::game::tutorial::Target;
use crate::text::{Language, help, play};

#[derive(PartialEq, Properties)]
pub struct PaletteProps {
    pub language: Language,
    pub board: Board,
    /// Those that stand in the row, and may stand there only once.
    pub used: Vec<Kind>,
    /// Those that the tutorial crosses out.
    #[prop_or_default]
    pub ruled_out: Vec<Kind>,
    #[prop_or_default]
    pub pointed_at: Option<Target>,
    /// What is left for one place, while a press crosses out there instead of planting.
    #[prop_or_default]
    pub crossing: Option<Grid>,
    pub on_pick: Callback<Kind>,
}

#[component]
pub fn Palette(props: &PaletteProps) -> Html {
    let &PaletteProps { language, board, pointed_at, crossing, .. } = props;
    let class = |kind| match crossing {
        None if props.ruled_out.contains(&kind) => "button pick ruled-out",
        None if props.used.contains(&kind) => "button pick used",
        _ => "button pick",
    };
    let label = |kind: Kind| match crossing {
        None => play::pick(language, kind, kind.digit()),
        Some(_) => help::cross(language, kind, kind.digit()),
    };
    html! {
        <div
            class={if crossing.is_some() { "palette crossing" } else { "palette" }}
            role="group"
            aria-label={language.say(play::FLOWERS)}
        >
            if pointed_at == Some(Target::AnyFlower) {
                <Drawing class="hand" name="hand" />
            }
            for kind in board.kinds() {
                <Button
                    key={kind.index()}
                    class={class(kind)}
                    label={label(kind)}
                    test_id={format!("flower-{kind}")}
                    pressed={crossing.map(|left| left.kinds().all(|other| other != kind))}
                    drags={crossing.is_none().then(|| kind.to_string())}
                    pointed_at={pointed_at == Some(Target::Flower(kind))}
                    on_press={sends(&props.on_pick, kind)}
                >
                    <Flower {kind} />
                    <Text class="digit" text={kind.digit().to_string()} />
                </Button>
            }
        </div>
    }
}
