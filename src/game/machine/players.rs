//! The events of the screens around a round: players, options, the garden and progress.

use std::rc::Rc;

use super::Game;
use super::playing::{GUARD_MS, SETTLE_MS};
use crate::engine::Seed;
use crate::game::dealer::Dealer;
use crate::game::event::Sound;
use crate::game::notice::Notice;
use crate::game::player::{Part, Picture, Player};
use crate::game::preferences::Preference;
use crate::game::review::Review;
use crate::game::save::Request;
use crate::game::screen::Screen;

impl Game {
    pub(super) fn go(&mut self, screen: Screen) {
        match screen {
            Screen::Progress(_)
                if !matches!(self.screen, Screen::Progress(_) | Screen::Past(_)) =>
            {
                self.log = None;
                self.store(Request::LoadLog(self.player.id));
            }
            Screen::ConfirmDelete => self.settle_ms = 2 * SETTLE_MS,
            _ => {}
        }
        self.list(self.player.clone());
        self.guard_ms = 0;
        self.exported = None;
        self.screen = screen;
        self.review = None;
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

    /// Puts the player among [`Game::players`], in place of any older copy.
    pub(super) fn list(&mut self, player: Player) {
        let players = Rc::make_mut(&mut self.players);
        match players.iter_mut().find(|listed| listed.id == player.id) {
            Some(listed) => *listed = player,
            None => players.push(player),
        }
    }

    /// Falls back on the first player, or on a new one with this id. The round is looked for next.
    pub(super) fn choose_player(&mut self, id: u64) {
        let chosen =
            self.players.iter().find(|player| player.id == id).or(self.players.first()).cloned();
        let player = chosen.unwrap_or_else(|| Player::new(id, Picture::unused(id, &[])));
        self.switch_to(player);
        self.store(Request::LoadRound(self.round_key()));
        if self.screen != Screen::Loading {
            self.screen = Screen::Home;
            self.store(Request::SaveCurrentPlayer(self.player.id));
        }
    }

    pub(super) fn add_player(&mut self) {
        // The one who was on a first visit without playing has not been saved yet.
        self.save_player(Vec::new());
        let id = self.new_id();
        self.switch_to(Player::new(id, Picture::unused(id, &self.players)));
        self.save_player(Vec::new());
        self.go(Screen::Profile);
    }

    pub(super) fn switch_to(&mut self, player: Player) {
        let seed = self.settings.seed.unwrap_or_else(|| Seed(self.new_id()));
        self.player = player;
        self.dealer = Dealer { seed, drawn: 0 };
        self.round = None;
        self.log = None;
        self.replay_tutorial = false;
        self.seedling = Default::default();
    }

    pub(super) fn delete_player(&mut self) {
        let id = self.player.id;
        Rc::make_mut(&mut self.players).retain(|player| player.id != id);
        self.store(Request::Delete(id));
        self.store(Request::DeleteRounds(id));
        let successor = self.new_id();
        self.choose_player(successor);
    }

    pub(super) fn tend(&mut self, plot: usize) {
        let mut garden = self.player.garden;
        if garden.tend(plot, self.seedling, self.player.standing.coins_earned) {
            self.edit_player(Part::Garden, &|player| player.garden = garden);
            self.point_out(Notice::Plot(plot));
            self.settle_ms = GUARD_MS;
        } else {
            self.point_out(Notice::TooFewCoins);
        }
    }

    pub(super) fn review_past(&mut self, index: usize) {
        let answer = self.log.as_ref().and_then(|log| log.get(index)?.answer());
        if let (Some(answer), Screen::Progress(page)) = (answer, self.screen) {
            self.review = Some(Review::new(answer));
            self.screen = Screen::Past(page);
        }
    }
}
