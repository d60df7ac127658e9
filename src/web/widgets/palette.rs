//! The flowers to choose from.

use yew::prelude::*;

use super::art::{Drawing, Flower};
use super::button::{Button, sends};
use super::text::Text;
use crate::engine::grid::Grid;
use crate::engine::{Board, Kind};
use crate::game::pencil::Pencil;
use crate::game::tutorial::Target;
use crate::game::wording;
use crate::text::{Language, play};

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
    /// Where a press is noted instead of planting, and the kinds that are noted there.
    #[prop_or_default]
    pub pencil: Option<(Pencil, Grid)>,
    pub on_pick: Callback<Kind>,
}

#[component]
pub fn Palette(props: &PaletteProps) -> Html {
    let &PaletteProps { language, board, pointed_at, pencil, .. } = props;
    let class = |kind| match pencil {
        None if props.ruled_out.contains(&kind) => "button pick ruled-out",
        None if props.used.contains(&kind) => "button pick used",
        _ => "button pick",
    };
    let label = |kind: Kind| match pencil {
        None => play::pick(language, kind, kind.digit()),
        Some((at, _)) => wording::pencilling(language, at, kind),
    };
    let mode = match pencil {
        None => "palette",
        Some((Pencil::In, _)) => "palette crossing noting-in",
        Some(_) => "palette crossing",
    };
    html! {
        <div
            class={mode}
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
                    pressed={pencil.map(|(_, noted)| noted.has(0, kind))}
                    drags={pencil.is_none().then(|| kind.to_string())}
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
