//! The classic game's root component, which alone talks to the browser.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::play::Play;
use super::proof::Proof;
use super::review::Review;
use super::score_sheet::ScoreSheet;
use super::setup::SetupScreen;
use super::storage::Kept;
use super::table::Table;
use crate::game::classic::{Action, Screen, wording};
use crate::text::{classic, players};
use crate::web::browser::drag::Dragging;
use crate::web::browser::history::Trail;
use crate::web::browser::shield::Shield;
use crate::web::browser::size::SizeWatcher;
use crate::web::browser::{focus, keyboard, page};
use crate::web::kit::frame::PageProps;
use crate::web::widgets::{Stage, TopNote};

pub enum Input {
    Action(Action),
    Key(KeyboardEvent),
    Shortcuts(bool),
    /// Another tab has changed the storage.
    Stored,
    /// OK has rested long enough.
    Wake,
}

pub struct ClassicPage {
    kept: Kept,
    send: Callback<Action>,
    alarm: Option<Timeout>,
    focus: focus::Keeper,
    shield: Shield,
    trail: Trail,
    _storage: EventListener,
    _size: SizeWatcher,
    _dragging: Dragging,
}

impl Component for ClassicPage {
    type Message = Input;
    type Properties = PageProps;

    fn create(context: &Context<Self>) -> Self {
        let (frame, link) = (page::frame(), context.link().clone());
        let send = link.callback(Input::Action);
        Self {
            kept: Kept::open(),
            alarm: None,
            focus: focus::Keeper::new(&frame, true),
            shield: Shield::new(&frame),
            trail: Trail::new(send.reform(|()| Action::Go(Screen::Play))),
            _storage: EventListener::new(&page::window(), "storage", move |_| {
                link.send_message(Input::Stored)
            }),
            _size: SizeWatcher::new(&frame),
            _dragging: Dragging::new(&frame, send.reform(Action::Edit)),
            send,
        }
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        self.focus.before_drawing();
        let screen = self.kept.sitting.screen;
        match input {
            Input::Action(action) => self.kept.update(action),
            Input::Key(key) => self.press(&key),
            Input::Shortcuts(wanted) => self.kept.set_shortcuts(wanted),
            Input::Stored => self.kept.follow_storage(),
            Input::Wake => {}
        }
        if self.kept.sitting.screen != screen {
            self.shield.raise();
        }
        let link = context.link().clone();
        let rest_ms = self.kept.sitting.guarded_until_ms.checked_sub(page::now().clock_ms);
        self.alarm =
            rest_ms.map(|ms| Timeout::new(ms as u32 + 1, move || link.send_message(Input::Wake)));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (language, link) = (context.props().language, context.link());
        let Kept { ref sitting, set_aside, not_saved, shortcuts, .. } = self.kept;
        let table = Table { language, sitting: sitting.clone(), send: self.send.clone() };
        let screen = match sitting.screen {
            Screen::Setup => {
                html! {
                    <SetupScreen
                        {table}
                        {shortcuts}
                        on_shortcuts={link.callback(Input::Shortcuts)}
                    />
                }
            }
            Screen::Play => {
                html! { <Play {table} takes_ok={sitting.takes_ok(page::now().clock_ms)} /> }
            }
            Screen::Review => html! { <Review ..table /> },
            Screen::Proof => html! { <Proof ..table /> },
            Screen::ScoreSheet => html! { <ScoreSheet ..table /> },
        };
        html! {
            <Stage
                {language}
                class="game classic"
                announcement={wording::announcement(language, sitting)}
                beat={sitting.beat}
                on_key={link.callback(Input::Key)}
            >
                if set_aside {
                    <TopNote text={language.say(classic::SET_ASIDE)} />
                }
                if not_saved {
                    <TopNote text={language.say(players::NOT_SAVED)} />
                }
                { screen }
            </Stage>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.after_drawing();
        self.trail.follow(self.kept.sitting.is_beside_the_board().into());
    }
}

impl ClassicPage {
    fn press(&mut self, key: &KeyboardEvent) {
        let Kept { ref sitting, shortcuts, .. } = self.kept;
        let is_edit = |action: &Action| matches!(action, Action::Edit(_) | Action::TypeCount(_));
        if let Some(action) =
            keyboard::take(key, |press| press.in_sitting(sitting, shortcuts), is_edit)
        {
            self.kept.update(action);
        }
    }
}
