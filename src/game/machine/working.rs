//! Waiting for a task. Meanwhile the clock waits too, and any other press drops the task.

use super::Game;
use crate::game::event::{Effect, Event};
use crate::game::screen::Screen;
use crate::game::task::{Done, Task};

impl Game {
    pub(super) fn begin(&mut self, task: Task) {
        self.working = Some(0.0);
        self.effects.push(Effect::Work(task));
    }

    pub(super) fn take_result(&mut self, done: Done) {
        self.working = None;
        match done {
            Done::Hint(hint) => self.change_open_turn(&|turn| turn.take_hint(hint.clone())),
            Done::Review(review) => {
                self.review = Some(review);
                if let Screen::Progress(page) = self.screen {
                    self.screen = Screen::Past(page);
                }
            }
            Done::Intro(None) => {}
            Done::Intro(Some(intro)) => {
                self.go(Screen::Intro);
                self.intro = Some(*intro);
            }
            Done::Dealt(dealer, puzzle) => {
                (self.dealer, self.dealt) = (dealer, Some(puzzle));
                if self.screen == Screen::Play { self.next() } else { self.start() }
            }
        }
    }

    pub(super) fn ask_hint(&mut self) {
        match self.open_turn().filter(|turn| turn.needs_new_hint()) {
            Some(turn) => {
                let sequel = turn.hint.as_ref().map(|last| last.sequel.clone()).unwrap_or_default();
                self.begin(Task::Hint(turn.puzzle.clone(), turn.marks, sequel))
            }
            None => self.change_open_turn(&|turn| turn.go_on_with_hint()),
        }
    }

    pub(super) fn drop_task_for(&mut self, event: &Event) {
        let is_a_press = !matches!(
            event,
            Event::Wake
                | Event::Hidden(_)
                | Event::InView(_)
                | Event::Stored(_)
                | Event::Bank(_)
                | Event::Working(_)
                | Event::Worked(_)
        );
        if is_a_press {
            self.working = None;
        }
    }
}
