//! What shows in place of a job's result until there is one.

use yew::prelude::*;

use super::form::styled_button;
use super::jobs::Work;
use super::layout::errors;
use crate::game::text::{Language, pages};
use crate::web::components::markup::{group, text};

pub fn view<Output>(
    language: Language,
    (work, stop): &(Work<Output>, Callback<bool>),
    result: impl FnOnce(&Output) -> Html,
) -> Html {
    let switch = |word, to: bool| {
        styled_button("button", language.say(word), Some(stop.reform(move |_| to)))
    };
    match work {
        Work::Idle => Html::default(),
        Work::Done(output) => result(output),
        Work::Failed => errors(vec![pages::NO_WORKER.fill(language, [])]),
        Work::Cancelled => group(
            "working",
            vec![text("", language.say(&pages::CANCELLED)), switch(&pages::AGAIN, false)],
        ),
        Work::Running(share) => {
            let value = (*share > 0.0).then(|| share.to_string());
            let bar = html! { <progress key={u8::from(value.is_some())} aria-label={language.say(&pages::WORKING)} {value} /> };
            group("working soon", vec![group("", vec![bar]), switch(&pages::CANCEL, true)])
        }
    }
}
