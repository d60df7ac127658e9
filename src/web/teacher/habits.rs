//! Misreadings in a pupil's wrong answers.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::habits::Habits;
use crate::classroom::wording::misreading;
use crate::game::log::Entry;
use crate::text::{Language, class as words, phrases};
use crate::web::kit::{Remark, Section, Table, TableRow, cell, headings};

#[derive(PartialEq, Properties)]
pub struct MisreadingsProps {
    pub language: Language,
    pub log: Rc<Vec<Entry>>,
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
