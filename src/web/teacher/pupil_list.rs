//! A row for each pupil: how far they are, and what has changed.

use yew::prelude::*;

use super::grid::state_badge;
use super::props::ClassProps;
use super::report_page::{chapter_strip, pupil_link, unbroken};
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::sentences;
use crate::text::{class as words, pupils, report};
use crate::web::kit::{Remark, Section, Table, cell, headings};
use crate::web::widgets::Text;

#[component]
pub fn PupilList(class: &ClassProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let has_list = classes.pupils.iter().any(|report| report.pupil.is_listed);
    let row = |report: &PupilReport| {
        let pupil = &report.pupil;
        html! {
            <tr key={pupil.id} data-testid="pupil" data-name={pupil.name.clone()} data-answers={pupil.log.len().to_string()}>
                <th scope="row">
                    { pupil_link(report) }
                    if has_list && !pupil.is_listed {
                        <Text class="badge" text={language.say(pupils::NOT_LISTED)} />
                    }
                </th>
                <td>{ cell(&pupil.group) }</td>
                <td>{ unbroken(sentences::level(language, report)) }</td>
                <td>{ chapter_strip(language, report) }</td>
                <td>if !pupil.log.is_empty() { { cell(sentences::week(language, report)) } }</td>
                <td>
                    if let Some(planned) = classes.lesson_of(pupil) {
                        { cell(planned.title(language) + " ") }
                        { state_badge(language, planned.mark(&pupil.log).state) }
                    }
                </td>
            </tr>
        }
    };
    let columns = [
        words::PUPIL,
        words::GROUP,
        words::LEVEL,
        report::CHAPTERS,
        report::THIS_WEEK,
        words::LESSON,
    ];
    let title = language.say(words::PUPILS);
    html! {
        <div class="pupil-list">
            <Section {title}>
                <Table label={title} headings={headings(columns.map(|word| language.say(word)))}>
                    for report in classes.pupils.iter() { { row(report) } }
                </Table>
                <Remark text={language.say(report::ABOUT_LEVEL)} />
            </Section>
        </div>
    }
}
