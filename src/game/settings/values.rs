//! Reading one setting's text.

use std::rc::Rc;

use super::fixed::{Cause, MAX_PUZZLES};
use crate::engine::typed::{self, Gatherer};
use crate::engine::{Board, BoardError, Level, ProblemError, Puzzle};
use crate::game::chapters::Chapter;
use crate::text::Language;

/// Gives the puzzles, and whether they are all in digits. One that cannot be used is left out.
pub type PuzzleReader = fn(&mut Given) -> (Vec<Rc<Puzzle>>, bool);

/// The text of a setting, and what is wrong with it.
pub struct Given<'a> {
    pub text: &'a str,
    pub read_puzzles: PuzzleReader,
    /// Each with the part of the text that it is about.
    pub faults: Vec<(String, Cause)>,
}

impl Given<'_> {
    pub fn checked<T>(&mut self, value: Option<T>, cause: Cause) -> Option<T> {
        if value.is_none() {
            self.refuse(cause);
        }
        value
    }

    pub fn number(&mut self, least: u64, most: u64) -> Option<u64> {
        let number = self.text.parse().ok().filter(|number| (least..=most).contains(number));
        self.checked(number, Cause::NotInRange(least, most))
    }

    /// The position of the name that it is.
    pub fn one_of(&mut self, names: &[&'static str]) -> Option<usize> {
        let position = names.iter().position(|name| name.eq_ignore_ascii_case(self.text));
        self.checked(position, Cause::NotOneOf(names.to_vec()))
    }

    pub fn on_or_off(&mut self) -> Option<bool> {
        Some(self.one_of(&["on", "off"])? == 0)
    }

    pub fn language(&mut self) -> Option<Language> {
        let tags = Language::all().map(Language::tag).collect();
        self.checked(Language::from_tag(self.text), Cause::NotOneOf(tags))
    }

    pub fn chapters(&mut self) -> Vec<Chapter> {
        let named =
            |name: &str| Chapter::all().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
        let chapters = self.text.split(',').map(named).collect();
        let names = Chapter::all().map(Chapter::name).collect();
        self.checked(chapters, Cause::NotOneOf(names)).unwrap_or_default()
    }

    pub fn levels(&mut self) -> Option<(Level, Level)> {
        let level = |text: &str| Level::new(text.trim().parse::<u64>().ok()?.try_into().ok()?);
        let ends = self.text.split_once('-').and_then(|(low, high)| level(low).zip(level(high)));
        self.checked(ends.filter(|(low, high)| low <= high), Cause::NotLevels)
    }

    pub fn origin(&mut self) -> Option<String> {
        let host = self.text.strip_prefix("https://").or(self.text.strip_prefix("http://"));
        let is_one = host.is_some_and(|host| !host.is_empty() && !host.contains(['*', ' ']));
        self.checked(is_one.then(|| self.text.to_owned()), Cause::NotAnOrigin)
    }

    pub fn playable_board(&mut self) -> Option<Board> {
        let board = self.text.parse().map_err(|error| ProblemError::Board(error).into());
        let board = board.and_then(|board| Puzzle::check_size(board).map(|()| board));
        board.map_err(|error| self.refuse(Cause::Board(error))).ok()
    }

    pub fn puzzles_in_notation(&mut self) -> (Vec<Rc<Puzzle>>, bool) {
        let texts = self.text.split(',');
        let read = texts.clone().take(MAX_PUZZLES).filter_map(|text| text.parse().ok());
        let puzzles: Vec<_> = read.map(Rc::new).collect();
        if puzzles.len() < texts.count() {
            self.refuse(Cause::Board(ProblemError::Board(BoardError::Notation).into()));
        }
        (puzzles, false)
    }

    pub fn typed_puzzles(&mut self) -> (Vec<Rc<Puzzle>>, bool) {
        let (listed, mut puzzles, mut in_digits) = (Gatherer::all(self.text), Vec::new(), true);
        match listed.len() {
            0 => self.refuse(Cause::Board(ProblemError::Board(BoardError::Notation).into())),
            count if count > MAX_PUZZLES => self.refuse(Cause::TooManyPuzzles(count)),
            _ => {
                for (number, (_, text)) in (1..).zip(listed) {
                    match typed::puzzle(&text) {
                        Ok(typed) => {
                            in_digits &= typed.in_digits;
                            puzzles.push(Rc::new(typed.read));
                        }
                        Err(error) => self.faults.push((text, Cause::Puzzle(number, error))),
                    }
                }
            }
        }
        in_digits &= !puzzles.is_empty();
        (puzzles, in_digits)
    }

    fn refuse(&mut self, cause: Cause) {
        self.faults.push((self.text.to_owned(), cause));
    }
}
