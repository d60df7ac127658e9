//! Which class and lesson the report or the export is about.

use super::Desk;
use super::class_store;
use super::classes::Classes;
use crate::classroom::class::ClassRecord;
use crate::classroom::text::class as words;
use crate::web::browser::page;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::form::{button, checkbox, select};
use crate::web::kit::layout::{errors, when};
use std::collections::BTreeSet;
use yew::prelude::*;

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
        class_store::store(
            &model,
            open.id,
            vec![ClassRecord::Class { id: open.id, name: open.name.clone() }],
        );
        class_store::store(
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
