//! Choosing a class, collecting its hand-ins, and looking after it.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::Desk;
use super::class_report::ClassReport;
use super::classes::{self, Classes};
use crate::classroom::class::{Class, ClassRecord, Collected};
use crate::classroom::text::class as words;
use crate::game::save::{Change, MAX_CODE_BYTES, Unreadable};
use crate::game::settings::MAX_TITLE_CHARS;
use crate::game::text::{Language, one_line, players};
use crate::web::browser::page;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::form::{self, button, checkbox, select, styled_button};
use crate::web::kit::layout::{errors, folded, remark, section, status, when};
use crate::web::kit::upload::{self, Upload};
use crate::web::kit::{Confirm, Share, use_model};

#[derive(Clone, Default)]
struct Inbox {
    pasted: String,
    is_sent: bool,
    faults: Vec<String>,
}

#[component]
pub(super) fn ClassView(desk: &Desk) -> Html {
    let (language, state) = (desk.language, &desk.classes);
    if !state.is_loaded {
        return Html::default();
    }
    let (inbox, report) =
        (html! { <Collecting ..desk.clone() /> }, html! { <ClassReport ..desk.clone() /> });
    let nothing_yet = group(
        "controls",
        vec![
            paragraph("", language.say(&words::NOTHING_YET)),
            styled_button(
                "main",
                language.say(&words::SAMPLE),
                Some(state.on_press(|state| state.select(|view| view.sample = true))),
            ),
        ],
    );
    group(
        "stack",
        vec![
            chooser(
                desk,
                button(
                    language.say(&words::COLLECT),
                    Callback::from(|_| page::focus_first(".inbox textarea")),
                ),
            ),
            state
                .collected
                .as_deref()
                .map(|collected| outcome(language, collected))
                .unwrap_or_default(),
            if state.pupils.is_empty() { nothing_yet } else { report },
            group("screen-only", vec![section(language.say(&words::COLLECT), vec![inbox])]),
            when(!state.view.sample, || {
                group("screen-only", vec![folded(language.say(&words::MANAGE), manage(desk))])
            }),
        ],
    )
}

/// Which class and lesson the report or the export is about.
pub(super) fn chooser(desk: &Desk, extra: Html) -> Html {
    let (language, state) = (desk.language, &desk.classes);
    let stored = state.all.iter().map(|class| (Some(class.id), state.name_of(class)));
    let choose = state.on(|state, class: Option<u64>| {
        state.collected = None;
        state.select(|view| {
            (view.class, view.sample) = (class.unwrap_or(view.class), class.is_none())
        });
    });
    let chosen = (!state.view.sample).then_some(state.open().id);
    let mut controls = vec![select(
        language.say(&words::CLASS),
        stored.chain([(None, words::SAMPLE.fill(language, []))]),
        &chosen,
        choose,
    )];
    let titles: BTreeSet<_> =
        state.shown.hand_ins.iter().map(|(_, work)| work.lesson_title.clone()).collect();
    if titles.iter().any(|title| !title.is_empty()) {
        let named = |title: String| {
            (
                Some(title.clone()),
                if title.is_empty() { words::UNNAMED_LESSON.fill(language, []) } else { title },
            )
        };
        let lessons = [(None, words::ALL_LESSONS.fill(language, []))]
            .into_iter()
            .chain(titles.into_iter().map(named));
        controls.push(select(
            language.say(&words::LESSON),
            lessons,
            &state.view.lesson,
            state.on(|state, lesson| state.select(|view| view.lesson = lesson)),
        ));
    }
    if !state.on_device.is_empty() && !state.view.sample {
        controls.push(checkbox(
            language.say(&words::ON_DEVICE),
            state.view.with_device,
            state.on(|state, wanted| state.select(|view| view.with_device = wanted)),
        ));
    }
    let model = state.clone();
    let new_class = move |_| {
        let (id, open) = (page::random_seed().0, model.open());
        // The open one may not be stored yet, and would go.
        classes::store(
            &model,
            open.id,
            vec![ClassRecord::Class { id: open.id, name: open.name.clone() }],
        );
        classes::store(
            &model,
            id,
            vec![ClassRecord::Class {
                id,
                name: words::NUMBERED.fill(language, [&(model.all.len() + 1)]),
            }],
        );
        model.change(move |state: &mut Classes| state.wanted = Some(id));
    };
    controls.push(button(language.say(&words::NEW_CLASS), new_class.into()));
    controls.push(extra);
    let set_aside = state.shown.set_aside.len();
    let faults = [
        state.storage_failed.then(|| words::NOT_SAVED.fill(language, [])),
        (set_aside > 0).then(|| words::SET_ASIDE.fill(language, [&set_aside])),
    ];
    group(
        "stack",
        vec![
            group("controls chooser", controls),
            errors(faults.into_iter().flatten().collect()),
            when(state.view.sample, || paragraph("badge", language.say(&words::SAMPLE_NOTE))),
        ],
    )
}

#[component]
fn Collecting(desk: &Desk) -> Html {
    let (language, inbox) = (desk.language, use_model(Inbox::default));
    let add = {
        let (state, inbox) = (desk.classes.clone(), inbox.clone());
        Callback::from(move |Upload { files, faults }| {
            classes::collect(&state, files);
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

fn outcome(language: Language, collected: &Collected) -> Html {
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

fn manage(desk: &Desk) -> Vec<Html> {
    let (language, state) = (desk.language, &desk.classes);
    let (id, name) = (state.open().id, state.name_of(state.open()));
    let (renamed, deleted, saved) = (state.clone(), state.clone(), state.clone());
    let rename = Callback::from(move |name| {
        classes::store(&renamed, id, vec![ClassRecord::Class { id, name }])
    });
    let delete = move |()| {
        deleted.change(|state| state.collected = None);
        classes::transact(&deleted, move |records| {
            let keys = records.iter().map(|(key, _)| key.clone());
            keys.filter(|key| key.starts_with(&Class::prefix(id))).map(Change::Remove).collect()
        });
    };
    let file_name = format!("petalogic-{name}.txt");
    vec![
        form::parsed(
            "long",
            language.say(&words::CLASS_NAME),
            name,
            |text| Ok(one_line(text, MAX_TITLE_CHARS)),
            rename,
        ),
        remark(language.say(&words::KEPT_HERE)),
        html! { <Share {language} label={language.say(&words::BACKUP)} {file_name} text={move |()| saved.backup()} /> },
        html! { <Confirm key={id} {language} label={language.say(&words::DELETE_CLASS)} sure={language.say(&words::FOR_GOOD)} on_confirm={delete} /> },
    ]
}
