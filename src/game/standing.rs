//! All that follows from a player's log. It is kept beside the log, so that starting the game and
//! saving an answer take the same time however long the log is.

use super::carried::{Carried, Rated};
use super::chapters::{Chapter, OnPath, Stars};
use super::garden::{Garden, Tended, Water};
use super::learner::{Estimator, Learner};
use super::log::Entry;
use super::purse::Purse;
use crate::engine::Level;
use crate::engine::rating::{Ability, Elo};
use crate::store::fingerprint;

/// Two rounds.
const NEWCOMERS_ANSWERS: u32 = 20;

/// In logits. A pupil of the highest level is rated above its puzzles.
const MOST_CARRIED: f64 = 2.0 * Level::MAX_LOGITS;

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

    /// Whether the path's first chapter is the best thing to do.
    pub fn is_newcomer(&self) -> bool {
        self.answers < NEWCOMERS_ANSWERS && self.stars.furthest_done().is_none()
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

    /// What a card carries in place of the answers that this standing follows from.
    pub fn rated(&self, level: Level) -> Rated {
        let Ability { mean, variance, .. } = self.learner.ability;
        let (mean, variance) = ((1000.0 * mean) as i32, (1000.0 * variance) as u32 + 1);
        Rated { mean, variance, level: level.number(), date_ms: self.last_date_ms }
    }

    /// A card's level counts if it follows from later answers, or from more of them.
    pub fn take_in(&mut self, order: u64, carried: &Carried) {
        self.count(order);
        for chapter in Chapter::all() {
            self.stars.add(OnPath { chapter, stars: carried.stars.of(chapter) });
        }
        let Some(Rated { mean, variance, level, date_ms }) = carried.rated else { return };
        let mean = (f64::from(mean) / 1000.0).clamp(-MOST_CARRIED, MOST_CARRIED);
        let variance = f64::from(variance.max(1)) / 1000.0;
        let knows_more = date_ms == self.last_date_ms && variance < self.learner.ability.variance;
        if date_ms > self.last_date_ms || knows_more || self.learner.last_level.is_none() {
            let ability = Ability { mean, variance, trend: 0.0 };
            self.learner = Learner {
                ability,
                elo: Elo::new(mean),
                last_level: Level::new(level),
                earned: false,
            };
            self.last_date_ms = date_ms;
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
