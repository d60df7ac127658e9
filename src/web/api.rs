//! What scripts can ask of a mounted game, and of the engine. `static/js/types.d.ts` has the types.

use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::AppHandle;

pub use super::browser::host::Host;
use super::browser::host::{Answered, to_js};
use super::browser::slices::in_slices;
pub use super::browser::words::Words;
use super::browser::{page, panic};
use super::game::{Input, Order, Shell, ShellProps};
pub use super::game::{LatePart, LoadLatePart};
use crate::engine::pause::{Share, pause};
use crate::engine::typed::{self, Mistyped, Typed};
use crate::engine::{Level, Puzzle, Weights};
use crate::game::dealer::{Maker, Source};
use crate::game::event::Event;
use crate::game::reports::{Explained, Generated, Solved};
use crate::game::settings::Settings;
use crate::game::wording;
use crate::text::Language;

/// A game in a page.
pub struct Mounted(AppHandle<Shell>);

impl Mounted {
    /// Takes over `frame` for good.
    pub fn new(frame: Element) -> Self {
        panic::show_in_page();
        Self(yew::Renderer::with_root_and_props(frame.clone(), ShellProps { frame }).render())
    }

    /// Ends the game, which saves its round and leaves no timer or listener. With a host, another begins.
    pub fn switch(&self, host: Option<Host>, load: LoadLatePart) {
        self.0.send_message(Order::Switch(host, load));
    }

    /// Carries out `pause`, `resume` or `restart`, or notes that it is `in-view` or `out-of-view`.
    pub fn command(&self, name: &str) {
        let event = match name {
            "pause" => Event::Pause,
            "resume" => Event::Resume,
            "restart" => Event::Restart,
            "in-view" => Event::InView(true),
            "out-of-view" => Event::InView(false),
            _ => Event::Wake,
        };
        self.0.send_message(Order::Tell(None, Input::Event(event)));
    }

    /// The answers of the present round.
    pub fn answers(&self) -> JsValue {
        let shell = self.0.get_component();
        let log = shell.as_deref().and_then(Shell::game).into_iter().flat_map(|game| {
            game.round.iter().flat_map(|round| {
                round.log.iter().map(|entry| Answered::new(game.player.id, entry))
            })
        });
        to_js(&log.collect::<Vec<_>>())
    }
}

/// The functions below need English for their errors, and `explain` its own language.
pub fn install(words: &Words) {
    words.install();
}

/// Puzzles for the host's `board` or `level`, `seed` and `count`.
pub async fn generate(host: Host) -> Result<JsValue, String> {
    let settings = read(&host)?;
    let level = Source::Level(settings.level.unwrap_or(Level::FIRST));
    let seed = settings.seed.unwrap_or_else(page::random_seed);
    let work = async move {
        let maker =
            Maker::new(settings.board.map_or(level, Source::Board), Weights::default()).await;
        let mut puzzles = Vec::new();
        for index in 0..settings.count.unwrap_or(1) as u64 {
            pause().await;
            puzzles.push(Generated::new(&maker.puzzle(seed, index).await));
        }
        puzzles
    };
    Ok(to_js(&in_slices(work).await))
}

/// Counts the answers. Larger boards than a puzzle's are refused, since they could freeze the page.
pub fn solve(text: &str) -> Result<JsValue, String> {
    let Typed { read: problem, in_digits, .. } = typed::problem(text).map_err(cause)?;
    Puzzle::check_size(problem.board())
        .map_err(|it| wording::puzzle_error(Language::ENGLISH, &it))?;
    Ok(to_js(&Solved::new(&problem, problem.count(), in_digits)))
}

/// The proof, in the host's `lang`.
pub async fn explain(text: String, host: Host) -> Result<JsValue, String> {
    let language = read(&host)?.language.unwrap_or(Language::ENGLISH);
    let Typed { read: puzzle, in_digits, .. } = typed::puzzle(&text).map_err(cause)?;
    let steps = in_slices(puzzle.prove(&Share::default())).await;
    Ok(to_js(&Explained::new(language.with_digits(in_digits), &puzzle, &steps)))
}

fn read(host: &Host) -> Result<Settings, String> {
    let settings = Settings::read(&host.settings());
    match settings.refused.first() {
        Some(refusal) => Err(wording::refusal(Language::ENGLISH, refusal)),
        None => Ok(settings),
    }
}

fn cause(error: Mistyped) -> String {
    wording::mistyped(Language::ENGLISH, &error)
}
