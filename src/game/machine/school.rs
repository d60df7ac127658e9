//! What a school's server tells the game: the teacher's lesson, and the bank of rated puzzles.

use std::rc::Rc;

use super::Game;
use crate::engine::{Seed, Weights};
use crate::game::bank::Bank;
use crate::game::screen::Screen;
use crate::game::settings::Settings;
use crate::game::turn::Turn;

/// A puzzle that has shown for less than this has not been looked at.
const UNSEEN_MS: u32 = 200;

impl Game {
    /// Whether another lesson may open now. It never cuts into a puzzle or its result.
    pub fn is_between_puzzles(&self) -> bool {
        match self.screen {
            Screen::Loading | Screen::Players | Screen::ConfirmDelete => false,
            Screen::Play => self.open_turn().is_some_and(|turn| turn.effort.time_ms < UNSEEN_MS),
            _ => true,
        }
    }

    /// Opens anew with these settings. The round in play is kept under the old ones.
    pub(super) fn assign(&mut self, settings: Rc<Settings>) {
        // Only now is it known how long the puzzle has been showing.
        if self.screen == Screen::Play && !self.paused && !self.is_between_puzzles() {
            return;
        }
        self.go(Screen::Home);
        self.save_round();
        (self.settings, self.screen, self.host.is_invited) = (settings, Screen::Loading, false);
        self.follow_weights(Weights::default());
        self.open_player(self.player.id);
    }

    pub(super) fn take_bank(&mut self, bank: Rc<Bank>) {
        let before = self.bank.replace((bank, Self::swap_for_banked));
        self.follow_weights(before.map_or_else(Weights::default, |(bank, _)| bank.weights));
    }

    /// A seed promises the same puzzles, and a lesson's own weights go before the school's.
    fn follow_weights(&mut self, before: Weights) {
        let settings = &self.settings;
        if let Some((bank, _)) = &self.bank
            && settings.adapts()
            && settings.seed.is_none()
            && settings.weights == before
        {
            Rc::make_mut(&mut self.settings).weights = bank.weights;
        }
    }

    /// A new idea is left to the fresh puzzles, which bring them one at a time.
    fn swap_for_banked(&mut self, fresh: Turn) -> Turn {
        let adapts = self.settings.adapts() && self.preferences().board.is_none();
        if !adapts || self.settings.seed.is_some() || !fresh.ideas.all.is_empty() {
            return fresh;
        }
        let Some((mut bank, swap)) = self.bank.take() else { return fresh };
        let mut random = Seed(self.new_id()).random(0);
        let suits = |puzzle: &_| self.new_ideas(puzzle).is_empty();
        let drawn = Rc::make_mut(&mut bank).draw(fresh.level(), &mut random, suits);
        self.bank = Some((bank, swap));
        drawn.map_or(fresh, |(puzzle, difficulty)| Turn {
            difficulty,
            ..self.turn_for(puzzle.into())
        })
    }
}
