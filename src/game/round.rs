//! A series of turns with one score.

use std::rc::Rc;

use super::answer::Outcome;
use super::chapters::{Help, Run};
use super::log::Entry;
use super::turn::Turn;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub id: u64,
    /// The order that the next entry was to have when it began, which tells the later of two rounds.
    pub begun: u64,
    pub length: usize,
    /// The answers so far, that of the present turn included.
    pub log: Rc<Vec<Entry>>,
    pub turn: Turn,
    /// Whether its summary has been shown, which is when a round is over.
    pub summarised: bool,
    /// In a chapter.
    pub run: Option<Rc<Run>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub answers: usize,
    pub right: usize,
    pub score: i32,
}

impl Round {
    /// The present turn's position, from 0.
    pub fn position(&self) -> usize {
        self.log.len() - usize::from(self.turn.answer.is_some())
    }

    pub fn is_complete(&self) -> bool {
        self.log.len() >= self.length
    }

    /// In a chapter, what the present puzzle comes with.
    pub fn help(&self) -> Option<Help> {
        Some(self.run.as_ref()?.exercises.get(self.position())?.help)
    }

    /// In a chapter, whether each answer of the trial so far won its star.
    pub fn trial(&self) -> impl Iterator<Item = bool> {
        let practice = self.run.as_ref().map_or(usize::MAX, |run| run.practice_length());
        self.log.iter().skip(practice).map(|entry| entry.outcome == Outcome::Right)
    }

    pub fn stars(&self) -> u8 {
        self.trial().map(u8::from).sum()
    }

    pub fn totals(&self) -> Totals {
        Totals {
            answers: self.log.len(),
            right: self.log.iter().filter(|entry| entry.outcome == Outcome::Right).count(),
            score: self.log.iter().map(|entry| entry.coins).sum(),
        }
    }
}
