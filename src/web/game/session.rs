//! The one part that talks to the browser: it feeds the game and performs its effects.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::later::{Arrival, LatePart, Later, LoadLatePart};
use super::speaking::Speaking;
use crate::game::event::{Effect, Event};
use crate::game::save::Request;
use crate::game::{Game, Screen, wording};
use crate::text::Language;
use crate::web::browser::drag::Dragging;
use crate::web::browser::history::Trail;
use crate::web::browser::host::Host;
use crate::web::browser::shield::Shield;
use crate::web::browser::size::SizeWatcher;
use crate::web::browser::sound::Speaker;
use crate::web::browser::store::Store;
use crate::web::browser::{focus, keyboard, page, speech};

pub enum Input {
    Event(Event),
    Key(KeyboardEvent),
    /// This language's words have come, or could not.
    Words(Language),
    /// The device has found other voices.
    Voices,
    LatePart(Option<LatePart>),
}

/// One game, from when it is put in a frame until it is taken out.
pub struct Session {
    pub game: Game,
    pub speaking: Speaking,
    pub host: Host,
    pub later: Later,
    /// These two stay the same, so that they cause no drawing as properties.
    pub send: Callback<Event>,
    pub on_key: Callback<KeyboardEvent>,
    /// Whether the last task was dropped for want of the late part.
    was_refused: bool,
    alarm: Option<Timeout>,
    pub store: Store<Request>,
    speaker: Speaker,
    focus: focus::Keeper,
    shield: Shield,
    trail: Option<Trail>,
    _visibility: EventListener,
    _voices: Option<EventListener>,
    _size: SizeWatcher,
    _dragging: Dragging,
}

impl Session {
    pub fn new(
        frame: &Element,
        host: Host,
        game: Game,
        load: LoadLatePart,
        tell: Callback<Input>,
    ) -> Self {
        let send = tell.reform(Input::Event);
        send.emit(Event::Hidden(page::is_hidden()));
        send.emit(Event::InView(!host.is_embedded()));
        let language = host.words().install();
        let open_store = if game.saves_on_device() { Store::on_device } else { Store::in_memory };
        Self {
            speaking: Speaking::new(language, tell.reform(Input::Words)),
            on_key: tell.reform(Input::Key),
            later: Later::new(load, language, tell.reform(Input::LatePart)),
            was_refused: false,
            alarm: None,
            store: open_store(send.reform(Event::Stored)),
            speaker: Speaker::default(),
            focus: focus::Keeper::new(frame, host.owns_tab()),
            shield: Shield::new(frame),
            trail: host.owns_tab().then(|| Trail::new(send.reform(|()| Event::Back))),
            _visibility: page::watch_visibility(send.reform(Event::Hidden)),
            _voices: speech::watch_voices(tell.reform(|()| Input::Voices)),
            _size: SizeWatcher::new(frame),
            _dragging: Dragging::new(frame, send.reform(Event::Edit)),
            game,
            host,
            send,
        }
    }

    pub fn take(&mut self, input: Input) {
        self.focus.before_drawing();
        let is_choice = matches!(input, Input::Event(Event::Prefer(_)));
        match input {
            Input::Event(event) => self.update(event),
            Input::Key(key) => self.press(&key),
            Input::Words(language) => self.speaking.arrived(language),
            Input::Voices => self.speaking.look_for_a_voice(),
            Input::LatePart(Some(part)) => {
                self.host.add_styles(part.styles);
                self.game.beside_play = Some(part.handle);
                self.speaking.find_voices_with(part.has_voice);
                self.later.arrival = Arrival::Here(part);
                (part.invitation)(&self.host, &self.game)
                    .into_iter()
                    .for_each(|event| self.update(event));
            }
            Input::LatePart(None) => {
                self.later.arrival = Arrival::Failed;
                self.was_refused = self.game.working.is_some();
                self.update(Event::Cancel);
            }
        }
        if let Some(done) = self.later.work(&self.send) {
            self.update(Event::Worked(done));
        }
        // Choosing a missing language once more tries it again.
        let is_due = is_choice || self.speaking.wanted() != Some(self.game.language());
        if is_due && self.game.screen != Screen::Loading {
            self.follow_language();
        }
    }

    pub fn rendered(&mut self) {
        self.focus.after_drawing();
        if let Some(trail) = &self.trail {
            trail.follow(self.game.depth());
        }
        self.host.drawn(self.speaking.language());
        if self.game.working.is_some()
            || self.game.screen == Screen::Play
            || self.is_on_late_screen()
        {
            self.later.ask();
        }
    }

    /// Whether the game wanted something that could not be fetched.
    pub fn lacks_late_part(&self) -> bool {
        matches!(self.later.arrival, Arrival::Failed)
            && (self.was_refused || self.is_on_late_screen())
    }

    /// While the player has to wait: the share that is done, and the event that ends the wait.
    pub fn wait(&self) -> Option<(f64, Event)> {
        let is_coming = matches!(self.later.arrival, Arrival::NotAsked | Arrival::Awaited);
        let for_screen = (is_coming && self.is_on_late_screen()).then_some((0.0, Event::Back));
        self.game.working.map(|share| (share, Event::Cancel)).or(for_screen)
    }

    /// A lock needs the late part. Without that it is played in flowers.
    pub fn language(&self) -> Language {
        self.speaking
            .language()
            .with_digits(self.game.shows_digits() && self.later.part().is_some())
    }

    /// What a screen reader says without being asked.
    pub fn announcement(&self) -> Option<String> {
        let language = self.language();
        match self.later.arrival {
            _ if self.game.screen == Screen::Play => wording::announcement(language, &self.game),
            Arrival::Here(part) => (part.announcement)(language, &self.game),
            _ => None,
        }
    }

    pub fn is_on_late_screen(&self) -> bool {
        match self.game.screen {
            Screen::Loading => false,
            Screen::Play => self.game.shows_digits(),
            Screen::Home => !self.game.settings.refused.is_empty() || self.game.settings.in_digits,
            _ => true,
        }
    }

    fn follow_language(&mut self) {
        let game = &self.game;
        self.speaking.want(game.language());
        if game.saves_on_device() {
            self.host.expect_next_time(game.player.preferences.language);
        }
    }

    fn press(&mut self, key: &KeyboardEvent) {
        let is_edit = |event: &Event| matches!(event, Event::Edit(_));
        if let Some(event) = keyboard::take(key, |press| press.in_game(&self.game), is_edit) {
            self.update(event);
        }
    }

    fn update(&mut self, event: Event) {
        let screen = self.game.screen;
        if matches!(event, Event::Go(_) | Event::Next | Event::Start | Event::Hint | Event::Why(_))
        {
            self.later.allow_another_try();
        }
        self.alarm = None;
        for effect in self.game.update(event, page::now()) {
            self.perform(effect);
        }
        if self.game.working.is_none() {
            self.later.set_task(None);
        }
        // In play, the game itself ignores the second press where it would cost something.
        if !self.game.screen.is_like(screen) && self.game.screen != Screen::Play {
            self.shield.raise();
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::WakeIn(ms) => {
                let send = self.send.clone();
                self.alarm = Some(Timeout::new(ms, move || send.emit(Event::Wake)));
            }
            Effect::Store(request) => self.store.run(request),
            Effect::Work(task) => self.later.set_task(Some(task)),
            Effect::Play(sound) => {
                self.later.part().inspect(|part| (part.play)(&mut self.speaker, sound));
            }
            Effect::ReadAloud => {
                self.later.part().inspect(|part| (part.read_aloud)(self.language(), &self.game));
            }
            Effect::Hush => speech::hush(),
            Effect::Bookmark(text) => self.host.keep(&text),
            Effect::Grade(grade, stands) => self.host.graded(grade, stands),
            Effect::Answered(player, entry) => self.host.answered(player, &entry),
            Effect::Finished(totals) => self.host.finished(totals),
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.update(Event::Hidden(true));
    }
}
