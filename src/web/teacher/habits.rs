//! Misreadings in a pupil's wrong answers, and the pupils who have made a habit of one.

use std::rc::Rc;

use yew::prelude::*;

use super::report_page::pupil_link;
use crate::classroom::habits::Habits;
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::wording::misreading;
use crate::engine::pause::pause;
use crate::game::log::Entry;
use crate::text::{Language, class as words, phrases};
use crate::web::kit::jobs::use_sliced;
use crate::web::kit::{Remark, Section, Table, TableRow, cell, headings};
use crate::web::widgets::Text;

#[derive(PartialEq, Properties)]
pub struct MisreadingsProps {
    pub language: Language,
    pub log: Vec<Entry>,
}

#[component]
pub fn Misreadings(&MisreadingsProps { language, ref log }: &MisreadingsProps) -> Html {
    let habits = use_memo(log.clone(), |log| Habits::of(log));
    let title = language.say(words::MISREADINGS);
    let columns = [words::MISREADING, words::FITS, words::BY_CHANCE, words::HABIT];
    html! {
        if !habits.found.is_empty() {
            <Section {title}>
                <Table label={title} headings={headings(columns.map(|word| language.say(word)))}>
                    for tally in &habits.found {
                        <TableRow
                            key={tally.how.name()}
                            heading={cell(language.say(misreading(tally.how)))}
                            cells={vec![
                                cell(format!("{}/{}", tally.count, habits.wrong)),
                                cell(phrases::decimal(language, tally.expected, 1)),
                                cell(if tally.is_habit { language.say(words::IS_HABIT) } else { "–" }),
                            ]}
                        />
                    }
                </Table>
                <Remark text={language.say(words::ABOUT_MISREADINGS)} />
            </Section>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ClassHabitsProps {
    pub language: Language,
    pub pupils: Rc<Vec<PupilReport>>,
}

#[component]
pub fn ClassHabits(&ClassHabitsProps { language, ref pupils }: &ClassHabitsProps) -> Html {
    let work = use_sliced(Some(pupils.clone()), |pupils, done| {
        Box::pin(async move {
            let mut found = Vec::new();
            for (index, report) in pupils.iter().enumerate() {
                pause().await;
                found.extend(Habits::of(&report.pupil.log).habits().map(|how| (index, how)));
                done.set(index as f64 / pupils.len() as f64);
            }
            found
        })
    });
    work.view(language, |found| {
        html! {
            if !found.is_empty() {
                <Section title={language.say(words::MISREADINGS)}>
                    for (key, &(index, how)) in found.iter().enumerate() {
                        <div {key} class="controls" data-testid="habit">
                            { pupil_link(&pupils[index]) }
                            <Text text={language.say(misreading(how))} />
                        </div>
                    }
                </Section>
            }
        }
    })
}
