//! How the class did on one puzzle.

use std::rc::Rc;

use yew::prelude::*;

use super::props::ClassProps;
use super::report_page::ReportPage;
use crate::classroom::puzzle_report::{PuzzleReport, puzzle_reports};
use crate::engine::Puzzle;
use crate::text::{Language, class as words, phrases};
use crate::web::kit::{ProofViewer, Section, Table, TableRow, cell, headings};
use crate::web::widgets::{CodeRow, Text};

const WRONG_ANSWERS_SHOWN: usize = 8;

#[derive(PartialEq, Properties)]
pub struct PuzzleViewProps {
    pub class: ClassProps,
    /// In the notation.
    pub puzzle: String,
}

#[component]
pub fn PuzzleView(PuzzleViewProps { class, puzzle }: &PuzzleViewProps) -> Html {
    let reports = use_memo(class.classes.clone(), |classes| puzzle_reports(&classes.chosen()));
    let report = reports.iter().find(|report| report.puzzle == *puzzle);
    let found = report.zip(puzzle.parse().ok());
    let content = found.map(|(report, puzzle)| figures(class.language, report, Rc::new(puzzle)));
    html! { <ReportPage class={class.clone()} {content} /> }
}

fn figures(language: Language, report: &PuzzleReport, puzzle: Rc<Puzzle>) -> Html {
    let time = phrases::seconds(language, report.median_time_ms);
    let summary = words::puzzle_summary(language, report.level, report.right, report.answers, time);
    let columns = [words::GIVEN, words::NUMBER, words::BREAKS].map(|word| language.say(word));
    let breaks = |code| phrases::numbers(language, &puzzle.contradicted(code).unwrap_or_default());
    let title = language.say(words::WRONG_ANSWERS);
    html! {
        <div class="columns">
            <div class="stack">
                <Section title={language.say(words::PUZZLE)}>
                    <Text tag="p" text={summary} />
                    <ProofViewer key={report.puzzle.as_str()} {language} puzzle={puzzle.clone()} />
                </Section>
            </div>
            <div class="stack">
                <Section {title}>
                    if report.wrong_answers.is_empty() {
                        <Text tag="p" text={language.say(words::NO_WRONG_ANSWERS)} />
                    } else {
                        <Table label={title} headings={headings(columns)}>
                            for &(code, count) in report.wrong_answers.iter().take(WRONG_ANSWERS_SHOWN) {
                                <TableRow
                                    key={code.to_string()}
                                    heading={html! { <CodeRow {language} {code} /> }}
                                    cells={vec![cell(count), cell(breaks(code))]}
                                />
                            }
                        </Table>
                    }
                </Section>
            </div>
        </div>
    }
}
