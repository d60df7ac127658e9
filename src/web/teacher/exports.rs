//! The answer log on its way out.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::classes::Classes;
use crate::classroom::export::{self, CODEBOOK};
use crate::text::{Language, research as words};
use crate::web::kit::{Checkbox, Section, Share};
use crate::web::widgets::Text;

#[derive(PartialEq, Properties)]
pub struct ExportsProps {
    pub language: Language,
    pub classes: Rc<Classes>,
    pub anonymous: bool,
    pub on_anonymous: Callback<bool>,
}

#[component]
pub fn Exports(
    &ExportsProps { language, ref classes, anonymous, ref on_anonymous }: &ExportsProps,
) -> Html {
    let stem = if classes.view.sample { "petalogic-simulated" } else { "petalogic-answers" };
    let rows = || {
        let classes = classes.clone();
        move || classes.exported(anonymous)
    };
    let spreadsheet = |label, ending: &str, excel: bool| {
        let (for_text, for_bytes) = (rows(), rows());
        let text = move |()| export::csv(&for_text(), if excel { b'\t' } else { b',' });
        let bytes = Callback::from(move |()| export::table_file(&for_bytes(), excel));
        html! { <Share {language} {label} file_name={[stem, ending].concat()} {text} {bytes} /> }
    };
    let for_json = rows();
    let chosen = use_memo(classes.clone(), |classes| classes.chosen());
    let answers: usize = chosen.iter().map(|report| report.pupil.log.len()).sum();
    html! {
        <Section title={language.say(words::EXPORT)}>
            <Text tag="p" text={words::exported(language, chosen.len(), answers)} />
            <Checkbox
                label={language.say(words::ANONYMOUS)}
                checked={anonymous}
                on_change={on_anonymous}
            />
            { spreadsheet(words::EXCEL, "-excel.csv", true) }
            { spreadsheet(words::CSV, ".csv", false) }
            <Share
                {language}
                label={words::JSON}
                file_name={[stem, ".jsonl"].concat()}
                text={move |()| export::json_lines(&for_json())}
            />
            <Share
                {language}
                label={words::CODEBOOK}
                file_name="petalogic-codebook.txt"
                text={|()| CODEBOOK.to_owned()}
            />
        </Section>
    }
}
