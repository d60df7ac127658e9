//! The classic game at `#/classic`, a page of its own.

mod actions;
mod board;
mod coach;
mod hand;
mod jobs;
mod narration;
mod play;
mod review;
mod score_sheet;
mod setup;
mod storage;

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::browser::size::SizeWatcher;
use super::browser::{focus, page};
use super::components::button::Button;
use super::components::drag::Dragging;
use super::components::markup::group;
use super::components::{art, live_region, menu, storage_note};
use super::kit::frame::{self, PageProps};
use super::kit::jobs::{runner, serve, warm_up};
use super::kit::layout::when;
use super::kit::use_model;
use crate::game::classic::{Action, Screen, Setup, Sitting};
use crate::game::text::{Language, Message, classic as words, menus, players};
use storage::Kept;

/// What every screen is given.
#[derive(Clone, PartialEq, Properties)]
pub(crate) struct Table {
    language: Language,
    state: Rc<Sitting>,
    send: Callback<Action>,
    /// Applies to the latest choices, since a quick second press may come before the first is drawn.
    change_setup: Callback<SetupChange>,
    /// For the focus. Yew may draw a component some time after its parent.
    on_draw: Callback<()>,
}

type SetupChange = Box<dyn FnOnce(&mut Setup)>;

/// Mounts the game on the page's `#petalogic`, or in a worker takes its jobs.
pub fn run() {
    if !serve(&[runner::<jobs::Suggest>, runner::<jobs::Survey>, runner::<jobs::Review>]) {
        warm_up();
        frame::mount::<ClassicPage>(&menus::CLASSIC);
    }
}

#[component]
fn ClassicPage(&PageProps { language }: &PageProps) -> Html {
    let kept = use_model(Kept::open);
    let send = kept.on(Kept::update);
    let frame = use_memo((), |()| {
        page::document().get_element_by_id("petalogic").expect("the page is mounted in it")
    });
    use_memo((), |()| (SizeWatcher::new(&frame), Dragging::new(&frame, send.reform(Action::Edit))));
    use_memo((), |()| {
        let follow = kept.on(|kept, ()| kept.follow_storage());
        EventListener::new(&page::window(), "storage", move |_| follow.emit(()))
    });
    let keeper = use_memo((), |()| focus::Keeper::new(&frame, true));
    let on_draw = Callback::from(move |()| keeper.follow_drawing());
    on_draw.emit(());
    let change_setup = kept.on(|kept, change: SetupChange| {
        let mut setup = Box::new(kept.sitting.setup.clone());
        change(&mut setup);
        kept.update(Action::Choose(setup));
    });

    let table = Table { language, state: kept.sitting.clone(), send, change_setup, on_draw };
    let (state, onkeydown) = (&table.state, hand::keys(&table));
    let screen = match state.screen {
        Screen::Setup => setup::view(&table),
        Screen::Play => html! { <play::Play ..table.clone() /> },
        Screen::Review => html! { <review::Review ..table.clone() /> },
        Screen::Proof => review::proof(&table),
        Screen::ScoreSheet => score_sheet::view(&table),
    };
    let note = |message: &Message| storage_note::note("error", language.say(message));
    html! {
        <div class="game classic" tabindex="-1" {onkeydown}>
            { art::sprites() }
            <div class="scenery"></div>
            { when(kept.set_aside, || note(&words::SET_ASIDE)) }
            { when(kept.not_saved, || note(&players::NOT_SAVED)) }
            <><key={state.screen as u8}>{ screen }</></>
            { live_region::view(state.beat, narration::announcement(&table)) }
        </div>
    }
}

impl Table {
    fn on_press(&self, action: Action) -> Option<Callback<MouseEvent>> {
        Some(self.send.reform(move |_| action.clone()))
    }

    fn round(&self, icon: &str, label: &Message, test_id: &'static str, action: Action) -> Html {
        Button::round(self.language, icon, label).test_id(test_id).calling(self.on_press(action))
    }

    fn plain(&self, word: &Message, test_id: &'static str, action: Action) -> Html {
        Button::plain(self.language, "button", word).test_id(test_id).calling(self.on_press(action))
    }

    fn back(&self) -> Html {
        self.round("back", &menus::BACK, "back", Action::Go(Screen::Play))
    }

    /// A screen that is reached from the board.
    fn side_screen(&self, heading: &Message, mut parts: Vec<Html>) -> Html {
        parts.insert(0, menu::bar(self.back(), self.language.say(heading), Html::default()));
        group("screen menu", parts)
    }
}
