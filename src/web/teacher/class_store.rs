//! The classes, in the store.

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::desk_memory::DeskMemory;
use crate::classroom::class::ClassEdit;
use crate::classroom::classes::{Classes, ClassesChange};
use crate::store::News;
use crate::text::{Language, players};
use crate::web::browser::page;
use crate::web::browser::store::Store;
use crate::web::kit::address::{self, Address};
use crate::web::kit::use_changing;

#[hook]
pub fn use_classes(
    language: Language,
    address: &Address,
    memory: &DeskMemory,
) -> (Rc<Classes>, Callback<ClassesChange>, Callback<ClassEdit>) {
    let (classes, on_change) = use_changing(|| recalled(language, memory), Classes::apply);
    let on_edit = use_memo((), |()| {
        let store = Store::on_device(on_change.reform(|news| match news {
            News::Reply(stored) => ClassesChange::Stored(stored),
            News::Changed => ClassesChange::Outdated,
            News::Failing(_, is_failing) => ClassesChange::Failing(is_failing),
        }));
        Callback::from(move |edit| store.run(edit))
    });
    let on_edit = (*on_edit).clone();
    use_effect_with((on_edit.clone(), classes.times_outdated), |(on_edit, _)| {
        let refresh = on_edit.reform(|()| ClassEdit::Refresh);
        refresh.emit(());
        // Children may have played in other tabs, and their logs are too long to follow.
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
    use_effect_with((classes.view.clone(), memory.clone()), |(view, memory)| {
        memory.remember("class", view.class.to_string());
        memory.remember("device", if view.with_device { "on" } else { "off" }.to_owned());
    });
    // What came of a collection stands at the top.
    use_effect_with(classes.collections, |_| page::window().scroll_to_with_x_and_y(0.0, 0.0));
    (classes, on_change, on_edit)
}

fn recalled(language: Language, memory: &DeskMemory) -> Classes {
    let class = memory.recall("class").and_then(|id| id.parse().ok());
    let with_device = memory.recall("device").as_deref() != Some("off");
    Classes::new(language, class, page::random_seed(), with_device, page::now().date_ms)
}
