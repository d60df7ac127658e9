//! What the game shows of a school's server, and the courier that talks to it.

use std::rc::Rc;

use futures_channel::mpsc;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::game::courier::{Attendance, Courier, World};
use crate::game::event::Event;
use crate::game::save::Request;
use crate::game::settings::Settings;
use crate::game::turn::Attention;
use crate::game::{Game, Screen};
use crate::text::{Language, help, players as words};
use crate::web::browser::page;
use crate::web::browser::server::{self, Call};
use crate::web::browser::store::Store;
use crate::web::widgets::{Icon, Text};

const PATIENCE_MS: u32 = 15_000;
/// How long the first screen waits for the child's work on other devices. At a device that has none
/// of it, it waits until the server has answered or failed.
const LONGEST_WELCOME_MS: u32 = 5000;

pub fn school(
    game: &Game,
    send: &Callback<Event>,
    store: &Store<Request>,
    language: Language,
) -> Html {
    html! {
        if server::is_here() {
            <School
                {language}
                {send}
                store={store.handle()}
                settings={game.settings.clone()}
                player={game.player.id}
                saved={(game.player.standing.entries, game.player.edited_ms)}
                is_at_home={game.screen == Screen::Home}
                is_asking_who={game.screen == Screen::Players}
                is_between_puzzles={game.is_between_puzzles()}
                is_watched={game.attention() == Attention::Watching && game.accepts(&Event::Pause)}
            />
        }
    }
}

#[derive(Clone, PartialEq, Properties)]
struct SchoolProps {
    language: Language,
    send: Callback<Event>,
    store: Callback<Request>,
    settings: Rc<Settings>,
    player: u64,
    /// The number of entries, and when the profile was edited.
    saved: (u32, [u64; 2]),
    is_at_home: bool,
    is_asking_who: bool,
    is_between_puzzles: bool,
    is_watched: bool,
}

#[component]
fn School(props: &SchoolProps) -> Html {
    let SchoolProps { language, ref send, .. } = *props;
    let (attendance, has_waited) = (use_attendance(props), use_wait(props.player));
    let is_paused = attendance.is_paused && !props.is_asking_who;
    use_lesson(props, &attendance);
    use_effect_with((is_paused && props.is_watched, send.clone()), |(must_pause, send)| {
        must_pause.then(|| send.emit(Event::Pause));
    });
    let is_fetching =
        props.is_at_home && !attendance.is_settled && (attendance.is_new_here || !has_waited);
    let unsent = attendance.linked.as_ref().map(|linked| props.saved.0.saturating_sub(linked.sent));
    html! {
        <>
            if attendance.is_withdrawn {
                <div class="school-note" role="alert" data-testid="error"><Text text={language.say(words::CARD_WITHDRAWN)} /></div>
            } else if let Some(count) = unsent {
                { sign(language, count) }
            }
            if is_paused {
                <Veil test_id="class-paused"><Icon name="pause" /><Text tag="p" text={language.say(words::CLASS_PAUSED)} /></Veil>
            } else if is_fetching {
                <Veil test_id="fetching"><progress aria-label={language.say(help::WORKING)} /></Veil>
            }
        </>
    }
}

fn sign(language: Language, unsent: u32) -> Html {
    let label = words::unsent(language, unsent);
    html! {
        <div class="school-sign" role="img" aria-label={label} data-testid="unsent" data-value={unsent.to_string()}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M6.5 19a4.5 4.5 0 0 1-.6-9 6.2 6.2 0 0 1 12.1.6 4.2 4.2 0 0 1-.5 8.4z" />
                <path d={if unsent == 0 { "m9 13.5 2.2 2.2 4-4.4" } else { "M12 16v-5.5m-2.5 2.3 2.5-2.5 2.5 2.5" }} />
            </svg>
            if unsent > 0 {
                <Text text={unsent.to_string()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct VeilProps {
    test_id: &'static str,
    children: Html,
}

/// Lies over the whole game, and keeps the keys from it. Afterwards the focus goes back.
#[component]
fn Veil(VeilProps { test_id, children }: &VeilProps) -> Html {
    use_effect(|| page::focus_first(".school-veil"));
    use_effect_with((), |()| || page::focus_first(".game [data-focus]"));
    let onkeydown = |key: KeyboardEvent| {
        key.stop_propagation();
        (key.key() == "Tab").then(|| key.prevent_default());
    };
    html! {
        <div class="school-veil" role="status" tabindex="-1" data-testid={*test_id} {onkeydown}>
            <div class="card">{ children.clone() }</div>
        </div>
    }
}

struct Page {
    send: Callback<Event>,
    store: Callback<Request>,
    show: UseStateSetter<Attendance>,
}

impl World for Page {
    fn store(&self, request: Request) {
        self.store.emit(request);
    }

    fn tell(&self, event: Event) {
        self.send.emit(event);
    }

    fn show(&self, attendance: Attendance) {
        self.show.set(attendance);
    }

    async fn call(&self, path: &str, key: &str, json: Option<String>) -> Option<(u16, String)> {
        let method = if json.is_some() { "POST" } else { "GET" };
        Call { method, path, card_key: Some(key), json, patience_ms: PATIENCE_MS }.send().await
    }
}

/// Each player gets a courier, who goes at once when something is saved or the tab is shown again.
#[hook]
fn use_attendance(props: &SchoolProps) -> Attendance {
    let (attendance, wake) = (use_state_eq(Attendance::default), use_mut_ref(|| None));
    let world =
        Page { send: props.send.clone(), store: props.store.clone(), show: attendance.setter() };
    use_effect_with(props.player, {
        let wake = wake.clone();
        move |&player| {
            let (sender, mut wakes) = mpsc::unbounded();
            wake.replace(Some(sender.clone()));
            server::spawn(async move {
                let _shown =
                    page::watch_visibility(Callback::from(move |_| _ = sender.unbounded_send(())));
                let mut courier = Courier::new(player);
                loop {
                    while wakes.try_recv().is_ok() {}
                    let wait_ms = courier.visit(&world, !page::is_hidden()).await;
                    server::rest(wait_ms, &mut wakes).await;
                }
            })
        }
    });
    use_effect_with(props.saved, move |_| {
        wake.borrow().iter().for_each(|wake| _ = wake.unbounded_send(()));
    });
    Some(Attendance::clone(&attendance)).filter(|it| it.player == props.player).unwrap_or_default()
}

/// Whether this player has waited long enough.
#[hook]
fn use_wait(player: u64) -> bool {
    let waited = use_state_eq(|| None);
    let set = waited.setter();
    use_effect_with(player, move |&player| {
        set.set(None);
        let timeout = Timeout::new(LONGEST_WELCOME_MS, move || set.set(Some(player)));
        move || drop(timeout)
    });
    *waited == Some(player)
}

#[hook]
fn use_lesson(props: &SchoolProps, attendance: &Attendance) {
    let own = use_memo((), |()| props.settings.clone());
    let wanted = use_memo(attendance.lesson(&own).to_owned(), |lesson| match &**lesson {
        "" => Settings::clone(&own),
        lesson => own.for_lesson(Settings::in_query(lesson)),
    });
    let may_open = props.is_between_puzzles
        || attendance.is_paused && !props.is_asking_who && !props.is_watched;
    let is_due =
        may_open && attendance.player == props.player && wanted.lesson != props.settings.lesson;
    let send = props.send.clone();
    use_effect_with((is_due, wanted.lesson), move |&(is_due, _)| {
        is_due.then(|| send.emit(Event::Assign(Rc::clone(&wanted))));
    });
}
