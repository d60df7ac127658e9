//! The puzzles of a fixed set: drawn, or read from a list.

use std::rc::Rc;

use crate::engine::pause::{Share, pause};
use crate::engine::typed::{self, Gatherer, Mistyped, Typed};
use crate::engine::{Board, Level, Puzzle, Seed, Weights};
use crate::game::dealer::{Dealer, Maker, Source};
use crate::game::settings::MAX_PUZZLES;
use crate::game::skill::Skill;

/// More would take too long to draw on the largest boards.
pub const MOST_DRAWN: usize = 100;
const MOST_DRAWN_AT_ONCE: usize = 12;
/// Draws for each puzzle, before a repeat or a shorter set is accepted.
const DRAWS: u64 = 40;
/// A set on one kind of reasoning starts where that kind first shows, and rises through this many levels.
const LEVELS_A_SKILL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Levels(Level, Level),
    Board(Board),
    Skill(Skill),
}

/// All that a drawn set depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub choice: Choice,
    pub count: usize,
    pub weights: Weights,
    pub seed: Seed,
    /// Whether it is to be the very puzzles that a link with this seed gives, in their order.
    pub as_dealt: bool,
}

impl Order {
    /// Whether a page can draw it in one go.
    pub fn is_quick(self) -> bool {
        let is_small = match self.choice {
            Choice::Levels(..) => true,
            Choice::Board(board) => !board.is_large(),
            Choice::Skill(_) => false,
        };
        is_small && self.count <= MOST_DRAWN_AT_ONCE
    }

    /// Different puzzles, easiest first. There are fewer than `count` if the choice has no more.
    pub async fn draw(self, done: &Share) -> Vec<Rc<Puzzle>> {
        let Self { choice, count, weights, seed, as_dealt } = self;
        let source = match choice {
            Choice::Board(board) => Source::Board(board),
            Choice::Levels(low, _) => Source::Level(low),
            Choice::Skill(_) => Source::Level(Level::FIRST),
        };
        let maker = Maker::new(source, weights).await;
        if as_dealt {
            let round = Dealer::first_round(seed, &maker, count, done).await;
            return round.into_iter().map(Rc::new).collect();
        }
        let mut set = Set { order: self, done, found: Vec::new(), drawn: 0 };
        match choice {
            Choice::Levels(low, high) => {
                let levels: Vec<_> =
                    Level::all().filter(|level| (low..=high).contains(level)).collect();
                for index in 0..count {
                    let level = levels[(2 * index + 1) * levels.len() / (2 * count)];
                    set.add(&Maker::Level(level, weights), 1).await;
                }
            }
            Choice::Board(_) => set.add(&maker, count).await,
            Choice::Skill(_) => {
                for level in Level::all() {
                    let wanted = count.div_ceil(LEVELS_A_SKILL).min(count - set.found.len());
                    set.add(&Maker::Level(level, Weights::default()), wanted).await;
                }
            }
        }
        set.found.sort_by_key(|&(difficulty, _)| difficulty);
        set.found.into_iter().map(|(_, puzzle)| Rc::new(puzzle)).collect()
    }
}

struct Set<'a> {
    order: Order,
    done: &'a Share,
    /// Each with its difficulty, in thousandths.
    found: Vec<(i32, Puzzle)>,
    drawn: u64,
}

impl Set<'_> {
    /// Stops early if the maker has no more that suit.
    async fn add(&mut self, maker: &Maker, wanted: usize) {
        let Order { choice, count, weights, seed, .. } = self.order;
        let (goal, mut misses) = (self.found.len() + wanted, 0);
        while self.found.len() < goal && misses < DRAWS {
            pause().await;
            self.drawn += 1;
            let puzzle = maker.puzzle(seed, self.drawn).await;
            let suits = !matches!(choice, Choice::Skill(skill) if Skill::of(&puzzle) != skill);
            misses += 1;
            if suits && self.found.iter().all(|(_, other)| *other != puzzle) {
                self.found.push(((1000.0 * puzzle.difficulty().under(&weights)) as i32, puzzle));
                self.done.set(self.found.len() as f64 / count as f64);
                misses = 0;
            }
        }
    }
}

/// Puzzles as a [`Gatherer`] takes them.
#[derive(Debug, Default, PartialEq)]
pub struct PuzzleList {
    /// As it was written, so that a line with a slip can be mended.
    pub text: String,
    pub puzzles: Vec<Rc<Puzzle>>,
    /// Whether there are any, and all are in digits.
    pub in_digits: bool,
    /// These two have each with its line, from 1.
    pub faults: Vec<(usize, Mistyped)>,
    pub assumed: Vec<(usize, Board)>,
    /// How many there are past [`MAX_PUZZLES`], which are left out.
    pub surplus: usize,
}

impl PuzzleList {
    pub fn read(text: String) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut list = Self::default();
        for (line, text) in Gatherer::all(&text) {
            match (list.puzzles.len() < MAX_PUZZLES).then(|| typed::puzzle(&text)) {
                Some(Ok(Typed { read, in_digits, assumed })) => {
                    list.in_digits = in_digits && (list.in_digits || list.puzzles.is_empty());
                    list.assumed.extend(assumed.map(|board| (line, board)));
                    list.puzzles.push(Rc::new(read));
                }
                Some(Err(error)) => list.faults.push((line, error)),
                None => list.surplus += 1,
            }
        }
        Self { text, ..list }
    }

    /// A list of these puzzles, with the other lines of this one below them, left out.
    pub fn replaced_by(&self, puzzles: &[Rc<Puzzle>]) -> Self {
        let new = write_list(puzzles);
        let lines = self.text.lines().map(|line| line.trim_start().trim_start_matches('#').trim());
        let others = lines.filter(|line| !line.is_empty() && !new.lines().any(|new| new == *line));
        let left_out: String = others.map(|line| format!("# {line}\n")).collect();
        Self::read(new + &left_out)
    }
}

pub fn write_list(puzzles: &[Rc<Puzzle>]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}
