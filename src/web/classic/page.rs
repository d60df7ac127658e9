//! The classic game's root component, which alone talks to the browser.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::kept::Kept;
use super::play::Play;
use super::proof::Proof;
use super::review::Review;
use super::score_sheet::ScoreSheet;
use super::setup::SetupScreen;
use super::table::Table;
use crate::game::classic::{Action, Loaded, Screen, Sitting, wording};
use crate::store::News;
use crate::text::{classic, home};
use crate::web::browser::drag::Dragging;
use crate::web::browser::history::Trail;
use crate::web::browser::shield::Shield;
use crate::web::browser::size::SizeWatcher;
use crate::web::browser::{focus, keyboard, page};
use crate::web::kit::frame::PageProps;
use crate::web::widgets::{MoreSprites, Stage, TopNote};

pub enum Input {
    Action(Action),
    Key(KeyboardEvent),
    Shortcuts(bool),
    Stored(News<Loaded>),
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
    _size: SizeWatcher,
    _dragging: Dragging,
}

impl Component for ClassicPage {
    type Message = Input;
    type Properties = PageProps;

    fn create(context: &Context<Self>) -> Self {
        let (frame, link) = (page::frame(), context.link());
        let send = link.callback(Input::Action);
        Self {
            kept: Kept::open(link.callback(Input::Stored)),
            alarm: None,
            focus: focus::Keeper::new(&frame, true),
            shield: Shield::new(&frame),
            trail: Trail::new(send.reform(|()| Action::Go(Screen::Play))),
            _size: SizeWatcher::new(&frame),
            _dragging: Dragging::new(&frame, send.reform(Action::Edit)),
            send,
        }
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        self.focus.before_drawing();
        let screen = self.sitting().map(|sitting| sitting.screen);
        match input {
            Input::Action(action) => self.kept.update(action),
            Input::Key(key) => self.press(&key),
            Input::Shortcuts(wanted) => self.kept.set_shortcuts(wanted),
            Input::Stored(news) => self.kept.take_news(news),
            Input::Wake => {}
        }
        let Some(sitting) = self.kept.sitting.clone() else { return false };
        if screen.is_some_and(|screen| screen != sitting.screen) {
            self.shield.raise();
        }
        let link = context.link().clone();
        let rest_ms = sitting.guarded_until_ms.checked_sub(page::now().clock_ms);
        self.alarm =
            rest_ms.map(|ms| Timeout::new(ms as u32 + 1, move || link.send_message(Input::Wake)));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (language, link) = (context.props().language, context.link());
        let Kept { sitting: Some(ref sitting), set_aside, not_saved, shortcuts, .. } = self.kept
        else {
            return Html::default();
        };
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
                <MoreSprites />
                if set_aside {
                    <TopNote text={language.say(classic::SET_ASIDE)} />
                }
                if not_saved {
                    <TopNote text={language.say(home::NOT_SAVED)} />
                }
                { screen }
            </Stage>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.after_drawing();
        self.trail.follow(self.sitting().is_some_and(Sitting::is_beside_the_board).into());
    }
}

impl ClassicPage {
    fn sitting(&self) -> Option<&Sitting> {
        self.kept.sitting.as_deref()
    }

    fn press(&mut self, key: &KeyboardEvent) {
        let Kept { sitting: Some(ref sitting), shortcuts, .. } = self.kept else { return };
        let is_edit = |action: &Action| matches!(action, Action::Edit(_) | Action::TypeCount(_));
        if let Some(action) =
            keyboard::take(key, |press| press.in_sitting(sitting, shortcuts), is_edit)
        {
            self.kept.update(action);
        }
    }
}
