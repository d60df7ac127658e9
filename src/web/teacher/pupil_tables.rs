//! The two tables with a row for each pupil, which are sorted together.

use std::rc::Rc;

use yew::prelude::*;

use super::report_page::{pupil_link, unbroken};
use crate::classroom::pupil_report::{Column, PupilReport, Share, sorted};
use crate::classroom::wording::brief_concern;
use crate::game::skill::Skill;
use crate::game::wording;
use crate::text::{Language, Message, class as words, phrases};
use crate::web::kit::{Remark, Section, Table, TableRow, cell, headings};
use crate::web::widgets::{Button, Text};

const COLUMNS: [(Column, Message); 6] = [
    (Column::Name, words::PUPIL),
    (Column::Level, words::LEVEL),
    (Column::Answers, words::ANSWERS),
    (Column::Right, words::RIGHT),
    (Column::Time, words::TIME),
    (Column::Concern, words::CONCERN),
];

#[derive(PartialEq, Properties)]
pub struct PupilTablesProps {
    pub language: Language,
    pub pupils: Rc<Vec<PupilReport>>,
}

#[component]
pub fn PupilTables(&PupilTablesProps { language, ref pupils }: &PupilTablesProps) -> Html {
    let order = use_state(|| (Column::Name, false));
    let (sorted_by, descending) = *order;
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
                                key={report.pupil.name.as_str()}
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
                                key={report.pupil.name.as_str()}
                                heading={pupil_link(report)}
                                cells={report.skills.map(tally).to_vec()}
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
        unbroken(format!("{} ± {}", report.level(), report.uncertainty())),
        cell(answers),
        cell(phrases::percent(language, report.right, answers)),
        unbroken(phrases::seconds(language, report.median_time_ms)),
        html! {
            if let Some(concern) = report.concern {
                <Text class="badge bad" text={language.say(brief_concern(concern))} />
            }
        },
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
