//! The bee's speech bubble.

use yew::prelude::*;

use super::art::{Drawing, Flower};
use super::button::{Button, sends};
use super::text::Text;
use crate::engine::Kind;
use crate::game::hint::Choice;
use crate::text::{Language, flowers, help};

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub language: Language,
    pub words: AttrValue,
    pub on_close: Callback<()>,
    /// The flowers that may answer its question.
    pub choices: Vec<Choice>,
    pub on_choose: Callback<Kind>,
}

/// It takes the key's place during a hint, and while the player has the pencil.
#[component]
pub fn Guide(props: &GuideProps) -> Html {
    let &GuideProps { language, ref words, ref on_close, ref choices, ref on_choose } = props;
    html! {
        <div class={if choices.is_empty() { "guide card" } else { "guide card asking" }}>
            <Speech {words} />
            <Button
                class="button round"
                icon="close"
                label={language.say(help::CLOSE)}
                test_id="close-guide"
                on_press={on_close}
            />
            if !choices.is_empty() {
                <div class="hint-choices" role="group" aria-label={language.say(help::CHOICES)}>
                    for &Choice { kind, is_tried, .. } in choices {
                        <Button
                            key={kind.index()}
                            class="button hint-choice"
                            label={flowers::name(language, kind)}
                            test_id={format!("choice-{kind}")}
                            resting={is_tried}
                            on_press={sends(on_choose, kind)}
                        >
                            <Flower {kind} />
                        </Button>
                    }
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SpeechProps {
    pub words: AttrValue,
}

/// A long explanation scrolls, so the keyboard must be able to reach it. The next starts at its top.
#[component]
pub fn Speech(SpeechProps { words }: &SpeechProps) -> Html {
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
