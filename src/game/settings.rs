//! What a link fixes. A setting that cannot be used is named and left out; the rest still hold.

use std::fmt::Display;
use std::rc::Rc;

use super::learner::Estimator;
use super::preferences::Timer;
use super::save::fingerprint;
use super::text::{Language, one_line};
use crate::engine::{Board, BoardError, Level, ProblemError, Puzzle, PuzzleError, Seed, Weights};

pub const MAX_PUZZLES: usize = 1000;
pub const MAX_TITLE_CHARS: usize = 60;
pub const MAX_SECONDS: u64 = 3600;
const USUAL_COUNT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub puzzles: Vec<Rc<Puzzle>>,
    pub board: Option<Board>,
    pub level: Option<Level>,
    /// The lowest and the highest that the game adapts within.
    pub levels: Option<(Level, Level)>,
    pub seed: Option<Seed>,
    pub count: Option<usize>,
    pub timer: Option<Timer>,
    pub seconds: Option<u32>,
    pub language: Option<Language>,
    pub estimator: Estimator,
    pub no_hints: bool,
    pub no_saving: bool,
    pub weights: Weights,
    pub title: String,
    /// The address of the site that a hand-in's link opens.
    pub desk: Option<String>,
    /// Equal for links that ask for the same round, whatever their language.
    pub lesson: u32,
    /// Under which an unfinished round is saved.
    pub slot: u32,
    pub refused: Vec<Refusal>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub setting: &'static str,
    pub value: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    NotInRange(u64, u64),
    NotOneOf(Vec<&'static str>),
    Board(PuzzleError),
    /// The puzzle with this number, from 1.
    Puzzle(usize, PuzzleError),
    TooManyPuzzles(usize),
    NotAnOrigin,
    NotLevels,
    NotWeights,
}

impl Settings {
    /// `value_of` gives a query parameter or an attribute. An empty one counts as absent.
    pub fn read(value_of: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut reader = Reader { value_of, refused: Vec::new() };
        // Only the page's script uses it, but its faults are told with the others.
        reader.setting("parent", origin);
        let mut settings = Self {
            puzzles: reader.puzzles(),
            board: reader.setting("board", playable_board),
            level: reader
                .number("level", 1, Level::LAST.number().into())
                .and_then(|n| Level::new(n as u8)),
            levels: reader.setting("levels", |text| levels(text).ok_or(Cause::NotLevels)),
            seed: reader.number("seed", 0, u64::MAX).map(Seed),
            count: reader.number("count", 1, MAX_PUZZLES as u64).map(|count| count as usize),
            timer: reader.setting("timer", timer),
            seconds: reader.number("seconds", 1, MAX_SECONDS).map(|seconds| seconds as u32),
            language: reader.setting("lang", language),
            estimator: reader.setting("rating", estimator).unwrap_or_default(),
            no_hints: reader.is_off("hints"),
            no_saving: reader.is_off("saving"),
            weights: reader
                .setting("weights", |text| Weights::read(text).ok_or(Cause::NotWeights))
                .unwrap_or_default(),
            title: reader
                .text("lesson")
                .map(|title| one_line(&title, MAX_TITLE_CHARS))
                .unwrap_or_default(),
            desk: reader.setting("desk", origin),
            lesson: 0,
            slot: 0,
            refused: reader.refused,
        };
        settings.lesson = fingerprint(&settings.lesson_text());
        settings.in_scope("")
    }

    /// Games in different scopes keep their rounds apart.
    pub fn in_scope(self, scope: &str) -> Self {
        Self { slot: self.lesson ^ fingerprint(scope), ..self }
    }

    /// Saved rounds are found by this text's fingerprint, so what it has must keep its spelling.
    fn lesson_text(&self) -> String {
        let mut text = String::new();
        let mut add = |name: &str, value: &dyn Display| text.push_str(&format!("{name}={value}&"));
        self.puzzles.iter().for_each(|puzzle| add("puzzle", puzzle));
        self.board.inspect(|board| add("board", board));
        self.level.inspect(|level| add("level", level));
        self.seed.inspect(|seed| add("seed", &seed.0));
        self.timer.inspect(|timer| add("timer", &timer.name()));
        self.seconds.inspect(|seconds| add("seconds", seconds));
        self.levels.inspect(|(low, high)| add("levels", &format_args!("{low}-{high}")));
        self.no_hints.then(|| add("hints", &"off"));
        (!self.title.is_empty()).then(|| add("lesson", &self.title));
        add("count", &self.round_length());
        add("rating", &self.estimator.name());
        text
    }

    pub fn round_length(&self) -> usize {
        if self.puzzles.is_empty() { self.count.unwrap_or(USUAL_COUNT) } else { self.puzzles.len() }
    }

    /// Whether somebody chose these puzzles for the player.
    pub fn is_lesson(&self) -> bool {
        !self.adapts() || self.levels.is_some() || !self.title.is_empty()
    }

    pub fn adapts(&self) -> bool {
        self.puzzles.is_empty() && self.board.is_none() && self.level.is_none()
    }
}

struct Reader<'a> {
    value_of: &'a dyn Fn(&str) -> Option<String>,
    refused: Vec<Refusal>,
}

impl Reader<'_> {
    fn setting<T>(
        &mut self,
        setting: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Option<T> {
        let value = self.text(setting)?;
        parse(&value).map_err(|cause| self.refuse(setting, &value, cause)).ok()
    }

    fn text(&self, setting: &str) -> Option<String> {
        Some((self.value_of)(setting)?.trim().to_owned()).filter(|value| !value.is_empty())
    }

    fn is_off(&mut self, setting: &'static str) -> bool {
        self.setting(setting, |text| position_of(text, &["on", "off"])) == Some(1)
    }

    fn refuse(&mut self, setting: &'static str, value: &str, cause: Cause) {
        self.refused.push(Refusal { setting, value: value.to_owned(), cause });
    }

    fn number(&mut self, setting: &'static str, least: u64, most: u64) -> Option<u64> {
        self.setting(setting, |text| {
            let number = text.parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or(Cause::NotInRange(least, most))
        })
    }

    fn puzzles(&mut self) -> Vec<Rc<Puzzle>> {
        let list = (self.value_of)("puzzle").unwrap_or_default();
        let texts = list.split(',').map(str::trim).filter(|text| !text.is_empty());
        let count = texts.clone().count();
        if count > MAX_PUZZLES {
            self.refuse("puzzle", &list, Cause::TooManyPuzzles(count));
            return Vec::new();
        }
        if count == 0 && list.contains(',') {
            self.refuse(
                "puzzle",
                &list,
                Cause::Board(ProblemError::Board(BoardError::Notation).into()),
            );
        }
        let mut puzzles = Vec::new();
        for (number, text) in (1..).zip(texts) {
            match text.parse() {
                Ok(puzzle) => puzzles.push(Rc::new(puzzle)),
                Err(error) => self.refuse("puzzle", text, Cause::Puzzle(number, error)),
            }
        }
        puzzles
    }
}

fn playable_board(text: &str) -> Result<Board, Cause> {
    let board = text.parse().map_err(|error| Cause::Board(ProblemError::Board(error).into()))?;
    Puzzle::check_size(board).map_err(Cause::Board)?;
    Ok(board)
}

fn levels(text: &str) -> Option<(Level, Level)> {
    let level = |text: &str| Level::new(text.trim().parse::<u64>().ok()?.try_into().ok()?);
    let (low, high) = text.split_once('-')?;
    level(low).zip(level(high)).filter(|(low, high)| low <= high)
}

fn origin(text: &str) -> Result<String, Cause> {
    let host = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    host.filter(|host| !host.is_empty() && !host.contains(['*', ' ']))
        .map(|_| text.to_owned())
        .ok_or(Cause::NotAnOrigin)
}

fn timer(text: &str) -> Result<Timer, Cause> {
    position_of(text, &Timer::ALL.map(Timer::name)).map(|index| Timer::ALL[index])
}

fn estimator(text: &str) -> Result<Estimator, Cause> {
    position_of(text, &Estimator::ALL.map(Estimator::name)).map(|index| Estimator::ALL[index])
}

fn position_of(text: &str, names: &[&'static str]) -> Result<usize, Cause> {
    names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(text))
        .ok_or_else(|| Cause::NotOneOf(names.to_vec()))
}

fn language(tag: &str) -> Result<Language, Cause> {
    Language::from_tag(tag)
        .ok_or_else(|| Cause::NotOneOf(Language::ALL.map(Language::tag).to_vec()))
}
