//! The sizes of the parts into which guesses split the secrets, for 32 guesses at a time.

use std::ops::ControlFlow;

use super::bitsets;
use super::packed::{Packed, SCORES, scores};
use crate::engine::{Board, Code, Kind, Puzzle};

/// Fewer secrets are quicker to score one by one than as bitsets.
const FEWEST_IN_BITSETS: usize = 16;

pub const LANES: usize = 32;
/// One part's size under each of the 32 guesses.
pub type Sizes = [u32; LANES];
/// For each place, the kinds of 32 guesses.
pub type Tile = [[Kind; LANES]; Puzzle::MAX_PLACES];

pub struct Guesses {
    places: usize,
    count: usize,
    tiles: Vec<Tile>,
}

/// Up to 32 guesses. The lanes past `count` hold nothing of use.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    places: usize,
    pub count: usize,
    pub tile: &'a Tile,
}

/// Is given the tiles in order.
pub trait Judge {
    /// `parts` has one entry for each score, the winning one last. Inline it, so that it is
    /// compiled for the processor's vectors too.
    fn judge(&mut self, guesses: Batch, parts: &[Sizes]) -> ControlFlow<()>;
}

pub struct Tally {
    pub board: Board,
    pub scores: Vec<u8>,
}

impl Guesses {
    pub fn of(board: Board, codes: impl IntoIterator<Item = Code>) -> Self {
        let mut guesses = Self { places: board.places(), count: 0, tiles: Vec::new() };
        codes.into_iter().for_each(|code| guesses.push(&code));
        guesses
    }

    pub fn push(&mut self, code: &[Kind]) {
        if self.count.is_multiple_of(LANES) {
            self.tiles.push([[Kind::FIRST; LANES]; Puzzle::MAX_PLACES]);
        }
        for (kinds, &kind) in self.tiles[self.count / LANES].iter_mut().zip(code) {
            kinds[self.count % LANES] = kind;
        }
        self.count += 1;
    }

    #[inline(always)]
    pub fn batches(&self) -> impl Iterator<Item = Batch<'_>> {
        let batch = |(index, tile)| Batch {
            places: self.places,
            count: LANES.min(self.count - index * LANES),
            tile,
        };
        self.tiles.iter().enumerate().map(batch)
    }

    pub fn codes(&self) -> impl Iterator<Item = Code> {
        self.batches().flat_map(|batch| (0..batch.count).map(move |lane| batch.code(lane)))
    }
}

impl Batch<'_> {
    #[inline(always)]
    pub fn code(self, lane: usize) -> Code {
        Code::from_fn(self.places, |place| self.tile[place][lane])
    }
}

impl Tally {
    pub fn new(board: Board) -> Self {
        Self { board, scores: scores(board) }
    }

    /// The portable way. Safari 15 has no vectors, and the paper's rule is no sum of facts.
    pub fn scan_pairs(&self, guesses: &Guesses, secrets: &[Packed], judge: &mut impl Judge) {
        let (rule, mut parts) = (self.board.rule(), vec![[0; LANES]; self.scores.len()]);
        let blocks = (secrets.len() >= FEWEST_IN_BITSETS).then(|| bitsets::blocks(secrets));
        for batch in guesses.batches() {
            for lane in 0..batch.count {
                let guess = Packed::new(batch.code(lane));
                let sizes = match &blocks {
                    Some(blocks) => bitsets::sizes(rule, &guess, blocks),
                    None => {
                        let mut sizes = [0; SCORES];
                        secrets.iter().for_each(|secret| sizes[guess.score(rule, secret)] += 1);
                        sizes
                    }
                };
                parts
                    .iter_mut()
                    .zip(&self.scores)
                    .for_each(|(part, &score)| part[lane] = sizes[usize::from(score)]);
            }
            if judge.judge(batch, &parts).is_break() {
                return;
            }
        }
    }
}
