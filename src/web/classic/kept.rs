//! The sitting, with its match kept on the device after every move.

use std::rc::Rc;

use yew::Callback;

use crate::game::classic::{Action, Loaded, Request, Sitting};
use crate::store::News;
use crate::web::browser::page;
use crate::web::browser::store::Store;

pub(super) struct Kept {
    /// None until the store has said whether a match is under way.
    pub sitting: Option<Rc<Sitting>>,
    pub set_aside: bool,
    pub not_saved: bool,
    pub shortcuts: bool,
    store: Store<Request>,
}

impl Kept {
    pub fn open(tell: Callback<News<Loaded>>) -> Self {
        let store = Store::on_device(tell);
        store.run(Request::Load);
        Self { sitting: None, set_aside: false, not_saved: false, shortcuts: true, store }
    }

    pub fn update(&mut self, action: Action) {
        let Some(sitting) = &mut self.sitting else { return };
        let before = sitting.clone();
        Rc::make_mut(sitting).update(action, page::now().clock_ms);
        if let Some(contest) = sitting.saved().filter(|&now| Some(now) != before.saved()) {
            self.store.run(Request::Save(contest.clone()));
        }
    }

    pub fn set_shortcuts(&mut self, wanted: bool) {
        self.shortcuts = wanted;
        self.store.run(Request::SaveShortcuts(wanted));
    }

    pub fn take_news(&mut self, news: News<Loaded>) {
        match news {
            News::Changed => self.store.run(Request::Load),
            News::Failing(_, is_failing) => self.not_saved = is_failing,
            News::Reply(Loaded { contest, set_aside, shortcuts }) => {
                (self.set_aside, self.shortcuts) = (set_aside, shortcuts);
                match (&mut self.sitting, contest) {
                    (None, contest) => {
                        self.sitting = Some(Rc::new(Sitting::new(contest, page::random_seed())))
                    }
                    (Some(ours), Some(theirs)) if theirs != ours.contest => {
                        Rc::make_mut(ours).follow(theirs, page::now().clock_ms)
                    }
                    _ => {}
                }
            }
        }
    }
}
