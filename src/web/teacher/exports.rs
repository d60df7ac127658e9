//! The answer log on its way out.

use super::Desk;
use crate::classroom::export::{self, CODEBOOK, Exported};
use crate::classroom::text::research as words;
use crate::game::text::Message;
use crate::web::components::markup::paragraph;
use crate::web::kit::Share;
use crate::web::kit::form::checkbox;
use crate::web::kit::share;
use yew::prelude::*;

pub(super) fn rows(desk: &Desk, anonymous: bool) -> Vec<Exported> {
    export::rows(
        &desk.classes.pupils.iter().map(|report| report.pupil.clone()).collect::<Vec<_>>(),
        anonymous,
    )
}

pub(super) fn view(desk: &Desk, anonymous: bool, on_anonymous: Callback<bool>) -> Vec<Html> {
    let (language, pupils) = (desk.language, &desk.classes.pupils);
    let stem = if desk.classes.view.sample { "petalogic-simulated" } else { "petalogic-answers" };
    let source = desk.clone();
    let made = Callback::from(move |()| rows(&source, anonymous));
    let spreadsheet = |label: &Message, ending: &str, excel: bool| {
        let (for_text, for_bytes) = (made.clone(), made.clone());
        let text = move |()| {
            export::csv(&for_text.emit(()), if excel { b'\t' } else { b',' }).unwrap_or_default()
        };
        let bytes = Callback::from(move |()| {
            export::table_file(&for_bytes.emit(()), excel).unwrap_or_default()
        });
        html! { <Share {language} label={language.say(label)} file_name={[stem, ending].concat()} {text} {bytes} /> }
    };
    let answers: usize = pupils.iter().map(|report| report.pupil.log.len()).sum();
    vec![
        paragraph("", words::EXPORTED.fill(language, [&pupils.len(), &answers])),
        checkbox(language.say(&words::ANONYMOUS), anonymous, on_anonymous),
        spreadsheet(&words::EXCEL, "-excel.csv", true),
        spreadsheet(&words::CSV, ".csv", false),
        share::file(language, &words::JSON, [stem, ".jsonl"].concat(), move || {
            export::json_lines(&made.emit(()))
        }),
        share::file(language, &words::CODEBOOK, "petalogic-codebook.txt", || CODEBOOK.to_owned()),
    ]
}
