//! The bee's speech bubble.

use yew::prelude::*;

use super::art::Drawing;
use super::button::Button;
use super::text::Text;
use crate::text::{Language, help};

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub language: Language,
    pub words: AttrValue,
    pub on_close: Callback<()>,
}

/// It takes the key's place during a hint, and while crossing out.
#[component]
pub fn Guide(GuideProps { language, words, on_close }: &GuideProps) -> Html {
    html! {
        <div class="guide card">
            <Speech {words} />
            <Button
                class="button round"
                icon="close"
                label={language.say(help::CLOSE)}
                test_id="close-guide"
                on_press={on_close}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SpeechProps {
    pub words: AttrValue,
}

/// A long explanation scrolls, so the keyboard must be able to reach it. The next starts at its top.
#[component]
pub(super) fn Speech(SpeechProps { words }: &SpeechProps) -> Html {
    html! {
        <>
            <Drawing class="bee" name="bee" />
            <div
                key={words.as_str()}
                class="speech"
                tabindex="0"
                role="note"
                data-testid="explanation"
            >
                <Text tag="p" text={words} />
            </div>
        </>
    }
}
