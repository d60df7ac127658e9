//! The root component. Yew never frees an element that it was mounted in, so a frame keeps its
//! shell, and one session after another runs in it.

use web_sys::Element;
use yew::prelude::*;

use super::current;
use super::later::{LatePart, LoadLatePart};
use super::opening::plain_game;
use super::session::{Input, Session};
use crate::game::{Game, wording};
use crate::text::menus;
use crate::web::browser::host::Host;
use crate::web::widgets::{Stage, TopNote, Working, sends};

#[derive(PartialEq, Properties)]
pub struct ShellProps {
    /// The element that the game is mounted in, and fills.
    pub frame: Element,
}

pub enum Order {
    /// Ends the session, and with a host begins another.
    Switch(Option<Host>, LoadLatePart),
    /// The late part has come or failed, for the session with this number that waits for it.
    Open(u32, Host, LoadLatePart, Option<LatePart>),
    /// For the session with this number, or for whichever runs.
    Tell(Option<u32>, Input),
}

#[derive(Default)]
pub struct Shell {
    session: Option<Session>,
    number: u32,
    /// What the host has said while the session waited.
    unheard: Vec<Input>,
}

impl Shell {
    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(|session| &session.game)
    }

    fn begin(&mut self, context: &Context<Self>, host: Host, game: Game, load: LoadLatePart) {
        let number = self.number;
        let tell = context.link().callback(move |input| Order::Tell(Some(number), input));
        self.session = Some(Session::new(&context.props().frame, host, game, load, tell.clone()));
        self.unheard.drain(..).for_each(|input| tell.emit(input));
    }
}

impl Component for Shell {
    type Message = Order;
    type Properties = ShellProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, order: Order) -> bool {
        match (order, &mut self.session) {
            (Order::Switch(host, load), _) => {
                self.session = None;
                self.number += 1;
                self.unheard.clear();
                let Some(host) = host else { return true };
                if let (game, true) = plain_game(&host) {
                    self.begin(context, host, game, load);
                } else {
                    let (number, link) = (self.number, context.link().clone());
                    yew::platform::spawn_local(async move {
                        link.send_message(Order::Open(number, host, load, load().await));
                    });
                }
            }
            (Order::Open(number, host, load, part), _) if number == self.number => {
                let game = part.map_or_else(|| plain_game(&host).0, |part| (part.open)(&host));
                self.begin(context, host, game, load);
            }
            (Order::Tell(None, input), None) => self.unheard.push(input),
            (Order::Tell(number, input), Some(session))
                if number.is_none_or(|number| number == self.number) =>
            {
                session.take(input)
            }
            _ => {}
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Some(session) = &self.session else { return Html::default() };
        let (game, language) = (&session.game, session.language());
        html! {
            <Stage
                key={self.number}
                {language}
                announcement={session.announcement().unwrap_or_default()}
                beat={game.notice_count}
                on_key={&session.on_key}
            >
                if let Some(note) = wording::saving_note(game) {
                    <TopNote
                        text={language.say(note)}
                        test_id={if game.set_aside.is_some() { "error" } else { "not-saved" }}
                    />
                }
                if let Some(missing) = session.speaking.missing() {
                    <TopNote text={menus::language_missing(language, missing.own_name())} />
                }
                if session.lacks_late_part() {
                    <TopNote text={language.say(menus::SCREEN_MISSING)} />
                }
                if session.speaking.is_settled() {
                    { current::screen(session, language) }
                }
                { session.later.part().map(|part| (part.school)(game, &session.send, &session.store, language)).unwrap_or_default() }
                if let Some((share, stop)) = session.wait() {
                    <Working
                        {language}
                        percent={(100.0 * share) as u8}
                        on_cancel={sends(&session.send, stop)}
                    />
                }
            </Stage>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.session.iter_mut().for_each(Session::rendered);
    }
}
