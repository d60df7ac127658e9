//! The events of a chapter. One that is opened from the path has a round of its own, and the player's
//! other round waits aside meanwhile. One that a link sets is that link's round.

use std::mem::swap;
use std::rc::Rc;

use super::Game;
use crate::engine::Seed;
use crate::game::chapters::{Chapter, Exercise, Help, Run};
use crate::game::ideas::Ideas;
use crate::game::notice::Notice;
use crate::game::round::Round;
use crate::game::row::Edit;
use crate::game::screen::Screen;
use crate::game::task::Task;
use crate::game::turn::Turn;
use crate::game::tutorial::Tutorial;

impl Game {
    /// A teacher's lesson shows only what it set.
    pub fn offers_path(&self) -> bool {
        !self.settings.is_lesson()
    }

    /// Where the browser's Back leads from this screen.
    pub fn way_back(&self, screen: Screen) -> Option<Screen> {
        match screen {
            Screen::Intro if self.offers_path() => Some(Screen::Path),
            Screen::Play | Screen::Summary if self.is_on_path => Some(Screen::Path),
            _ => screen.parent(),
        }
    }

    /// How many presses on Back lead to the first screen.
    pub fn depth(&self) -> u32 {
        std::iter::successors(self.way_back(self.screen), |&screen| self.way_back(screen)).count()
            as u32
    }

    /// Of those that the link sets, the first that is not done.
    pub(super) fn chapter_due(&self) -> Option<Chapter> {
        let mut set = self.settings.chapters.iter().copied();
        set.clone().find(|&chapter| !self.player.standing.stars.is_done(chapter)).or(set.next())
    }

    /// The one that the link sets after the chapter in front.
    pub fn following_chapter(&self) -> Option<Chapter> {
        let played = self.round.as_ref()?.run.as_ref()?.chapter;
        self.settings.chapters.iter().copied().skip_while(|&chapter| chapter != played).nth(1)
    }

    pub(super) fn swap_rounds(&mut self) {
        swap(&mut self.round, &mut self.aside.round);
        swap(&mut self.reopened, &mut self.aside.reopened);
        self.is_on_path = !self.is_on_path;
    }

    /// Call it once the chapter has left the screen.
    pub(super) fn leave_path(&mut self) {
        if self.is_on_path {
            self.save_round();
            self.swap_rounds();
        }
    }

    pub(super) fn open_chapter(&mut self, chapter: Chapter) {
        // With no answer yet it begins afresh, so a stray press on the star loses no teaching.
        let is_begun = |round: &Round| {
            (1..round.length).contains(&round.log.len())
                && round.run.as_ref().is_some_and(|run| run.chapter == chapter)
        };
        if !self.is_on_path && self.aside.round.as_ref().is_some_and(is_begun) {
            self.swap_rounds();
            return self.start();
        }
        let seed = self.settings.seed.unwrap_or_else(|| Seed(self.new_id()));
        self.begin(Task::Intro(chapter, seed));
    }

    pub(super) fn try_row(&mut self, edit: Edit) {
        let sandbox = self.intro.as_mut().and_then(|intro| intro.open_sandbox());
        if let Some(notice) = sandbox.and_then(|sandbox| sandbox.edit(edit)) {
            self.point_out(notice);
        }
    }

    pub(super) fn turn_scene(&mut self, by: isize) {
        if self.intro.as_mut().is_some_and(|intro| intro.turn(by)) {
            self.point_out(Notice::Guide);
        } else {
            self.begin_run(true);
        }
    }

    pub(super) fn begin_run(&mut self, with_practice: bool) {
        let Some(mut run) = self.intro.take().map(|intro| intro.run) else { return };
        if !with_practice {
            let practice = run.practice_length();
            Rc::make_mut(&mut run).exercises.drain(..practice);
        }
        if self.settings.chapters.is_empty() {
            self.swap_rounds();
        }
        let turn = self.exercise(&run, 0);
        self.begin_round(run.exercises.len(), turn, Some(run));
        self.start();
        self.hint_if_due();
    }

    /// There is no timer in a chapter, and practice neither wins nor loses coins.
    pub(super) fn exercise(&self, run: &Run, position: usize) -> Turn {
        let Exercise { puzzle, help } = run.exercises[position].clone();
        let mut turn = Turn::new(puzzle, None, &self.settings.weights);
        turn.set_tutorial(match help {
            Help::Hand => Some(Tutorial::Answer),
            Help::Ties => Some(Tutorial::Ties),
            _ => None,
        });
        if help != Help::None {
            turn.fixed_coins = Some(0);
            turn.ideas =
                Ideas { all: vec![run.chapter], position: run.chapter.is_mixture().into() };
        }
        turn
    }

    pub(super) fn hint_if_due(&mut self) {
        if self.round.as_ref().and_then(Round::help) == Some(Help::Hint) && self.offers_hints() {
            self.ask_hint();
        }
    }

    /// A chapter's trial is played alone.
    pub fn offers_hints(&self) -> bool {
        self.settings.allows_hints()
            && self.round.as_ref().and_then(Round::help) != Some(Help::None)
    }
}
