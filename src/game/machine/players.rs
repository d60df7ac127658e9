//! The events of the screens around a round: players, options, the garden and progress.

use std::rc::Rc;

use super::Game;
use super::playing::{GUARD_MS, SETTLE_MS};
use crate::game::event::Sound;
use crate::game::garden::Tended;
use crate::game::notice::Notice;
use crate::game::player::{Part, Picture, Player};
use crate::game::preferences::Preference;
use crate::game::save::Request;
use crate::game::screen::Screen;
use crate::game::task::Task;

impl Game {
    pub(super) fn go(&mut self, screen: Screen) {
        match screen {
            _ if screen.shows_log() && !self.screen.shows_log() => {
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
    }

    pub(super) fn edit_player(&mut self, part: Part, edit: &dyn Fn(&mut Player)) {
        edit(&mut self.player);
        let edited_ms = &mut self.player.edited_ms[part as usize];
        *edited_ms = self.now.date_ms.max(edited_ms.saturating_add(1));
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
        let id = self.new_id();
        self.switch_to(Player::unknown(id));
        let picture = Picture::unused(id, &self.players);
        self.edit_player(Part::Looks, &|player| player.picture = picture);
        self.make_current();
        self.go(Screen::Profile);
    }

    fn make_current(&mut self) {
        self.current_player = self.player.id;
        self.store(Request::ChoosePlayer(self.player.id));
    }

    /// The first of the others takes over, or else a new one.
    pub(super) fn delete_player(&mut self) {
        let id = self.player.id;
        Rc::make_mut(&mut self.players).retain(|player| player.id != id);
        self.deleted_players.push(id);
        let first = self.players.first().map(|player| player.id);
        let successor = first.unwrap_or_else(|| self.new_id());
        self.choose_player(successor);
        self.erase(id);
    }

    pub(super) fn tend(&mut self, plot: usize) {
        let standing = &self.player.standing;
        let Some(tending) = standing.garden.tending(plot, self.seedling, standing.coins_earned)
        else {
            return self.point_out(Notice::TooFewCoins);
        };
        let (id, order) = (self.new_id(), self.next_order());
        let tended = Tended { id, order, date_ms: self.now.date_ms, tending };
        self.player.standing.tend(tended);
        self.save_player(vec![tended.into()]);
        self.point_out(Notice::Plot(plot));
        self.settle_ms = GUARD_MS;
    }

    pub(super) fn review_past(&mut self, index: usize) {
        let answer = self.log.as_ref().and_then(|log| log.get(index)?.answer());
        if let (Some(answer), Screen::Progress(_)) = (answer, self.screen) {
            self.begin(Task::Review(answer));
        }
    }
}
