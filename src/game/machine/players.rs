//! The events of the screens around a round: players, options and progress.

use std::rc::Rc;

use super::playing::SETTLE_MS;
use super::{Game, Transfer};
use crate::game::event::Sound;
use crate::game::player::{Part, Picture, Player};
use crate::game::preferences::Preference;
use crate::game::save::{Parcel, Request};
use crate::game::screen::Screen;
use crate::game::task::Task;

impl Game {
    pub(super) fn go(&mut self, screen: Screen) {
        match screen {
            _ if screen.shows_log() && !(self.screen.shows_log() && self.log.is_some()) => {
                self.log = None;
                self.store(Request::LoadDevice);
            }
            Screen::ConfirmDelete => self.settle_ms = 2 * SETTLE_MS,
            _ => {}
        }
        if !self.is_deleted() {
            self.list(self.player.clone());
        }
        self.signature = None;
        self.guard_ms = 0;
        self.exported = None;
        self.screen = screen;
        self.review = None;
        self.working = None;
        self.transfer = None;
        self.notice = None;
        self.intro = None;
        self.held.lifted = None;
        self.is_unclaimed = false;
        self.leave_path();
    }

    pub(super) fn edit_player(&mut self, part: Part, edit: &dyn Fn(&mut Player)) {
        edit(&mut self.player);
        self.player.date(part, self.now.date_ms);
        self.save_player(Vec::new());
    }

    /// The puzzle in play stays as it is, or a choice would be a way out of it.
    pub(super) fn prefer(&mut self, preference: Preference) {
        self.edit_player(Part::Preferences, &|player| {
            player.preferences = player.preferences.with(preference)
        });
        self.sound(Sound::Tap);
    }

    /// Puts the player among [`Game::players`], merged with any copy there.
    pub(super) fn list(&mut self, player: Player) {
        let players = Rc::make_mut(&mut self.players);
        match players.iter_mut().find(|listed| listed.id == player.id) {
            Some(listed) => listed.merge(&player),
            None => players.push(player),
        }
    }

    pub(super) fn choose_player(&mut self, id: u64) {
        self.open_player(id);
        self.make_current();
    }

    pub(super) fn add_player(&mut self) {
        // The one who was on a first visit without playing has not been saved yet.
        self.save_player(Vec::new());
        let (id, language) = (self.new_id(), self.player.preferences.language);
        self.switch_to(Player::unknown(id));
        self.depict(self.player.picture);
        self.edit_player(Part::Preferences, &|player| player.preferences.language = language);
        self.make_current();
        self.go(Screen::Profile);
    }

    /// No two players of a device have one picture, since that is how a child finds their own.
    pub(super) fn depict(&mut self, wanted: Picture) {
        let picture = wanted.or_free(self.player.id, &self.players);
        self.edit_player(Part::Looks, &|player| player.picture = picture);
    }

    fn make_current(&mut self) {
        self.current_player = self.player.id;
        self.store(Request::ChoosePlayer(self.player.id));
    }

    /// Then it asks who is playing, or with nobody left begins with a new player.
    pub(super) fn delete_player(&mut self) {
        let id = self.player.id;
        Rc::make_mut(&mut self.players).retain(|player| player.id != id);
        self.deleted_players.push(id);
        let first = self.players.first().map(|player| player.id);
        let successor = first.unwrap_or_else(|| self.new_id());
        self.choose_player(successor);
        self.erase(id);
        self.store(Request::dismiss(id));
        if first.is_some() {
            self.go(Screen::Players);
            self.is_unclaimed = true;
        }
    }

    pub(super) fn review_past(&mut self, index: usize) {
        let answer = self.log.as_ref().and_then(|log| log.get(index)?.answer());
        if let (Some(answer), Screen::Progress(_)) = (answer, self.screen) {
            self.begin(Task::Review(answer));
        }
    }

    /// Whoever brings one child in means that child to play.
    pub(super) fn welcome(&mut self, players: Vec<Player>, new_answers: usize) {
        let (count, first) = (players.len(), players.first().map(|player| player.id));
        // On a new device, an imported player takes the place of one who has done nothing.
        let blank = Some(self.player.id)
            .filter(|&id| self.player == Player::unknown(id) && self.players.len() <= 1);
        for mut player in players {
            let picture = player.picture.or_free(player.id, &self.players);
            if picture != player.picture && blank.is_none() {
                player.picture = picture;
                player.date(Part::Looks, self.now.date_ms);
                self.store(Request::Save(Parcel::new(&player, Vec::new())));
            }
            self.take_player(player);
        }
        let is_wanted = |id: &u64| *id != self.player.id && (count == 1 || blank.is_some());
        if let Some(id) = first.filter(is_wanted) {
            let screen = self.screen;
            self.choose_player(id);
            Rc::make_mut(&mut self.players).retain(|player| Some(player.id) != blank);
            if screen == Screen::Transfer {
                self.screen = screen;
            }
        }
        self.transfer = Some(Transfer::Imported { players: count, new_answers });
    }
}
