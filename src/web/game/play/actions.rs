//! The buttons under the flowers. Next stands where OK stood, so that a double press on it cannot
//! skip the following puzzle.

use yew::prelude::*;

use crate::game::event::Event;
use crate::text::{Language, help, play};
use crate::web::widgets::{Button, Icon, ProofButtons, sends};

/// The presses that the game would take now.
#[derive(Clone, Copy, PartialEq)]
pub struct Enabled {
    /// False for a moment after an answer.
    pub any: bool,
    pub pause: bool,
    pub skip: bool,
    pub hint: bool,
    pub why_back: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Answering {
        /// None where there are no hints.
        hint_costs: Option<bool>,
        is_full: bool,
        wants_ok: bool,
    },
    Result,
    Proof,
}

#[derive(PartialEq, Properties)]
pub struct ActionsProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub enabled: Enabled,
    pub step: Step,
    pub in_tutorial: bool,
    pub can_stop_tutorial: bool,
    pub points_at_ok: bool,
}

#[component]
pub fn Actions(props: &ActionsProps) -> Html {
    let &ActionsProps { language, ref send, enabled, step, in_tutorial, points_at_ok, .. } = props;
    let (icon, word, event) = match step {
        Step::Answering { .. } => ("ok", play::OK, Event::Submit),
        _ => ("next", play::NEXT, Event::Next),
    };
    let class = match step {
        Step::Answering { wants_ok: true, .. } => "button go wanted",
        Step::Answering { is_full: false, .. } => "button go waiting",
        _ => "button go",
    };
    html! {
        <div class="actions">
            if let Step::Answering { hint_costs, .. } = step {
                { helps(props, hint_costs) }
            } else if step == Step::Proof {
                <ProofButtons
                    {language}
                    can_go_back={enabled.why_back}
                    can_go_on={enabled.any}
                    on_turn={send.reform(Event::Why)}
                />
            } else {
                <Button
                    key="why"
                    class="button"
                    icon="hint"
                    word={language.say(help::WHY)}
                    label={language.say(help::SHOW_WHY)}
                    test_id="why"
                    disabled={!enabled.any}
                    on_press={sends(send, Event::Why(1))}
                />
            }
            <Button
                {class}
                {icon}
                word={language.say(word)}
                test_id={icon}
                disabled={!enabled.any}
                pointed_at={points_at_ok || (in_tutorial && step == Step::Result)}
                on_press={sends(send, event)}
            />
        </div>
    }
}

fn helps(props: &ActionsProps, hint_costs: Option<bool>) -> Html {
    let &ActionsProps { language, ref send, enabled, in_tutorial, .. } = props;
    html! {
        <>
            <Button
                class="button round"
                icon="skip"
                label={language.say(play::SKIP)}
                test_id="skip"
                disabled={!enabled.skip}
                on_press={sends(send, Event::Skip)}
            />
            if let Some(costs) = hint_costs {
                // The style sheet writes the price, which keeps it out of the button's name.
                <Button
                    class={if costs { "button round priced" } else { "button round sunny" }}
                    icon="hint"
                    label={language.say(if costs { help::HINT } else { help::HINT_MORE })}
                    test_id="hint"
                    disabled={!enabled.hint}
                    on_press={sends(send, Event::Hint)}
                >
                    if !costs {
                        <Icon name="on" />
                    }
                </Button>
            }
            if in_tutorial && props.can_stop_tutorial {
                <Button
                    class="button round"
                    icon="no-point"
                    label={language.say(help::STOP_SHOWING)}
                    test_id="stop-tutorial"
                    on_press={sends(send, Event::Tutorial(false))}
                />
            }
        </>
    }
}
