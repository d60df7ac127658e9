//! The classes in the database, each edit in one transaction.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::desk_memory::{recall, remember};
use crate::classroom::class::{CLASS_PREFIX, ClassEdit};
use crate::classroom::classes::{Classes, ClassesChange};
use crate::game::save::Memory;
use crate::text::{Language, players};
use crate::web::browser::database::Database;
use crate::web::browser::page;
use crate::web::kit::address::{self, Address};
use crate::web::kit::use_changing;

#[hook]
pub fn use_classes(
    language: Language,
    address: &Address,
) -> (Rc<Classes>, Callback<ClassesChange>, Callback<ClassEdit>) {
    let (classes, on_change) = use_changing(|| recalled(language), Classes::apply);
    let unsaved = use_mut_ref(|| None);
    let on_edit = use_callback(on_change.clone(), move |edit, on_change| {
        let (unsaved, on_change) = (unsaved.clone(), on_change.clone());
        yew::platform::spawn_local(async move { on_change.emit(transact(edit, &unsaved).await) });
    });
    use_effect_with(on_edit.clone(), |on_edit| {
        let refresh = on_edit.reform(|()| ClassEdit::Refresh);
        refresh.emit(());
        // A scanned hand-in opens in a tab of its own, and children play in others.
        let listener = EventListener::new(&page::window(), "focus", move |_| refresh.emit(()));
        move || drop(listener)
    });
    use_effect_with(address.get("hand-in"), {
        let (on_edit, class) = (on_edit.clone(), classes.view.class);
        move |code| {
            if let Some(code) = code {
                address::replace("#/teacher/class");
                let source = language.say(players::LINK).to_owned();
                on_edit.emit(ClassEdit::Collect(class, vec![(source, code.clone())]));
            }
        }
    });
    use_effect_with(classes.view.clone(), |view| {
        remember("class", view.class.to_string());
        remember("device", if view.with_device { "on" } else { "off" }.to_owned());
    });
    // What came of a collection stands at the top.
    use_effect_with(classes.collections, |_| page::window().scroll_to_with_x_and_y(0.0, 0.0));
    (classes, on_change, on_edit)
}

fn recalled(language: Language) -> Classes {
    let class =
        recall("class").and_then(|id| id.parse().ok()).unwrap_or_else(|| page::random_seed().0);
    Classes::new(language, class, recall("device").as_deref() != Some("off"), page::now().date_ms)
}

/// Once storage has failed, every change is also kept in `unsaved`.
async fn transact(edit: ClassEdit, unsaved: &RefCell<Option<Memory>>) -> ClassesChange {
    let (database, ours) = (Database::default(), [CLASS_PREFIX.to_owned()]);
    let stored = database.read(&ours).await;
    let is_open = stored.is_some();
    let mut records = stored.unwrap_or_default();
    if let Some(memory) = &*unsaved.borrow() {
        records = memory.over(records, &ours);
    }
    let edited = edit.made_to(&records);
    let failed = !(is_open && database.write(&edited.changes).await);
    if failed || unsaved.borrow().is_some() {
        unsaved.borrow_mut().get_or_insert_default().keep(edited.changes.clone());
    }
    let mut applied = Memory::default();
    applied.keep(edited.changes.clone());
    let players =
        database.read(&["log/".to_owned(), "player/".to_owned()]).await.unwrap_or_default();
    ClassesChange::Stored { classes: applied.over(records, &ours), players, edited, failed }
}
