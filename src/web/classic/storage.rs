//! The sitting, with its match kept on the device after every move.

use std::rc::Rc;

use crate::game::classic::{Action, Contest, Sitting};
use crate::game::save::{Change, Reply, Request, writable};
use crate::web::browser::{local_storage, page};

const KEY: &str = "classic/match";

pub(super) struct Kept {
    pub sitting: Rc<Sitting>,
    /// Whether the latest match that was stored cannot be read.
    pub set_aside: bool,
    pub not_saved: bool,
    /// Whether letter and number keys work, as in the deductive game.
    pub shortcuts: bool,
    key: String,
}

impl Kept {
    pub fn open() -> Self {
        let records = local_storage::read(&[KEY.to_owned()]);
        let is_readable = |text: &str| Contest::read(text).is_ok();
        let (key, text) = writable(KEY.to_owned(), records.iter().flatten(), is_readable);
        let saved = text.and_then(|text| Contest::read(text).ok());
        Self {
            set_aside: saved.is_none() && key != KEY,
            sitting: Rc::new(Sitting::new(saved, page::random_seed())),
            not_saved: records.is_none(),
            shortcuts: stored_shortcuts(),
            key,
        }
    }

    pub fn update(&mut self, action: Action) {
        let before = self.sitting.clone();
        Rc::make_mut(&mut self.sitting).update(action, page::now().clock_ms);
        if let Some(contest) = self.sitting.saved().filter(|&now| Some(now) != before.saved()) {
            let change = Change::Put((self.key.clone(), contest.write()));
            self.not_saved = local_storage::write(&[change]).is_none();
        }
    }

    pub fn set_shortcuts(&mut self, wanted: bool) {
        self.shortcuts = wanted;
        self.not_saved |=
            local_storage::write(&Request::SaveShortcuts(wanted).run(&[]).0).is_none();
    }

    /// Another tab may have made a move.
    pub fn follow_storage(&mut self) {
        let stored = Self::open();
        self.shortcuts = stored.shortcuts;
        if stored.sitting.saved().is_some_and(|contest| *contest != self.sitting.contest) {
            *self = stored;
        }
    }
}

fn stored_shortcuts() -> bool {
    let records = local_storage::read(&Request::LoadShortcuts.prefixes()).unwrap_or_default();
    Request::LoadShortcuts.run(&records).1.contains(&Reply::Shortcuts(true))
}
