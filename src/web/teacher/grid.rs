//! Pupils by lessons, and the gradebook.

use yew::prelude::*;

use super::props::ClassProps;
use super::report_page::pupil_link;
use crate::classroom::course::State;
use crate::classroom::export::excel_bytes;
use crate::classroom::gradebook;
use crate::text::{Language, class, course as words, report};
use crate::web::kit::{Remark, Section, Share, Table, TableRow, cell, headings};
use crate::web::widgets::Text;

pub fn state_badge(language: Language, state: State) -> Html {
    let class = match state {
        State::NothingYet => "badge bad",
        State::Begun => "badge",
        State::Done => "badge good",
    };
    html! { <Text {class} text={language.say(gradebook::state(state))} /> }
}

#[component]
pub fn Grid(&ClassProps { language, ref classes, .. }: &ClassProps) -> Html {
    let (lessons, title) = (classes.lessons_in_use(), language.say(report::GRID));
    if lessons.is_empty() {
        return Html::default();
    }
    let titles = lessons.iter().map(|planned| planned.title(language));
    let cells = |pupil| {
        let marks = lessons.iter().map(|planned| classes.mark(planned, pupil));
        marks
            .map(|mark| mark.map_or_else(|| cell("–"), |it| state_badge(language, it.state)))
            .collect::<Vec<_>>()
    };
    let share = |label, file_name: &'static str, delimiter, encode: fn(&str) -> Vec<u8>| {
        let (for_text, for_bytes) = (classes.clone(), classes.clone());
        let bytes = Callback::from(move |()| encode(&gradebook::table(&for_bytes, delimiter)));
        html! { <Share {language} {label} {file_name} text={move |()| gradebook::table(&for_text, delimiter)} {bytes} /> }
    };
    html! {
        <Section {title}>
            <Table label={title} headings={headings([language.say(class::PUPIL).to_owned()].into_iter().chain(titles))}>
                for report in classes.pupils.iter() {
                    <TableRow key={report.pupil.id} heading={pupil_link(report)} cells={cells(&report.pupil)} />
                }
            </Table>
            <Remark text={language.say(words::ABOUT_GRID)} />
            { share(words::GRADEBOOK_EXCEL, "petalogic-gradebook-excel.csv", b'\t', excel_bytes) }
            { share(words::GRADEBOOK, "petalogic-gradebook.csv", b',', |table| format!("\u{feff}{table}").into_bytes()) }
        </Section>
    }
}
