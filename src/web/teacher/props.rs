//! What several of the desk's views are given.

use std::rc::Rc;

use yew::prelude::*;

use super::desk_memory::DeskMemory;
use super::server::Connection;
use super::site::Site;
use crate::classroom::class::Edit;
use crate::classroom::classes::{Classes, ClassesChange};
use crate::classroom::draft::{Draft, DraftChange};
use crate::classroom::school::mirror::Glance;
use crate::game::card::Card;
use crate::game::letters::Id;
use crate::text::{Language, Message, class, report, school};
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
    /// None where the classes are in the browser.
    pub school: Option<Connection>,
}

impl ClassProps {
    /// For the open class, if a school's server has it.
    pub fn glance(&self) -> Option<&Glance> {
        Some(&*self.school.as_ref().filter(|_| !self.classes.view.sample)?.state.glance)
    }

    /// The address of the open class on the server, with this after it.
    pub fn path(&self, rest: &str) -> String {
        format!("api/classes/{}/{rest}", String::from(Id(self.classes.open().id)))
    }

    pub fn refresh(&self) -> Callback<()> {
        self.school.as_ref().map(|school| school.refresh.clone()).unwrap_or_default()
    }

    /// Of the pupils who have one.
    pub fn cards(&self, with_lessons: bool) -> Vec<Card> {
        let cards = self.classes.cards(with_lessons).into_iter();
        match self.glance() {
            Some(glance) => cards.filter_map(|card| glance.card(card)).collect(),
            None => cards.collect(),
        }
    }

    pub fn was_set(&self) -> &'static str {
        self.language.say(if self.school.is_some() { school::WAS_SET } else { report::WAS_SET })
    }

    /// For a control that edits the open class. The edit is worked out when it is used.
    pub fn editing<T: 'static>(&self, edit: impl Fn(&Classes, T) -> Edit + 'static) -> Callback<T> {
        let classes = self.classes.clone();
        self.on_edit.reform(move |input| edit(&classes, input))
    }

    /// A button that first says what its edit will touch.
    pub fn asking(&self, word: Message, edit: impl Fn(&Classes) -> Edit + Clone + 'static) -> Html {
        let (classes, described) = (self.classes.clone(), edit.clone());
        let undoing = self.language.say(if self.school.is_some() {
            school::CAN_BE_UNDONE
        } else {
            class::CAN_BE_UNDONE
        });
        html! {
            <Confirm
                language={self.language}
                word={self.language.say(word)}
                describe={move |()| format!("{} {undoing}", described(&classes).description.unwrap_or_default())}
                on_confirm={self.editing(move |classes, ()| edit(classes))}
            />
        }
    }
}
