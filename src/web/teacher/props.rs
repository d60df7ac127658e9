//! What several of the desk's views are given.

use std::rc::Rc;

use yew::prelude::*;

use super::desk_memory::DeskMemory;
use crate::classroom::class::ClassEdit;
use crate::classroom::classes::{Classes, ClassesChange};
use crate::classroom::draft::{Draft, DraftChange};
use crate::text::Language;

#[derive(Clone, PartialEq, Properties)]
pub struct DraftProps {
    pub language: Language,
    pub draft: Rc<Draft>,
    pub memory: DeskMemory,
    pub on_change: Callback<DraftChange>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct ClassProps {
    pub language: Language,
    pub classes: Rc<Classes>,
    /// Changes what shows.
    pub on_change: Callback<ClassesChange>,
    /// Changes what is stored.
    pub on_edit: Callback<ClassEdit>,
    /// Changes the lesson, and turns to it.
    pub on_lesson: Callback<DraftChange>,
}
