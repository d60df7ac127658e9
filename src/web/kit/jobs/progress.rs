//! What shows in place of a job's result until there is one.

use yew::prelude::*;

use super::hook::{Stage, Work};
use crate::game::text::{Language, pages};
use crate::web::components::markup::{group, text};
use crate::web::kit::form::styled_button;
use crate::web::kit::layout::errors;

impl<Output> Work<Output> {
    pub fn view(&self, language: Language, result: impl FnOnce(&Output) -> Html) -> Html {
        let switch = |word, to: bool| {
            styled_button("button", language.say(word), Some(self.stop.reform(move |_| to)))
        };
        match &self.stage {
            Stage::Idle => Html::default(),
            Stage::Done(output) => result(output),
            Stage::Failed => errors(vec![pages::NO_WORKER.fill(language, [])]),
            Stage::Cancelled => group(
                "working",
                vec![text("", language.say(&pages::CANCELLED)), switch(&pages::AGAIN, false)],
            ),
            Stage::Running(share) => {
                let value = (*share > 0.0).then(|| share.to_string());
                let bar = html! { <progress key={u8::from(value.is_some())} aria-label={language.say(&pages::WORKING)} {value} /> };
                group("working soon", vec![group("", vec![bar]), switch(&pages::CANCEL, true)])
            }
        }
    }
}
