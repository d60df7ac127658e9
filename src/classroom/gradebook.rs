//! Pupils by lessons, as a table for a spreadsheet.

use super::cells::{self, guarded};
use super::classes::Classes;
use super::course::{Mark, State};
use crate::text::{Message, class, course as words, parts};

pub fn state(state: State) -> Message {
    match state {
        State::NothingYet => words::NOTHING_YET,
        State::Begun => words::BEGUN,
        State::Done => words::DONE,
    }
}

/// Three columns a lesson, since a spreadsheet would take "8/10" for a date.
pub fn table(classes: &Classes, delimiter: u8) -> String {
    let (language, lessons) = (classes.language, classes.lessons_in_use());
    let say = |message| language.say(message).to_owned();
    let mut headings = [class::PUPIL, class::GROUP, class::LEVEL, class::ANSWERS].map(say).to_vec();
    for title in lessons.iter().map(|planned| planned.title(language)) {
        let counts =
            [class::RIGHT, class::ANSWERS].map(|word| parts::labelled(language, &title, say(word)));
        headings.extend([title].into_iter().chain(counts));
    }
    let mut rows = vec![headings.iter().map(|heading| guarded(heading).into_owned()).collect()];
    for report in classes.pupils.iter() {
        let (pupil, level) = (&report.pupil, report.figures.level.map(|level| level.to_string()));
        let mut row: Vec<String> = vec![guarded(&pupil.label).into(), guarded(&pupil.group).into()];
        row.extend([level.unwrap_or_default(), pupil.log.len().to_string()]);
        for planned in &lessons {
            row.extend(match classes.mark(planned, pupil) {
                Some(Mark { state: found, right, answers }) => {
                    [say(state(found)), right.to_string(), answers.to_string()]
                }
                None => Default::default(),
            });
        }
        rows.push(row);
    }
    cells::table(rows, delimiter)
}
