//! What the report's pages share.

use std::rc::Rc;

use yew::prelude::*;

use super::props::ClassProps;
use crate::classroom::classes::Classes;
use crate::classroom::pupil_report::PupilReport;
use crate::engine::pause::pause;
use crate::game::chapters::Chapter;
use crate::text::{Language, class as words, path, report as report_words};
use crate::web::kit::Link;
use crate::web::kit::jobs::{Work, use_sliced};
use crate::web::widgets::{Avatar, Text};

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

/// Works out what takes proofs, a pupil at a time. It is kept with each report.
#[hook]
pub fn use_insights(classes: &Rc<Classes>) -> Work<()> {
    use_sliced(Some(classes.clone()), |classes, done| {
        Box::pin(async move {
            for (index, report) in classes.pupils.iter().enumerate() {
                report.insight();
                done.set(index as f64 / classes.pupils.len() as f64);
                pause().await;
            }
        })
    })
}

pub fn pupil_link(PupilReport { pupil, .. }: &PupilReport) -> Html {
    html! {
        <div key={pupil.id} class="who">
            <Avatar picture={pupil.picture} />
            <Link href={format!("#/teacher/class/pupil?id={}", pupil.id)} text={pupil.label.clone()} />
        </div>
    }
}

/// A box for each chapter, filled if it is done.
pub fn chapter_strip(language: Language, report: &PupilReport) -> Html {
    let stars = report.stars();
    let done = Chapter::all().filter(|&chapter| stars.is_done(chapter)).count();
    let title = |chapter: Chapter| {
        path::starred(
            language,
            chapter.index() + 1,
            language.say(chapter.plan().title),
            path::stars(language, stars.of(chapter)),
        )
    };
    html! {
        <div class="strip" role="img" aria-label={report_words::chapters_done(language, done, Chapter::all().count())}>
            for chapter in Chapter::all() {
                <span key={chapter.index()} class={stars.is_done(chapter).then_some("done")} title={title(chapter)}>
                    { chapter.index() + 1 }
                </span>
            }
        </div>
    }
}

/// A table's cell that is never broken over two lines.
pub fn unbroken(text: String) -> Html {
    html! { <Text class="whole" {text} /> }
}
