//! The part of the game that the site loads after the first puzzle, and the tasks that it does.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::pause::Share;
use crate::game::Game;
use crate::game::event::{Event, Sound};
use crate::game::review::Review;
use crate::game::save::Request;
use crate::game::settings::Refusal;
use crate::game::task::{Done, Task};
use crate::text::Language;
use crate::web::browser::host::Host;
use crate::web::browser::slices::{Boxed, Report, Slices};
use crate::web::browser::sound::Speaker;
use crate::web::browser::store::Store;
use crate::web::browser::words;

#[derive(Clone, Copy)]
pub struct LatePart {
    pub(super) open: fn(&Host) -> Game,
    /// Draws the screens around a round.
    pub(super) screen: fn(&Game, &Callback<Event>, Language, HasVoice) -> Html,
    pub(super) handle: fn(&mut Game, Event),
    pub(super) play: fn(&mut Speaker, Sound),
    pub(super) has_voice: fn(Language) -> HasVoice,
    pub(super) read_aloud: fn(Language, &Game),
    /// Draws why these settings were refused, if any were.
    pub(super) refusals: fn(Language, &[Refusal]) -> Option<Html>,
    /// The event for a game that waits for the card in the page's address.
    pub(super) invitation: fn(&Host, &Game) -> Option<Event>,
    /// Draws what there is to show of a school's server, and so talks to it.
    pub(super) school: fn(&Game, &Callback<Event>, &Store<Request>, Language) -> Html,
    pub(super) styles: &'static str,
    pub(super) announcement: fn(Language, &Game) -> Option<String>,
    /// Draws a page of a proof: what goes on the board, and its words.
    pub(super) proof: fn(&Review, Language) -> [Html; 2],
    pub(super) work: fn(Task, Rc<Share>) -> Boxed<Done>,
}

/// Whether the device can read this language aloud.
pub(super) type HasVoice = bool;

/// Gives None if it cannot be fetched.
pub type LoadLatePart = fn() -> Boxed<Option<LatePart>>;

#[derive(Clone, Copy)]
pub enum Arrival {
    NotAsked,
    Awaited,
    Failed,
    Here(LatePart),
}

pub struct Later {
    pub arrival: Arrival,
    load: LoadLatePart,
    /// It may have come with only the first part of its words. Any other comes whole.
    first_language: Language,
    on_arrival: Callback<Option<LatePart>>,
    /// A task that has not begun.
    waiting: Option<Task>,
    running: Option<Slices<Done>>,
}

impl Later {
    pub fn new(
        load: LoadLatePart,
        first_language: Language,
        on_arrival: Callback<Option<LatePart>>,
    ) -> Self {
        Self {
            arrival: Arrival::NotAsked,
            load,
            first_language,
            on_arrival,
            waiting: None,
            running: None,
        }
    }

    pub fn part(&self) -> Option<LatePart> {
        if let Arrival::Here(part) = self.arrival { Some(part) } else { None }
    }

    pub fn ask(&mut self) {
        if matches!(self.arrival, Arrival::NotAsked) {
            self.arrival = Arrival::Awaited;
            let (part, on_arrival) = ((self.load)(), self.on_arrival.clone());
            let words = words::load(self.first_language);
            yew::platform::spawn_local(async move {
                let part = part.await;
                on_arrival.emit(words.await.and(part));
            });
        }
    }

    pub fn allow_another_try(&mut self) {
        if matches!(self.arrival, Arrival::Failed) {
            self.arrival = Arrival::NotAsked;
        }
    }

    /// Drops any other task.
    pub fn set_task(&mut self, task: Option<Task>) {
        (self.waiting, self.running) = (task, None);
    }

    /// Begins the task once it can. Gives its result if that comes at once, and else sends it.
    pub fn work(&mut self, send: &Callback<Event>) -> Option<Done> {
        let part = self.part()?;
        let task = self.waiting.take()?;
        let tell = send.reform(|report| match report {
            Report::Working(share) => Event::Working(share),
            Report::Done(done) => Event::Worked(done),
        });
        Slices::start(|share| (part.work)(task, share), tell)
            .map_err(|slices| self.running = Some(slices))
            .ok()
    }
}
