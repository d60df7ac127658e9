//! One pupil's progress and answers.

use std::rc::Rc;

use yew::prelude::*;

use super::class_notices::Notices;
use super::habits::Misreadings;
use super::manage_pupil::ManagePupil;
use super::overview::need_group;
use super::props::ClassProps;
use super::report_page::{ReportPage, chapter_strip, unbroken};
use super::school::PupilData;
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::sentences;
use crate::drawing::charts::Axes;
use crate::engine::Level;
use crate::game::answer::Outcome;
use crate::game::{log, wording};
use crate::text::{Language, class as words, parts, phrases, report as report_words};
use crate::web::browser::page;
use crate::web::kit::{Chart, Link, ProofViewer, Remark, Section, Table, TableRow, cell, headings};
use crate::web::widgets::{Button, CodeRow, Text, sends};

const ANSWERS_SHOWN: usize = 50;

#[derive(PartialEq, Properties)]
pub struct PupilViewProps {
    pub class: ClassProps,
    pub id: Option<u64>,
    /// An address of the first release has this instead.
    pub name: String,
}

#[component]
pub fn PupilView(PupilViewProps { class, id, name }: &PupilViewProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let chosen = use_state(|| None::<usize>);
    let on_choose = use_callback(chosen.setter(), |index, chosen| {
        chosen.set(Some(index));
        page::focus_first(".viewer");
    });
    let by_name = || classes.pupils.iter().find(|report| report.pupil.label == *name);
    let content = id.map_or_else(by_name, |id| classes.pupil(classes.shown.resolve(id))).map(|report| {
        let log = &report.pupil.log;
        let proved = chosen.unwrap_or(log.len().saturating_sub(1));
        html! {
            <div class="columns">
                <div class="stack">
                    { summary(class, report) }
                    if !classes.view.sample {
                        <ManagePupil key={report.pupil.id} class={class.clone()} id={report.pupil.id} />
                    }
                    if class.glance().is_some() {
                        <PupilData class={class.clone()} id={report.pupil.id} />
                    }
                    <Misreadings {language} log={log.clone()} />
                    if let Some(answer) = log.get(proved).and_then(log::Entry::answer) {
                        <Section title={words::proof_of(language, proved + 1)}>
                            <ProofViewer
                                key={proved}
                                {language}
                                given={answer.given.filter(|_| answer.outcome == Outcome::Wrong)}
                                puzzle={answer.puzzle}
                            />
                        </Section>
                    }
                </div>
                if !log.is_empty() {
                    <div class="stack"><Answers {language} log={log.clone()} {on_choose} /></div>
                }
            </div>
        }
    });
    html! {
        <div class="stack">
            <Notices ..class.clone() />
            <ReportPage class={class.clone()} {content} />
        </div>
    }
}

fn summary(class: &ClassProps, report: &PupilReport) -> Html {
    let (language, pupil) = (class.language, &report.pupil);
    let week = parts::labelled(
        language,
        language.say(report_words::THIS_WEEK),
        sentences::week(language, report),
    );
    html! {
        <Section title={pupil.label.clone()}>
            <div class="controls">
                <Text class="caption" text={sentences::level(language, report)} />
                { chapter_strip(language, report) }
                <Link href={format!("#/teacher/class/parents?id={}", pupil.id)} text={language.say(report_words::FOR_PARENTS)} />
            </div>
            <Text tag="p" text={sentences::mastered(language, report).join(" ")} />
            <Text tag="p" text={week} />
            if let Some(need) = report.insight().need {
                { need_group(class, need.remedy, &[(report, need)]) }
            }
            if report.figures.level.is_some() {
                { chart(language, report) }
                <Remark text={language.say(words::ABOUT_LEVEL)} />
            }
        </Section>
    }
}

fn chart(language: Language, report: &PupilReport) -> Html {
    let levels = report.levels();
    let labels = (1..=levels.len()).map(|number| number.to_string()).collect();
    let axes =
        Axes { across: language.say(words::ANSWERS), up: language.say(words::LEVEL), labels };
    let label = language.say(words::OVER_TIME);
    let legend = vec![("series-0", label.into()), ("band", language.say(words::DEVIATION).into())];
    html! { <Chart {label} svg={axes.line(&levels, Level::LAST.number().into())} {legend} /> }
}

#[derive(PartialEq, Properties)]
struct AnswersProps {
    language: Language,
    log: Rc<Vec<log::Entry>>,
    /// Gives the index of the answer whose proof is to show.
    on_choose: Callback<usize>,
}

#[component]
fn Answers(&AnswersProps { language, ref log, ref on_choose }: &AnswersProps) -> Html {
    let shown = use_state(|| ANSWERS_SHOWN);
    let columns = [
        words::PROOF,
        words::DATE,
        words::LEVEL,
        words::GIVEN,
        words::RESULT,
        words::SECONDS,
        words::HINTS,
    ];
    let cells = |entry: &log::Entry| {
        let (class, result) = match entry.outcome {
            Outcome::Right => ("", words::RIGHT),
            Outcome::Wrong => ("badge bad", words::WRONG),
            outcome => ("badge", wording::verdict(outcome)),
        };
        vec![
            cell(page::day(language, entry.date_ms)),
            cell(entry.level()),
            html! { if let Some(code) = entry.given { <CodeRow {language} {code} /> } },
            html! { <Text {class} text={language.say(result)} /> },
            unbroken(phrases::seconds(language, entry.effort.time_ms)),
            cell(entry.effort.hints),
        ]
    };
    let number = |index: usize| {
        html! { <Button word={(index + 1).to_string()} on_press={sends(on_choose, index)} /> }
    };
    let (title, show) = (language.say(words::ANSWERS), shown.setter());
    html! {
        <Section {title}>
            <Table label={title} headings={headings(columns.map(|word| language.say(word)))}>
                for (index, entry) in log.iter().enumerate().rev().take(*shown) {
                    <TableRow
                        key={index}
                        heading={number(index)}
                        cells={cells(entry)}
                    />
                }
            </Table>
            if *shown < log.len() {
                <div class="controls">
                    <Button
                        word={words::show_all(language, log.len())}
                        on_press={move |()| show.set(usize::MAX)}
                    />
                </div>
            }
        </Section>
    }
}
