//! The places that the player fills.

use yew::prelude::*;

use super::art::{Drawing, Flower, Icon};
use super::button::{Button, sends};
use crate::engine::Kind;
use crate::game::answer::Outcome;
use crate::game::row::{Edit, Row};
use crate::game::spotlight::Spotlight;
use crate::game::wording;
use crate::text::{Language, play};

#[derive(PartialEq, Properties)]
pub struct AnswerRowProps {
    pub language: Language,
    pub row: Row,
    /// Whether the empty places are pointed out.
    pub wanted: bool,
    #[prop_or_default]
    pub light: Spotlight,
    /// The place that the tutorial's hand points at.
    #[prop_or_default]
    pub pointed_at: Option<usize>,
    /// Once there is one, the row is closed.
    #[prop_or_default]
    pub outcome: Option<Outcome>,
    pub on_edit: Callback<Edit>,
    /// What stands beside the places.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn AnswerRow(props: &AnswerRowProps) -> Html {
    let &AnswerRowProps { language, ref row, outcome, .. } = props;
    let class = |place, kind: Option<Kind>| match kind {
        None if props.wanted => "slot wanted",
        _ if outcome.is_none() && row.cursor() == Some(place) => "slot cursor",
        _ => "slot",
    };
    html! {
        <div
            class="row answer"
            role="group"
            aria-label={language.say(play::YOUR_ANSWER)}
            data-outcome={outcome.map(Outcome::name)}
        >
            <div class="number" />
            for (place, &kind) in row.places().iter().enumerate() {
                <Button
                    key={place}
                    class={class(place, kind)}
                    label={wording::place(language, place, kind)}
                    test_id={format!("slot-{}", place + 1)}
                    drags={place.to_string()}
                    disabled={outcome.is_some()}
                    pointed_at={props.pointed_at == Some(place)}
                    on_press={sends(&props.on_edit, Edit::Empty(place))}
                >
                    if let Some(kind) = kind {
                        <Flower {kind} />
                    }
                    if let Some((kind, questioned)) = props.light.thought_at(place) {
                        <Thought {kind} {questioned} />
                    }
                </Button>
            }
            if outcome == Some(Outcome::Right) {
                <Drawing class="tick" name="dot-green" />
            }
            { props.children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ThoughtProps {
    pub kind: Kind,
    pub questioned: bool,
}

/// The flower that a supposition puts in a place, in a thought bubble.
#[component]
pub(super) fn Thought(&ThoughtProps { kind, questioned }: &ThoughtProps) -> Html {
    html! {
        <div class="supposed">
            <Flower {kind} />
            if questioned {
                <Icon name="wonder" />
            }
        </div>
    }
}
