//! One page a pupil, for their parents.

use yew::prelude::*;

use super::cards::printed_card;
use super::props::ClassProps;
use super::report_page::{ReportPage, use_insights};
use super::site::SiteField;
use crate::classroom::needs::Remedy;
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::sentences;
use crate::game::card::Card;
use crate::game::chapters::{Chapter, MOST_STARS};
use crate::text::{lesson, parts, path, report as words};
use crate::web::browser::page;
use crate::web::kit::{Remark, Table, TableRow, cell, headings};
use crate::web::widgets::{Avatar, Button, Text};

#[derive(PartialEq, Properties)]
pub struct ParentsProps {
    pub class: ClassProps,
    /// One pupil's id.
    pub only: Option<u64>,
}

#[component]
pub fn Parents(&ParentsProps { ref class, only }: &ParentsProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let pages = use_insights(classes).view(language, |()| {
        let cards = class.cards(false);
        let chosen = classes.pupils.iter().filter(|it| only.is_none_or(|id| id == it.pupil.id));
        html! { <div>for report in chosen { { sheet(class, report, cards.iter().find(|card| card.id == report.pupil.id)) } }</div> }
    });
    let content = html! {
        <>
            <div class="controls">
                <Button class="main" word={language.say(lesson::PRINT)} on_press={|()| drop(page::window().print())} />
            </div>
            <SiteField {language} site={class.site.clone()} />
            { pages }
        </>
    };
    html! { <ReportPage class={class.clone()} content={Some(content)} /> }
}

fn sheet(class: &ClassProps, report: &PupilReport, card: Option<&Card>) -> Html {
    let (language, classes, pupil) = (class.language, &class.classes, &report.pupil);
    let (class_name, today) =
        (classes.name_of(&classes.shown), page::day(language, page::now().date_ms));
    let next = match report.insight().need.map(|need| need.remedy) {
        Some(Remedy::Calm) => Some(language.say(words::PARENTS_CALM).to_owned()),
        Some(Remedy::Chapter(chapter)) => {
            Some(words::parents_practise(language, sentences::titles(language, [chapter])))
        }
        None => None,
    };
    let row = |chapter: Chapter| {
        let stars = report.stars().of(chapter);
        let drawn: String =
            (0..MOST_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect();
        let stars = html! { <span class="whole" role="img" aria-label={path::stars(language, stars)}>{ drawn }</span> };
        let title = path::open(language, chapter.index() + 1, language.say(chapter.plan().title));
        html! { <TableRow key={chapter.index()} heading={cell(title)} cells={vec![cell(language.say(chapter.idea().words)), stars]} /> }
    };
    let columns = [lesson::CHAPTER, words::IDEA, words::STARS].map(|word| language.say(word));
    html! {
        <div key={pupil.id} class="paper for-parents" data-testid="for-parents">
            <div class="paper-head">
                <div class="who"><Avatar picture={pupil.picture} /><Text tag="h2" text={pupil.name.clone()} /></div>
                <Text text={parts::comma(language, &class_name, &today)} />
            </div>
            <div class="stack">
                <Text tag="p" text={language.say(words::PARENTS_ABOUT)} />
                if report.figures.level.is_some() {
                    <Text tag="p" class="caption" text={sentences::level(language, report)} />
                    <Remark text={language.say(words::PARENTS_LEVEL)} />
                }
                <Text tag="p" text={sentences::mastered(language, report).join(" ")} />
                <Text tag="p" text={parts::labelled(language, language.say(words::THIS_WEEK), sentences::week(language, report))} />
                if let Some(text) = next {
                    <Text tag="p" {text} />
                }
                <Table label={parts::labelled(language, &pupil.label, language.say(words::CHAPTERS))} headings={headings(columns)}>
                    for chapter in Chapter::all() { { row(chapter) } }
                </Table>
                if let Some((site, card)) = class.site.address.as_ref().zip(card).filter(|_| pupil.is_listed) {
                    <Text tag="p" text={language.say(words::PARENTS_AT_HOME)} />
                    { printed_card(language, site, card, class_name.clone()) }
                }
            </div>
        </div>
    }
}
