//! The classes, in the browser's store or on a school's server.

use yew::prelude::*;

use super::desk_memory::DeskMemory;
use super::props::ClassProps;
use super::server::{Interest, use_connection};
use super::site::Site;
use crate::classroom::class::ClassJob;
use crate::classroom::classes::{Classes, ClassesChange, Surroundings};
use crate::classroom::draft::DraftChange;
use crate::store::News;
use crate::text::{Language, players};
use crate::web::browser::store::Store;
use crate::web::browser::{page, server};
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
    use_effect_with(
        (language, classes.language, on_change.clone()),
        |&(wanted, now, ref on_change)| {
            (wanted != now).then(|| on_change.emit(ClassesChange::Language(wanted)));
        },
    );
    let run = use_memo((), |()| {
        let store = Store::on_device(on_change.reform(|news| match news {
            News::Reply(stored) => ClassesChange::Stored(stored),
            News::Changed => ClassesChange::Outdated,
            News::Failing(_, is_failing) => {
                ClassesChange::Failing(is_failing && !server::is_here())
            }
        }));
        Callback::from(move |job| store.run(job))
    });
    let interest = match address.view.as_str() {
        "live" => Interest::Live,
        "class" | "course" => Interest::Following,
        _ => Interest::WhenOpened,
    };
    let school = use_connection(
        language,
        on_change.clone(),
        classes.view.class,
        (address.view.clone(), interest),
    );
    let write = school.as_ref().map(|school| school.write.clone());
    let on_edit =
        use_callback((classes.clone(), run.clone(), write), |edit, (classes, run, write)| {
            match write {
                Some(write) => write.emit(classes.undoable(edit)),
                None => run.emit(classes.job(edit)),
            }
        });
    let on_read_device = use_callback(run.clone(), |(), run| run.emit(ClassJob::ReadDevice));
    use_effect_with((run, classes.times_outdated), |(run, _)| {
        (!server::is_here()).then(|| run.emit(ClassJob::Refresh));
    });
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
    ClassProps { language, classes, on_change, on_edit, on_read_device, site, on_lesson, school }
}

fn recalled(language: Language, memory: &DeskMemory) -> Classes {
    let class = memory.recall("class").and_then(|id| id.parse().ok());
    let around = Surroundings { now_ms: || page::now().date_ms, collate: page::collate };
    Classes::new(language, class, page::random_seed(), around)
}
