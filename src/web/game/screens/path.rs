//! The path, with a stone for each chapter.

use yew::prelude::*;

use super::outdoors::{OutdoorArt, stars};
use crate::game::event::Event;
use crate::game::path::{self, State, Stop};
use crate::game::player::Picture;
use crate::game::wording;
use crate::text::{Language, menus};
use crate::web::game::menu_screen::MenuScreen;
use crate::web::widgets::{Avatar, Drawing, Icon, Text, sends};

/// What grows beside a stone until its visitor comes.
const WAYSIDE: [&str; 6] = [
    "thing-mushroom",
    "thing-tree",
    "thing-strawberry",
    "thing-fir",
    "thing-pumpkin",
    "thing-cherry-tree",
];

#[derive(PartialEq, Properties)]
pub struct PathProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub picture: Picture,
    /// None until the log has been read.
    pub stops: Option<Vec<Stop>>,
}

#[component]
pub fn Path(props: &PathProps) -> Html {
    let &PathProps { language, ref send, ref stops, .. } = props;
    let here = stops.as_deref().and_then(path::next);
    html! {
        <>
            <OutdoorArt {language} />
            <MenuScreen {language} {send} title={menus::PATH}>
                if let Some(stops) = stops {
                    <div class="trail">
                        for &stop in stops {
                            { stone(props, stop, here == Some(stop.chapter)) }
                        }
                        <div class="stop end"><Drawing class="gate" name="gate" /></div>
                    </div>
                }
            </MenuScreen>
        </>
    }
}

fn stone(
    &PathProps { language, ref send, picture, .. }: &PathProps,
    stop: Stop,
    is_here: bool,
) -> Html {
    let (Stop { chapter, state, .. }, plan) = (stop, stop.chapter.plan());
    let beside =
        if state == State::Done { plan.visitor } else { WAYSIDE[chapter.index() % WAYSIDE.len()] };
    html! {
        <div key={chapter.index()} class="stop">
            <button
                type="button"
                class={if is_here { "stone here" } else { "stone" }}
                disabled={state == State::Locked}
                aria-label={wording::stop(language, stop)}
                aria-current={is_here.then_some("step")}
                data-testid="chapter"
                data-state={state.name()}
                data-value={chapter.name()}
                onclick={sends(send, Event::Open(chapter)).reform(drop)}
            >
                <Drawing class="emblem" name={plan.emblem} />
                if state == State::Locked {
                    <Icon name="lock" />
                } else {
                    { stars(stop.stars) }
                }
                <Text class="name" text={language.say(plan.title)} />
                if is_here {
                    <Drawing class="hand" name="hand" />
                }
            </button>
            if is_here {
                <Avatar {picture} />
            } else {
                <Drawing class="beside" name={beside} />
            }
        </div>
    }
}
