//! The masthead and tabs around a view.

use yew::prelude::*;

use super::address;
use super::controls::Select;
use super::layout::{Errors, Link};
use crate::text::{Language, Message, menus, pages};
use crate::web::browser::{files, page, panic, words};
use crate::web::widgets::{Drawing, Sprites, Text};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub language: Language,
}

/// Puts the page in `#petalogic`, once its words have come. If they do not, the script says so.
pub fn mount<Page: BaseComponent<Properties = PageProps>>(title: Message) {
    panic::show_in_page();
    yew::platform::spawn_local(async move {
        let Some(language) = words::load_for_page().await else { return };
        let props = RootProps { language, title };
        yew::Renderer::<Root<Page>>::with_root_and_props(page::frame(), props).render();
    });
}

#[derive(PartialEq, Properties)]
struct RootProps {
    language: Language,
    title: Message,
}

/// Changes the language without a reload, which would drop what the page is doing.
#[component]
fn Root<Page: BaseComponent<Properties = PageProps>>(props: &RootProps) -> Html {
    let (state, title) = (use_state(|| props.language), props.title);
    let language = *state;
    use_effect_with(language, move |&language| {
        page::set_language(language);
        page::document().set_title(&format!("{} · Petalogic", language.say(title)));
    });
    let speak = use_callback(state.setter(), |language: Language, state| {
        let hash = page::window().location().hash().unwrap_or_default();
        address::replace(&format!("?lang={}{hash}", language.tag()));
        state.set(language);
    });
    html! {
        <ContextProvider<Callback<Language>> context={speak}><Page {language} /></ContextProvider<Callback<Language>>>
    }
}

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub language: Language,
    pub title: Message,
    /// Addresses with names.
    pub tabs: &'static [(&'static str, Message)],
    /// For each tab, what follows its address.
    #[prop_or_default]
    pub queries: Vec<String>,
    /// The index of the tab that shows.
    pub open: usize,
    #[prop_or_default]
    pub corner: Html,
    pub children: Html,
}

#[component]
pub fn Frame(
    &FrameProps { language, title, tabs, ref queries, open, ref corner, ref children }: &FrameProps,
) -> Html {
    html! {
        <div class="desk">
            <Sprites />
            <div class="masthead">
                <h1><Drawing class="bee" name="bee" /><Text text={language.say(title)} /></h1>
                <nav>
                    for (index, &(href, name)) in tabs.iter().enumerate() {
                        <a key={href} href={[href, queries.get(index).map_or("", |it| it)].concat()} aria-current={(index == open).then_some("page")}>
                            <Text text={language.say(name)} />
                        </a>
                    }
                </nav>
                if files::game_in_page().is_none() {
                    <Link href={game_address("")} text={language.say(pages::TO_GAME)} />
                }
                { corner.clone() }
                <LanguageChoice {language} />
            </div>
            <div class="view" key={open} tabindex="-1">{ children.clone() }</div>
        </div>
    }
}

#[component]
pub fn LanguageChoice(&PageProps { language }: &PageProps) -> Html {
    let options: Vec<_> =
        Language::all().map(|other| (other, other.own_name().to_owned())).collect();
    let (speak, missing) =
        (use_context::<Callback<Language>>().unwrap_or_default(), use_state(|| None));
    let cause = missing.map(|other: Language| menus::language_missing(language, other.own_name()));
    let on_change = move |other: Language| {
        let (speak, missing) = (speak.clone(), missing.setter());
        yew::platform::spawn_local(async move {
            let loaded = words::load(other).await;
            missing.set(loaded.is_none().then_some(other));
            loaded.into_iter().for_each(|other| speak.emit(other));
        });
    };
    html! {
        <>
            <Select<Language> label={language.say(menus::LANGUAGE)} {options} chosen={language} {on_change} />
            if let Some(cause) = cause {
                <Errors causes={vec![cause]} />
            }
        </>
    }
}

/// With these settings, in the language that this page's address names.
pub fn game_address(settings: &str) -> String {
    let language = page::query_parameter("lang").and_then(|tag| Language::from_tag(&tag));
    let language = language.map(|language| format!("lang={}", language.tag())).unwrap_or_default();
    let query: Vec<_> = [settings, &language].into_iter().filter(|part| !part.is_empty()).collect();
    format!("./?{}", query.join("&")).trim_end_matches('?').to_owned()
}
