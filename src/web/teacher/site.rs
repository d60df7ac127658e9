//! The address that links name, which the desk asks for where pupils cannot reach its own.

use yew::prelude::*;

use super::desk_memory::DeskMemory;
use crate::classroom::site;
use crate::text::{Language, lesson as words};
use crate::web::kit::{Entry, Errors, Folded, address};
use crate::web::widgets::{Button, Text};

const NOTE: &str = "site";

#[derive(Clone, PartialEq)]
pub struct Site {
    /// With its final slash. None on a disk, until the teacher has named one.
    pub address: Option<String>,
    on_change: Callback<String>,
}

#[hook]
pub fn use_site(memory: &DeskMemory) -> Site {
    let redraw = use_force_update();
    let on_change = use_callback(memory.clone(), move |address, memory| {
        memory.remember(NOTE, address);
        redraw.force_update();
    });
    let own = address::site();
    let named = memory.recall(NOTE).filter(|_| site::is_local(&own));
    Site { address: named.or(site::is_web(&own).then_some(own)), on_change }
}

#[derive(PartialEq, Properties)]
pub struct SiteFieldProps {
    pub language: Language,
    pub site: Site,
}

#[component]
pub fn SiteField(&SiteFieldProps { language, ref site }: &SiteFieldProps) -> Html {
    let reachable = site.address.clone().filter(|address| !site::is_local(address));
    let (typed, is_refused) =
        (use_state(|| reachable.clone().unwrap_or_default()), use_state(|| false));
    if !site::is_local(&address::site()) {
        return Html::default();
    }
    let save = {
        let (typed, is_refused, on_change) =
            (typed.clone(), is_refused.setter(), site.on_change.clone());
        move |()| {
            is_refused.set(site::read(&typed).map(|address| on_change.emit(address)).is_none())
        }
    };
    let (value, typed) = ((*typed).clone(), typed.setter());
    let field = html! {
        <>
            <div class="controls">
                <Entry label={language.say(words::SITE)} {value} take={move |text| { typed.set(text); Vec::new() }} />
                <Button word={language.say(words::USE_SITE)} test_id="use-site" on_press={save} />
            </div>
            <Errors causes={Vec::from_iter(is_refused.then(|| language.say(words::NOT_A_SITE).to_owned()))} />
        </>
    };
    let warning = if site.address.is_some() { words::LOCAL_LINK } else { words::NO_SITE };
    html! {
        <div class="screen-only">
            if let Some(address) = reachable {
                <Folded title={words::links_name(language, address)}>{ field }</Folded>
            } else {
                <div class="notice stack tight" data-testid="site">
                    <Text tag="p" text={language.say(warning)} />
                    { field }
                </div>
            }
        </div>
    }
}
