//! What goes to the teacher, all of it from the log.

use super::Game;
use crate::game::carried::mark;
use crate::game::log::Entry;
use crate::game::save::HandIn;

/// Which of the player's answers a hand-in holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those of this lesson, or of free play, over all rounds and sittings. Under a card, also others
    /// that the desk may lack.
    Lesson,
    /// All of them, since this lesson has none.
    Everything,
}

impl Game {
    /// An LMS has its gradebook instead.
    pub fn accepts_hand_in(&self) -> bool {
        let in_round = self.round.as_ref().is_some_and(|round| !round.log.is_empty());
        (in_round || self.player.standing.answers > 0) && !self.is_in_lms()
    }

    /// None until the log has come.
    pub fn hand_in(&self) -> Option<(HandIn, Scope)> {
        let log = self.log.as_ref()?;
        let is_of_lesson = |entry: &Entry| entry.lesson == self.settings.lesson;
        let (hand_in, scope) = if log.iter().any(is_of_lesson) {
            let (earlier, unreceived) = log.split_at(self.first_unreceived(log));
            let chosen: Vec<_> =
                earlier.iter().filter(|it| is_of_lesson(it)).chain(unreceived).cloned().collect();
            // The title is that of the last answer's lesson.
            let title =
                if chosen.last().is_some_and(is_of_lesson) { &*self.settings.title } else { "" };
            (HandIn::new(&self.player, title, &chosen), Scope::Lesson)
        } else {
            (HandIn::new(&self.player, "", log), Scope::Everything)
        };
        Some((hand_in.signed(self.signature()), scope))
    }

    /// Under a card, work of other lessons goes along until a card says that the desk has it.
    fn first_unreceived(&self, log: &[Entry]) -> usize {
        let Some(received) = self.elsewhere.received else { return log.len() };
        log.iter().rposition(|entry| received.contains(&mark(entry.id))).map_or(0, |at| at + 1)
    }

    /// What the name's field holds. Typing there renames nobody.
    pub fn signature(&self) -> &str {
        self.signature.as_deref().unwrap_or(&self.player.nickname)
    }
}
