//! The classes, in the store.

use yew::prelude::*;

use super::desk_memory::DeskMemory;
use super::props::ClassProps;
use super::site::Site;
use crate::classroom::class::ClassJob;
use crate::classroom::classes::{Classes, ClassesChange, Surroundings};
use crate::classroom::draft::DraftChange;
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
    site: Site,
    on_lesson: Callback<DraftChange>,
) -> ClassProps {
    let (classes, on_change) = use_changing(|| recalled(language, memory), Classes::apply);
    let run = use_memo((), |()| {
        let store = Store::on_device(on_change.reform(|news| match news {
            News::Reply(stored) => ClassesChange::Stored(stored),
            News::Changed => ClassesChange::Outdated,
            News::Failing(_, is_failing) => ClassesChange::Failing(is_failing),
        }));
        Callback::from(move |job| store.run(job))
    });
    let on_edit = use_callback((classes.clone(), run.clone()), |edit, (classes, run)| {
        run.emit(classes.job(edit))
    });
    let on_read_device = use_callback(run.clone(), |(), run| run.emit(ClassJob::ReadDevice));
    use_effect_with((run, classes.times_outdated), |(run, _)| run.emit(ClassJob::Refresh));
    // It waits for the classes, since its pupil may be in any of them.
    use_effect_with(address.get("hand-in").filter(|_| classes.is_loaded), {
        let (on_edit, classes) = (on_edit.clone(), classes.clone());
        move |code| {
            if let Some(code) = code {
                address::replace("#/teacher/class");
                on_edit.emit(
                    classes.collecting(&[(language.say(players::LINK).to_owned(), code.clone())]),
                );
            }
        }
    });
    use_effect_with((classes.view.class, memory.clone()), |(class, memory)| {
        memory.remember("class", class.to_string());
    });
    ClassProps { language, classes, on_change, on_edit, on_read_device, site, on_lesson }
}

fn recalled(language: Language, memory: &DeskMemory) -> Classes {
    let class = memory.recall("class").and_then(|id| id.parse().ok());
    let around = Surroundings { now_ms: || page::now().date_ms, collate: page::collate };
    Classes::new(language, class, page::random_seed(), around)
}
