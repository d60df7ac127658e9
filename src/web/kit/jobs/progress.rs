//! What shows in place of a job's result until there is one.

use yew::prelude::*;

use super::hook::{Stage, Work};
use crate::text::{Language, pages};
use crate::web::kit::layout::Errors;
use crate::web::widgets::{Button, Text, sends};

impl<Output> Work<Output> {
    pub fn view(&self, language: Language, result: impl FnOnce(&Output) -> Html) -> Html {
        let switch = |word, to: bool| {
            html! {
                <Button class="button" word={language.say(word)} on_press={sends(&self.stop, to)} />
            }
        };
        match &self.stage {
            Stage::Idle => Html::default(),
            Stage::Done(output) => result(output),
            Stage::Failed => {
                html! { <Errors causes={vec![language.say(pages::NO_WORKER).to_owned()]} /> }
            }
            Stage::Cancelled => html! {
                <div class="working">
                    <Text text={language.say(pages::CANCELLED)} />
                    { switch(pages::AGAIN, false) }
                </div>
            },
            Stage::Running(share) => {
                let value = (*share > 0.0).then(|| share.to_string());
                html! {
                    <div class="working soon">
                        <progress
                            key={u8::from(value.is_some())}
                            aria-label={language.say(pages::WORKING)}
                            {value}
                        />
                        { switch(pages::CANCEL, true) }
                    </div>
                }
            }
        }
    }
}
