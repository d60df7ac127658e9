//! Which puzzle comes next, and with what time and ideas.

use std::rc::Rc;

use super::Game;
use crate::engine::Puzzle;
use crate::engine::pause::finish;
use crate::game::chapters::{Chapter, Needs};
use crate::game::coins::{self, FULL_STAKE};
use crate::game::dealer::{Maker, Source};
use crate::game::log::Entry;
use crate::game::preferences::Timer;
use crate::game::standing::RECENT;
use crate::game::task::Task;
use crate::game::turn::Turn;
use crate::store::fingerprint;

/// Draws in which to find a puzzle that brings no more than one new idea.
const GENTLE_DRAWS: usize = 6;
/// Two new dots at once count as this many new ways of thinking.
const SECOND_DOT: usize = 5;

impl Game {
    /// None while a task makes the puzzle.
    pub(super) fn deal(&mut self, so_far: &[Entry]) -> Option<Turn> {
        let listed = self.settings.puzzles.get(so_far.len()).cloned();
        let puzzle = listed.or(self.dealt.take()).or_else(|| self.draw(so_far))?;
        let turn = self.turn_for(puzzle);
        Some(if let Some((_, swap)) = self.bank { swap(self, turn) } else { turn })
    }

    pub(super) fn turn_for(&self, puzzle: Rc<Puzzle>) -> Turn {
        let (link, preferences, ideas) =
            (&self.settings, self.preferences(), self.new_ideas(&puzzle));
        let limit_ms = match (preferences.timer, link.seconds) {
            (Timer::Off, _) => None,
            (_, Some(seconds)) => Some(1000 * seconds),
            (_, None) => {
                Some(coins::usual_limit_ms(puzzle.board()) * u32::from(preferences.stretch))
            }
        };
        let mut turn = Turn::new(puzzle, limit_ms, &link.weights);
        if !ideas.is_empty() {
            turn.fixed_coins = limit_ms.map(|_| FULL_STAKE);
            turn.ideas.all = ideas;
        }
        turn
    }

    /// A teacher's fixed lesson shows only what it set.
    pub(super) fn new_ideas(&self, puzzle: &Puzzle) -> Vec<Chapter> {
        let is_new = |idea: &Chapter| !self.player.ideas_met.contains(idea) && !idea.is_mixture();
        if !self.settings.adapts() || !Chapter::all().any(|idea| is_new(&idea)) {
            return Vec::new();
        }
        let mut ideas = Needs::of(puzzle).ideas;
        ideas.retain(is_new);
        // The meaning of a dot comes before any way of thinking.
        let (mut dots, others): (Vec<_>, Vec<_>) =
            ideas.into_iter().partition(|idea| idea.is_a_dot());
        dots.extend(others);
        dots
    }

    /// 0 for a puzzle with at most one new idea. The dots should come in the path's order.
    fn harshness(&self, puzzle: &Puzzle) -> usize {
        let ideas = self.new_ideas(puzzle);
        let next_dot =
            Chapter::all().find(|it| it.is_a_dot() && !self.player.ideas_met.contains(it));
        let jumps = next_dot.is_some_and(|dot| ideas.first().is_some_and(|&idea| idea > dot));
        let dots = ideas.iter().filter(|idea| idea.is_a_dot()).count();
        usize::from(jumps) + ideas.len().saturating_sub(1) + SECOND_DOT * dots.saturating_sub(1)
    }

    fn draw(&mut self, so_far: &[Entry]) -> Option<Rc<Puzzle>> {
        let (link, preferences, standing) =
            (&self.settings, self.preferences(), &self.player.standing);
        let source = match (link.board, link.level, preferences.board) {
            (Some(board), ..) | (None, None, Some(board)) => Source::Board(board),
            (None, Some(level), _) => Source::Level(level),
            (None, None, None) => {
                let mut random = self.dealer.random();
                let level =
                    standing.learner.next_level(link.estimator, preferences.challenge, &mut random);
                Source::Level(link.levels.map_or(level, |(low, high)| level.max(low).min(high)))
            }
        };
        // A seed's puzzles must not depend on what was played before this round.
        let in_round = so_far[so_far.len().saturating_sub(RECENT)..].iter();
        let in_round = in_round.map(|entry| fingerprint(&entry.puzzle));
        let recent = if link.seed.is_some() { in_round.collect() } else { standing.recent.clone() };
        if let Source::Board(board) = source
            && board.is_large()
        {
            self.begin(Task::Deal(self.dealer, board, recent));
            return None;
        }
        let maker = finish(Maker::new(source, link.weights));
        let mut gentlest: Option<(usize, Puzzle)> = None;
        for _ in 0..GENTLE_DRAWS {
            let puzzle = finish(self.dealer.deal(&maker, &recent));
            let harshness = self.harshness(&puzzle);
            gentlest = gentlest.filter(|best| best.0 <= harshness).or(Some((harshness, puzzle)));
            if harshness == 0 {
                break;
            }
        }
        gentlest.map(|(_, puzzle)| Rc::new(puzzle))
    }
}
