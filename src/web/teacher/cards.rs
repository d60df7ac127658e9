//! A card to print for each pupil, and the link that shows a class's pictures.

use yew::prelude::*;

use super::class_chooser::ClassChooser;
use super::doubles::Doubles;
use super::props::ClassProps;
use super::report_page::use_insights;
use super::site::SiteField;
use crate::drawing::qr;
use crate::game::card::Card;
use crate::game::save::{card_address, class_address};
use crate::text::{Language, cards as words, lesson, school};
use crate::web::browser::page;
use crate::web::kit::{Checkbox, Folded, Link, Remark, Share};
use crate::web::widgets::{Avatar, Button, Picture, Text};

/// In characters of its link.
const MOST_ON_A_CARD: usize = 1200;

#[component]
pub fn Cards(class: &ClassProps) -> Html {
    let (language, classes, lessons) = (class.language, &class.classes, use_state(|| true));
    // A card needs an id that lasts.
    use_effect_with(class.clone(), |ClassProps { classes, on_edit, .. }| {
        let doubles = classes.doubles();
        let is_clear = |id| doubles.iter().all(|(one, other)| one.id != id && other.id != id);
        let edit = classes.enlisting(|pupil| !classes.view.sample && is_clear(pupil.id));
        edit.into_iter().for_each(|edit| on_edit.emit(edit));
    });
    let is_at_school = class.glance().is_some();
    let with_lessons = *lessons && !is_at_school;
    let sheet = use_insights(classes).view(language, |()| {
        let Some(site) = &class.site.address else { return Html::default() };
        let has_card = |card: &Card| {
            classes.pupil(card.id).is_some_and(|it| it.pupil.is_listed || classes.view.sample)
        };
        let cards: Vec<_> = class.cards(with_lessons).into_iter().filter(has_card).collect();
        let caption = |card: &Card| {
            let lesson = classes
                .pupil(card.id)
                .and_then(|it| classes.lesson_of(&it.pupil))
                .filter(|_| with_lessons);
            lesson
                .map_or_else(|| classes.name_of(&classes.shown), |planned| planned.title(language))
        };
        html! {
            if !cards.is_empty() {
                { class_link(language, site, &cards) }
                <div class="card-sheet">
                    for card in &cards { { printed_card(language, site, card, caption(card)) } }
                </div>
            }
        }
    });
    html! {
        <div class="stack">
            <ClassChooser class={class.clone()}>
                <Button class="main" word={language.say(lesson::PRINT)} on_press={|()| drop(page::window().print())} />
                if !is_at_school {
                    <Checkbox label={language.say(words::WITH_LESSON)} checked={with_lessons} on_change={move |wanted| lessons.set(wanted)} />
                }
            </ClassChooser>
            <div class="screen-only"><Remark text={language.say(if is_at_school { school::ABOUT_CARDS } else { words::ABOUT })} /></div>
            <SiteField {language} site={class.site.clone()} />
            if classes.is_loaded && classes.pupils.is_empty() {
                <Link href="#/teacher/class" text={language.say(words::NO_PUPILS)} />
            } else if !classes.view.sample {
                <Doubles ..class.clone() />
            }
            { sheet }
        </div>
    }
}

fn class_link(language: Language, site: &str, cards: &[Card]) -> Html {
    let link = format!("{site}{}", class_address(cards));
    let svg = qr::svg(&link);
    html! {
        <div class="screen-only" data-testid="class-link" data-link={link.clone()}>
            <Folded title={language.say(words::SHARED_TABLETS)}>
                <Remark text={language.say(if cards[0].key.is_some() { school::ABOUT_CLASS_LINK } else { words::ABOUT_CLASS_LINK })} />
                <Share {language} label={words::CLASS_LINK} shown=true text={{ let link = link.clone(); move |()| link.clone() }} />
                if let Some(svg) = svg {
                    <Picture class="large-qr" {svg} label={language.say(lesson::QR)} />
                } else {
                    <Remark text={language.say(lesson::QR_TOO_LONG)} />
                }
            </Folded>
        </div>
    }
}

pub fn printed_card(language: Language, site: &str, card: &Card, caption: String) -> Html {
    let link = |card: &Card| format!("{site}{}", card_address(card));
    let whole = link(card);
    // A denser code cannot be read at this size. The child then opens the lesson's own link afterwards.
    let fits = whole.len() <= MOST_ON_A_CARD;
    let link = if fits { whole } else { link(&Card { lesson: String::new(), ..card.clone() }) };
    html! {
        <div key={card.id} class="pupil-card" data-testid="card" data-name={card.name.clone()} data-link={link.clone()}>
            <div class="face">
                <Avatar picture={card.picture} />
                <Text class="name" text={card.name.clone()} />
                <Text class="remark" text={if fits { caption } else { language.say(words::LESSON_TOO_LONG).to_owned() }} />
            </div>
            <a href={link.clone()} aria-label={words::open(language, &card.name)}>
                <Picture class="qr" svg={qr::svg(&link).unwrap_or_default()} label={language.say(lesson::QR)} />
            </a>
        </div>
    }
}
