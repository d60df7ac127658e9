//! The game's requests to storage, and what it does with the replies.

use std::rc::Rc;

use super::{Game, Transfer};
use crate::game::event::{Effect, Now};
use crate::game::log::Entry;
use crate::game::player::{Picture, Player};
use crate::game::round::Round;
use crate::game::save::{Backup, Bookmark, HandIn, PausedRound, Reply, Request, Unreadable};
use crate::game::screen::Screen;

/// After longer than this, the page opens at home: on a shared tablet it may be another child.
const RELOAD_WITHIN_MS: u64 = 10 * 60 * 1000;

impl Game {
    pub(super) fn store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    pub(super) fn round_key(&self) -> (u64, u32) {
        (self.player.id, self.settings.slot)
    }

    pub(super) fn save_player(&mut self, entries: Vec<Entry>) {
        self.store(Request::SaveCurrentPlayer(self.player.id));
        self.store(Request::Save(Box::new(self.player.clone()), entries));
    }

    pub(super) fn save_round(&mut self) {
        let dealer = self.dealer;
        let saved_ms = self.now.date_ms;
        let on_screen = self.screen == Screen::Play && !self.paused;
        // A lesson's finished round is kept, so that it can be handed in after a reload.
        let unfinished =
            self.round.clone().filter(|round| !round.summarised || self.accepts_hand_in());
        let paused = unfinished.map(|round| PausedRound { round, dealer, saved_ms, on_screen });
        if !self.in_lms {
            return self.store(Request::SaveRound(self.round_key(), paused.map(Box::new)));
        }
        let text =
            Bookmark { lesson: self.settings.lesson, player: self.player.clone(), round: paused }
                .write();
        let adaptive = self.settings.adapts();
        let grade = self.round.as_ref().map(|round| round.grade(adaptive));
        self.effects.push(Effect::Bookmark {
            text,
            grade,
            complete: self.round.as_ref().is_some_and(Round::is_complete),
        });
    }

    /// Starts from the LMS's `bookmark`, which is empty on a first visit.
    pub fn in_lms(mut self, bookmark: &str, now: Now) -> Self {
        self.in_lms = true;
        self.now = now;
        if let Some(Bookmark { lesson, player, round }) = Bookmark::read(bookmark) {
            self.effects.clear();
            self.switch_to(player);
            self.resume(round.filter(|_| lesson == self.settings.lesson).map(Box::new));
        }
        self
    }

    /// The round's answers, for the teacher.
    pub fn hand_in(&self) -> HandIn {
        let log = self.round.as_ref().map_or(&[][..], |round| &round.log);
        HandIn::new(&self.player, &self.settings.title, log)
    }

    pub(super) fn export(&mut self, everyone: bool) {
        self.save_player(Vec::new());
        self.store(Request::Export((!everyone).then_some(self.player.id)));
    }

    pub(super) fn import(&mut self, code: Result<Rc<str>, Unreadable>) {
        match code.and_then(|code| Backup::read(&code)) {
            Ok(backup) => self.store(Request::Import(Rc::new(backup))),
            Err(cause) => self.transfer = Some(Transfer::Refused(cause)),
        }
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::CurrentPlayer(id) => {
                self.player.id = id;
                self.store(Request::LoadPlayers);
            }
            Reply::LostPlayer(id) => {
                // Importing nothing for them works their standing out from their log.
                let player = Player::new(id, Picture::unused(id, &self.players));
                self.list(player.clone());
                self.store(Request::Import(Rc::new(Backup(vec![(player, Vec::new())]))));
            }
            Reply::Players(players) => {
                players.into_iter().for_each(|player| self.list(player));
                self.choose_player(self.player.id);
            }
            Reply::Round(paused) => self.resume(paused),
            Reply::Saved(saved) if saved.id == self.player.id => {
                self.player.merge(&saved);
                // A reply may lag behind this tab's own answers.
                if saved.standing.answers >= self.player.standing.answers {
                    self.player.standing = saved.standing;
                }
            }
            Reply::Log(id, log) if id == self.player.id => self.log = Some(log),
            Reply::Saved(_) | Reply::Log(..) => {}
            Reply::Exported(code) => (self.exported, self.transfer) = (Some(code), None),
            Reply::Imported { players, new_answers } => self.welcome(players, new_answers),
            Reply::Shortcuts(wanted) => self.shortcuts = wanted,
            Reply::SetAside(cause) => self.set_aside = Some(cause),
            Reply::Failed => self.storage_failed = true,
        }
    }

    fn resume(&mut self, paused: Option<Box<PausedRound>>) {
        let opening = self.screen == Screen::Loading;
        if opening {
            self.screen = Screen::Home;
        }
        let Some(PausedRound { mut round, dealer, saved_ms, on_screen }) =
            paused.map(|paused| *paused)
        else {
            return;
        };
        round.turn.difficulty = round.turn.puzzle.difficulty().under(&self.settings.weights);
        // The page may have gone before the log had its last answer.
        if !self.in_lms {
            self.save_player(round.log.to_vec());
        }
        if opening && self.leaves_round {
            return;
        }
        round.summarised =
            round.is_complete() && !on_screen && self.settings.is_lesson() && !self.in_lms;
        self.round = Some(round);
        self.dealer = dealer;
        let is_reload = on_screen && self.now.date_ms.abs_diff(saved_ms) < RELOAD_WITHIN_MS;
        if opening && is_reload && self.settings.refused.is_empty() {
            self.start();
        }
    }

    fn welcome(&mut self, players: Vec<Player>, new_answers: usize) {
        self.transfer = Some(Transfer::Imported { players: players.len(), new_answers });
        // On a new device, the imported player takes the place of one who has done nothing.
        let blank = self.player == Player::new(self.player.id, self.player.picture)
            && self.players.len() <= 1;
        if let Some(first) = players.first().filter(|_| blank) {
            self.players = Rc::default();
            self.store(Request::SaveCurrentPlayer(first.id));
            self.player.id = first.id;
        }
        for player in players {
            if player.id == self.player.id {
                self.player = player.clone();
            }
            self.list(player);
        }
    }
}
