//! What a key does in the classic game.

use super::{Action, Screen, Sitting};
use crate::game::keys::{Focus, KeyPress};

impl KeyPress {
    /// None leaves the key to the browser.
    pub fn in_sitting(&self, sitting: &Sitting, shortcuts: bool) -> Option<Action> {
        Some(match self.name() {
            _ if self.focus == Focus::Field || (self.is_shortcut() && !shortcuts) => return None,
            "Escape" => Action::Dismiss,
            _ if sitting.screen != Screen::Play || self.scrolls() => return None,
            _ if self.confirms() => Action::Confirm,
            "h" | "H" if sitting.has_coach() => Action::ToggleCoach,
            _ if sitting.takes_flowers() => Action::Edit(self.edit_at_focus()?),
            _ if sitting.takes_dots() => Action::TypeCount(self.digit()?),
            _ => return None,
        })
    }
}
