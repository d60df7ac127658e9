//! The game's one Yew component. Yew never frees an element that it was mounted in, so a frame
//! keeps its shell, and one session after another runs in it.

use web_sys::Element;
use yew::prelude::*;

use super::browser::host::Host;
use super::session::Session;
use crate::game::event::Event;

#[derive(PartialEq, Properties)]
pub struct ShellProps {
    /// The element that the game is mounted in, and fills.
    pub frame: Element,
}

pub enum Order {
    /// Ends the session, and with a host begins another.
    Switch(Option<Host>),
    /// For the session with this number, or for whichever runs.
    Tell(Option<u32>, Event),
}

#[derive(Default)]
pub struct Shell {
    pub session: Option<Session>,
    number: u32,
}

impl Component for Shell {
    type Message = Order;
    type Properties = ShellProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, order: Order) -> bool {
        match (order, &mut self.session) {
            (Order::Switch(host), _) => {
                let number = self.number + 1;
                self.session = None;
                self.number = number;
                let send = context.link().callback(move |event| Order::Tell(Some(number), event));
                self.session = host.map(|host| Session::new(&context.props().frame, &host, send));
            }
            (Order::Tell(number, event), Some(session))
                if number.is_none_or(|number| number == self.number) =>
            {
                session.update(event)
            }
            _ => {}
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.session.as_ref().map(Session::view).unwrap_or_default()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.session.iter().for_each(Session::rendered);
    }
}
