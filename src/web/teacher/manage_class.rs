//! Making, renaming, backing up and deleting a class.

use yew::prelude::*;

use super::props::ClassProps;
use crate::game::settings::MAX_TITLE_CHARS;
use crate::text::{Message, class as words, one_line, pages, school};
use crate::web::browser::page;
use crate::web::kit::{Entry, Remark, Share, parsing};
use crate::web::widgets::Button;

#[derive(PartialEq, Properties)]
pub struct NewClassProps {
    pub class: ClassProps,
    pub on_close: Callback<()>,
}

#[component]
pub fn NewClass(NewClassProps { class, on_close }: &NewClassProps) -> Html {
    let (language, on_added) = (class.language, on_close.clone());
    let name = use_state(|| words::numbered(language, class.classes.all.len() + 1));
    use_effect_with((), |()| page::focus_first(".new-class input"));
    let typed = (*name).clone();
    let add = class.editing(move |classes, ()| {
        on_added.emit(());
        classes.adding_class(typed.clone())
    });
    html! {
        <div class="controls new-class">
            { name_field(language.say(words::CLASS_NAME), &name) }
            <Button class="main" word={language.say(words::MAKE_CLASS)} disabled={name.is_empty()} on_press={add} />
            <Button word={language.say(pages::CANCEL)} on_press={on_close} />
        </div>
    }
}

/// Typing changes only `name`.
pub fn name_field(label: &'static str, name: &UseStateHandle<String>) -> Html {
    let (value, name) = ((**name).clone(), name.setter());
    let take = parsing(
        |text| Ok(one_line(text, MAX_TITLE_CHARS)),
        Callback::from(move |text| name.set(text)),
    );
    html! { <Entry {label} {value} {take} /> }
}

#[component]
pub fn ManageClass(class: &ClassProps) -> Html {
    let (language, stored) = (class.language, class.classes.name_of(class.classes.open()));
    let name = use_state(|| stored.clone());
    let typed = (*name).clone();
    html! {
        <>
            <div class="controls">
                { name_field(language.say(words::CLASS_NAME), &name) }
                <Button
                    word={language.say(words::SAVE_NAME)}
                    disabled={name.is_empty() || *name == stored}
                    on_press={class.editing(move |classes, ()| classes.naming_class(typed.clone()))}
                />
            </div>
            <Remark text={language.say(if class.school.is_some() { school::KEPT_THERE } else { words::KEPT_HERE })} />
            if class.glance().is_none_or(|glance| glance.is_whole) {
                { backup(class, words::BACKUP) }
            }
            { class.asking(words::DELETE_CLASS, |classes| classes.deleting_class()) }
        </>
    }
}

pub fn backup(class: &ClassProps, label: Message) -> Html {
    let (language, classes) = (class.language, class.classes.clone());
    let file_name = format!("petalogic-{}.txt", classes.name_of(classes.open()));
    let on_shared = class.editing(|classes, ()| classes.backed_up());
    html! { <Share {language} {label} {file_name} text={move |()| classes.backup()} {on_shared} /> }
}
