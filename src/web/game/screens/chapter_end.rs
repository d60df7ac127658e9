//! The end of a chapter: its stars, and the visitor that they bring.

use yew::prelude::*;

use super::outdoors::{self, OutdoorArt};
use super::summary::{garden_button, hand_in_button};
use crate::game::Screen;
use crate::game::chapters::{Chapter, STARS_TO_PASS};
use crate::game::event::Event;
use crate::text::{Language, menus, path};
use crate::web::game::menu_screen::home_button;
use crate::web::widgets::{Button, Drawing, Text, Title, sends};

#[derive(PartialEq, Properties)]
pub struct ChapterEndProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub chapter: Chapter,
    pub stars: u8,
    pub has_path: bool,
    /// The lesson's next chapter.
    pub following: Option<Chapter>,
    pub offers_hand_in: bool,
    pub disabled: bool,
}

#[component]
pub fn ChapterEnd(props: &ChapterEndProps) -> Html {
    let &ChapterEndProps { language, ref send, chapter, stars, has_path, disabled, .. } = props;
    let (is_done, plan) = (stars >= STARS_TO_PASS, chapter.plan());
    let is_last = props.following.is_none() && !has_path;
    html! {
        <>
            <OutdoorArt {language} />
            <div class="screen menu">
                <div class="summary chapter-end card" data-testid="summary" data-value={stars.to_string()}>
                    <Title text={language.say(if is_done { path::DONE } else { path::ALMOST })} />
                    <div role="img" aria-label={path::stars(language, stars)}>{ outdoors::stars(stars) }</div>
                    <Drawing class="guest" name={if is_done { plan.visitor } else { "bee" }} />
                    if is_done {
                        <Text tag="p" text={path::visits(language, language.say(plan.visitor_name))} />
                    }
                    if props.offers_hand_in {
                        { hand_in_button(language, send, disabled, is_done && is_last) }
                    }
                    <div class="buttons">
                        { home_button(language, send, disabled) }
                        { garden_button(language, send, disabled) }
                        <Button
                            class={if is_done { "button round" } else { "button round go" }}
                            icon="again"
                            label={language.say(path::AGAIN)}
                            test_id="again"
                            {disabled}
                            pointed_at={!is_done}
                            on_press={sends(send, Event::Start)}
                        />
                        if let Some(following) = props.following {
                            <Button
                                class={if is_done { "button go" } else { "button" }}
                                icon="next"
                                word={language.say(following.plan().title)}
                                test_id="next-chapter"
                                {disabled}
                                pointed_at={is_done}
                                on_press={sends(send, Event::Open(following))}
                            />
                        } else if has_path {
                            <Button
                                class={if is_done { "button go" } else { "button" }}
                                icon="path"
                                word={language.say(menus::PATH)}
                                test_id="path"
                                {disabled}
                                pointed_at={is_done}
                                on_press={sends(send, Event::Go(Screen::Path))}
                            />
                        }
                    </div>
                </div>
            </div>
        </>
    }
}
