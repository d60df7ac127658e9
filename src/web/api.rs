//! What scripts can ask of a mounted game, and of the engine. `static/js/types.d.ts` has the types.

use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::AppHandle;

pub use super::browser::host::Host;
use super::browser::host::{Answered, to_js};
use super::browser::{page, panic};
use super::shell::{Order, Shell, ShellProps};
use crate::engine::{Generator, Level, Problem, Puzzle, PuzzleError};
use crate::game::event::Event;
use crate::game::reports::{Explained, Generated, Solved};
use crate::game::settings::Settings;
use crate::game::text::{Language, refusals};

/// A game in a page.
pub struct Mounted(AppHandle<Shell>);

impl Mounted {
    /// Takes over `frame` for good.
    pub fn new(frame: Element) -> Self {
        panic::show_in_page();
        Self(yew::Renderer::with_root_and_props(frame.clone(), ShellProps { frame }).render())
    }

    /// Ends the game, which saves its round and leaves no timer or listener. With a host, another begins.
    pub fn switch(&self, host: Option<Host>) {
        self.0.send_message(Order::Switch(host));
    }

    /// Carries out `pause`, `resume` or `restart`.
    pub fn command(&self, name: &str) {
        self.0.send_message(Order::Tell(
            None,
            match name {
                "pause" => Event::Pause,
                "resume" => Event::Resume,
                "restart" => Event::Restart,
                _ => Event::Wake,
            },
        ));
    }

    /// The answers of the present round.
    pub fn answers(&self) -> JsValue {
        let game = self.0.get_component().and_then(|shell| Some(shell.session.as_ref()?.game()));
        let log = game.iter().flat_map(|game| {
            game.round.iter().flat_map(|round| {
                round.log.iter().map(|entry| Answered::new(game.player.id, entry))
            })
        });
        to_js(&log.collect::<Vec<_>>())
    }
}

/// Puzzles for the host's `board` or `level`, `seed` and `count`.
pub fn generate(host: &Host) -> Result<JsValue, String> {
    let settings = read(host)?;
    let generator = settings.board.map(Generator::playable);
    let seed = settings.seed.unwrap_or_else(page::random_seed);
    let puzzle = |index| match &generator {
        Some(generator) => generator.puzzle(seed, index),
        None => settings.level.unwrap_or(Level::FIRST).puzzle(seed, index),
    };
    Ok(to_js(
        &(0..settings.count.unwrap_or(1) as u64)
            .map(|index| Generated::new(&puzzle(index)))
            .collect::<Vec<_>>(),
    ))
}

/// Counts the answers. Larger boards than a puzzle's are refused, since they could freeze the page.
pub fn solve(text: &str) -> Result<JsValue, String> {
    let problem: Problem = text.parse().map_err(|error| cause(PuzzleError::Problem(error)))?;
    Puzzle::check_size(problem.board()).map_err(cause)?;
    Ok(to_js(&Solved::new(&problem, problem.count())))
}

/// The proof, in the host's `lang`.
pub fn explain(text: &str, host: &Host) -> Result<JsValue, String> {
    let language = read(host)?.language.unwrap_or(Language::English);
    Ok(to_js(&Explained::new(language, &text.parse().map_err(cause)?)))
}

fn read(host: &Host) -> Result<Settings, String> {
    let settings = Settings::read(&|name| host.setting(name));
    match settings.refused.first() {
        Some(refusal) => Err(refusals::refusal(Language::English, refusal)),
        None => Ok(settings),
    }
}

fn cause(error: PuzzleError) -> String {
    refusals::puzzle(Language::English, &error)
}
