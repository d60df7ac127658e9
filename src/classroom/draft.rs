//! A lesson while it is being set, with the choices that its puzzles come from.

use std::rc::Rc;

use super::lesson::Lesson;
use super::origin::Origin;
use super::puzzle_set::{Choice, MOST_DRAWN, Order, PuzzleList};
use crate::engine::pause::{Share, finish};
use crate::engine::{Board, Level, Puzzle, Seed, Weights};
use crate::game::chapters::{self, Chapter};
use crate::game::preferences::Timer;
use crate::game::settings::{MAX_TITLE_CHARS, Settings};
use crate::game::skill::Skill;
use crate::text::{Language, one_line};

const MOST_RATED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Adaptive,
    ByLevel,
    ByBoard,
    BySkill,
    Chapter,
    OwnList,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Its puzzles are those last drawn, whatever the source is now.
    pub lesson: Lesson,
    pub source: Source,
    pub board: Board,
    pub skill: Skill,
    pub chapter: Chapter,
    pub seed: Seed,
    /// Kept apart, so that trying another source loses nothing.
    pub own_list: Rc<PuzzleList>,
    /// A set that takes long to draw. There are no puzzles until it comes as [`DraftChange::Drawn`].
    pub awaited: Option<Order>,
    /// How many fields show something that was refused. There is no lesson to give out meanwhile.
    pub faults: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DraftChange {
    Source(Source),
    LowestLevel(Level),
    HighestLevel(Level),
    Board(Board),
    Skill(Skill),
    Chapter(Chapter),
    Count(usize),
    Seed(Seed),
    Weights(Weights),
    Title(String),
    Timer(Option<Timer>),
    Seconds(Option<u32>),
    Language(Option<Language>),
    Hints(bool),
    InDigits(bool),
    /// A field has got a fault, or has lost it.
    Fault(bool),
    OwnList(String),
    AddToOwnList(String),
    /// The list as another tab has left it.
    FollowOwnList(String),
    Drawn(Order, Vec<Rc<Puzzle>>),
    /// A link's settings.
    Open(Box<Settings>),
}

impl Draft {
    /// A change to the choice of puzzles draws them again.
    pub fn apply(&mut self, change: DraftChange) {
        let (before, lesson) = (self.choice(), &mut self.lesson);
        let (low, high) = lesson.levels;
        match change {
            DraftChange::Source(source) => self.source = source,
            DraftChange::LowestLevel(low) => lesson.levels = (low, high.max(low)),
            DraftChange::HighestLevel(high) => lesson.levels = (low.min(high), high),
            DraftChange::Board(board) => self.board = board,
            DraftChange::Skill(skill) => self.skill = skill,
            DraftChange::Chapter(chapter) => self.chapter = chapter,
            DraftChange::Count(count) => lesson.count = count,
            DraftChange::Seed(seed) => self.seed = seed,
            DraftChange::Weights(weights) => lesson.weights = weights,
            DraftChange::Title(title) => lesson.title = one_line(&title, MAX_TITLE_CHARS),
            DraftChange::Timer(timer) => lesson.timer = timer,
            DraftChange::Seconds(seconds) => lesson.seconds = seconds,
            DraftChange::Language(language) => lesson.language = language,
            DraftChange::Hints(hints) => lesson.hints = hints,
            DraftChange::InDigits(wanted) => lesson.in_digits = wanted,
            DraftChange::Fault(is_new) => {
                self.faults = self.faults.saturating_add_signed(if is_new { 1 } else { -1 })
            }
            DraftChange::OwnList(text) => self.set_own_list(text),
            DraftChange::AddToOwnList(lines) => self.add_to_own_list(&lines),
            DraftChange::FollowOwnList(text) => self.own_list = Rc::new(PuzzleList::read(text)),
            DraftChange::Drawn(order, puzzles) => {
                if self.awaited.take_if(|awaited| *awaited == order).is_some() {
                    lesson.puzzles = puzzles;
                }
            }
            DraftChange::Open(link) => return self.open_link(&link),
        }
        if self.choice() != before {
            self.draw();
        }
    }

    /// All that the drawn puzzles depend on.
    fn choice(&self) -> impl PartialEq + use<> {
        let Lesson { levels, count, weights, .. } = self.lesson;
        (self.source, self.board, self.skill, self.chapter, self.seed, levels, count, weights)
    }

    /// From the desk's [note](Self::note) of it.
    pub fn new(mut lesson: Lesson, own_text: String, seed: Seed) -> Self {
        let source = Source::Adaptive;
        let board = Board::sized(3, 4);
        let skill = Skill::FindingGreens;
        let own_list = Rc::new(PuzzleList::read(own_text));
        if lesson.origin.is_none() && lesson.puzzles != own_list.puzzles {
            lesson.origin = likely_choice(&lesson.puzzles).map(Origin::Drawn);
        }
        let mut draft = Self {
            lesson: lesson.clone(),
            source,
            board,
            skill,
            chapter: Chapter::FIRST,
            seed,
            own_list,
            awaited: None,
            faults: 0,
        };
        draft.open(lesson);
        draft
    }

    fn open_link(&mut self, link: &Settings) {
        self.open(Lesson::to_edit(link));
        if let Some(seed) = link.seed.filter(|_| link.puzzles.is_empty() && !link.adapts()) {
            self.order(seed, true);
        }
    }

    /// Goes on from this lesson. A fixed set keeps its very puzzles until a choice changes.
    pub fn open(&mut self, lesson: Lesson) {
        // A long list would take too long to rate, and a drawn set has its easiest first.
        let puzzles = &lesson.puzzles;
        let rated = puzzles.iter().take(MOST_RATED).chain(puzzles.last());
        let levels = rated.map(|puzzle| puzzle.difficulty().level());
        self.awaited = None;
        let mut levels = levels.clone().min().zip(levels.max()).unwrap_or(lesson.levels);
        self.chapter = lesson.chapters.first().copied().unwrap_or(self.chapter);
        self.source = match lesson.origin {
            _ if !lesson.chapters.is_empty() => Source::Chapter,
            None if lesson.puzzles.is_empty() => Source::Adaptive,
            None | Some(Origin::OwnList) => {
                if !lesson.puzzles.is_empty() && lesson.puzzles != self.own_list.puzzles {
                    self.own_list = Rc::new(self.own_list.replaced_by(&lesson.puzzles));
                }
                Source::OwnList
            }
            Some(Origin::Drawn(Choice::Levels(low, high))) => {
                levels = (low, high);
                Source::ByLevel
            }
            Some(Origin::Drawn(Choice::Board(board))) => {
                self.board = board;
                Source::ByBoard
            }
            Some(Origin::Drawn(Choice::Skill(skill))) => {
                self.skill = skill;
                Source::BySkill
            }
        };
        self.lesson = Lesson { levels, chapters: Vec::new(), ..lesson };
        if self.lesson.puzzles.is_empty() || self.source == Source::Chapter {
            self.draw();
        }
    }

    /// As a link's settings. The own list has a note of its own, and may be empty.
    pub fn note(&self) -> String {
        let is_drawn = !matches!(self.source, Source::Adaptive | Source::Chapter | Source::OwnList);
        let puzzles = if is_drawn { self.lesson.puzzles.clone() } else { Vec::new() };
        self.with_puzzles(puzzles).query()
    }

    /// A list that comes to be in digits is shown so, until the teacher says otherwise.
    pub fn set_own_list(&mut self, text: String) {
        let before = std::mem::replace(&mut self.own_list, Rc::new(PuzzleList::read(text)));
        self.lesson.in_digits |= self.own_list.in_digits && !before.in_digits;
        self.source = Source::OwnList;
    }

    pub fn add_to_own_list(&mut self, lines: &str) {
        // An empty line keeps clues from joining those above.
        let is_whole =
            lines.trim().lines().next().is_some_and(|first| first.parse::<Puzzle>().is_ok());
        let between = if is_whole { "\n" } else { "\n\n" };
        let text = [self.own_list.text.trim_end(), between, lines.trim(), "\n"].concat();
        self.set_own_list(text.trim_start().to_owned());
    }

    fn draw(&mut self) {
        self.order(self.seed, false);
    }

    fn order(&mut self, seed: Seed, as_dealt: bool) {
        let (count, weights) = (self.lesson.count.min(MOST_DRAWN), self.lesson.weights);
        self.awaited =
            self.drawn_by().map(|choice| Order { choice, count, weights, seed, as_dealt });
        if let Some(order) = self.awaited.take_if(|order| order.is_quick()) {
            self.lesson.puzzles = finish(order.draw(&Share::default()));
        } else if self.awaited.is_some() {
            self.lesson.puzzles.clear();
        } else if self.source == Source::Chapter {
            let exercises = chapters::exercises(self.chapter, &mut seed.random(0));
            self.lesson.puzzles = exercises.into_iter().flatten().map(|it| it.puzzle).collect();
        }
    }

    fn drawn_by(&self) -> Option<Choice> {
        let (low, high) = self.lesson.levels;
        match self.source {
            Source::Adaptive | Source::ByLevel => Some(Choice::Levels(low, high)),
            Source::ByBoard => Some(Choice::Board(self.board)),
            Source::BySkill => Some(Choice::Skill(self.skill)),
            Source::Chapter | Source::OwnList => None,
        }
    }

    fn origin(&self) -> Option<Origin> {
        let origin = self.drawn_by().map_or(Origin::OwnList, Origin::Drawn);
        (!self.is_open_ended()).then_some(origin)
    }

    /// Whether each pupil gets puzzles of their own.
    pub fn is_open_ended(&self) -> bool {
        matches!(self.source, Source::Adaptive | Source::Chapter)
    }

    fn with_puzzles(&self, puzzles: Vec<Rc<Puzzle>>) -> Lesson {
        let chapters = Vec::from_iter((self.source == Source::Chapter).then_some(self.chapter));
        Lesson { puzzles, chapters, origin: self.origin(), ..self.lesson.clone() }
    }

    /// To project or print. For an adaptive lesson or a chapter, some like the pupils'.
    pub fn puzzles(&self) -> &[Rc<Puzzle>] {
        if self.source == Source::OwnList { &self.own_list.puzzles } else { &self.lesson.puzzles }
    }

    /// Even while there is none to give out.
    pub fn as_lesson(&self) -> Lesson {
        self.with_puzzles(if self.is_open_ended() { Vec::new() } else { self.puzzles().to_vec() })
    }

    /// None while a fixed set is empty, or a field has a fault.
    pub fn finished(&self) -> Option<Lesson> {
        (self.faults == 0 && (self.is_open_ended() || !self.puzzles().is_empty()))
            .then(|| self.as_lesson())
    }
}

/// For a note of the first release, which did not say how its puzzles were drawn.
fn likely_choice(puzzles: &[Rc<Puzzle>]) -> Option<Choice> {
    let (board, skill) = (puzzles.first()?.board(), Skill::of(puzzles.first()?));
    let levels = puzzles.iter().map(|puzzle| puzzle.difficulty().level());
    Some(if puzzles.iter().all(|puzzle| Skill::of(puzzle) == skill) {
        Choice::Skill(skill)
    } else if puzzles.iter().all(|puzzle| puzzle.board() == board) {
        Choice::Board(board)
    } else {
        Choice::Levels(levels.clone().min()?, levels.max()?)
    })
}
