//! The answer log out, and calibration.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Desk, class_view};
use crate::classroom::calibrate::{Line, calibrate};
use crate::classroom::export::{self, CODEBOOK, Exported};
use crate::classroom::log::Log;
use crate::classroom::refit::{FEWEST, Refit, refit};
use crate::classroom::text::{class, research as words};
use crate::classroom::{table as log_table, weights_file};
use crate::game::text::{Language, Message, pages};
use crate::web::components::markup::{group, paragraph, text};
use crate::web::kit::form::{button, checkbox, styled_button};
use crate::web::kit::layout::{cell, columns, errors, headings, remark, section, status, table};
use crate::web::kit::upload::{self, Upload};
use crate::web::kit::{Model, Share, address, use_model};

/// The fit runs on the main thread, so larger logs are left to the command.
const MOST_MB: u32 = 30;
const ROWS_SHOWN: usize = 200;
/// Long enough for the page to show that it is working.
const DRAWING_MS: u32 = 50;

#[derive(Clone, Default)]
struct Study {
    anonymous: bool,
    without_class: bool,
    /// Names and texts.
    files: Vec<Rc<(String, String)>>,
    faults: Vec<String>,
    is_working: bool,
    fitted: Option<Rc<Fitted>>,
}

struct Fitted {
    lines: Vec<Line>,
    refit: Refit,
    remarks: Vec<String>,
}

#[component]
pub(super) fn Research(desk: &Desk) -> Html {
    let (language, study) = (desk.language, use_model(Study::default));
    use_effect_with(desk.classes.view.clone(), {
        let study = study.clone();
        move |_| study.change(|study| study.fitted = None)
    });
    group(
        "stack",
        vec![
            class_view::chooser(desk, Html::default()),
            columns(
                vec![section(language.say(&words::EXPORT), exports(desk, &study))],
                vec![section(language.say(&words::CALIBRATE), inputs(desk, &study))],
            ),
            study.fitted.as_ref().map(|fitted| results(desk, fitted)).unwrap_or_default(),
        ],
    )
}

fn rows(desk: &Desk, anonymous: bool) -> Vec<Exported> {
    export::rows(
        &desk.classes.pupils.iter().map(|report| report.pupil.clone()).collect::<Vec<_>>(),
        anonymous,
    )
}

fn exports(desk: &Desk, study: &Model<Study>) -> Vec<Html> {
    let (language, anonymous, pupils) = (desk.language, study.anonymous, &desk.classes.pupils);
    let stem = if desk.classes.view.sample { "petalogic-simulated" } else { "petalogic-answers" };
    let source = desk.clone();
    let made = Callback::from(move |()| rows(&source, anonymous));
    let spreadsheet = |label: &Message, ending: &str, excel: bool| {
        let (for_text, for_bytes) = (made.clone(), made.clone());
        let text = move |()| {
            export::csv(&for_text.emit(()), if excel { b'\t' } else { b',' }).unwrap_or_default()
        };
        let bytes = Callback::from(move |()| {
            export::table_file(&for_bytes.emit(()), excel).unwrap_or_default()
        });
        html! { <Share {language} label={language.say(label)} file_name={[stem, ending].concat()} {text} {bytes} /> }
    };
    let answers: usize = pupils.iter().map(|report| report.pupil.log.len()).sum();
    vec![
        paragraph("", words::EXPORTED.fill(language, [&pupils.len(), &answers])),
        checkbox(
            language.say(&words::ANONYMOUS),
            anonymous,
            study.on(|study, anonymous| study.anonymous = anonymous),
        ),
        spreadsheet(&words::EXCEL, "-excel.csv", true),
        spreadsheet(&words::CSV, ".csv", false),
        html! { <Share {language} label={language.say(&words::JSON)} file_name={[stem, ".jsonl"].concat()} text={move |()| export::json_lines(&made.emit(()))} /> },
        html! { <Share {language} label={language.say(&words::CODEBOOK)} file_name={"petalogic-codebook.txt".to_owned()} text={|()| CODEBOOK.to_owned()} /> },
    ]
}

fn inputs(desk: &Desk, study: &Model<Study>) -> Vec<Html> {
    let language = desk.language;
    let add = study.on(move |study, Upload { files, faults }| {
        (study.faults, study.fitted) = (faults, None);
        for file in files {
            let held: usize = study.files.iter().map(|file| file.1.len()).sum();
            if held + file.1.len() > MOST_MB as usize * 1_000_000 {
                study.faults.push(format!(
                    "{}: {}",
                    file.0,
                    words::LIMIT.fill(language, [&MOST_MB])
                ));
            } else if study.files.iter().all(|known| known.1 != file.1) {
                study.files.push(Rc::new(file));
            }
        }
    });
    let remove = |(index, file): (usize, &Rc<(String, String)>)| {
        button(
            words::REMOVE.fill(language, [&file.0]),
            study.on_press(move |study| (_, study.fitted) = (study.files.remove(index), None)),
        )
    };
    let run = {
        let (desk, study) = (desk.clone(), study.clone());
        Callback::from(move |_| {
            let (desk, study) = (desk.clone(), study.clone());
            study.change(|study| study.is_working = true);
            Timeout::new(DRAWING_MS, move || {
                let fitted = fit(
                    language,
                    &if study.without_class { Vec::new() } else { rows(&desk, study.anonymous) },
                    &study.files,
                );
                study.change(|study| {
                    study.is_working = false;
                    (study.fitted, study.faults) = fitted.map_or_else(
                        |fault| (None, vec![fault]),
                        |fitted| (Some(Rc::new(fitted)), Vec::new()),
                    );
                });
            })
            .forget();
        })
    };
    vec![
        paragraph("", language.say(&words::ABOUT)),
        checkbox(
            language.say(&words::WITH_CLASS),
            !study.without_class,
            study.on(|study, with: bool| (study.without_class, study.fitted) = (!with, None)),
        ),
        upload::zone(
            language,
            language.say(&words::OPEN_LOGS),
            MOST_MB,
            add,
            group("controls", study.files.iter().enumerate().map(remove).collect()),
        ),
        remark(words::LIMIT.fill(language, [&MOST_MB])),
        errors(study.faults.clone()),
        group(
            "controls",
            vec![styled_button(
                "main",
                language.say(if study.is_working { &pages::WORKING } else { &words::CALIBRATE }),
                Some(run),
            )],
        ),
    ]
}

fn fit(
    language: Language,
    class: &[Exported],
    files: &[Rc<(String, String)>],
) -> Result<Fitted, String> {
    let mut log = Log::default();
    class.iter().try_for_each(|row| log.add(&row.as_row())).map_err(|error| error.to_string())?;
    for (name, text) in files.iter().map(|file| &**file) {
        log_table::read(text, &mut log, &|_| {}).map_err(|error| format!("{name}: {error}"))?;
    }
    if log.answers.is_empty() {
        return Err(words::NO_ANSWERS.fill(language, []));
    }
    let calibration = calibrate(&log, &|_| {});
    let (refit, percent) = (refit(&calibration), |share: f64| format!("{:.0}%", 100.0 * share));
    let mut remarks = vec![
        words::EXPORTED.fill(language, [&log.pupils.len(), &log.answers.len()]),
        refit.explained.map_or_else(
            || words::TOO_FEW.fill(language, [&FEWEST]),
            |explained| {
                words::EXPLAINED.fill(
                    language,
                    [&explained.puzzles, &percent(explained.size), &percent(explained.features)],
                )
            },
        ),
    ];
    remarks.extend(
        log.similar_names()
            .iter()
            .take(5)
            .map(|(one, other)| words::SIMILAR.fill(language, [one, other])),
    );
    Ok(Fitted { lines: calibration.lines(&log).collect(), refit, remarks })
}

fn results(desk: &Desk, fitted: &Rc<Fitted>) -> Html {
    let (language, weights, draft, all) =
        (desk.language, fitted.refit.weights, desk.draft.clone(), fitted.clone());
    let use_weights = move |_| {
        draft.change(move |draft| draft.lesson.weights = weights);
        address::go("#/teacher");
    };
    let logits = |value: &f64| cell(pages::decimal(language, *value, 2));
    let (mut pupils, mut puzzles) = (Vec::new(), Vec::new());
    for line in &fitted.lines {
        match line {
            Line::Pupil { pupil, ability, standard_error, answers }
                if pupils.len() < ROWS_SHOWN =>
            {
                pupils.push(vec![
                    cell(pupil),
                    logits(ability),
                    logits(standard_error),
                    cell(answers),
                ]);
            }
            Line::Puzzle { puzzle, difficulty, standard_error, answers, predicted }
                if puzzles.len() < ROWS_SHOWN =>
            {
                puzzles.push(vec![
                    text("notation", puzzle.clone()),
                    logits(difficulty),
                    logits(standard_error),
                    cell(answers),
                    logits(predicted),
                ]);
            }
            _ => {}
        }
    }
    let listed = |title, names: &[&Message], rows: Vec<Vec<Html>>| {
        let names: Vec<_> = names.iter().map(|name| language.say(name)).collect();
        vec![section(
            language.say(title),
            vec![table(language.say(title), headings(&names), rows.into_iter())],
        )]
    };
    group(
        "stack",
        vec![
            status("calibration", fitted.remarks.clone()),
            group(
                "controls",
                vec![
                    html! { <Share {language} label={language.say(&words::WEIGHTS)} file_name={"petalogic-weights.csv".to_owned()} text={move |()| weights_file::write(&weights)} /> },
                    button(language.say(&words::USE_WEIGHTS), use_weights.into()),
                    html! { <Share {language} label={language.say(&words::ESTIMATES)} file_name={"petalogic-estimates.jsonl".to_owned()} text={move |()| export::json_lines(&all.lines)} /> },
                ],
            ),
            remark(words::FIRST_ROWS.fill(language, [&ROWS_SHOWN])),
            columns(
                listed(
                    &class::PUPILS,
                    &[&class::PUPIL, &words::ABILITY, &words::ERROR, &class::ANSWERS],
                    pupils,
                ),
                listed(
                    &class::PUZZLES,
                    &[
                        &class::PUZZLE,
                        &words::DIFFICULTY,
                        &words::ERROR,
                        &class::ANSWERS,
                        &words::PREDICTED,
                    ],
                    puzzles,
                ),
            ),
        ],
    )
}
