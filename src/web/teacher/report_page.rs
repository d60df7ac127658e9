//! What the report's pages share.

use yew::prelude::*;

use super::props::ClassProps;
use crate::classroom::draft::DraftChange;
use crate::classroom::lesson::query;
use crate::classroom::pupil_report::{Concern, PupilReport, next_lesson};
use crate::text::class as words;
use crate::web::kit::Link;
use crate::web::widgets::{Avatar, Button, Text};

#[derive(PartialEq, Properties)]
pub struct ReportPageProps {
    pub class: ClassProps,
    /// None if the class has no such pupil or puzzle.
    pub content: Option<Html>,
}

/// A page about one pupil or one puzzle.
#[component]
pub fn ReportPage(ReportPageProps { class, content }: &ReportPageProps) -> Html {
    let language = class.language;
    html! {
        <div class="stack">
            <div class="controls screen-only">
                <Link href="#/teacher/class" text={language.say(words::TO_CLASS)} />
            </div>
            if class.classes.view.sample {
                <Text tag="p" class="badge" text={language.say(words::SAMPLE_NOTE)} />
            }
            if let Some(content) = content {
                { content.clone() }
            } else if class.classes.is_loaded {
                <Text tag="p" text={language.say(words::NOT_FOUND)} />
            }
        </div>
    }
}

pub fn pupil_link(report: &PupilReport) -> Html {
    let name = &report.pupil.name;
    let href = format!("#/teacher/class/pupil?{}", query(&[("name", name.clone())]));
    html! {
        <div key={name.as_str()} class="who">
            <Avatar picture={report.pupil.picture} />
            <Link {href} text={name.clone()} />
        </div>
    }
}

pub fn next_lesson_button(
    class: &ClassProps,
    concern: Option<Concern>,
    pupils: Vec<PupilReport>,
) -> Html {
    let on_press = class.on_lesson.reform(move |()| {
        let names = pupils.iter().map(|report| report.pupil.name.clone()).collect();
        DraftChange::Follow(Box::new(next_lesson(concern, &pupils)), names)
    });
    html! { <Button word={class.language.say(words::NEXT_LESSON)} {on_press} /> }
}

/// A table's cell that is never broken over two lines.
pub fn unbroken(text: String) -> Html {
    html! { <Text class="whole" {text} /> }
}
