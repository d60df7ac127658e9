//! One pupil's progress and answers.

use yew::prelude::*;

use super::habits::Misreadings;
use super::props::ClassProps;
use super::report_page::{ReportPage, next_lesson_button, unbroken};
use crate::classroom::class::{ClassEdit, Pupil};
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::wording::concern;
use crate::drawing::charts::Axes;
use crate::engine::Level;
use crate::game::answer::Outcome;
use crate::game::learner::level_of;
use crate::game::settings::MAX_TITLE_CHARS;
use crate::game::{log, wording};
use crate::text::{Language, class as words, one_line, parts, phrases};
use crate::web::browser::page;
use crate::web::kit::{
    Chart, Confirm, Entry, Folded, ProofViewer, Remark, Section, Table, TableRow, address, cell,
    headings, parsing,
};
use crate::web::widgets::{Button, CodeRow, Text, sends};

const ANSWERS_SHOWN: usize = 50;

#[derive(PartialEq, Properties)]
pub struct PupilViewProps {
    pub class: ClassProps,
    pub name: String,
}

#[component]
pub fn PupilView(PupilViewProps { class, name }: &PupilViewProps) -> Html {
    let language = class.language;
    let chosen = use_state(|| None::<usize>);
    let on_choose = use_callback(chosen.setter(), |index, chosen| {
        chosen.set(Some(index));
        page::focus_first(".viewer");
    });
    let report = class.classes.pupils.iter().find(|report| report.pupil.name == *name);
    let content = report.map(|report| {
        let log = &report.pupil.log;
        let proved = chosen.unwrap_or(log.len() - 1);
        html! {
            <div class="columns">
                <div class="stack">
                    { summary(class, report) }
                    <Misreadings {language} log={log.to_vec()} />
                    <Section title={words::proof_of(language, proved + 1)}>
                        if let Some(answer) = log.get(proved).and_then(log::Entry::answer) {
                            <ProofViewer
                                key={proved}
                                {language}
                                given={answer.given.filter(|_| answer.outcome == Outcome::Wrong)}
                                puzzle={answer.puzzle}
                            />
                        }
                    </Section>
                    if !class.classes.view.sample {
                        <Manage class={class.clone()} pupil={report.pupil.clone()} />
                    }
                </div>
                <div class="stack"><Answers {language} log={log.to_vec()} {on_choose} /></div>
            </div>
        }
    });
    html! { <ReportPage class={class.clone()} {content} /> }
}

fn summary(class: &ClassProps, report: &PupilReport) -> Html {
    let language = class.language;
    let right = phrases::percent(language, report.right, report.pupil.log.len());
    let band = |&(rating, deviation): &(f64, f64)| {
        (level_of(rating).number().into(), deviation / Level::WIDTH)
    };
    let levels: Vec<_> = report.ratings.iter().map(band).collect();
    let labels = (1..=levels.len()).map(|number| number.to_string()).collect();
    let axes =
        Axes { across: language.say(words::ANSWERS), up: language.say(words::LEVEL), labels };
    let label = language.say(words::OVER_TIME);
    let legend = vec![("series-0", label.into()), ("band", language.say(words::DEVIATION).into())];
    html! {
        <Section title={report.pupil.name.clone()}>
            <div class="controls">
                <Text
                    class="caption"
                    text={words::level_within(language, report.level(), report.uncertainty())}
                />
                <Text text={parts::labelled(language, language.say(words::RIGHT), right)} />
                if let Some(found) = report.concern {
                    <Text class="badge bad" text={concern(language, found)} />
                }
                { next_lesson_button(class, report.concern, vec![report.clone()]) }
            </div>
            <Chart {label} svg={axes.line(&levels, Level::LAST.number().into())} {legend} />
            <Remark text={language.say(words::ABOUT_LEVEL)} />
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct AnswersProps {
    language: Language,
    log: Vec<log::Entry>,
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

#[derive(PartialEq, Properties)]
struct ManageProps {
    class: ClassProps,
    pupil: Pupil,
}

#[component]
fn Manage(ManageProps { class, pupil }: &ManageProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let typed = use_state(|| pupil.name.clone());
    let name = (*typed).clone();
    let namesake =
        classes.pupils.iter().map(|report| &report.pupil).find(|other| other.name == name);
    let naming = ClassEdit::naming(classes.open(), pupil, namesake, &name);
    let set_name = Callback::from(move |name| typed.set(name));
    let edit_and_leave = class.on_edit.reform(|edit| {
        address::go("#/teacher/class");
        edit
    });
    html! {
        <Folded title={language.say(words::RENAME)}>
            <Entry
                label={language.say(words::PUPIL_NAME)}
                value={name.clone()}
                take={parsing(|text| Ok(one_line(text, MAX_TITLE_CHARS)), set_name)}
            />
            <div class="controls">
                <Button
                    word={language.say(words::SAVE_NAME)}
                    disabled={name.is_empty() || name == pupil.name}
                    on_press={sends(&edit_and_leave, naming)}
                />
            </div>
            if let Some(edit) = ClassEdit::deleting(classes.open(), pupil) {
                <Confirm
                    {language}
                    word={language.say(words::DELETE_PUPIL)}
                    on_confirm={sends(&edit_and_leave, edit)}
                />
            }
        </Folded>
    }
}
