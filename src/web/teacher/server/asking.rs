//! One request, and the hooks that make one for a view or a button.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::classroom::school::messages::{Cause, Refused};
use crate::text::Language;
use crate::web::browser::server::{self, Call};
use crate::web::kit::{Errors, Status};

/// A term's answers, on a slow line.
const PATIENCE_MS: u32 = 60_000;
pub const NOTHING: Option<()> = None;

pub type Asked<T> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub cause: Cause,
    /// Which limit or which item, in English.
    detail: String,
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { cause, detail: String::new() }
    }
}

impl Refusal {
    pub fn words(&self, language: Language) -> String {
        [self.cause.words(language), &self.detail].concat()
    }
}

pub async fn ask<T: DeserializeOwned>(
    method: &str,
    path: &str,
    body: Option<impl Serialize>,
) -> Asked<T> {
    let json = body.and_then(|body| serde_json::to_string(&body).ok());
    let call = Call { method, path, card_key: None, json, patience_ms: PATIENCE_MS };
    match call.send().await.ok_or(Cause::Unavailable)? {
        (200, text) => serde_json::from_str(&text).or(Err(Cause::Unavailable.into())),
        (status, text) => Err(match serde_json::from_str(&text) {
            Ok(Refused { error, message }) => {
                let detail = message.find(" (").map_or("", |at| &message[at..]).to_owned();
                Refusal { cause: error, detail }
            }
            Err(_) if status == 413 => Cause::TooLarge.into(),
            Err(_) => Cause::Unavailable.into(),
        }),
    }
}

/// What the server has at this path. It asks again whenever `turn` changes.
#[hook]
pub fn use_fetched<T>(path: &'static str, turn: u32) -> Option<Rc<Asked<T>>>
where
    T: DeserializeOwned + 'static,
{
    let fetched = use_state(|| None);
    let set = fetched.setter();
    use_effect_with((path, turn), move |_| {
        server::spawn(async move { set.set(Some(Rc::new(ask("GET", path, NOTHING).await))) })
    });
    (*fetched).clone()
}

/// The requests of one form. While one is under way, a second press does nothing.
#[derive(Clone, PartialEq)]
pub struct Action {
    is_busy: Rc<RefCell<bool>>,
    outcome: UseStateHandle<Outcome>,
}

#[derive(Clone, Default, PartialEq)]
struct Outcome {
    times_done: u32,
    said: Option<String>,
    refusal: Option<Refusal>,
}

#[hook]
pub fn use_action() -> Action {
    Action { is_busy: use_mut_ref(|| false), outcome: use_state(Outcome::default) }
}

impl Action {
    /// The request may give a sentence for the teacher.
    pub fn of<Request>(&self, request: impl Fn() -> Request + 'static) -> Callback<()>
    where
        Request: Future<Output = Asked<Option<String>>> + 'static,
    {
        let action = self.clone();
        Callback::from(move |()| {
            if action.is_busy.replace(true) {
                return;
            }
            let (Self { is_busy, outcome }, request) = (action.clone(), request());
            yew::platform::spawn_local(async move {
                let result = request.await;
                is_busy.replace(false);
                outcome.set(Outcome {
                    times_done: outcome.times_done + 1,
                    refusal: result.clone().err(),
                    said: result.ok().flatten(),
                });
            });
        })
    }

    pub fn times_done(&self) -> u32 {
        self.outcome.times_done
    }

    /// What came of the last request.
    pub fn view(&self, language: Language) -> Html {
        html! {
            <>
                <Status test_id="done" lines={Vec::from_iter(self.outcome.said.clone())} />
                <Errors causes={Vec::from_iter(self.outcome.refusal.iter().map(|it| it.words(language)))} />
            </>
        }
    }
}
