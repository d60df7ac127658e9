//! The two tables with a row for each pupil, which are sorted together.

use yew::prelude::*;

use super::report_page::{pupil_link, unbroken};
use crate::classroom::pupil_report::{Column, PupilReport, Share, sorted};
use crate::game::skill::Skill;
use crate::game::wording;
use crate::text::{Language, Message, class as words, phrases};
use crate::web::kit::{Remark, Section, Table, TableRow, cell, headings};
use crate::web::widgets::{Button, Text};

const COLUMNS: [(Column, Message); 5] = [
    (Column::Name, words::PUPIL),
    (Column::Level, words::LEVEL),
    (Column::Answers, words::ANSWERS),
    (Column::Right, words::RIGHT),
    (Column::Time, words::TIME),
];

/// `order` is the column that they are sorted by, and whether it descends.
pub fn pupil_tables(
    language: Language,
    pupils: &[PupilReport],
    order: &UseStateHandle<(Column, bool)>,
) -> Html {
    let (sorted_by, descending) = **order;
    let pupils = sorted(pupils, sorted_by, descending);
    let heading = |column, word| {
        let (order, is_sorted) = (order.setter(), column == sorted_by);
        let sort = move |()| order.set((column, is_sorted && !descending));
        let direction = is_sorted.then_some(if descending { "descending" } else { "ascending" });
        html! {
            <th key={column as u8} scope="col" aria-sort={direction}>
                <Button word={language.say(word)} on_press={sort} />
            </th>
        }
    };
    let sorting = html! { for (column, word) in COLUMNS { { heading(column, word) } } };
    let skills = [words::PUPIL].into_iter().chain(Skill::ALL.map(wording::skill));
    html! {
        <div class="columns">
            <div class="stack">
                <Section title={language.say(words::PUPILS)}>
                    <Table label={language.say(words::PUPILS)} headings={sorting}>
                        for report in &pupils {
                            <TableRow
                                key={report.pupil.id}
                                heading={pupil_link(report)}
                                cells={overview(language, report)}
                            />
                        }
                    </Table>
                    <Remark text={language.say(words::ABOUT_LEVEL)} />
                </Section>
            </div>
            <div class="stack">
                <Section title={language.say(words::BY_SKILL)}>
                    <Table
                        label={language.say(words::BY_SKILL)}
                        headings={headings(skills.map(|name| language.say(name)))}
                    >
                        for report in &pupils {
                            <TableRow
                                key={report.pupil.id}
                                heading={pupil_link(report)}
                                cells={report.skills().map(tally).to_vec()}
                            />
                        }
                    </Table>
                    <Remark text={language.say(words::ABOUT_SKILLS)} />
                </Section>
            </div>
        </div>
    }
}

fn overview(language: Language, report: &PupilReport) -> Vec<Html> {
    let answers = report.pupil.log.len();
    vec![
        unbroken(
            report
                .figures
                .level
                .map_or("–".to_owned(), |level| format!("{level} ± {}", report.uncertainty())),
        ),
        cell(answers),
        cell(phrases::percent(language, report.figures.right, answers)),
        unbroken(phrases::seconds(language, report.median_time_ms())),
    ]
}

fn tally((solved, met): (usize, usize)) -> Html {
    let class = match Share::of(solved, met) {
        _ if met == 0 => return cell("–"),
        Share::Low => "share-of low",
        Share::Middling => "share-of",
        Share::High => "share-of high",
    };
    html! { <Text {class} text={format!("{solved}/{met}")} /> }
}
