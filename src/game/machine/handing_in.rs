//! What goes to the teacher, all of it from the log.

use super::Game;
use crate::game::log::Entry;
use crate::game::save::HandIn;

/// Which of the player's answers a hand-in holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those of this lesson, or of free play, over all rounds and sittings.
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
        let of_lesson = log.iter().filter(|entry| entry.lesson == self.settings.lesson);
        let of_lesson: Vec<Entry> = of_lesson.cloned().collect();
        let (hand_in, scope) = if of_lesson.is_empty() {
            (HandIn::new(&self.player, "", log), Scope::Everything)
        } else {
            (HandIn::new(&self.player, &self.settings.title, &of_lesson), Scope::Lesson)
        };
        Some((hand_in.signed(self.signature()), scope))
    }

    /// What the name's field holds. Typing there renames nobody.
    pub fn signature(&self) -> &str {
        self.signature.as_deref().unwrap_or(&self.player.nickname)
    }
}
