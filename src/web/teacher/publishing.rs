//! The ways to give a lesson out.

use yew::prelude::*;

use crate::classroom::lesson::Lesson;
use crate::classroom::publish::Publisher;
use crate::classroom::text::lesson as words;
use crate::drawing::qr;
use crate::game::text::{Language, Message, players};
use crate::web::browser::{files, page};
use crate::web::components::markup::{figure, group};
use crate::web::kit::form::button;
use crate::web::kit::layout::{errors, folded, remark};
use crate::web::kit::{Share, address};

/// What common servers take.
const LONGEST_SAFE_LINK: usize = 8000;

#[derive(PartialEq, Properties)]
pub struct PublishingProps {
    pub language: Language,
    pub lesson: Lesson,
}

#[component]
pub(super) fn Publishing(&PublishingProps { language, ref lesson }: &PublishingProps) -> Html {
    let (site, failed) = (address::site(), use_state(|| false));
    let publisher = Publisher { lesson, site: &site };
    let share = |label: &Message, text: String| {
        html! { <Share {language} label={language.say(label)} shown=true text={move |()| text.clone()} /> }
    };
    let save = |label: &Message, ending, make: fn(&Publisher, &str) -> Option<Vec<u8>>| {
        let (lesson, failed) = (lesson.clone(), failed.clone());
        let on_press = move |_| {
            let (lesson, failed) = (lesson.clone(), failed.clone());
            yew::platform::spawn_local(async move {
                let publisher = Publisher { lesson: &lesson, site: &address::site() };
                let bytes = files::fetch_text("petalogic.html")
                    .await
                    .and_then(|blank| make(&publisher, &blank));
                failed.set(
                    bytes
                        .and_then(|bytes| {
                            files::download_bytes(&publisher.file_name(ending), &bytes)
                        })
                        .is_none(),
                );
            });
        };
        button(language.say(label), on_press.into())
    };

    let link = publisher.link();
    let mut beside =
        vec![share(&players::LINK, link.clone()), remark(language.say(&words::AFTERWARDS))];
    let is_local = page::window()
        .location()
        .hostname()
        .is_ok_and(|host| ["localhost", "127.0.0.1"].contains(&host.as_str()));
    beside.extend(is_local.then(|| remark(language.say(&words::LOCAL_LINK))));
    beside.extend(
        (link.len() > LONGEST_SAFE_LINK)
            .then(|| errors(vec![words::LINK_TOO_LONG.fill(language, [])])),
    );
    let code = qr::svg(&link).map_or_else(
        || remark(language.say(&words::QR_TOO_LONG)),
        |svg| {
            let name = publisher.file_name(".svg");
            let file = svg.replacen("<svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"", 1);
            group(
                "stack tight",
                vec![
                    figure(
                        "qr",
                        words::QR.fill(language, []),
                        vec![Html::from_html_unchecked(svg.into())],
                    ),
                    button(
                        language.say(&words::SAVE_QR),
                        (move |_| {
                            files::download_bytes(&name, file.as_bytes());
                        })
                        .into(),
                    ),
                ],
            )
        },
    );
    group(
        "stack",
        vec![
            group("published", vec![group("stack", beside), code]),
            folded(
                language.say(&words::EMBED),
                vec![
                    share(&words::IFRAME, publisher.iframe()),
                    share(&words::ELEMENT, publisher.element()),
                    group(
                        "controls",
                        vec![
                            save(&words::ONE_FILE, ".html", |publisher, blank| {
                                publisher.one_file(blank).map(String::into_bytes)
                            }),
                            save(&words::SCORM, "-scorm.zip", |publisher, blank| {
                                publisher.scorm(blank)
                            }),
                        ],
                    ),
                    errors(
                        failed.then(|| words::NO_BLANK.fill(language, [])).into_iter().collect(),
                    ),
                ],
            ),
        ],
    )
}
