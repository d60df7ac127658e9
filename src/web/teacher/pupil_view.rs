//! One pupil's progress and answers.

use yew::prelude::*;

use super::Desk;
use super::class_report::next_lesson_button;
use super::class_store;
use crate::classroom::class::{ClassRecord, Pupil};
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::text::class as words;
use crate::drawing::charts::Axes;
use crate::engine::Level;
use crate::game::answer::Outcome;
use crate::game::learner::level_of;
use crate::game::log::Entry;
use crate::game::save::Change;
use crate::game::settings::MAX_TITLE_CHARS;
use crate::game::text::{Language, one_line, pages, play};
use crate::web::browser::page;
use crate::web::components::art;
use crate::web::components::markup::{group, paragraph, text};
use crate::web::kit::address::{self, Address};
use crate::web::kit::form::{self, button, styled_button};
use crate::web::kit::layout::{
    cell, chart, columns, folded, headings, link, remark, section, table, when,
};
use crate::web::kit::{Confirm, Model, ProofViewer, use_model};

const ANSWERS_SHOWN: usize = 50;

#[derive(Clone, Default)]
struct Choices {
    /// The index of the answer whose proof shows; the latest at first.
    proved: Option<usize>,
    all_answers: bool,
    new_name: Option<String>,
}

pub(super) fn way_back(desk: &Desk, content: Option<Html>) -> Html {
    let language = desk.language;
    let missing =
        || when(desk.classes.is_loaded, || paragraph("", language.say(&words::NOT_FOUND)));
    group(
        "stack",
        vec![
            group(
                "controls screen-only",
                vec![link("#/teacher/class".to_owned(), language.say(&words::TO_CLASS))],
            ),
            when(desk.classes.view.sample, || {
                paragraph("badge", language.say(&words::SAMPLE_NOTE))
            }),
            content.unwrap_or_else(missing),
        ],
    )
}

#[component]
pub(super) fn PupilView(desk: &Desk) -> Html {
    let language = desk.language;
    let name = Address::now().get("name");
    let choices = use_model(Choices::default);
    let view =
        |report: &PupilReport| {
            let log = &report.pupil.log;
            let mut summary = vec![
                text(
                    "caption",
                    format!(
                        "{} {} ± {}",
                        language.say(&words::LEVEL),
                        report.level(),
                        report.uncertainty()
                    ),
                ),
                cell(format!(
                    "{}: {}",
                    language.say(&words::RIGHT),
                    pages::percent(report.right, log.len())
                )),
            ];
            summary.extend(
                report.concern.map(|concern| text("badge bad", words::concern(language, concern))),
            );
            summary.push(next_lesson_button(desk, report.concern, vec![report.clone()]));
            let proved = choices.proved.unwrap_or(log.len() - 1);
            let proof = log.get(proved).and_then(Entry::answer).map(|answer| {
                let given = answer.given.filter(|_| answer.outcome == Outcome::Wrong);
                html! { <ProofViewer key={proved} {language} puzzle={answer.puzzle} {given} /> }
            });
            let mut left = vec![section(
                report.pupil.name.clone(),
                vec![
                    group("controls", summary),
                    progress(language, report),
                    remark(language.say(&words::ABOUT_LEVEL)),
                ],
            )];
            left.push(section(
                format!("{} {}", language.say(&words::PROOF), proved + 1),
                proof.into_iter().collect(),
            ));
            left.extend((!desk.classes.view.sample).then(|| {
                folded(language.say(&words::RENAME), manage(desk, &report.pupil, &choices))
            }));
            columns(
                left,
                vec![section(language.say(&words::ANSWERS), answers(language, report, &choices))],
            )
        };
    way_back(
        desk,
        desk.classes
            .pupils
            .iter()
            .find(|report| Some(&report.pupil.name) == name.as_ref())
            .map(view),
    )
}

fn progress(language: Language, report: &PupilReport) -> Html {
    let levels: Vec<_> = report
        .ratings
        .iter()
        .map(|&(rating, deviation)| (level_of(rating).number().into(), deviation / Level::WIDTH))
        .collect();
    let up = language.say(&words::LEVEL);
    let labels = (1..=levels.len()).map(|number| number.to_string()).collect();
    let svg = Axes { across: language.say(&words::ANSWERS), up, labels }
        .line(&levels, Level::LAST.number().into());
    let title = language.say(&words::OVER_TIME);
    chart(title, svg, &[("series-0", title), ("band", language.say(&words::DEVIATION))])
}

fn answers(language: Language, report: &PupilReport, choices: &Model<Choices>) -> Vec<Html> {
    let columns = [
        &words::PROOF,
        &words::DATE,
        &words::LEVEL,
        &words::GIVEN,
        &words::RESULT,
        &words::SECONDS,
        &words::HINTS,
    ]
    .map(|word| language.say(word));
    let row = |(index, entry): (usize, &Entry)| {
        let show = choices.on_press(move |choices| choices.proved = Some(index)).reform(|press| {
            page::focus_first(".viewer");
            press
        });
        vec![
            button((index + 1).to_string(), show),
            cell(page::day(language, entry.date_ms)),
            cell(entry.level()),
            entry.given.map(|code| art::code(language, code)).unwrap_or_default(),
            match entry.outcome {
                Outcome::Right => cell(language.say(&words::RIGHT)),
                Outcome::Wrong => text("badge bad", language.say(&words::WRONG)),
                outcome => text("badge", language.say(play::verdict(outcome))),
            },
            text("whole", words::seconds(entry.effort.time_ms)),
            cell(entry.effort.hints),
        ]
    };
    let log = &report.pupil.log;
    let shown = if choices.all_answers { log.len() } else { ANSWERS_SHOWN };
    let more = (shown < log.len()).then(|| {
        button(
            words::SHOW_ALL.fill(language, [&log.len()]),
            choices.on_press(|choices| choices.all_answers = true),
        )
    });
    let rows = log.iter().enumerate().rev().take(shown).map(row);
    vec![
        table(language.say(&words::ANSWERS), headings(&columns), rows),
        group("controls", more.into_iter().collect()),
    ]
}

fn manage(desk: &Desk, pupil: &Pupil, choices: &Model<Choices>) -> Vec<Html> {
    let (language, state) = (desk.language, desk.classes.clone());
    let name = choices.new_name.clone().unwrap_or_else(|| pupil.name.clone());
    let namesake = state.pupils.iter().map(|report| &report.pupil).find(|other| other.name == name);
    let named = |(player, nickname): &(u64, String)| ClassRecord::Name {
        player: *player,
        nickname: nickname.clone(),
        name: name.clone(),
    };
    let records: Vec<_> =
        [pupil].into_iter().chain(namesake).flat_map(|pupil| &pupil.senders).map(named).collect();
    let is_theirs = |work: &crate::game::save::HandIn| {
        pupil.senders.contains(&(work.player, work.nickname.clone()))
    };
    let class = state.open();
    let mut keys: Vec<_> = class
        .hand_ins
        .iter()
        .filter(|(_, work)| is_theirs(work))
        .map(|(key, _)| key.clone())
        .collect();
    let has_hand_ins = !keys.is_empty();
    keys.extend(pupil.senders.iter().map(|sender| named(sender).in_class(class.id).0));
    let (id, deleted) = (class.id, state.clone());
    let delete = move |()| {
        let keys = keys.clone();
        class_store::transact(&deleted, |_| keys.into_iter().map(Change::Remove).collect());
        address::go("#/teacher/class");
    };
    let rename = Callback::from(move |_| {
        class_store::store(&state, id, records.clone());
        address::go("#/teacher/class");
    });
    let save = styled_button(
        "",
        language.say(&words::SAVE_NAME),
        (!name.is_empty() && name != pupil.name).then_some(rename),
    );
    let mut parts = vec![
        form::parsed(
            "long",
            language.say(&words::PUPIL_NAME),
            name,
            |text| Ok(one_line(text, MAX_TITLE_CHARS)),
            choices.on(|choices, name| choices.new_name = Some(name)),
        ),
        group("controls", vec![save]),
    ];
    parts.extend(has_hand_ins.then(|| html! { <Confirm {language} label={language.say(&words::DELETE_PUPIL)} sure={language.say(&words::FOR_GOOD)} on_confirm={delete} /> }));
    parts
}
