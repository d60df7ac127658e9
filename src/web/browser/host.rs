//! The script that mounts the game: `static/js/mount.js`.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::words::Words;
use crate::game::Hosting;
use crate::game::answer::Outcome;
use crate::game::log::Entry;
use crate::game::round::Totals;
use crate::game::settings::link;
use crate::text::Language;

#[wasm_bindgen]
extern "C" {
    /// What `static/js/mount.js` passes to the game.
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// A name and a value in turn.
    #[wasm_bindgen(method, getter)]
    fn given(this: &Host) -> js_sys::Array;

    /// Tells apart games with the same settings, so that each has a round of its own.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn scope(this: &Host) -> String;

    /// The words of the language that the game is likeliest to speak.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn words(this: &Host) -> Words;

    /// False where the game shares the tab, and so leaves the focus and the history to the page.
    #[wasm_bindgen(method, getter, js_name = ownsTab)]
    pub(crate) fn owns_tab(this: &Host) -> bool;

    /// True on the site's own page, from which the teacher's page and the others can be opened.
    #[wasm_bindgen(method, getter, js_name = linksToPages)]
    pub(crate) fn links_to_pages(this: &Host) -> bool;

    /// True in a host page, which says by a command when the game is in view.
    #[wasm_bindgen(method, getter, js_name = isEmbedded)]
    pub(crate) fn is_embedded(this: &Host) -> bool;

    #[wasm_bindgen(method, getter)]
    fn resumes(this: &Host) -> bool;
    #[wasm_bindgen(method, getter, js_name = isShared)]
    fn is_shared(this: &Host) -> bool;
    #[wasm_bindgen(method, getter, js_name = leavesRound)]
    fn leaves_round(this: &Host) -> bool;
    #[wasm_bindgen(method, getter, js_name = hadNoScope)]
    fn had_no_scope(this: &Host) -> bool;
    #[wasm_bindgen(method, getter)]
    fn forgets(this: &Host) -> bool;

    #[wasm_bindgen(method, getter, js_name = isInvited)]
    fn is_invited(this: &Host) -> bool;

    /// Takes a card out of the page's address.
    #[wasm_bindgen(method, js_name = takeInvitation)]
    pub(crate) fn invitation(this: &Host) -> Option<String>;

    /// Present, if perhaps empty, where an LMS keeps the progress in place of the device.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn bookmark(this: &Host) -> Option<String>;

    #[wasm_bindgen(method)]
    fn notify(this: &Host, what: &str, detail: JsValue);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Answered<'a> {
    id: String,
    player: String,
    date_ms: f64,
    puzzle: &'a str,
    level: u32,
    answer: Option<String>,
    correct: bool,
    outcome: &'static str,
    coins: i32,
    hints: u32,
    time_ms: u32,
    hidden_ms: u32,
    paused_ms: u32,
}

#[derive(Serialize)]
struct Tally {
    answers: u32,
    right: u32,
    score: i32,
}

#[derive(Serialize)]
struct Graded {
    grade: u32,
    stands: bool,
}

impl<'a> Answered<'a> {
    pub fn new(player: u64, entry: &'a Entry) -> Self {
        Self {
            id: format!("{:016x}", entry.id),
            player: format!("{player:016x}"),
            date_ms: entry.date_ms as f64,
            puzzle: &entry.puzzle,
            level: entry.level().number().into(),
            answer: entry.given.map(|code| code.to_string()),
            correct: entry.outcome == Outcome::Right,
            outcome: entry.outcome.name(),
            coins: entry.coins,
            hints: entry.effort.hints,
            time_ms: entry.effort.time_ms,
            hidden_ms: entry.effort.hidden_ms,
            paused_ms: entry.effort.paused_ms,
        }
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

impl Host {
    pub(crate) fn settings(&self) -> Vec<(String, String)> {
        let (given, mut pairs) = (self.given(), Vec::new());
        let text = |index| given.get(index).as_string();
        while let (Some(name), Some(value)) =
            (text(2 * pairs.len() as u32), text(2 * pairs.len() as u32 + 1))
        {
            pairs.push((link::plain_name(&name), value));
        }
        pairs
    }

    pub(crate) fn hosting(&self) -> Hosting {
        Hosting {
            resumes: self.resumes(),
            is_shared: self.is_shared(),
            leaves_round: self.leaves_round(),
            had_no_scope: self.had_no_scope(),
            forgets: self.forgets(),
            is_invited: self.is_invited(),
        }
    }

    pub(crate) fn answered(&self, player: u64, entry: &Entry) {
        self.notify("answer", to_js(&Answered::new(player, entry)));
    }

    pub(crate) fn finished(&self, Totals { answers, right, score }: Totals) {
        self.notify(
            "finish",
            to_js(&Tally { answers: answers as u32, right: right as u32, score }),
        );
    }

    pub(crate) fn keep(&self, bookmark: &str) {
        self.notify("bookmark", bookmark.into());
    }

    pub(crate) fn graded(&self, grade: u32, stands: bool) {
        self.notify("grade", to_js(&Graded { grade, stands }));
    }

    pub(crate) fn add_styles(&self, rules: &str) {
        self.notify("styles", rules.into());
    }

    pub(crate) fn drawn(&self, language: Language) {
        self.notify("drawn", language.tag().into());
    }

    /// The next visit can then fetch these words beside the wasm, before it knows who plays.
    pub(crate) fn expect_next_time(&self, chosen: Option<Language>) {
        self.notify("chosen", chosen.map(Language::tag).into());
    }
}
