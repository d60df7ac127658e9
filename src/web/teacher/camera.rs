//! Collecting with the camera: each child holds up a tablet, and hears back with a name and a tick.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use web_sys::Element;
use yew::prelude::*;

use super::overview::missing;
use super::props::ClassProps;
use crate::classroom::class::Told;
use crate::classroom::scanning::{Scanning, Seen};
use crate::text::{class as words, phrases};
use crate::web::browser::camera::{self, CameraFault};
use crate::web::kit::Errors;
use crate::web::widgets::{Icon, Text};

/// Between two frames, so that the page can draw.
const REST_MS: u32 = 30;

#[component]
pub fn Camera(class: &ClassProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let (video, seen, fault) = (use_node_ref(), use_state_eq(|| None), use_state(|| None));
    use_effect_with((), {
        let (video, seen, fault) = (video.clone(), seen.setter(), fault.setter());
        move |()| {
            let (video, is_wanted) = (video.cast::<Element>(), Rc::new(Cell::new(true)));
            if let Some(video) = video.clone() {
                let is_wanted = is_wanted.clone();
                yew::platform::spawn_local(async move {
                    fault.set(scan(&video, &is_wanted, |news| seen.set(Some(news))).await.err());
                });
            }
            move || {
                is_wanted.set(false);
                video.iter().for_each(camera::stop);
            }
        }
    });
    let told_before = use_mut_ref(|| classes.times_told);
    use_effect_with((*seen).clone(), {
        let (source, told_before) = (language.say(words::CAMERA).to_owned(), told_before.clone());
        let collect = class.editing(move |classes, code| {
            told_before.replace(classes.times_told);
            classes.collecting(&[(source.clone(), code)])
        });
        move |seen| {
            if let Some(Seen::HandIn(code)) = seen {
                collect.emit(code.clone());
            }
        }
    });
    if let Some(fault) = *fault {
        let cause =
            if fault == CameraFault::Refused { words::CAMERA_REFUSED } else { words::NO_CAMERA };
        return html! { <Errors causes={vec![language.say(cause).to_owned()]} /> };
    }
    let names = match (&*seen, classes.told.as_deref()) {
        (Some(Seen::HandIn(_)), Some(Told::Collected(it)))
            if classes.times_told != *told_before.borrow() =>
        {
            classes.senders(it)
        }
        _ => Vec::new(),
    };
    let text = match *seen {
        _ if !names.is_empty() => phrases::list(language, &names),
        Some(Seen::Part(count, of)) => words::part_seen(language, count, of),
        Some(Seen::Other) => language.say(words::OTHER_CODE).to_owned(),
        _ => language.say(words::HOLD_UP).to_owned(),
    };
    html! {
        <div class="scanner screen-only">
            <video ref={video} playsinline=true aria-label={language.say(words::CAMERA)} />
            <div class="stack">
                <div class={if names.is_empty() { "scanned" } else { "scanned ticked" }} role="status" data-testid="scanned">
                    if !names.is_empty() {
                        <Icon name="ok" />
                    }
                    <Text {text} />
                </div>
                { missing(class) }
            </div>
        </div>
    }
}

async fn scan(
    video: &Element,
    is_wanted: &Cell<bool>,
    tell: impl Fn(Seen),
) -> Result<(), CameraFault> {
    camera::start(video).await?;
    let mut scanning = Scanning::default();
    while is_wanted.get() {
        if !camera::is_filming(video) {
            return Err(CameraFault::Missing);
        }
        camera::read_code(video).and_then(|text| scanning.see(text)).into_iter().for_each(&tell);
        TimeoutFuture::new(REST_MS).await;
    }
    Ok(())
}
