//! The researcher's page: the answer log out, and calibration.

use std::rc::Rc;

use yew::prelude::*;

use super::class_chooser::chooser;
use super::fit::{Estimate, Fit, Fitted, ROWS_SHOWN};
use super::{Desk, exports};
use crate::classroom::text::{class, research as words};
use crate::classroom::{export, weights_file};
use crate::game::text::{Language, Message, pages};
use crate::web::browser::page;
use crate::web::components::markup::{group, paragraph, text};
use crate::web::kit::form::{button, checkbox, styled_button};
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::{cell, columns, errors, headings, remark, section, status, table};
use crate::web::kit::upload::{self, Upload};
use crate::web::kit::{Model, address, share};

/// The page holds every file's text, and its worker a copy. Larger logs are left to the command.
const MOST_MB: u32 = 100;

#[derive(Clone, Default)]
pub(super) struct Study {
    anonymous: bool,
    without_class: bool,
    /// Names and texts.
    files: Vec<Rc<(String, String)>>,
    faults: Vec<String>,
    /// Set by the button, until what it would fit changes.
    asked: Option<Fit>,
    presses: u32,
}

#[component]
pub(super) fn Research(desk: &Desk) -> Html {
    let language = desk.language;
    let study = desk.study.clone();
    use_effect_with(desk.classes.view.clone(), {
        let study = study.clone();
        move |_| move || study.change(|study| study.asked = None)
    });
    let fitting = use_job(study.asked.clone());
    // On a phone it is below the fold.
    use_effect_with((study.asked.is_some(), fitting.output().is_some()), |&(is_asked, _)| {
        if is_asked {
            page::focus_first(".outcome");
        }
    });
    let outcome = fitting.view(language, |fitted| match fitted {
        Ok(fitted) => results(desk, fitted),
        Err(fault) => errors(vec![fault.clone()]),
    });
    let outcome = html! { <div class="outcome" tabindex="-1">{ outcome }</div> };
    let set_anonymous = study.on(|study, anonymous| study.anonymous = anonymous);
    let exports = exports::view(desk, study.anonymous, set_anonymous);
    let both = columns(
        vec![section(language.say(&words::EXPORT), exports)],
        vec![section(language.say(&words::CALIBRATE), inputs(desk, &study))],
    );
    group("stack", vec![chooser(desk, Html::default()), both, outcome])
}

impl Study {
    fn add(&mut self, language: Language, Upload { files, faults }: Upload) {
        self.faults = faults;
        self.asked = None;
        for (name, text) in files {
            let held: usize = self.files.iter().map(|file| file.1.len()).sum();
            if held + text.len() > MOST_MB as usize * 1_000_000 {
                self.faults.push(format!("{name}: {}", words::LIMIT.fill(language, [&MOST_MB])));
            } else if self.files.iter().all(|known| known.1 != text) {
                self.files.push(Rc::new((name, text)));
            }
        }
    }

    fn ask(&mut self, desk: &Desk) {
        let own = (!self.without_class).then(|| {
            let text = export::csv(&exports::rows(desk, self.anonymous), b',').unwrap_or_default();
            Rc::new((class::CLASS.fill(desk.language, []), text))
        });
        let files = own.into_iter().chain(self.files.iter().cloned()).collect();
        self.presses += 1;
        self.asked =
            Some(Fit { attempt: self.presses, language: desk.language.tag().to_owned(), files });
        self.faults.clear();
    }
}

fn inputs(desk: &Desk, study: &Model<Study>) -> Vec<Html> {
    let language = desk.language;
    let remove = |(index, file): (usize, &Rc<(String, String)>)| {
        let on_press = study.on_press(move |study| {
            study.files.remove(index);
            study.asked = None;
        });
        button(words::REMOVE.fill(language, [&file.0]), on_press)
    };
    let files = group("controls", study.files.iter().enumerate().map(remove).collect());
    let add = study.on(move |study, upload| study.add(language, upload));
    let with_class = study.on(|study, with: bool| {
        study.without_class = !with;
        study.asked = None;
    });
    let desk = desk.clone();
    let ask = study.on_press(move |study| study.ask(&desk));
    vec![
        paragraph("", language.say(&words::ABOUT)),
        checkbox(language.say(&words::WITH_CLASS), !study.without_class, with_class),
        upload::zone(language, language.say(&words::OPEN_LOGS), MOST_MB, add, files),
        remark(words::LIMIT.fill(language, [&MOST_MB])),
        errors(study.faults.clone()),
        group("controls", vec![styled_button("main", language.say(&words::CALIBRATE), Some(ask))]),
    ]
}

fn results(desk: &Desk, fitted: &Fitted) -> Html {
    let language = desk.language;
    let weights = fitted.weights;
    let lines = fitted.lines.clone();
    let use_weights = desk.draft.on_press(move |draft| {
        draft.lesson.weights = weights;
        address::go("#/teacher");
    });
    let ways_out = vec![
        share::file(language, &words::WEIGHTS, "petalogic-weights.csv", move || {
            weights_file::write(&weights)
        }),
        button(language.say(&words::USE_WEIGHTS), use_weights),
        share::file(language, &words::ESTIMATES, "petalogic-estimates.jsonl", move || {
            lines.to_string()
        }),
    ];
    let of_pupils = [&class::PUPIL, &words::ABILITY, &words::ERROR, &class::ANSWERS];
    let of_puzzles =
        [&class::PUZZLE, &words::DIFFICULTY, &words::ERROR, &class::ANSWERS, &words::PREDICTED];
    group(
        "stack",
        vec![
            status("calibration", fitted.remarks.clone()),
            group("controls", ways_out),
            remark(words::FIRST_ROWS.fill(language, [&ROWS_SHOWN])),
            columns(
                vec![listed(language, &class::PUPILS, &of_pupils, &fitted.pupils)],
                vec![listed(language, &class::PUZZLES, &of_puzzles, &fitted.puzzles)],
            ),
        ],
    )
}

fn listed(language: Language, title: &Message, names: &[&Message], estimates: &[Estimate]) -> Html {
    let logits = |value| cell(pages::decimal(language, value, 2));
    let row = |estimate: &Estimate| {
        let class = if estimate.predicted.is_some() { "notation" } else { "" };
        let mut cells = vec![
            text(class, estimate.name.clone()),
            logits(estimate.logits),
            logits(estimate.standard_error),
            cell(estimate.answers),
        ];
        cells.extend(estimate.predicted.map(logits));
        cells
    };
    let title = language.say(title);
    let names: Vec<_> = names.iter().map(|name| language.say(name)).collect();
    section(title, vec![table(title, headings(&names), estimates.iter().map(row))])
}
