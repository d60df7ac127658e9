//! The classic game at `#/classic`, a page of its own.

mod board;
mod coach;
mod hand;
mod jobs;
mod narration;
mod play;
mod review;
mod score_sheet;
mod setup;
mod state;

use gloo_events::EventListener;
use yew::prelude::*;

use super::browser::size::SizeWatcher;
use super::browser::{focus, page};
use super::components::button::Button;
use super::components::drag::Dragging;
use super::components::markup::{group, paragraph, text, title};
use super::components::{art, live_region};
use super::kit::frame::{self, PageProps};
use super::kit::jobs::{runner, serve};
use super::kit::layout::when;
use super::kit::{Model, use_model};
use crate::game::text::{Language, Message, classic as words, menus, players};
use state::{Screen, State};

/// What every screen is given.
#[derive(Clone, PartialEq, Properties)]
pub(crate) struct Table {
    language: Language,
    state: Model<State>,
}

/// Mounts the game on the page's `#petalogic`, or in a worker takes its jobs.
pub fn run() {
    if !serve(&[runner::<jobs::Suggest>, runner::<jobs::Survey>, runner::<jobs::Review>]) {
        frame::mount::<ClassicPage>(&menus::CLASSIC);
    }
}

#[component]
fn ClassicPage(&PageProps { language }: &PageProps) -> Html {
    let state = use_model(State::open);
    let frame = use_memo((), |()| {
        page::document().get_element_by_id("petalogic").expect("the page is mounted in it")
    });
    use_memo((), |()| (SizeWatcher::new(&frame), Dragging::new(&frame, state.on(State::edit))));
    // Another tab has made a move.
    use_memo((), |()| {
        let follow = state.on(|state, ()| state.follow_storage());
        EventListener::new(&page::window(), "storage", move |_| follow.emit(()))
    });
    let keeper = use_mut_ref(|| focus::Keeper::new(&frame, true));
    keeper.borrow_mut().note();
    use_effect(move || keeper.borrow_mut().follow());

    let table = Table { language, state };
    let (state, onkeydown) = (&table.state, hand::keys(&table));
    let screen = match state.screen {
        Screen::Setup => setup::view(&table),
        Screen::Play => html! { <play::Play ..table.clone() /> },
        Screen::Review => html! { <review::Review ..table.clone() /> },
        Screen::Proof => review::proof(&table),
        Screen::ScoreSheet => score_sheet::view(&table),
    };
    let note = |message: &Message| html! { <div role="alert" data-testid="error">{ paragraph("storage-note", language.say(message)) }</div> };
    html! {
        <div class="game classic" tabindex="-1" {onkeydown}>
            { art::sprites() }
            <div class="scenery"></div>
            { when(state.set_aside, || note(&words::SET_ASIDE)) }
            { when(state.not_saved, || note(&players::NOT_SAVED)) }
            <><key={state.screen as u8}>{ screen }</></>
            { live_region::view(state.beat, narration::announcement(&table)) }
        </div>
    }
}

impl Table {
    fn round(
        &self,
        icon: &str,
        label: &Message,
        test_id: &'static str,
        change: impl Fn(&mut State) + 'static,
    ) -> Html {
        Button::round(self.language, icon, label)
            .test_id(test_id)
            .calling(Some(self.state.on_press(change)))
    }

    fn worded(
        &self,
        class: &'static str,
        word: &Message,
        test_id: &'static str,
        change: impl Fn(&mut State) + 'static,
    ) -> Html {
        let button = Button {
            class,
            face: vec![text("word", self.language.say(word))],
            ..Button::default()
        };
        button.test_id(test_id).calling(Some(self.state.on_press(change)))
    }

    /// A screen that is reached from the board.
    fn side_screen(&self, heading: &Message, mut parts: Vec<Html>) -> Html {
        let back = self.round("back", &menus::BACK, "back", |state| state.screen = Screen::Play);
        parts.insert(
            0,
            group(
                "menu-bar",
                vec![back, title(self.language.say(heading)), group("corner", Vec::new())],
            ),
        );
        group("screen menu", parts)
    }
}
