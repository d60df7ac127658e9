//! Which events count.

use super::Game;
use crate::game::event::Event;
use crate::game::screen::Screen;
use crate::game::turn::Attention;

impl Game {
    /// Whether the event would count now. A button whose event would not is disabled.
    pub fn accepts(&self, event: &Event) -> bool {
        let watching = self.attention() == Attention::Watching;
        let open = self.open_turn().is_some();
        match event {
            Event::Wake | Event::Hidden(_) | Event::InView(_) | Event::Stored(_) => true,
            Event::Assign(_) | Event::Bank(_) => true,
            _ if self.screen == Screen::Loading => false,
            Event::Back | Event::Go(_) if self.is_unclaimed && self.class.is_some() => false,
            Event::Restart | Event::Back => true,
            Event::Working(_) | Event::Worked(_) | Event::Cancel => self.working.is_some(),
            Event::Hint | Event::Why(_) | Event::Start | Event::Next | Event::Open(_)
                if self.working.is_some() =>
            {
                false
            }
            _ if self.guard_ms > 0 => false,
            Event::Rename(_) | Event::Depict(_) | Event::Prefer(_) | Event::DeletePlayer
                if self.is_partly_known() =>
            {
                false
            }
            Event::Edit(_) | Event::Next | Event::KnowIt if self.screen == Screen::Intro => true,
            Event::Why(by) if self.screen == Screen::Intro => {
                *by > 0 || self.intro.as_ref().is_some_and(|intro| intro.position() > 0)
            }
            Event::KnowIt => false,
            Event::Open(chapter) => {
                let is_offered = self.offers_path() || self.settings.chapters.contains(chapter);
                is_offered && self.screen != Screen::Play
            }
            Event::Go(Screen::Path) => self.offers_path(),
            Event::Hint if !self.offers_hints() => false,
            Event::Skip | Event::Hint => watching && open && self.settle_ms == 0,
            Event::Edit(_)
            | Event::Mark(_)
            | Event::Choose(_)
            | Event::CloseGuide
            | Event::Submit => watching && open,
            Event::Why(by) => match &self.review {
                Some(review) if matches!(self.screen, Screen::Past(_)) => review.can_turn(*by),
                Some(review) => watching && (*by > 0 || review.position > 0),
                None => watching && !open && *by > 0,
            },
            Event::Next => watching && !open,
            Event::Pause => self.screen == Screen::Play && !self.paused,
            Event::Resume => self.paused || self.hidden,
            Event::Start if self.is_unclaimed && self.screen == Screen::Players => false,
            Event::Start | Event::GoOn => self.screen != Screen::Play,
            Event::Go(Screen::HandIn) => self.accepts_hand_in(),
            Event::Go(screen) => !matches!(
                screen,
                Screen::Loading | Screen::Play | Screen::Summary | Screen::Past(_) | Screen::Intro
            ),
            Event::DeletePlayer => self.screen == Screen::ConfirmDelete && self.settle_ms == 0,
            Event::Tend(plot) => self.resting_plot() != Some(*plot),
            _ => true,
        }
    }
}
