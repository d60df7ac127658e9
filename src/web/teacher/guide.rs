//! The teacher's guide, which `build/` makes of `docs/teachers/guide.md`.

use yew::prelude::*;

use crate::text::{Language, lesson as words};
use crate::web::browser::page;
use crate::web::kit::Remark;
use crate::web::kit::frame::PageProps;

const GUIDE: &str = include_str!(concat!(env!("OUT_DIR"), "/guide.html"));

#[component]
pub fn Guide(&PageProps { language }: &PageProps) -> Html {
    html! {
        <>
            if language != Language::ENGLISH {
                <Remark text={language.say(words::GUIDE_IN_ENGLISH)} />
            }
            <article class="teachers-guide" lang="en" dir="ltr" data-testid="guide">
                { Html::from_html_unchecked(with_carried_pictures().into()) }
            </article>
        </>
    }
}

/// The desk in one file holds each picture in an element that has its address as an id.
fn with_carried_pictures() -> String {
    let addresses = GUIDE.split("src=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let carried =
        |address| Some((address, page::document().get_element_by_id(address)?.text_content()?));
    addresses
        .filter_map(carried)
        .fold(GUIDE.to_owned(), |guide, (address, data)| guide.replace(address, &data))
}
