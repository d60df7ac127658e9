//! Hand-ins on their way in, and what came of them.

use super::Desk;
use super::class_store;
use crate::classroom::class::Collected;
use crate::classroom::text::class as words;
use crate::game::save::{MAX_CODE_BYTES, Unreadable};
use crate::game::text::{Language, players};
use crate::web::components::markup::group;
use crate::web::kit::form::{self, styled_button};
use crate::web::kit::layout::{errors, remark, status};
use crate::web::kit::upload::{self, Upload};
use crate::web::kit::use_model;
use yew::prelude::*;

#[derive(Clone, Default)]
struct Inbox {
    pasted: String,
    is_sent: bool,
    faults: Vec<String>,
}

#[component]
pub(super) fn Collecting(desk: &Desk) -> Html {
    let language = desk.language;
    let inbox = use_model(Inbox::default);
    let add = {
        let (state, inbox) = (desk.classes.clone(), inbox.clone());
        Callback::from(move |Upload { files, faults }| {
            class_store::collect(&state, files);
            inbox.change(|inbox| inbox.faults = faults);
        })
    };
    // Text with a fault stays, since the message names its line.
    use_effect_with(desk.classes.collected.clone(), {
        let inbox = inbox.clone();
        move |collected| {
            if collected.as_ref().is_some_and(|collected| collected.refused.is_empty()) {
                inbox.change(|inbox| {
                    if std::mem::take(&mut inbox.is_sent) {
                        inbox.pasted.clear();
                    }
                });
            }
        }
    });
    let paste = inbox.on(|inbox, text| (inbox.pasted, inbox.is_sent) = (text, false));
    let sent = inbox.clone();
    let add_pasted = add.reform(move |_| {
        sent.change(|inbox| inbox.is_sent = true);
        Upload {
            files: vec![(words::PASTED.fill(language, []), sent.pasted.clone())],
            faults: Vec::new(),
        }
    });
    let inside = group(
        "stack inbox",
        vec![
            form::lines(language.say(&words::PASTE), inbox.pasted.clone(), paste),
            group(
                "controls",
                vec![styled_button(
                    "main",
                    language.say(&words::ADD),
                    (!inbox.pasted.is_empty()).then_some(add_pasted),
                )],
            ),
            errors(inbox.faults.clone()),
        ],
    );
    let most_mb = (MAX_CODE_BYTES / 1_000_000) as u32;
    group(
        "stack",
        vec![
            upload::zone(language, language.say(&words::OPEN_FILES), most_mb, add, inside),
            remark(language.say(&words::SCAN)),
        ],
    )
}

pub(super) fn outcome(language: Language, collected: &Collected) -> Html {
    let refusal = |(source, line, cause): &(String, usize, Unreadable)| match cause {
        Unreadable::NotOurs => {
            words::REFUSED.fill(language, [source, line, &language.say(&words::NO_HAND_IN)])
        }
        _ => {
            words::REFUSED.fill(language, [source, line, &players::refused_code(language, *cause)])
        }
    };
    group(
        "stack screen-only",
        vec![
            status(
                "collected",
                vec![words::COLLECTED.fill(language, [&collected.added, &collected.known])],
            ),
            errors(collected.refused.iter().map(refusal).collect()),
        ],
    )
}
