//! The one part that talks to the browser: it feeds the game and performs its effects.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::browser::host::Host;
use super::browser::size::SizeWatcher;
use super::browser::sound::Speaker;
use super::browser::storage::Storage;
use super::browser::{focus, page, speech};
use super::components::drag::Dragging;
use super::components::markup::group;
use super::components::tag::Tag;
use super::components::{art, keyboard, live_region, storage_note};
use super::screens;
use super::ui::Ui;
use crate::game::Game;
use crate::game::event::{Effect, Event};
use crate::game::settings::Settings;
use crate::game::text::voice;

/// One game, from when it is put in a frame until it is taken out.
pub struct Session {
    host: Host,
    ui: Ui,
    alarm: Option<Timeout>,
    storage: Storage,
    speaker: Speaker,
    focus: Rc<focus::Keeper>,
    _visibility: EventListener,
    _voices: Option<EventListener>,
    _size: SizeWatcher,
    _dragging: Dragging,
}

impl Session {
    pub fn new(frame: &Element, host: &Host, send: Callback<Event>) -> Self {
        let settings = Rc::new(Settings::read(&|name| host.setting(name)).in_scope(&host.scope()));
        let mut game = Game::new(settings.clone(), page::language(), page::random_seed());
        game.leaves_round = host.leaves_round();
        if let Some(bookmark) = host.bookmark() {
            game = game.in_lms(&bookmark, page::now());
        }
        send.emit(Event::Hidden(page::is_hidden()));
        Self {
            _visibility: page::watch_visibility(send.reform(Event::Hidden)),
            _voices: speech::watch_voices(send.reform(|()| Event::Wake)),
            _size: SizeWatcher::new(frame),
            _dragging: Dragging::new(frame, send.reform(Event::Edit)),
            storage: Storage::open(
                send.reform(Event::Stored),
                !(game.in_lms || settings.no_saving),
            ),
            ui: Ui {
                can_speak: speech::has_voice(game.language()),
                links_to_pages: host.links_to_pages(),
                game: Rc::new(game),
                send,
            },
            host: host.clone(),
            alarm: None,
            speaker: Speaker::default(),
            focus: focus::Keeper::new(frame, host.owns_focus()),
        }
    }

    pub fn update(&mut self, event: Event) {
        let host = &self.host;
        self.alarm = None;
        for effect in Rc::make_mut(&mut self.ui.game).update(event, page::now()) {
            match effect {
                Effect::WakeIn(ms) => {
                    let send = self.ui.send.clone();
                    self.alarm = Some(Timeout::new(ms, move || send.emit(Event::Wake)));
                }
                Effect::Store(request) => self.storage.run(request),
                Effect::Play(sound) => self.speaker.play(sound),
                Effect::Speak(language, words) => speech::speak(language, &words),
                Effect::Bookmark { text, grade, complete } => host.keep(&text, grade, complete),
                Effect::Answered(entry) => host.answered(self.ui.game.player.id, &entry),
                Effect::Finished(totals) => host.finished(totals),
            }
        }
        self.ui.can_speak = speech::has_voice(self.ui.language());
    }

    pub fn view(&self) -> Html {
        let ui = &self.ui;
        self.focus.follow_drawing();
        let keys = Rc::new(html::onkeydown::Wrapper::new(keyboard::listener(ui)));
        Tag::div("game").set("lang", ui.language().tag()).set("tabindex", "-1").on(keys).holding(
            vec![
                art::sprites(),
                group("scenery", Vec::new()),
                storage_note::view(ui),
                screens::current(ui),
                live_region::view(
                    ui.game.notice_count,
                    voice::announcement(&ui.game).unwrap_or_default(),
                ),
            ],
        )
    }

    pub fn rendered(&self) {
        self.host.drawn(self.ui.language().tag());
    }

    pub fn game(&self) -> Rc<Game> {
        self.ui.game.clone()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.update(Event::Hidden(true));
    }
}
