//! The events of a round.

use std::rc::Rc;

use super::Game;
use crate::engine::Puzzle;
use crate::engine::pause::finish;
use crate::game::answer::{Answer, Outcome};
use crate::game::coins;
use crate::game::dealer::{Maker, Source};
use crate::game::event::{Effect, Sound};
use crate::game::log::Entry;
use crate::game::notice::Notice;
use crate::game::preferences::Timer;
use crate::game::round::Round;
use crate::game::screen::Screen;
use crate::game::standing::RECENT;
use crate::game::task::Task;
use crate::game::turn::Turn;
use crate::game::tutorial::Tutorial;
use crate::store::fingerprint;

/// Both outlast a child's double press.
pub(super) const GUARD_MS: u32 = 600;
pub(super) const SETTLE_MS: u32 = 350;

/// A screen reader is told when the coins fall to this many, and at no other tick.
const FEW_COINS: u32 = 5;

impl Game {
    pub(super) fn pass_time(&mut self, ms: u32) {
        self.guard_ms = self.guard_ms.saturating_sub(ms);
        self.settle_ms = self.settle_ms.saturating_sub(ms);
        let attention = self.clock();
        self.change_open_turn(&|turn| {
            let before = turn.coins();
            turn.pass_time(ms, attention);
            (before > FEW_COINS && turn.coins() <= FEW_COINS)
                .then(|| Notice::FewCoins(turn.coins()))
        });
    }

    /// The one way to change a turn, so that each is scored exactly once.
    pub(super) fn change_open_turn(&mut self, change: &dyn Fn(&mut Turn) -> Option<Notice>) {
        let Some(round) = self.round.as_mut().filter(|round| round.turn.answer.is_none()) else {
            return;
        };
        let notice = change(&mut round.turn);
        if let Some(answer) = round.turn.answer.clone() {
            let difficulty = round.turn.difficulty;
            self.record(&answer, difficulty);
        } else if let Some(notice) = notice {
            self.point_out(notice);
        }
    }

    fn record(&mut self, answer: &Answer, difficulty: f64) {
        let entry =
            Entry::new(self.new_id(), self.now.date_ms, self.settings.lesson, answer, difficulty);
        let entry = Entry { order: self.next_order(), ..entry };
        let entry = self.player.standing.rate(entry, self.settings.estimator);
        self.save_player(vec![(&entry).into()]);
        self.sound(if answer.outcome == Outcome::Right { Sound::Right } else { Sound::Miss });
        self.effects.push(Effect::Answered(self.player.id, entry.clone()));
        if let Some(round) = &mut self.round {
            if let Some(grade) = &mut self.grade
                && let Some(so_far) = grade.add(answer, round.log.len(), round.length)
            {
                self.effects.push(Effect::Grade(so_far, grade.stands));
            }
            Rc::make_mut(&mut round.log).push(entry);
            self.effects.extend(round.is_complete().then(|| Effect::Finished(round.totals())));
        }
        self.guard_ms = GUARD_MS;
        self.notice = None;
    }

    /// Goes on with an unfinished round, or begins another.
    pub(super) fn start(&mut self) {
        if self.round.as_ref().is_none_or(|round| round.summarised) {
            let length = self.settings.round_length();
            let Some(turn) = self.deal(&[]) else { return self.wait_at_home() };
            self.round = Some(Round {
                id: self.new_id(),
                begun: self.next_order(),
                length,
                log: Rc::default(),
                turn,
                summarised: false,
            });
            self.grade.iter_mut().for_each(|grade| grade.merit = 0);
        }
        self.reopened = None;
        self.review = None;
        self.screen = Screen::Play;
        self.show_board();
    }

    /// A restart has no round left to show while its first puzzle is made.
    fn wait_at_home(&mut self) {
        if self.screen == Screen::Play {
            self.screen = Screen::Home;
        }
    }

    pub(super) fn restart(&mut self) {
        if self.settings.seed.is_some() {
            self.dealer.drawn = 0;
        }
        self.round = None;
        self.guard_ms = 0;
        self.start();
    }

    pub(super) fn show_board(&mut self) {
        self.paused = false;
        self.notice = None;
        self.settle_ms = SETTLE_MS;
        self.give_tutorial_if_due();
    }

    pub(super) fn next(&mut self) {
        self.review = None;
        let Some(mut round) = self.round.take() else { return };
        if round.is_complete() {
            round.summarised = true;
            self.screen = Screen::Summary;
            self.guard_ms = GUARD_MS;
            self.sound(Sound::Fanfare);
        } else if let Some(turn) = self.deal(&round.log) {
            round.turn = turn;
        }
        self.round = Some(round);
        self.give_tutorial_if_due();
    }

    pub(super) fn turn_review(&mut self, by: isize) {
        if let Some(review) = self.review.take() {
            self.review = review.turned(by);
        } else if let Some(answer) = self.round.as_ref().and_then(|round| round.turn.answer.clone())
        {
            self.begin(Task::Review(answer));
        }
    }

    pub(super) fn set_tutorial(&mut self, wanted: bool) {
        self.replay_tutorial = wanted;
        if wanted {
            self.start();
        } else if let Some(round) = &mut self.round {
            round.turn.set_tutorial(None);
        }
    }

    fn give_tutorial_if_due(&mut self) {
        let due = self.replay_tutorial || !self.player.tutorial_seen;
        let is_marked =
            !self.settings.puzzles.is_empty() || (self.is_in_lms() && self.player.tutorial_seen);
        let Some(round) = self.round.as_mut().filter(|round| due && round.turn.answer.is_none())
        else {
            return;
        };
        round.turn.set_tutorial(Some(Tutorial::for_puzzle(round.turn.level(), is_marked)));
        self.replay_tutorial = false;
        self.player.tutorial_seen = true;
        self.save_player(Vec::new());
    }

    /// None while a task makes the puzzle.
    fn deal(&mut self, so_far: &[Entry]) -> Option<Turn> {
        let listed = self.settings.puzzles.get(so_far.len()).cloned();
        let puzzle = listed.or(self.dealt.take()).or_else(|| self.draw(so_far))?;
        let (link, preferences) = (&self.settings, self.preferences());
        let limit_ms = match (preferences.timer, link.seconds) {
            (Timer::Off, _) => None,
            (_, Some(seconds)) => Some(1000 * seconds),
            (_, None) => {
                Some(coins::usual_limit_ms(puzzle.board()) * u32::from(preferences.stretch))
            }
        };
        Some(Turn::new(puzzle, limit_ms, &link.weights))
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
        Some(Rc::new(finish(self.dealer.deal(&maker, &recent))))
    }
}
