//! What a key does. The classic game shares the keys that edit a row.

use super::chapters::STARS_TO_PASS;
use super::event::Event;
use super::machine::Game;
use super::marks::Mark;
use super::pencil::Pencil;
use super::row::Edit;
use super::screen::Screen;
use super::turn::Attention;
use crate::engine::Kind;

/// A key without Ctrl, Alt or Meta.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyPress {
    /// What it types, or its name: `h`, `Enter`.
    pub key: String,
    /// Where it is on the keyboard: `KeyH`, `Digit1`.
    pub code: String,
    pub is_held: bool,
    pub focus: Focus,
    pub right_to_left: bool,
}

/// What has the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Place(usize),
    /// A button or a link, which Enter presses.
    Button,
    /// Something that the arrow keys scroll.
    Scroller,
    /// A text field or a drop-down, which has its own use for every key.
    Field,
    Other,
}

impl KeyPress {
    /// Whether it is a letter, digit or sign, which WCAG 2.1.4 wants to be possible to turn off.
    pub fn is_shortcut(&self) -> bool {
        self.key.chars().count() == 1 || self.digit().is_some()
    }

    /// A browser presses a button again and again while Enter is held, which would buy every hint.
    pub fn is_held_on_a_button(&self) -> bool {
        self.is_held && self.key == "Enter" && matches!(self.focus, Focus::Button | Focus::Place(_))
    }

    /// Enter on a place still answers. The space bar presses it.
    pub fn confirms(&self) -> bool {
        self.key == "Enter" && self.focus != Focus::Button
    }

    pub fn scrolls(&self) -> bool {
        self.focus == Focus::Scroller && matches!(&*self.key, "ArrowUp" | "ArrowDown")
    }

    /// On AZERTY and other layouts, the digit row types signs and accented letters.
    pub fn digit(&self) -> Option<u8> {
        self.key.parse().ok().or_else(|| self.code.strip_prefix("Digit")?.parse().ok())
    }

    /// On a place that has the focus, the key works on that place.
    pub fn edit_at_focus(&self) -> Option<Edit> {
        Some(match (self.edit()?, self.focus) {
            (Edit::Type(kind), Focus::Place(place)) => Edit::Put(place, kind),
            (Edit::Backspace | Edit::Delete, Focus::Place(place)) => Edit::Empty(place),
            (edit, _) => edit,
        })
    }

    fn edit(&self) -> Option<Edit> {
        Some(match &*self.key {
            "ArrowLeft" => Edit::Left,
            "ArrowRight" => Edit::Right,
            "ArrowUp" => Edit::NextKind,
            "ArrowDown" => Edit::PreviousKind,
            "Backspace" => Edit::Backspace,
            "Delete" => Edit::Delete,
            _ => Edit::Type(Kind::all().find(|kind| Some(kind.digit()) == self.digit())?),
        })
    }

    /// An arrow turns pages the way that the page runs.
    pub fn pages_turned(&self) -> Option<isize> {
        let rightwards = if self.right_to_left { -1 } else { 1 };
        match &*self.key {
            "ArrowLeft" => Some(-rightwards),
            "ArrowRight" => Some(rightwards),
            _ => None,
        }
    }

    fn page_turn(&self) -> Option<Event> {
        self.pages_turned().map(Event::Why)
    }

    /// A keyboard for another script has H, P and X where an English one has them.
    pub fn name(&self) -> &str {
        self.code.strip_prefix("Key").filter(|_| !self.key.is_ascii()).unwrap_or(&self.key)
    }

    /// None leaves the key to the browser.
    pub fn in_game(&self, game: &Game) -> Option<Event> {
        match game.screen {
            _ if self.is_shortcut() && !game.shortcuts => None,
            _ if game.working.is_some() && self.key == "Escape" => Some(Event::Cancel),
            Screen::Past(_) => self.page_turn(),
            Screen::Intro if self.confirms() => Some(Event::Next),
            Screen::Intro => self.page_turn().or_else(|| self.edit_at_focus().map(Event::Edit)),
            Screen::Garden if matches!(&*self.key, "Delete" | "Backspace") => Some(Event::Dig),
            Screen::Summary if game.round.as_ref()?.stars() >= STARS_TO_PASS => {
                let onward = if game.is_on_path { Event::Go(Screen::Path) } else { Event::Start };
                self.confirms().then(|| game.following_chapter().map_or(onward, Event::Open))
            }
            Screen::Summary => self.confirms().then_some(Event::Start),
            Screen::Play => self.in_play(game),
            _ => None,
        }
    }

    fn in_play(&self, game: &Game) -> Option<Event> {
        let turn = &game.round.as_ref()?.turn;
        Some(match self.name() {
            "p" | "P" | "Escape" if game.attention() != Attention::Watching => Event::Resume,
            "p" | "P" => Event::Pause,
            _ if self.scrolls() => return None,
            _ if turn.answer.is_some() && self.confirms() => Event::Next,
            _ if turn.answer.is_some() => self.page_turn()?,
            _ if self.confirms() => Event::Submit,
            "?" => Event::Skip,
            "h" | "H" => Event::Hint,
            "Escape" => Event::CloseGuide,
            "x" | "X" => {
                let focused = if let Focus::Place(place) = self.focus { Some(place) } else { None };
                let place = Pencil::Place(focused.or(turn.row.cursor()).unwrap_or(0));
                Event::Mark(Mark::Open(turn.marks.pencil.unwrap_or(place)))
            }
            _ if turn.marks.pencil.is_some() => Event::Edit(self.edit()?),
            _ => Event::Edit(self.edit_at_focus()?),
        })
    }
}
