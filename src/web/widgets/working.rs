//! What shows while the game is at work, or waits for a part of itself.

use yew::prelude::*;

use super::button::Button;
use crate::text::{Language, help};

#[derive(PartialEq, Properties)]
pub struct WorkingProps {
    pub language: Language,
    /// Of 100. At 0 it is not known.
    pub percent: u8,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn Working(&WorkingProps { language, percent, ref on_cancel }: &WorkingProps) -> Html {
    html! {
        <div class="at-work card" data-testid="working">
            <progress
                key={u8::from(percent > 0)}
                aria-label={language.say(help::WORKING)}
                max="100"
                value={(percent > 0).then(|| percent.to_string())}
            />
            <Button
                class="button round"
                icon="close"
                label={language.say(help::STOP_WORKING)}
                test_id="cancel"
                on_press={on_cancel}
            />
        </div>
    }
}
