//! The events of a round.

use std::rc::Rc;

use super::Game;
use crate::game::answer::{Answer, Outcome};
use crate::game::chapters::{OnPath, Run};
use crate::game::event::{Effect, Sound};
use crate::game::log::Entry;
use crate::game::notice::Notice;
use crate::game::round::Round;
use crate::game::save::Request;
use crate::game::screen::Screen;
use crate::game::task::Task;
use crate::game::turn::Turn;
use crate::game::tutorial::Tutorial;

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
            self.record(&answer);
        } else if let Some(notice) = notice {
            self.point_out(notice);
        }
    }

    fn record(&mut self, answer: &Answer) {
        let Some(mut round) = self.round.take() else { return };
        let (is_right, position) = (answer.outcome == Outcome::Right, round.log.len());
        let stars =
            if position + 1 == round.length { round.stars() + u8::from(is_right) } else { 0 };
        let (id, lesson) = (self.new_id(), self.settings.lesson);
        let entry = Entry {
            order: self.next_order(),
            on_path: round.run.as_ref().map(|run| OnPath { chapter: run.chapter, stars }),
            ..Entry::new(id, self.now.date_ms, lesson, answer, round.turn.difficulty)
        };
        let entry = self.player.standing.rate(entry, self.settings.estimator);
        let shown_known = entry.on_path.filter(|_| is_right).map(|at| at.chapter);
        round.turn.ideas.seen().chain(shown_known).for_each(|idea| self.player.meet(idea));
        self.save_player(vec![(&entry).into()]);
        self.sound(if is_right { Sound::Right } else { Sound::Miss });
        self.effects.push(Effect::Answered(self.player.id, entry.clone()));
        Rc::make_mut(&mut round.log).push(entry);
        // A host page and an LMS are told only of the round that they set.
        if !self.is_on_path {
            self.grade_answer(answer, &round);
            self.effects.extend(round.is_complete().then(|| Effect::Finished(round.totals())));
        }
        self.round = Some(round);
        self.guard_ms = GUARD_MS;
        self.notice = None;
    }

    /// Of a chapter, only the trial counts.
    fn grade_answer(&mut self, answer: &Answer, round: &Round) {
        let practice = round.run.as_ref().map_or(0, |run| run.practice_length());
        if let Some(grade) = &mut self.grade
            && let Some(position) = round.position().checked_sub(practice)
            && let Some(so_far) = grade.add(answer, position, round.length - practice)
        {
            self.effects.push(Effect::Grade(so_far, grade.stands));
        }
    }

    pub(super) fn begin_round(&mut self, length: usize, turn: Turn, run: Option<Rc<Run>>) {
        let (id, begun) = (self.new_id(), self.next_order());
        self.round =
            Some(Round { id, begun, length, log: Rc::default(), turn, summarised: false, run });
        if !self.is_on_path {
            self.grade.iter_mut().for_each(|grade| grade.merit = 0);
        }
    }

    /// Goes on with an unfinished round, or begins another.
    pub(super) fn start(&mut self) {
        if self.round.as_ref().is_none_or(|round| round.summarised) {
            let played = self.round.as_ref().and_then(|round| Some(round.run.as_ref()?.chapter));
            if let Some(chapter) =
                played.filter(|_| self.screen == Screen::Summary).or(self.chapter_due())
            {
                self.open_chapter(chapter);
                return self.wait_at_home();
            }
            let Some(turn) = self.deal(&[]) else { return self.wait_at_home() };
            self.begin_round(self.settings.round_length(), turn, None);
        }
        self.intro = None;
        self.reopened = None;
        self.review = None;
        self.screen = Screen::Play;
        self.show_board();
    }

    /// A restart has no round left to show while its first puzzle is made.
    fn wait_at_home(&mut self) {
        if self.round.is_none() && matches!(self.screen, Screen::Play | Screen::Summary) {
            self.screen = Screen::Home;
        }
    }

    pub(super) fn restart(&mut self) {
        if self.is_on_path {
            self.go(Screen::Home);
        }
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
            // For the chapter that the summary may offer.
            self.log = None;
            self.store(Request::LoadLog(self.player.id));
        } else if let Some(run) = &round.run {
            round.turn = self.exercise(run, round.log.len());
        } else if let Some(turn) = self.deal(&round.log) {
            round.turn = turn;
        }
        self.round = Some(round);
        self.give_tutorial_if_due();
        self.hint_if_due();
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

    /// Unasked, the hand shows only the controls, since a shown answer earns nothing.
    fn give_tutorial_if_due(&mut self) {
        // A chapter brings its own help.
        let is_plain = self.round.as_ref().is_some_and(|round| round.run.is_none());
        let is_new = !self.player.tutorial_seen && self.player.ideas_met.is_empty();
        let due = self.replay_tutorial || (is_plain && is_new);
        let is_marked =
            !self.settings.puzzles.is_empty() || !self.settings.allows_hints() || self.is_in_lms();
        let Some(round) = self.round.as_mut().filter(|round| due && round.turn.answer.is_none())
        else {
            return;
        };
        let keeps_answer = is_marked || !self.replay_tutorial || round.run.is_some();
        let tutorial = Tutorial::for_puzzle(round.turn.level(), keeps_answer);
        if !(round.turn.effort.guided && keeps_answer) {
            round.turn.set_tutorial(Some(tutorial));
        }
        self.replay_tutorial = false;
        self.player.tutorial_seen = true;
        self.save_player(Vec::new());
    }
}
