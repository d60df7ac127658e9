//! All that follows from a player's log. It is kept beside the log, so that starting the game and
//! saving an answer take the same time however long the log is.

use super::chapters::Stars;
use super::garden::{Garden, Tended, Water};
use super::learner::{Estimator, Learner};
use super::log::Entry;
use super::purse::Purse;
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
    /// Fingerprints of the latest puzzles, oldest first.
    pub recent: Vec<u32>,
    pub purse: Purse,
    pub water: Water,
    pub garden: Garden,
    pub stars: Stars,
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

    pub fn drops(&self) -> u32 {
        self.water.with_early_coins(self.purse.early_peak)
    }

    pub fn tend(&mut self, tended: Tended) {
        self.count(tended.order);
        let coins = self.garden.apply(tended, self.drops()).unwrap_or(0);
        if tended.order == 0 { self.purse.add_early_plant(coins) } else { self.purse.add(coins) }
    }

    pub fn add(&mut self, entry: &Entry) {
        self.count(entry.order);
        match entry.on_path {
            // A chapter's puzzles say little of a level, and an easy one would pull it down.
            Some(on_path) => self.stars.add(on_path),
            None => self.observe(entry),
        }
        self.answers = self.answers.saturating_add(1);
        self.last_date_ms = entry.date_ms;
        if entry.order == 0 {
            self.purse.add_early_answer(entry.coins);
        } else {
            self.purse.add(entry.coins);
            self.water.add(entry.coins);
        }
    }

    fn observe(&mut self, entry: &Entry) {
        let away_ms =
            if self.answers == 0 { 0 } else { entry.date_ms.saturating_sub(self.last_date_ms) };
        let puzzle = fingerprint(&entry.puzzle);
        self.learner
            .observe(entry.observation(away_ms as f64 / DAY_MS, self.recent.contains(&puzzle)));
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
