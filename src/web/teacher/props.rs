//! What several of the desk's views are given.

use std::rc::Rc;

use yew::prelude::*;

use super::desk_memory::DeskMemory;
use super::site::Site;
use crate::classroom::class::Edit;
use crate::classroom::classes::{Classes, ClassesChange};
use crate::classroom::draft::{Draft, DraftChange};
use crate::text::{Language, Message};
use crate::web::kit::Confirm;

#[derive(Clone, PartialEq, Properties)]
pub struct DraftProps {
    pub language: Language,
    pub draft: Rc<Draft>,
    pub memory: DeskMemory,
    pub site: Site,
    pub on_change: Callback<DraftChange>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct ClassProps {
    pub language: Language,
    pub classes: Rc<Classes>,
    /// Changes what shows.
    pub on_change: Callback<ClassesChange>,
    /// Changes what is stored.
    pub on_edit: Callback<Edit>,
    /// Asks for the work of the device's own players.
    pub on_read_device: Callback<()>,
    pub site: Site,
    /// Changes the lesson, and turns to it.
    pub on_lesson: Callback<DraftChange>,
}

impl ClassProps {
    /// For a control that edits the open class. The edit is worked out when it is used.
    pub fn editing<T: 'static>(&self, edit: impl Fn(&Classes, T) -> Edit + 'static) -> Callback<T> {
        let classes = self.classes.clone();
        self.on_edit.reform(move |input| edit(&classes, input))
    }

    /// A button that first says what its edit will touch.
    pub fn asking(&self, word: Message, edit: impl Fn(&Classes) -> Edit + Clone + 'static) -> Html {
        let (classes, described) = (self.classes.clone(), edit.clone());
        html! {
            <Confirm
                language={self.language}
                word={self.language.say(word)}
                describe={move |()| described(&classes).description.unwrap_or_default()}
                on_confirm={self.editing(move |classes, ()| edit(classes))}
            />
        }
    }
}
