//! Events for the page around the game.

use serde::Serialize;
use web_sys::{CustomEvent, CustomEventInit, Element};

use crate::game::answer::Outcome;
use crate::game::log::Entry;
use crate::game::round::Totals;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answered {
    puzzle: String,
    answer: Option<String>,
    correct: bool,
    outcome: &'static str,
    coins: i32,
    time_ms: u32,
    hidden_ms: u32,
    paused_ms: u32,
}

#[derive(Serialize)]
struct Finished {
    answers: u32,
    right: u32,
    score: i32,
}

pub fn answered(frame: &Element, answer: &Entry) {
    let detail = Answered {
        puzzle: answer.puzzle.clone(),
        answer: answer.given.map(|code| code.to_string()),
        correct: answer.outcome == Outcome::Right,
        outcome: answer.outcome.name(),
        coins: answer.coins,
        time_ms: answer.effort.time_ms,
        hidden_ms: answer.effort.hidden_ms,
        paused_ms: answer.effort.paused_ms,
    };
    dispatch(frame, "petalogic-answer", &detail);
}

pub fn finished(frame: &Element, Totals { answers, right, score }: Totals) {
    dispatch(
        frame,
        "petalogic-finish",
        &Finished { answers: answers as u32, right: right as u32, score },
    );
}

fn dispatch(frame: &Element, name: &str, detail: &impl Serialize) -> Option<bool> {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_detail(&detail.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok()?);
    let event = CustomEvent::new_with_event_init_dict(name, &init).ok()?;
    frame.dispatch_event(&event).ok()
}
