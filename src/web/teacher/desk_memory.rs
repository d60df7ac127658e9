//! The desk's notes, in the store.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::notes::{NoteJob, Notes};
use crate::store::{News, Shelf};
use crate::web::browser::store::Store;

#[derive(Clone)]
pub struct DeskMemory {
    store: Rc<Store<NoteJob>>,
    notes: Rc<RefCell<Notes>>,
}

/// A page has only one.
impl PartialEq for DeskMemory {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.store, &other.store)
    }
}

impl DeskMemory {
    pub fn recall(&self, name: &str) -> Option<String> {
        self.notes.borrow().recall(name)
    }

    pub fn remember(&self, name: &str, text: String) {
        let jobs = self.notes.borrow_mut().remember(name, text);
        jobs.into_iter().for_each(|job| self.store.run(job));
    }

    /// Reads what other tabs have written, and then this tab's own notes over it.
    pub fn reload(&self) {
        self.store.run(NoteJob::Load(Shelf::Quick));
        self.store.run(NoteJob::Load(Shelf::Tab));
    }
}

/// Also how often the store has changed, and whether it is failing.
#[hook]
pub fn use_desk_memory() -> (DeskMemory, u32, bool) {
    let (changes, is_failing) = (use_mut_ref(|| 0), use_state_eq(|| false));
    let redraw = use_force_update();
    let memory = use_memo((), |()| {
        let notes = Rc::new(RefCell::new(Notes::default()));
        let (read, changes, is_failing) = (notes.clone(), changes.clone(), is_failing.setter());
        let store = Store::on_device(Callback::from(move |news| match news {
            News::Reply(loaded) => read.borrow_mut().take(loaded),
            News::Failing(_, now) => is_failing.set(now),
            News::Changed => {
                changes.replace_with(|count| *count + 1);
                redraw.force_update();
            }
        }));
        let memory = DeskMemory { store: Rc::new(store), notes };
        memory.reload();
        memory
    });
    let changes = *changes.borrow();
    ((*memory).clone(), changes, *is_failing)
}
