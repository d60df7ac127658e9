//! The ways to give a lesson out.

use yew::prelude::*;

use super::site::{Site, SiteField};
use crate::classroom::lesson::Lesson;
use crate::classroom::publish::Publisher;
use crate::drawing::qr;
use crate::text::{Language, lesson as words, players};
use crate::web::browser::files;
use crate::web::kit::{Errors, Folded, Remark, Share};
use crate::web::widgets::{Button, Picture};

/// Makes a file of the site's `petalogic.html`.
type Make = fn(&Publisher, &str) -> Option<Vec<u8>>;

#[derive(PartialEq, Properties)]
pub struct PublishingProps {
    pub language: Language,
    pub lesson: Lesson,
    pub site: Site,
}

#[component]
pub fn Publishing(&PublishingProps { language, ref lesson, ref site }: &PublishingProps) -> Html {
    let (address, failed) = (site.address.clone().unwrap_or_default(), use_state(|| false));
    let publisher = Publisher { lesson, site: &address };
    let share = |label, text: String| {
        html! {
            <Share {language} {label} shown=true text={move |()| text.clone()} />
        }
    };
    let save = |word, ending: &'static str, make: Make| {
        let (lesson, address, failed) = (lesson.clone(), address.clone(), failed.setter());
        let on_press = move |()| {
            let (lesson, site, failed) = (lesson.clone(), address.clone(), failed.clone());
            yew::platform::spawn_local(async move {
                failed.set(
                    download(Publisher { lesson: &lesson, site: &site }, ending, make)
                        .await
                        .is_none(),
                )
            });
        };
        html! { <Button word={language.say(word)} {on_press} /> }
    };
    let save_qr = |svg: &str| {
        let (name, file) = (publisher.file_name(".svg"), qr::as_file(svg));
        move |()| files::download_bytes(&name, file.as_bytes()).unwrap_or_default()
    };
    html! {
        <div class="stack">
            <SiteField {language} site={site.clone()} />
            if site.address.is_some() {
                <div class="published">
                    <div class="stack">
                        { share(players::LINK, publisher.link()) }
                        <Remark text={language.say(words::AFTERWARDS)} />
                        if publisher.is_link_too_long() {
                            <Errors causes={vec![language.say(words::LINK_TOO_LONG).to_owned()]} />
                        }
                    </div>
                    if let Some(svg) = qr::svg(&publisher.link()) {
                        <div class="stack tight">
                            <Picture class="qr" svg={svg.clone()} label={language.say(words::QR)} />
                            <Button word={language.say(words::SAVE_QR)} on_press={save_qr(&svg)} />
                        </div>
                    } else {
                        <Remark text={language.say(words::QR_TOO_LONG)} />
                    }
                </div>
            }
            <Folded title={language.say(words::EMBED)}>
                if site.address.is_some() {
                    { share(words::IFRAME, publisher.iframe()) }
                    { share(words::ELEMENT, publisher.element()) }
                }
                <div class="controls">
                    { save(words::ONE_FILE, ".html", |publisher, blank| publisher.one_file(blank).map(Vec::from)) }
                    { save(words::SCORM, "-scorm.zip", |publisher, blank| publisher.scorm(blank)) }
                </div>
                <Errors
                    causes={Vec::from_iter(failed.then(|| language.say(words::NO_BLANK).to_owned()))}
                />
            </Folded>
        </div>
    }
}

async fn download(publisher: Publisher<'_>, ending: &str, make: Make) -> Option<()> {
    let bytes = make(&publisher, &files::blank_game().await?)?;
    files::download_bytes(&publisher.file_name(ending), &bytes)
}
