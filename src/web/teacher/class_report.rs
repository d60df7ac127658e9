//! The report on a whole class.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::Desk;
use crate::classroom::lesson::query;
use crate::classroom::pupil_report::{Concern, PupilReport, next_lesson};
use crate::classroom::puzzle_report::{PuzzleReport, Rung, ladder};
use crate::classroom::text::class as words;
use crate::drawing::charts::Axes;
use crate::engine::Problem;
use crate::game::skill::Skill;
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, pages, players};
use crate::web::browser::page;
use crate::web::components::markup::{group, paragraph, text};
use crate::web::components::{avatar, clues};
use crate::web::kit::form::button;
use crate::web::kit::layout::{
    cell, chart, columns, folded, headings, link, remark, section, table,
};
use crate::web::kit::{Model, sheet, use_model};

const PUZZLES_SHOWN: usize = 6;

#[derive(Clone, Default)]
struct Arrangement {
    column: usize,
    descending: bool,
    all_puzzles: bool,
}

#[component]
pub(super) fn ClassReport(desk: &Desk) -> Html {
    let language = desk.language;
    let arrangement = use_model(Arrangement::default);
    let mut pupils: Vec<_> = desk.classes.pupils.iter().collect();
    pupils.sort_by_key(|report| match arrangement.column {
        1 => report.level().number().into(),
        2 => report.pupil.log.len(),
        3 => 10_000 * report.right / report.pupil.log.len(),
        4 => report.median_time_ms as usize,
        5 => report.concern.map_or(2, |concern| usize::from(concern != Concern::GuessesFast)),
        _ => 0,
    });
    if arrangement.descending {
        pupils.reverse();
    }
    group(
        "stack",
        vec![
            section(language.say(&words::WHOM_TO_HELP), concerns(desk)),
            columns(
                vec![section(
                    language.say(&words::PUPILS),
                    vec![
                        overview(language, &pupils, &arrangement),
                        remark(language.say(&words::ABOUT_LEVEL)),
                    ],
                )],
                vec![section(
                    language.say(&words::BY_SKILL),
                    vec![skills(language, &pupils), remark(language.say(&words::ABOUT_SKILLS))],
                )],
            ),
            columns(
                vec![section(
                    language.say(&words::ONE_SCALE),
                    scale(language, &ladder(&desk.classes.pupils, &desk.classes.puzzles)),
                )],
                vec![section(
                    language.say(&words::PUZZLES),
                    puzzles(language, &desk.classes.puzzles, &arrangement),
                )],
            ),
        ],
    )
}

fn pupil_link(report: &PupilReport) -> Html {
    let name = report.pupil.name.clone();
    let address = format!("#/teacher/class/pupil?{}", query(&[("name", name.clone())]));
    group("who", vec![avatar::view(report.pupil.picture), link(address, name)])
}

pub(super) fn next_lesson_button(
    desk: &Desk,
    concern: Option<Concern>,
    pupils: Vec<PupilReport>,
) -> Html {
    let label = desk.language.say(&words::NEXT_LESSON);
    let desk = desk.clone();
    button(
        label,
        (move |_| {
            let mut lesson = next_lesson(concern, &pupils, page::random_seed());
            lesson.language = desk.draft.lesson.language;
            lesson.weights = desk.draft.lesson.weights;
            desk.set_lesson(
                lesson,
                pupils.iter().map(|report| report.pupil.name.clone()).collect(),
            );
        })
        .into(),
    )
}

fn concerns(desk: &Desk) -> Vec<Html> {
    let language = desk.language;
    let mut groups: BTreeMap<Concern, Vec<PupilReport>> = BTreeMap::new();
    for report in desk.classes.pupils.iter() {
        report
            .concern
            .into_iter()
            .for_each(|concern| groups.entry(concern).or_default().push(report.clone()));
    }
    let card = |(concern, pupils): (Concern, Vec<PupilReport>)| {
        let names = group("names", pupils.iter().map(pupil_link).collect());
        let title = words::concern(language, concern);
        let parts = vec![
            text("caption", title.clone()),
            names,
            next_lesson_button(desk, Some(concern), pupils),
        ];
        html! { <div class="concern stack tight" role="group" aria-label={title}>{ parts }</div> }
    };
    let cards = if groups.is_empty() {
        paragraph("", language.say(&words::NOBODY))
    } else {
        group("cards", groups.into_iter().map(card).collect())
    };
    vec![cards, remark(language.say(&words::ABOUT_CONCERNS))]
}

fn overview(language: Language, pupils: &[&PupilReport], arrangement: &Model<Arrangement>) -> Html {
    let heading = |(column, word)| {
        let order = (arrangement.column == column).then_some(if arrangement.descending {
            "descending"
        } else {
            "ascending"
        });
        let sort = arrangement.on_press(move |by| {
            (by.descending, by.column) = (by.column == column && !by.descending, column)
        });
        html! { <th scope="col" aria-sort={order}>{ button(language.say(word), sort) }</th> }
    };
    let columns = [
        &words::PUPIL,
        &words::LEVEL,
        &words::ANSWERS,
        &words::RIGHT,
        &words::TIME,
        &words::CONCERN,
    ];
    let row = |report: &&PupilReport| {
        let flag = |concern| {
            text(
                "badge bad",
                words::concern(language, concern).split(':').next().unwrap_or_default().to_owned(),
            )
        };
        vec![
            pupil_link(report),
            text("whole", format!("{} ± {}", report.level(), report.uncertainty())),
            cell(report.pupil.log.len()),
            cell(pages::percent(report.right, report.pupil.log.len())),
            text("whole", words::seconds(report.median_time_ms)),
            report.concern.map(flag).unwrap_or_default(),
        ]
    };
    table(
        language.say(&words::PUPILS),
        columns.into_iter().enumerate().map(heading).collect(),
        pupils.iter().map(row),
    )
}

fn skills(language: Language, pupils: &[&PupilReport]) -> Html {
    let mut names = vec![language.say(&words::PUPIL)];
    names.extend(Skill::ALL.map(|skill| players::skill(language, skill)));
    let tally = |(solved, met): (usize, usize)| match met {
        0 => cell("–"),
        2.. if 2 * solved < met => text("share-of low", format!("{solved}/{met}")),
        _ => text(
            if 4 * solved >= 3 * met { "share-of high" } else { "share-of" },
            format!("{solved}/{met}"),
        ),
    };
    let row = |report: &&PupilReport| {
        [pupil_link(report)].into_iter().chain(report.skills.map(tally)).collect()
    };
    table(language.say(&words::BY_SKILL), headings(&names), pupils.iter().map(row))
}

fn scale(language: Language, rungs: &[Rung]) -> Vec<Html> {
    let [title, level, pupils, puzzles, gap] =
        [&words::ONE_SCALE, &words::LEVEL, &words::PUPILS, &words::PUZZLES, &words::GAP]
            .map(|word| language.say(word));
    let axes = Axes {
        across: level,
        up: language.say(&words::NUMBER),
        labels: rungs.iter().map(|rung| rung.level.to_string()).collect(),
    };
    let series = [
        rungs.iter().map(|rung| rung.pupils as f64).collect(),
        rungs.iter().map(|rung| rung.puzzles as f64).collect(),
    ];
    let gaps: Vec<_> = (0..rungs.len()).filter(|&index| rungs[index].is_gap).collect();
    let row = |rung: &Rung| {
        vec![
            cell(rung.level),
            cell(rung.pupils),
            cell(rung.puzzles),
            cell(if rung.is_gap { "●" } else { "" }),
        ]
    };
    let rows = rungs.iter().filter(|rung| rung.pupils + rung.puzzles > 0).map(row);
    vec![
        chart(
            title,
            axes.bars(&series, &gaps),
            &[("series-0", pupils), ("series-1", puzzles), ("gap", gap)],
        ),
        folded(
            language.say(&pages::AS_TABLE),
            vec![table(title, headings(&[level, pupils, puzzles, gap]), rows)],
        ),
    ]
}

fn puzzles(
    language: Language,
    reports: &[PuzzleReport],
    arrangement: &Model<Arrangement>,
) -> Vec<Html> {
    let columns = [&words::PUZZLE, &words::LEVEL, &words::ANSWERS, &words::RIGHT, &words::TIME]
        .map(|word| language.say(word));
    let row = |report: &PuzzleReport| {
        vec![
            puzzle_link(language, &report.puzzle),
            cell(report.level),
            cell(report.answers),
            cell(pages::percent(report.right, report.answers)),
            text("whole", words::seconds(report.median_time_ms)),
        ]
    };
    let shown = if arrangement.all_puzzles { reports.len() } else { PUZZLES_SHOWN };
    let more = (shown < reports.len()).then(|| {
        button(
            words::SHOW_ALL.fill(language, [&reports.len()]),
            arrangement.on_press(|by| by.all_puzzles = true),
        )
    });
    vec![
        table(
            language.say(&words::PUZZLES),
            headings(&columns),
            reports.iter().take(shown).map(row),
        ),
        group("controls", more.into_iter().collect()),
    ]
}

fn puzzle_link(language: Language, puzzle: &str) -> Html {
    let address = format!("#/teacher/class/puzzle?{}", query(&[("puzzle", puzzle.to_owned())]));
    let picture = puzzle.parse::<Problem>().map(|problem| {
        let rows = (0..problem.clues().len())
            .map(|index| clues::row(language, &problem, index, &Spotlight::default()));
        sheet(problem.board(), vec![group("clues", rows.collect())])
    });
    html! { <a class="miniature" href={address} aria-label={puzzle.to_owned()} title={puzzle.to_owned()}>{ picture.ok() }</a> }
}
