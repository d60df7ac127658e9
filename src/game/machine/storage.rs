//! What the game stores: on the device, or in an LMS.

use std::rc::Rc;

use super::{Game, Transfer};
use crate::game::event::{Effect, Now};
use crate::game::grade::Grade;
use crate::game::save::{Backup, Bookmark, Parcel, PausedRound, Request, RoundKey};
use crate::game::screen::Screen;
use crate::store::formats::progress::Entry;
use crate::store::{Shelf, Unreadable};

impl Game {
    /// Starts from the LMS's `bookmark`, which is empty on a first visit.
    pub fn in_lms(mut self, bookmark: &str, now: Now) -> Self {
        self.grade = Some(Grade::default());
        (self.write_bookmark, self.now) = (Bookmark::write, now);
        if let Some(Bookmark { lesson, player, round, grade }) = Bookmark::read(bookmark) {
            self.effects = vec![Effect::Store(Request::ChoosePlayer(player.id))];
            self.current_player = player.id;
            self.switch_to(player);
            if lesson == self.settings.lesson {
                self.grade = Some(grade);
                self.take_round(round);
            }
            self.finish_opening();
        }
        self
    }

    /// Whether work may be lost if the page goes now.
    pub fn is_saving_failing(&self) -> bool {
        self.failing[Shelf::Quick as usize] || self.failing[Shelf::Large as usize]
    }

    /// Whether the player has a past that cannot be read now. They look like a newcomer, and a
    /// change would fall on the real child.
    pub fn is_partly_known(&self) -> bool {
        !self.players_are_whole && self.next_order() > u64::from(self.player.standing.entries) + 1
    }

    pub(super) fn store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    pub(super) fn round_key(&self) -> RoundKey {
        self.key_of(self.is_on_path)
    }

    pub(super) fn key_of(&self, is_on_path: bool) -> RoundKey {
        (self.player.id, if is_on_path { !self.settings.slot } else { self.settings.slot })
    }

    pub(super) fn is_deleted(&self) -> bool {
        self.deleted_players.contains(&self.player.id)
    }

    /// The order that the next entry will have.
    pub(super) fn next_order(&self) -> u64 {
        self.last_order.max(self.player.standing.last_order).saturating_add(1)
    }

    pub(super) fn save_player(&mut self, entries: Vec<Entry>) {
        self.has_saved_player = true;
        let parcel = Parcel::new(&self.player, entries);
        self.store(Request::Post(parcel.clone()));
        self.store(Request::Save(parcel));
    }

    pub(super) fn erase(&mut self, player: u64) {
        self.store(Request::MarkDeleted(player, true));
        self.store(Request::Delete(player));
    }

    pub(super) fn save_round(&mut self) {
        let on_screen = matches!(self.screen, Screen::Play | Screen::Summary) && !self.paused;
        let (dealer, saved_ms) = (self.dealer, self.now.date_ms);
        // A bookmark has room for one round, and keeps the one that is graded.
        let keeps_aside = self.is_on_path && self.is_in_lms();
        let on_screen = on_screen && !keeps_aside;
        let round = if keeps_aside { &self.aside.round } else { &self.round };
        let round = round.clone().map(|round| PausedRound { round, dealer, saved_ms, on_screen });
        if let Some(grade) = self.grade {
            let (lesson, player) = (self.settings.lesson, self.player.clone());
            let text = (self.write_bookmark)(&Bookmark { lesson, player, round, grade });
            return self.effects.push(Effect::Bookmark(text));
        }
        let Some(paused) = round.filter(|_| !self.is_deleted()) else { return };
        // A finished round is needed only for its summary, so it goes with the tab.
        let shelf = if paused.round.is_complete() { Shelf::Tab } else { Shelf::Quick };
        let (key, id, begun) = (self.round_key(), paused.round.id, paused.round.begun);
        self.store(Request::SaveRound(shelf, key, Box::new(paused)));
        if shelf == Shelf::Tab {
            self.store(Request::EndRound { key, id, begun });
        }
    }

    pub(super) fn export(&mut self, everyone: bool) {
        self.save_player(Vec::new());
        self.store(Request::export((!everyone).then_some(self.player.id)));
    }

    pub(super) fn import(&mut self, code: Result<Rc<str>, Unreadable>) {
        match code.and_then(|code| Backup::read(&code)) {
            Ok(backup) => {
                for id in backup.ids() {
                    self.deleted_players.retain(|&deleted| deleted != id);
                    self.store(Request::MarkDeleted(id, false));
                }
                self.store(Request::import(backup));
            }
            Err(cause) => self.transfer = Some(Transfer::Refused(cause)),
        }
    }
}
