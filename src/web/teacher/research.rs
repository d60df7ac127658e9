//! The researcher's page: the answer log out, and calibration.

use std::rc::Rc;

use yew::prelude::*;

use super::class_chooser::ClassChooser;
use super::exports::Exports;
use super::fit::Fit;
use super::props::ClassProps;
use super::school::Bank;
use crate::classroom::draft::DraftChange;
use crate::classroom::fitting::{Estimate, Fitted, ROWS_SHOWN};
use crate::classroom::study::{MOST_MB, Study, StudyChange};
use crate::classroom::weights_file;
use crate::text::{Language, Message, class, parts, phrases, research as words};
use crate::web::browser::page;
use crate::web::kit::jobs::use_job;
use crate::web::kit::{
    Checkbox, DropZone, Errors, Remark, Section, Share, Status, Table, TableRow, Upload, cell,
    headings,
};
use crate::web::widgets::{Button, Text, sends};

#[derive(Clone, PartialEq, Properties)]
pub struct ResearchProps {
    pub class: ClassProps,
    pub study: Rc<Study>,
    pub on_study: Callback<StudyChange>,
}

#[component]
pub fn Research(props: &ResearchProps) -> Html {
    let ResearchProps { class, study, on_study } = props;
    let language = class.language;
    use_effect_with((class.classes.view.clone(), on_study.clone()), |(_, on_study)| {
        let on_study = on_study.clone();
        move || on_study.emit(StudyChange::Forget)
    });
    let fitting = use_job(
        study.asked.clone().map(|(language, sources)| Fit::new(language, study.attempts, sources)),
    );
    // On a phone it is below the fold.
    use_effect_with((study.asked.is_some(), fitting.output().is_some()), |&(is_asked, _)| {
        if is_asked {
            page::focus_first(".outcome");
        }
    });
    let outcome = fitting.view(language, |fitted| match fitted {
        Ok(fitted) => results(language, fitted, &class.on_lesson),
        Err(fault) => html! { <Errors causes={vec![fault.clone()]} /> },
    });
    html! {
        <div class="stack">
            <ClassChooser class={class.clone()} with_lessons=true />
            <div class="columns">
                <div class="stack">
                    <Exports
                        {language}
                        classes={class.classes.clone()}
                        anonymous={study.anonymous}
                        on_anonymous={on_study.reform(StudyChange::Anonymous)}
                    />
                </div>
                <div class="stack"><Inputs ..props.clone() /></div>
            </div>
            <div class="outcome" tabindex="-1">{ outcome }</div>
            if let Some(account) = class.school.as_ref().and_then(|school| school.account()) {
                <Bank {language} role={account.role} />
            }
        </div>
    }
}

#[component]
fn Inputs(ResearchProps { class, study, on_study }: &ResearchProps) -> Html {
    let (language, faults) = (class.language, use_state(Vec::new));
    let limit = words::limit(language, MOST_MB);
    let too_large = study.too_large.iter().map(|name| parts::labelled(language, name, &limit));
    let causes: Vec<_> = faults.iter().cloned().chain(too_large).collect();
    let on_files = {
        let faults = faults.setter();
        on_study.reform(move |upload: Upload| {
            faults.set(upload.faults);
            StudyChange::Add(upload.files)
        })
    };
    let ask = {
        let (classes, study) = (class.classes.clone(), study.clone());
        on_study.reform(move |()| {
            faults.set(Vec::new());
            StudyChange::Ask(
                language,
                (!study.without_class).then(|| classes.as_log(study.anonymous)),
            )
        })
    };
    html! {
        <Section title={language.say(words::CALIBRATE)}>
            <Text tag="p" text={language.say(words::ABOUT)} />
            <Checkbox
                label={language.say(words::WITH_CLASS)}
                checked={!study.without_class}
                on_change={on_study.reform(StudyChange::WithClass)}
            />
            <DropZone {language} label={words::OPEN_LOGS} most_mb={MOST_MB} {on_files}>
                <div class="controls">
                    for (index, file) in study.files.iter().enumerate() {
                        <Button
                            key={index}
                            word={words::remove(language, &file.0)}
                            on_press={sends(on_study, StudyChange::Remove(index))}
                        />
                    }
                </div>
            </DropZone>
            <Remark text={limit.clone()} />
            <Errors {causes} />
            <div class="controls">
                <Button class="main" word={language.say(words::CALIBRATE)} on_press={ask} />
            </div>
        </Section>
    }
}

fn results(language: Language, fitted: &Fitted, on_lesson: &Callback<DraftChange>) -> Html {
    let (weights, lines) = (fitted.weights, fitted.lines.clone());
    let of_pupils = [class::PUPIL, words::ABILITY, words::ERROR, class::ANSWERS];
    let of_puzzles =
        [class::PUZZLE, words::DIFFICULTY, words::ERROR, class::ANSWERS, words::PREDICTED];
    html! {
        <div class="stack">
            <Status test_id="calibration" lines={fitted.remarks(language)} />
            <div class="controls">
                <Share
                    {language}
                    label={words::WEIGHTS}
                    file_name="petalogic-weights.csv"
                    text={move |()| weights_file::write(&weights)}
                />
                <Button
                    word={language.say(words::USE_WEIGHTS)}
                    on_press={sends(on_lesson, DraftChange::Weights(weights))}
                />
                <Share
                    {language}
                    label={words::ESTIMATES}
                    file_name="petalogic-estimates.jsonl"
                    text={move |()| lines.to_string()}
                />
            </div>
            <Remark text={words::first_rows(language, ROWS_SHOWN)} />
            <div class="columns">
                <div class="stack">
                    { listed(language, class::PUPILS, &of_pupils, &fitted.pupils) }
                </div>
                <div class="stack">
                    { listed(language, class::PUZZLES, &of_puzzles, &fitted.puzzles) }
                </div>
            </div>
        </div>
    }
}

fn listed(language: Language, title: Message, columns: &[Message], estimates: &[Estimate]) -> Html {
    let logits = |value| cell(phrases::decimal(language, value, 2));
    let row = |key: usize, estimate: &Estimate| {
        let class = if estimate.predicted.is_some() { "notation" } else { "" };
        let mut cells =
            vec![logits(estimate.logits), logits(estimate.standard_error), cell(estimate.answers)];
        cells.extend(estimate.predicted.map(logits));
        html! { <TableRow {key} heading={html! { <Text {class} text={estimate.name.clone()} /> }} {cells} /> }
    };
    let title = language.say(title);
    html! {
        <Section {title}>
            <Table
                label={title}
                headings={headings(columns.iter().map(|&name| language.say(name)))}
            >
                for (key, estimate) in estimates.iter().enumerate() { { row(key, estimate) } }
            </Table>
        </Section>
    }
}
