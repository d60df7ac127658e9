//! Puzzles of a given level: drawn on the boards where that level is common, until one has it.

use super::Level;
use crate::engine::{Board, Generator, Puzzle, Seed};

/// Places, kinds, and the first and last level that are looked for on that board.
#[rustfmt::skip]
const BOARDS: &[(u8, u8, u8, u8)] = &[
    (1, 2, 1, 1), (1, 3, 1, 1), (1, 4, 1, 1), (1, 5, 2, 2),
    (2, 2, 1, 2), (2, 3, 2, 3), (2, 3, 5, 9), (2, 4, 3, 4), (2, 4, 7, 7), (2, 4, 9, 11), (2, 5, 4, 5), (2, 5, 10, 15),
    (3, 2, 5, 5), (3, 2, 8, 10), (3, 3, 6, 6), (3, 3, 9, 15), (3, 4, 10, 16), (3, 5, 11, 19),
    (4, 2, 6, 6), (4, 2, 12, 14), (4, 3, 12, 19), (4, 4, 13, 22), (4, 5, 14, 24),
    (5, 2, 14, 17), (5, 3, 17, 24), (5, 4, 19, 30), (5, 5, 22, 30),
];

/// Each level takes at least one draw in twenty, so all of these fail less than once in 10²².
const DRAWS: usize = 1000;

impl Level {
    /// The fair puzzle with this index in the seed's series for this level.
    pub fn puzzle(self, seed: Seed, index: u64) -> Puzzle {
        let boards: Vec<_> = self.boards().collect();
        let mut random = seed.random(index);
        let mut draw = || Generator::playable(boards[random.below(boards.len())]).draw(&mut random);
        let mut puzzle = draw();
        for _ in 1..DRAWS {
            if puzzle.difficulty().level() == self {
                break;
            }
            puzzle = draw();
        }
        puzzle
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
            let (generator, mut shares) = (Generator::playable(board), [0.0; 31]);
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
