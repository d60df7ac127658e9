//! Every code of a board, laid out so that one clue is scored against 64 codes at a time.
//!
//! A block holds, for 64 codes, one word for each fact "place p holds kind k" and one for each
//! fact "kind k stands more than n times". A clue's greens and its hits are each a sum of one
//! such word a place, so a three-bit adder over words scores the whole block.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::bunch::Bunch;
use super::code_set::CodeSet;
use super::grid::Grid;
use super::pause::{finish, pause};
use super::{Board, Clue, Code, Kind, Puzzle, Rule};

const CODES_BETWEEN_PAUSES: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Universe {
    board: Board,
    /// Block after block: the `holds` words, then the `exceeds` words.
    words: Vec<u64>,
    all: CodeSet,
}

impl Universe {
    /// For boards of at most [`Puzzle::MAX_PLACES`] places. The game's own are built only once.
    pub async fn of(board: Board) -> Cow<'static, Self> {
        static GARDEN: [OnceLock<Universe>; 20] = [const { OnceLock::new() }; 20];
        match board.garden_index() {
            Some(index) => Cow::Borrowed(GARDEN[index].get_or_init(|| finish(Self::build(board)))),
            None => Cow::Owned(Self::build(board).await),
        }
    }

    async fn build(board: Board) -> Self {
        let blocks = (board.code_count() as usize).div_ceil(64);
        let mut universe = Self { board, words: Vec::new(), all: CodeSet(vec![0; blocks]) };
        let block_len = universe.block_len();
        let mut words = vec![0; blocks * block_len];
        for (index, code) in board.codes().enumerate() {
            if index % CODES_BETWEEN_PAUSES == 0 {
                pause().await;
            }
            let block = &mut words[index / 64 * block_len..];
            let bit = 1 << (index % 64);
            let mut seen = [0; Kind::COUNT];
            for (place, &kind) in code.iter().enumerate() {
                block[universe.holds(place, kind)] |= bit;
                block[universe.exceeds(kind, seen[kind.index()])] |= bit;
                seen[kind.index()] += 1;
            }
            universe.all.0[index / 64] |= bit;
        }
        universe.words = words;
        universe
    }

    fn block_len(&self) -> usize {
        2 * self.board.places() * self.board.kind_count()
    }

    fn holds(&self, place: usize, kind: Kind) -> usize {
        place * self.board.kind_count() + kind.index()
    }

    fn exceeds(&self, kind: Kind, times: usize) -> usize {
        self.holds(self.board.places() + times, kind)
    }

    pub fn all(&self) -> &CodeSet {
        &self.all
    }

    /// The code at this position of the alphabetical order.
    pub fn code(&self, index: usize) -> Code {
        let block = &self.words[index / 64 * self.block_len()..];
        Code::from_fn(self.board.places(), |place| {
            let is_there = |&kind: &Kind| block[self.holds(place, kind)] >> (index % 64) & 1 == 1;
            self.board.kinds().find(is_there).unwrap_or(Kind::FIRST)
        })
    }

    /// The codes that give `clue` its dots: one copy of the universe for each rule, end to end.
    pub fn fitting(&self, clue: &Clue, rules: &[Rule]) -> CodeSet {
        let (guess, wanted) = (&*clue.guess, clue.feedback);
        let mut green_words = [0; Puzzle::MAX_PLACES];
        let mut hit_words = [0; Puzzle::MAX_PLACES];
        let mut seen = [0; Kind::COUNT];
        for (place, &kind) in guess.iter().enumerate() {
            green_words[place] = self.holds(place, kind);
            hit_words[place] = self.exceeds(kind, seen[kind.index()]);
            seen[kind.index()] += 1;
        }
        let green_words = &green_words[..guess.len()];
        let hit_words = &hit_words[..guess.len()];

        let (blocks, block_len) = (self.all.0.len(), self.block_len());
        let mut fitting = vec![0; blocks * rules.len()];
        for (index, &codes) in self.all.0.iter().enumerate() {
            let block = &self.words[index * block_len..][..block_len];
            let right_greens = codes & Counters::of(block, green_words).equal_to(wanted.green);
            if right_greens == 0 {
                continue;
            }
            for (copy, rule) in rules.iter().enumerate() {
                let right_oranges = match rule {
                    Rule::Standard => Counters::of(block, hit_words).equal_to(wanted.hits()),
                    Rule::Paper => self.paper_oranges(block, guess).equal_to(wanted.orange),
                    Rule::Exact => u64::MAX,
                };
                fitting[copy * blocks + index] = right_greens & right_oranges;
            }
        }
        CodeSet(fitting)
    }

    /// The codes that have only cells of `left`, all the `sure` flowers, and only `possible` ones.
    pub fn within(&self, left: Grid, sure: Bunch, possible: Bunch) -> CodeSet {
        let (mut codes, everything) = (self.all.clone(), Grid::of_board(self.board));
        let mut keep = |fact: usize, is_true: bool| {
            for (block, word) in codes.0.iter_mut().enumerate() {
                let holds = self.words[block * self.block_len() + fact];
                *word &= if is_true { holds } else { !holds };
            }
        };
        (everything - left).cells().for_each(|(place, kind)| keep(self.holds(place, kind), false));
        for kind in self.board.kinds() {
            let [fewest, most] = [sure, possible].map(|bunch| usize::from(bunch.count(kind)));
            if fewest > 0 {
                keep(self.exceeds(kind, fewest - 1), true);
            }
            if most < self.board.places() {
                keep(self.exceeds(kind, most), false);
            }
        }
        codes
    }

    /// Those of `cells` that no code in both sets has.
    pub fn absent(&self, cells: Grid, one: &CodeSet, other: &CodeSet) -> Grid {
        let (mut absent, block_len) = (cells, self.block_len());
        for (place, kind) in cells.cells() {
            let at = self.holds(place, kind);
            for index in 0..one.0.len() {
                if one.0[index] & other.0[index] & self.words[index * block_len + at] != 0 {
                    absent = absent - Grid::cell(place, kind);
                    break;
                }
            }
        }
        absent
    }

    fn paper_oranges(&self, block: &[u64], guess: &[Kind]) -> Counters {
        let mut oranges = Counters::default();
        for (place, &kind) in guess.iter().enumerate() {
            let mut unclaimed = 0;
            for (other, &guessed) in guess.iter().enumerate() {
                if guessed != kind {
                    unclaimed |= block[self.holds(other, kind)];
                }
            }
            oranges.add(unclaimed & !block[self.holds(place, kind)]);
        }
        oranges
    }
}

/// 64 counters from 0 to 7: each word holds one binary digit of all of them.
#[derive(Clone, Copy, Default)]
struct Counters {
    ones: u64,
    twos: u64,
    fours: u64,
}

impl Counters {
    fn of(block: &[u64], words: &[usize]) -> Self {
        let mut tally = Self::default();
        for &word in words {
            tally.add(block[word]);
        }
        tally
    }

    fn add(&mut self, word: u64) {
        let carry = self.ones & word;
        self.ones ^= word;
        self.fours |= self.twos & carry;
        self.twos ^= carry;
    }

    fn equal_to(self, count: u8) -> u64 {
        let digit = |word: u64, value: u8| if count & value == 0 { !word } else { word };
        digit(self.ones, 1) & digit(self.twos, 2) & digit(self.fours, 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scoring_in_blocks_agrees_with_scoring_pairs() {
        for board in ["1x4", "3x4", "4x3", "6x2", "3x5n"] {
            let board: Board = board.parse().unwrap();
            let universe = finish(Universe::of(board));
            for rule in [Rule::Standard, Rule::Paper, Rule::Exact] {
                for (guess, secret) in
                    board.codes().flat_map(|g| board.codes().map(move |s| (g, s)))
                {
                    let clue = Clue { guess, feedback: rule.score(guess, secret) };
                    let fitting = universe.fitting(&clue, &[rule]);
                    let expected = board.codes().filter(|&code| clue.fits(rule, code));
                    assert!(fitting.indices().map(|index| universe.code(index)).eq(expected));
                }
            }
        }
    }
}
