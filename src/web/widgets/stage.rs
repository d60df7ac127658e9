//! What lies around every screen of a game: the drawings, the garden, and a screen reader's notices.

use yew::prelude::*;

use super::art::Sprites;
use super::text::Text;
use crate::text::{Language, parts};

#[derive(PartialEq, Properties)]
pub struct StageProps {
    pub language: Language,
    #[prop_or("game")]
    pub class: &'static str,
    /// What a screen reader says without being asked.
    pub announcement: AttrValue,
    /// A change has the same announcement said again.
    pub beat: u32,
    pub on_key: Callback<KeyboardEvent>,
    pub children: Html,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    html! {
        <div
            class={if props.language.has_digits() { "game digits" } else { props.class }}
            lang={props.language.tag()}
            dir={props.language.say(parts::DIRECTION)}
            tabindex="-1"
            onkeydown={&props.on_key}
        >
            <Sprites />
            <div class="scenery" />
            { props.children.clone() }
            <div class="unseen" role="status">
                <div key={props.beat}><Text class="unseen" text={&props.announcement} /></div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TopNoteProps {
    pub text: AttrValue,
    #[prop_or("error")]
    pub test_id: &'static str,
}

/// A line above the game, for what has gone wrong.
#[component]
pub fn TopNote(TopNoteProps { text, test_id }: &TopNoteProps) -> Html {
    html! {
        <div role="alert" data-testid={*test_id}><Text tag="p" class="top-note" {text} /></div>
    }
}
