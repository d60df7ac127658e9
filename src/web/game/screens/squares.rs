//! A hand-in's QR code, or its several codes in turn.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::drawing::qr;
use crate::text::{Language, players};
use crate::web::widgets::{Button, Picture, Text};

/// A camera then gets several frames of each, and it stays under three changes a second.
const TURN_MS: u32 = 450;

#[derive(PartialEq, Properties)]
pub struct SquaresProps {
    pub language: Language,
    pub whole: String,
    /// Empty if the whole is small enough.
    pub parts: Vec<String>,
}

#[component]
pub fn Squares(&SquaresProps { language, ref whole, ref parts }: &SquaresProps) -> Html {
    let (turn, wants_one) = (use_state(|| 0usize), use_state(|| false));
    let fits_in_one = whole.len() <= qr::MOST_BYTES;
    let is_one = parts.is_empty() || (*wants_one && fits_in_one);
    use_effect_with((*turn, is_one), {
        let turn = turn.setter();
        move |&(now, is_one)| {
            let wait = (!is_one).then(|| Timeout::new(TURN_MS, move || turn.set(now + 1)));
            move || drop(wait)
        }
    });
    let index = turn.checked_rem(parts.len()).unwrap_or(0);
    let svg = qr::svg(if is_one { whole } else { &parts[index] }).unwrap_or_default();
    html! {
        <div class="squares">
            <Picture class="qr" {svg} label={language.say(players::SHOW_QR)} />
            if !is_one {
                <Text tag="p" class="note" text={players::square(language, index + 1, parts.len())} />
            }
            if !parts.is_empty() && fits_in_one {
                <Button
                    class="button"
                    word={language.say(if is_one { players::SEVERAL_SQUARES } else { players::ONE_SQUARE })}
                    test_id="one-square"
                    on_press={move |()| wants_one.set(!is_one)}
                />
            }
        </div>
    }
}
