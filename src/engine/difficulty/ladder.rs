//! Puzzles of a given level: drawn on the boards where that level is common, until one has it.

use super::{Level, Weights};
use crate::engine::pause::finish;
use crate::engine::{Board, Generator, Puzzle, Seed};

/// Places, kinds, and the first and last level that are looked for on that board.
#[rustfmt::skip]
const BOARDS: &[(u8, u8, u8, u8)] = &[
    (1, 2, 1, 1), (1, 3, 1, 1), (1, 4, 1, 1), (1, 5, 2, 2),
    (2, 2, 1, 2), (2, 3, 2, 3), (2, 3, 5, 6), (2, 3, 8, 10), (2, 4, 3, 4), (2, 4, 7, 7), (2, 4, 9, 11), (2, 5, 4, 5), (2, 5, 11, 13),
    (3, 2, 5, 5), (3, 2, 8, 10), (3, 3, 6, 6), (3, 3, 8, 15), (3, 4, 7, 7), (3, 4, 10, 16), (3, 5, 11, 18),
    (4, 2, 6, 6), (4, 2, 11, 12), (4, 3, 12, 20), (4, 4, 13, 22), (4, 5, 14, 24),
    (5, 2, 13, 15), (5, 3, 16, 25), (5, 4, 18, 30), (5, 5, 21, 30),
];

/// Each level takes at least one draw in twenty, so all of these fail less than once in 10²².
const DRAWS: usize = 1000;
const REFITTED_DRAWS: usize = 60;

impl Level {
    /// The fair puzzle with this index in the seed's series for this level.
    pub fn puzzle(self, seed: Seed, index: u64) -> Puzzle {
        self.puzzle_under(&Weights::default(), seed, index)
    }

    /// Refitted weights may put a level on other boards, or on none: then it gives the nearest seen.
    pub(crate) fn puzzle_under(self, weights: &Weights, seed: Seed, index: u64) -> Puzzle {
        let refitted = *weights != Weights::default();
        let (mut random, mut usual) = (seed.random(index), self);
        let mut draw = || {
            let boards: Vec<_> = usual.boards().collect();
            let generator = Generator::playable(boards[random.below(boards.len())]);
            let puzzle = finish(generator.draw(&mut random));
            let level = Self::of_logits(puzzle.difficulty().under(weights));
            if refitted {
                let towards = (self.number() as i8 - level.number() as i8).signum();
                usual = Self::new(usual.number().saturating_add_signed(towards)).unwrap_or(usual);
            }
            (level.number().abs_diff(self.number()), puzzle)
        };
        let mut nearest = draw();
        for _ in 1..if refitted { REFITTED_DRAWS } else { DRAWS } {
            if nearest.0 == 0 {
                break;
            }
            nearest = std::cmp::min_by_key(nearest, draw(), |(distance, _)| *distance);
        }
        nearest.1
    }

    fn boards(self) -> impl Iterator<Item = Board> {
        let boards = BOARDS
            .iter()
            .filter(move |&&(_, _, first, last)| (first..=last).contains(&self.number()));
        boards.map(|&(places, kinds, ..)| Board::sized(places, kinds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After a change of weights, the failure's message gives the shares to choose new ranges by.
    #[test]
    fn each_level_is_common_on_its_boards() {
        const SAMPLE: u64 = 2000;
        let shares = |board| {
            let generator = Generator::playable(board);
            let mut shares = [0.0; 31];
            for index in 0..SAMPLE {
                let level = generator.puzzle(Seed(1), index).difficulty().level();
                shares[usize::from(level.number())] += 1.0 / SAMPLE as f64;
            }
            (board, shares)
        };
        let measured: Vec<_> = Board::garden().map(shares).collect();
        for level in Level::all() {
            let share_on = |(board, shares): &(Board, [f64; 31])| {
                (*board, shares[usize::from(level.number())])
            };
            let all: Vec<_> = measured.iter().map(share_on).collect();
            let used: Vec<_> =
                all.iter().filter(|(board, _)| level.boards().any(|used| used == *board)).collect();
            let mean = used.iter().map(|(_, share)| share).sum::<f64>() / used.len() as f64;
            let table: Vec<_> =
                all.iter().map(|(board, share)| format!("{board} {share:.3}")).collect();
            assert!(used.len() >= 2 && mean >= 0.05, "level {level}: {table:?}");
        }
    }
}
