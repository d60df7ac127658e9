//! The classes in the database, each change in one transaction.

use super::classes::Classes;
use crate::classroom::class::{self, CLASS_PREFIX, Class, ClassRecord};
use crate::game::save::{Change, HandIn, Memory, Record, Reply, Request};
use crate::game::text::{Language, players};
use crate::web::browser::database::Database;
use crate::web::browser::page;
use crate::web::kit::address::{self, Address};
use crate::web::kit::{Model, use_model};
use gloo_events::EventListener;
use std::rc::Rc;
use yew::prelude::*;

#[hook]
pub(super) fn use_classes(language: Language, address: &Address) -> Model<Classes> {
    let classes = use_model(|| Classes::new(language));
    use_effect_with((), {
        let classes = classes.clone();
        move |()| {
            transact(&classes, |_| Vec::new());
            // A scanned hand-in opens in a tab of its own, and children play in others.
            let listener = EventListener::new(&page::window(), "focus", move |_| {
                transact(&classes, |_| Vec::new())
            });
            move || drop(listener)
        }
    });
    use_effect_with(address.get("hand-in"), {
        let classes = classes.clone();
        move |code| {
            if let Some(code) = code {
                address::replace("#/teacher/class");
                collect(&classes, vec![(players::LINK.fill(language, []), code.clone())]);
            }
        }
    });
    classes
}

/// Stores the changes that `work` makes of the classes' records, in one transaction, and shows the result.
pub(super) fn transact(
    classes: &Model<Classes>,
    work: impl FnOnce(&[Record]) -> Vec<Change> + 'static,
) {
    let classes = classes.clone();
    yew::platform::spawn_local(async move {
        let database = Database::default();
        let ours = [CLASS_PREFIX.to_owned()];
        let stored = database.read(&ours).await;
        let is_open = stored.is_some();
        let records = classes.memory.borrow().over(stored.unwrap_or_default(), &ours);
        let changes = work(&records);
        let failed = !(is_open && database.write(&changes).await);
        let mut applied = Memory::default();
        applied.keep(changes.clone());
        let records = applied.over(records, &ours);
        if failed || classes.storage_failed {
            classes.memory.borrow_mut().keep(changes);
        }
        let players =
            database.read(&["log/".to_owned(), "player/".to_owned()]).await.unwrap_or_default();
        classes.change(move |state| {
            let all = class::classes(&records);
            let unstored = Class { id: state.view.class, ..Class::default() };
            state.all = Rc::new(if all.is_empty() { vec![unstored] } else { all });
            state.records = Rc::new(records);
            state.on_device = Rc::new(work_of(&players));
            (state.is_loaded, state.storage_failed) = (true, state.storage_failed || failed);
            let stored = state.wanted.take_if(|id| state.all.iter().any(|class| class.id == *id));
            state.select(|view| {
                stored
                    .into_iter()
                    .for_each(|id| (view.class, view.sample, view.lesson) = (id, false, None))
            });
        });
    });
}

fn work_of(players: &[Record]) -> Vec<HandIn> {
    let Some(Reply::Exported(code)) = Request::Export(None).run(players).1.pop() else {
        return Vec::new();
    };
    class::read_work(&code)
        .unwrap_or_default()
        .into_iter()
        .filter(|work| !work.log.is_empty())
        .collect()
}

/// `sources` are names with texts.
pub(super) fn collect(classes: &Model<Classes>, sources: Vec<(String, String)>) {
    let (model, id) = (classes.clone(), classes.view.class);
    transact(classes, move |records| {
        let mut stored = class::classes(records);
        let open =
            stored.iter().position(|class| class.id == id).or((!stored.is_empty()).then_some(0));
        let class =
            open.map_or(Class { id, ..Class::default() }, |index| stored.swap_remove(index));
        let collected = class::collect(&sources, &class, records);
        let changes = collected.records.iter().cloned().map(Change::Put).collect();
        model.change(move |state| {
            state.wanted = Some(collected.class);
            state.collected = Some(Rc::new(collected));
            page::window().scroll_to_with_x_and_y(0.0, 0.0);
        });
        changes
    });
}

pub(super) fn store(classes: &Model<Classes>, class: u64, new: Vec<ClassRecord>) {
    transact(classes, move |stored| new.iter().map(|record| record.put(class, stored)).collect());
}
