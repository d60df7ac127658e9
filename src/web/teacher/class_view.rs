//! A class's page: its report, its inbox, and looking after it.

use yew::prelude::*;

use super::Desk;
use super::class_chooser::chooser;
use super::class_report::ClassReport;
use super::class_store;
use super::inbox::{Collecting, outcome};
use crate::classroom::class::{Class, ClassRecord};
use crate::classroom::text::class as words;
use crate::game::save::Change;
use crate::game::settings::MAX_TITLE_CHARS;
use crate::game::text::one_line;
use crate::web::browser::page;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::Confirm;
use crate::web::kit::form::{self, button, styled_button};
use crate::web::kit::layout::{folded, remark, section, when};
use crate::web::kit::share;

#[component]
pub(super) fn ClassView(desk: &Desk) -> Html {
    let (language, state) = (desk.language, &desk.classes);
    if !state.is_loaded {
        return Html::default();
    }
    let inbox = html! { <Collecting ..desk.clone() /> };
    let report = html! { <ClassReport ..desk.clone() /> };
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

fn manage(desk: &Desk) -> Vec<Html> {
    let (language, state) = (desk.language, &desk.classes);
    let (id, name) = (state.open().id, state.name_of(state.open()));
    let renamed = state.clone();
    let deleted = state.clone();
    let saved = state.clone();
    let rename = Callback::from(move |name| {
        class_store::store(&renamed, id, vec![ClassRecord::Class { id, name }])
    });
    let delete = move |()| {
        deleted.change(|state| state.collected = None);
        class_store::transact(&deleted, move |records| {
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
        share::file(language, &words::BACKUP, file_name, move || saved.backup()),
        html! { <Confirm key={id} {language} label={language.say(&words::DELETE_CLASS)} sure={language.say(&words::FOR_GOOD)} on_confirm={delete} /> },
    ]
}
