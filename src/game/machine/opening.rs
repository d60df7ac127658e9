//! Finding out who plays and where they were: when the game opens, and whenever the store changes.

use std::rc::Rc;

use super::Game;
use crate::engine::Seed;
use crate::game::dealer::Dealer;
use crate::game::event::Event;
use crate::game::player::Player;
use crate::game::save::{Device, PausedRound, Reply, Request};
use crate::game::screen::Screen;
use crate::store::{News, Shelf};

/// After longer than this, the page opens at home: on a shared tablet it may be another child.
const RELOAD_WITHIN_MS: u64 = 10 * 60 * 1000;

impl Game {
    pub(super) fn take_news(&mut self, news: News<Reply>) {
        match news {
            News::Reply(reply) => self.take_reply(reply),
            News::Changed => self.store(Request::LoadDevice),
            News::Failing(shelf, is_failing) => self.failing[shelf as usize] = is_failing,
        }
    }

    fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Device(device) => self.take_device(device),
            Reply::Unwanted => self.store(Request::LoadDevice),
            Reply::Players { players, is_whole } => self.take_players(players, is_whole),
            Reply::Saved(player) => self.take_player(*player),
            Reply::LastOrder(player, order) if player == self.player.id => {
                self.last_order = self.last_order.max(order)
            }
            Reply::Round(shelf, key, paused) if key == self.round_key() => {
                self.take_round(paused.map(|paused| *paused));
                if shelf == Shelf::Quick {
                    self.finish_opening();
                }
            }
            Reply::Round(_, key, paused) if key == self.key_of(!self.is_on_path) => {
                self.swap_rounds();
                self.take_round(paused.map(|paused| *paused));
                self.swap_rounds();
            }
            Reply::StaleRounds(parcels) => {
                parcels.into_iter().for_each(|parcel| self.store(Request::Save(parcel)))
            }
            Reply::Log { player, answers, elsewhere, is_whole } if player == self.player.id => {
                (self.log, self.elsewhere, self.log_is_whole) = (Some(answers), elsewhere, is_whole)
            }
            Reply::LastOrder(..) | Reply::Round(..) | Reply::Log { .. } => {}
            Reply::Exported(code) => (self.exported, self.transfer) = (Some(code), None),
            Reply::Imported { .. } => self.hand_over(Event::Stored(News::Reply(reply))),
            Reply::SetAside(cause) => self.set_aside = Some(cause),
        }
    }

    /// What waits in the outbox is saved first, so that all that is loaded next includes it.
    fn take_device(&mut self, device: Device) {
        self.current_player = device.current_player.unwrap_or(self.current_player);
        self.deleted_players = device.deleted_players;
        self.shortcuts = device.shortcuts;
        device.outbox.into_iter().for_each(|parcel| self.store(Request::Save(parcel)));
        self.store(Request::LoadPlayers);
        if self.screen.shows_log() {
            self.store(Request::LoadLog(self.player.id));
        }
    }

    /// Every game on the device follows a change of player.
    fn take_players(&mut self, players: Vec<Player>, is_whole: bool) {
        self.players_are_whole = is_whole;
        for player in players {
            if self.deleted_players.contains(&player.id) {
                self.erase(player.id);
            }
            self.take_player(player);
        }
        let deleted = &self.deleted_players;
        Rc::make_mut(&mut self.players).retain(|player| !deleted.contains(&player.id));

        let current = self.current_player;
        let is_known = !is_whole || self.players.iter().any(|player| player.id == current);
        let is_opening = self.screen == Screen::Loading;
        let is_playing = !is_opening && current == self.player.id;
        let wanted = match self.players.first() {
            Some(first) if !is_known && !is_playing => first.id,
            _ => current,
        };
        if is_opening || wanted != self.player.id {
            self.open_player(wanted);
        }
    }

    pub(super) fn take_player(&mut self, stored: Player) {
        if stored.id == self.player.id {
            self.player.merge(&stored);
        }
        if !self.deleted_players.contains(&stored.id) {
            self.list(stored);
        }
    }

    /// Turns to this player, who need not be stored yet, and looks for their round.
    pub(super) fn open_player(&mut self, id: u64) {
        let listed = self.players.iter().find(|player| player.id == id).cloned();
        self.switch_to(listed.unwrap_or_else(|| Player::unknown(id)));
        let key = self.round_key();
        if self.host.had_no_scope {
            self.store(Request::AdoptRound((id, self.settings.lesson), key));
        }
        for key in [self.key_of(true), key] {
            self.store(Request::LoadRound(Shelf::Tab, key));
            self.store(Request::LoadRound(Shelf::Quick, key));
        }
    }

    pub(super) fn switch_to(&mut self, player: Player) {
        if self.screen != Screen::Loading {
            self.go(Screen::Home);
            self.save_round();
        }
        if self.is_deleted() {
            self.store(Request::DropSummaries(self.player.id));
        }
        let seed = self.settings.seed.unwrap_or_else(|| Seed(self.new_id()));
        self.player = player;
        self.last_order = 0;
        self.dealer = Dealer { seed, drawn: 0 };
        self.round = None;
        self.reopened = None;
        self.log = None;
        self.replay_tutorial = false;
        self.aside = Default::default();
        self.held = Default::default();
    }

    /// Of this tab's finished round and the device's unfinished one, the later counts.
    pub(super) fn take_round(&mut self, paused: Option<PausedRound>) {
        let Some(PausedRound { mut round, dealer, saved_ms, on_screen }) = paused else { return };
        // Version 1 may have an answer in the round alone.
        let unordered: Vec<_> = round.log.iter().filter(|entry| entry.order == 0).collect();
        if !unordered.is_empty() && self.grade.is_none() {
            self.save_player(unordered.into_iter().map(Into::into).collect());
        }
        let is_later = self.round.as_ref().is_none_or(|ours| round.begun > ours.begun);
        if !is_later || (self.screen == Screen::Loading && self.host.leaves_round) {
            return;
        }
        round.turn.difficulty = round.turn.puzzle.difficulty().under(&self.settings.weights);
        self.last_order = self.last_order.max(round.begun.saturating_sub(1));
        self.round = Some(round);
        self.dealer = dealer;
        self.reopened = Some(on_screen && self.now.date_ms.abs_diff(saved_ms) < RELOAD_WITHIN_MS);
    }

    pub(super) fn finish_opening(&mut self) {
        if self.screen != Screen::Loading {
            return;
        }
        self.screen = Screen::Home;
        if self.host.is_invited {
            // Nobody plays until the late part has read the card.
            self.screen = Screen::Players;
        }
        let may_go_on =
            !self.host.is_shared && !self.host.is_invited && self.settings.refused.is_empty();
        if may_go_on && self.aside.reopened == Some(true) && self.host.resumes {
            self.swap_rounds();
        }
        if may_go_on && self.reopened == Some(true) {
            if self.round.as_ref().is_some_and(|round| round.summarised) {
                (self.screen, self.reopened) = (Screen::Summary, None);
                self.store(Request::LoadLog(self.player.id));
            } else if self.host.resumes {
                self.start();
            }
        }
        self.store(Request::FindStaleRounds);
    }
}
