//! The garden: choose something on the shelf, then press a plot.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::garden_shelf::Shelf;
use super::outdoors::{self, OutdoorArt};
use crate::game::event::Event;
use crate::game::garden::{COLUMNS, Item, PLOTS, picture};
use crate::game::standing::Standing;
use crate::game::wording;
use crate::text::{Language, garden, menus};
use crate::web::browser::art;
use crate::web::game::menu_screen::MenuScreen;
use crate::web::widgets::{Button, Drawing, FLOWER_ART, Picture, TopNote, purse, sends};

#[derive(PartialEq, Properties)]
pub struct GardenProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub standing: Standing,
    pub seedling: Item,
    /// The plot whose thing is picked up.
    pub lifted: Option<usize>,
    /// The plot that changed last.
    pub tended: Option<usize>,
    /// The plot that ignores presses for a moment.
    pub resting: Option<usize>,
    pub lacks_coins: bool,
}

#[component]
pub fn Garden(props: &GardenProps) -> Html {
    let &GardenProps { language, ref send, ref standing, seedling, lifted, resting, .. } = props;
    let scene = picture::scene(&standing.garden, standing.drops(), &standing.stars, props.tended);
    let cannot_save = use_state(|| false);
    let save = {
        let (scene, cannot_save) = (scene.clone(), cannot_save.setter());
        move |()| {
            let symbols = [FLOWER_ART, &outdoors::loaded().unwrap_or_default()].concat();
            let (svg, cannot_save) = (picture::framed(&(symbols + &scene)), cannot_save.clone());
            yew::platform::spawn_local(async move {
                cannot_save.set(!art::save_picture(&svg, "petalogic-garden.png").await);
            });
        }
    };
    let corner = html! {
        <div class={if props.lacks_coins { "garden-corner lacking" } else { "garden-corner" }}>
            <Button class="button round" label={language.say(garden::SAVE_PICTURE)} test_id="save-picture" on_press={save}>
                <Drawing class="tool" name="camera" />
            </Button>
            { purse(language, standing.purse.coins()) }
        </div>
    };
    // The hand shows a child with an empty garden where to press.
    let is_bare = standing.garden.0.iter().all(Option::is_none);
    let pointed_at =
        (is_bare && seedling.price() <= standing.purse.coins()).then_some(PLOTS / 2 - 4);
    html! {
        <>
            <OutdoorArt {language} />
            if *cannot_save {
                <TopNote text={language.say(garden::PICTURE_FAILED)} />
            }
            <MenuScreen {language} {send} title={menus::GARDEN} {corner}>
                <div class="garden">
                    <Shelf
                        {language}
                        {send}
                        {seedling}
                        coins={standing.purse.coins()}
                        drops={standing.drops()}
                        lifted={lifted.and_then(|plot| Some(standing.garden.0[plot]?.item))}
                        lacks_coins={props.lacks_coins}
                    />
                    <div class="land">
                        <Picture class="view" svg={picture::framed(&scene)} label={wording::visitors(language, &standing.stars)} />
                        <div class="plots" onkeydown={walk}>
                            for plot in 0..PLOTS {
                                <Button
                                    key={plot}
                                    class={if lifted == Some(plot) { "plot lifted" } else { "plot" }}
                                    label={wording::plot(language, standing, plot)}
                                    resting={resting == Some(plot)}
                                    pointed_at={pointed_at == Some(plot)}
                                    on_press={sends(send, Event::Tend(plot))}
                                />
                            }
                        </div>
                    </div>
                </div>
            </MenuScreen>
        </>
    }
}

/// The arrow keys go from plot to plot.
fn walk(event: KeyboardEvent) {
    let (steps, is_onward) = match &*event.key() {
        "ArrowLeft" => (1, false),
        "ArrowRight" => (1, true),
        "ArrowUp" => (COLUMNS, false),
        "ArrowDown" => (COLUMNS, true),
        _ => return,
    };
    event.prevent_default();
    let beside = |plot: &web_sys::Element| {
        if is_onward { plot.next_element_sibling() } else { plot.previous_element_sibling() }
    };
    if let Some(plot) = std::iter::successors(event.target_dyn_into(), beside).nth(steps) {
        let _ = plot.unchecked_ref::<HtmlElement>().focus();
    }
}
