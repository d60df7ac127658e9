//! The figures and charts of a whole class.

use std::rc::Rc;

use yew::prelude::*;

use super::class_chooser::ClassChooser;
use super::props::ClassProps;
use super::pupil_tables::pupil_tables;
use super::report_page::unbroken;
use crate::classroom::lesson::query;
use crate::classroom::pupil_report::Column;
use crate::classroom::puzzle_report::{PuzzleReport, Rung, ladder, puzzle_reports};
use crate::drawing::charts::Axes;
use crate::engine::Problem;
use crate::text::{Language, class as words, pages, phrases};
use crate::web::kit::{Chart, Folded, Link, Section, Sheet, Table, TableRow, cell, headings};
use crate::web::widgets::{Button, ClueRow, Text};

const PUZZLES_SHOWN: usize = 6;

#[component]
pub fn ClassFigures(class: &ClassProps) -> Html {
    let (language, order) = (class.language, use_state(|| (Column::Name, false)));
    let figures = use_memo(class.classes.clone(), |classes| {
        let pupils = classes.chosen();
        (Rc::new(puzzle_reports(&pupils)), pupils)
    });
    let (puzzles, pupils) = &*figures;
    html! {
        <div class="stack">
            <ClassChooser class={class.clone()} with_lessons=true>
                <Link href="#/teacher/class" text={language.say(words::TO_CLASS)} />
            </ClassChooser>
            if !pupils.is_empty() {
                { pupil_tables(language, pupils, &order) }
                <div class="columns">
                    <div class="stack">{ scale(language, &ladder(pupils, puzzles)) }</div>
                    <div class="stack"><Puzzles {language} reports={puzzles.clone()} /></div>
                </div>
            } else if class.classes.is_loaded {
                <Text tag="p" text={language.say(words::NOTHING_YET)} />
            }
        </div>
    }
}

fn scale(language: Language, rungs: &[Rung]) -> Html {
    let [title, level, pupils, puzzles, gap] =
        [words::ONE_SCALE, words::LEVEL, words::PUPILS, words::PUZZLES, words::GAP]
            .map(|word| language.say(word));
    let labels = rungs.iter().map(|rung| rung.level.to_string()).collect();
    let series = [
        rungs.iter().map(|rung| rung.pupils as f64).collect(),
        rungs.iter().map(|rung| rung.puzzles as f64).collect(),
    ];
    let gaps: Vec<_> = (0..rungs.len()).filter(|&index| rungs[index].is_gap).collect();
    let svg = Axes { across: level, up: language.say(words::NUMBER), labels }.bars(&series, &gaps);
    let legend =
        vec![("series-0", pupils.into()), ("series-1", puzzles.into()), ("gap", gap.into())];
    let cells = |rung: &Rung| {
        vec![cell(rung.pupils), cell(rung.puzzles), cell(if rung.is_gap { "●" } else { "" })]
    };
    html! {
        <Section {title}>
            <Chart label={title} {svg} {legend} />
            <Folded title={language.say(pages::AS_TABLE)}>
                <Table label={title} headings={headings([level, pupils, puzzles, gap])}>
                    for rung in rungs.iter().filter(|rung| rung.pupils + rung.puzzles > 0) {
                        <TableRow
                            key={rung.level.number()}
                            heading={cell(rung.level)}
                            cells={cells(rung)}
                        />
                    }
                </Table>
            </Folded>
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzlesProps {
    language: Language,
    reports: Rc<Vec<PuzzleReport>>,
}

#[component]
fn Puzzles(&PuzzlesProps { language, ref reports }: &PuzzlesProps) -> Html {
    let shown = use_state(|| PUZZLES_SHOWN);
    let columns = [words::PUZZLE, words::LEVEL, words::ANSWERS, words::RIGHT, words::TIME];
    let cells = |report: &PuzzleReport| {
        vec![
            cell(report.level),
            cell(report.answers),
            cell(phrases::percent(language, report.right, report.answers)),
            unbroken(phrases::seconds(language, report.median_time_ms)),
        ]
    };
    let (title, show) = (language.say(words::PUZZLES), shown.setter());
    html! {
        <Section {title}>
            <Table label={title} headings={headings(columns.map(|word| language.say(word)))}>
                for report in reports.iter().take(*shown) {
                    <TableRow
                        key={report.puzzle.as_str()}
                        heading={puzzle_link(language, &report.puzzle)}
                        cells={cells(report)}
                    />
                }
            </Table>
            if *shown < reports.len() {
                <div class="controls">
                    <Button
                        word={words::show_all(language, reports.len())}
                        on_press={move |()| show.set(usize::MAX)}
                    />
                </div>
            }
        </Section>
    }
}

fn puzzle_link(language: Language, puzzle: &str) -> Html {
    let href = format!("#/teacher/class/puzzle?{}", query(&[("puzzle", puzzle.to_owned())]));
    html! {
        <a class="miniature" {href} aria-label={puzzle.to_owned()} title={puzzle.to_owned()}>
            if let Ok(problem) = puzzle.parse::<Problem>() {
                <Sheet board={problem.board()}>
                    <div class="clues">
                        for (index, &clue) in problem.clues().iter().enumerate() {
                            <ClueRow key={index} {language} {index} {clue} />
                        }
                    </div>
                </Sheet>
            }
        </a>
    }
}
