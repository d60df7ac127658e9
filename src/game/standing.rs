//! All that follows from a player's log. It is kept beside the log, so that starting the game and
//! saving an answer take the same time however long the log is.

use super::garden::{Garden, Tended};
use super::learner::{Estimator, Learner};
use super::log::Entry;
use crate::store::fingerprint;

/// How many puzzles back a repeat is avoided.
pub const RECENT: usize = 20;

const DAY_MS: f64 = 86_400_000.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// How many entries it follows from, and the highest order among them.
    pub entries: u32,
    pub last_order: u64,
    pub learner: Learner,
    pub answers: u32,
    pub last_date_ms: u64,
    /// Coins won less coins lost, never below zero.
    pub balance: u32,
    /// The highest that the balance has been. The garden goes by this, so that nothing withers
    /// after a bad day, and yet guessing earns nothing.
    pub coins_earned: u32,
    /// Fingerprints of the latest puzzles, oldest first.
    pub recent: Vec<u32>,
    pub garden: Garden,
}

impl Standing {
    /// Adds a new answer, and writes in it how the rating changed.
    pub fn rate(&mut self, entry: Entry, estimator: Estimator) -> Entry {
        let rating_before = self.learner.rating(estimator);
        self.add(&entry);
        let rating_after = self.learner.rating(estimator);
        let deviation = self.learner.ability.deviation();
        Entry { estimator, rating_before, rating_after, deviation, ..entry }
    }

    pub fn tend(&mut self, tended: Tended) {
        self.count(tended.order);
        self.garden.apply(tended);
    }

    pub fn add(&mut self, entry: &Entry) {
        self.count(entry.order);
        let away_ms =
            if self.answers == 0 { 0 } else { entry.date_ms.saturating_sub(self.last_date_ms) };
        let puzzle = fingerprint(&entry.puzzle);
        self.learner
            .observe(entry.observation(away_ms as f64 / DAY_MS, self.recent.contains(&puzzle)));
        self.answers = self.answers.saturating_add(1);
        self.last_date_ms = entry.date_ms;
        self.balance = self.balance.saturating_add_signed(entry.coins);
        self.coins_earned = self.coins_earned.max(self.balance);
        self.recent.push(puzzle);
        if self.recent.len() > RECENT {
            self.recent.remove(0);
        }
    }

    fn count(&mut self, order: u64) {
        self.entries = self.entries.saturating_add(1);
        self.last_order = self.last_order.max(order);
    }
}
