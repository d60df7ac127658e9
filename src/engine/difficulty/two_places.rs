//! What children's answers showed about puzzles of two places, the only ones with published data.

use crate::engine::grid::Grid;
use crate::engine::tableau::papers_order;
use crate::engine::{Feedback, Puzzle, Rule};

const fn dots(green: u8, orange: u8, red: u8) -> Feedback {
    Feedback { green, orange, red }
}

const OO: Feedback = dots(0, 2, 0);
const RR: Feedback = dots(0, 0, 2);
const GR: Feedback = dots(1, 0, 1);
const OR: Feedback = dots(0, 1, 1);

#[derive(Default)]
pub(super) struct Findings {
    pub fb_s: f64,
    pub hard_cluster: bool,
    /// The branches that `gr` clues, and `or` clues, add to the tableau in the paper's order.
    pub splits: [usize; 2],
}

impl Findings {
    /// All zero for any other puzzle.
    pub fn of(puzzle: &Puzzle, all_kinds_shown: bool) -> Self {
        if puzzle.board().places() != 2 || puzzle.board().rule() == Rule::Exact {
            return Self::default();
        }
        let has = |dots| puzzle.clues().iter().any(|clue| clue.feedback == dots);
        Self {
            fb_s: fb_s(puzzle, all_kinds_shown),
            // Gierasimczuk, van der Maas and Raijmakers (2012).
            hard_cluster: has(OR) || (has(GR) && !all_kinds_shown),
            splits: splits(puzzle),
        }
    }
}

/// On two places a branch is just what it leaves, so this follows the tableau without building it,
/// which keeps formulas and trees out of the game's download.
fn splits(puzzle: &Puzzle) -> [usize; 2] {
    let mut branches = vec![Grid::of_board(puzzle.board())];
    let mut splits = [0; 2];
    for clue in papers_order(puzzle).into_iter().map(|index| puzzle.clues()[index]) {
        let row = Grid::of_code(clue.guess);
        let [x, y] = [clue.guess[0], clue.guess[1]];
        let swapped = Grid::cell(0, y) | Grid::cell(1, x);
        let is_open = |left: &Grid| left.place_count() == 2;
        let one_of = |left: Grid, cells: Grid| {
            [0, 1].map(|at| left.narrowed_to(cells.at(at)) - cells.at(1 - at)).to_vec()
        };
        let mut grow = |left: Grid| match clue.feedback {
            GR => {
                splits[0] += 1;
                one_of(left, row)
            }
            OR if is_open(&(left - row)) => {
                splits[1] += 1;
                one_of(left - row, swapped)
            }
            OR => Vec::new(),
            OO => vec![(left - row) & swapped],
            RR => vec![left - row - swapped],
            _ => vec![left & row],
        };
        branches = branches.into_iter().flat_map(&mut grow).filter(is_open).collect();
    }
    splits
}

/// The model FB-s of Zhao, van de Pol, Raijmakers and Szymanik (2018), in Math Garden's unit.
fn fb_s(puzzle: &Puzzle, all_kinds_shown: bool) -> f64 {
    let mean_codes_left = |dots: Feedback| {
        let (mut clues, mut codes) = (0u32, 0);
        for clue in puzzle.clues().iter().filter(|clue| clue.feedback == dots) {
            clues += 1;
            codes += puzzle.board().codes().filter(|&code| clue.fits(Rule::Standard, code)).count();
        }
        codes as f64 / f64::from(clues.max(1))
    };
    -10.28256 + 2.4743 * puzzle.board().kind_count() as f64
        - 2.16959 * puzzle.clues().len() as f64
        - 5.02605 * f64::from(all_kinds_shown)
        - 8.98402 * mean_codes_left(OO)
        - 0.04604 * mean_codes_left(RR)
        + 0.70094 * mean_codes_left(GR)
        + 1.83475 * mean_codes_left(OR)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{ClueOrder, Generator, Seed, Tableau};

    #[test]
    fn the_splits_are_those_of_the_real_tableau() {
        for board in ["2x2", "2x3", "2x5", "2x8"] {
            let generator = Generator::new(board.parse().unwrap()).unwrap();
            for puzzle in (0..500).map(|index| generator.puzzle(Seed(1), index)) {
                let tableau = Tableau::new(&puzzle, ClueOrder::Paper).unwrap();
                let added = |dots| {
                    tableau
                        .work()
                        .iter()
                        .filter(|work| work.feedback == dots)
                        .map(|work| work.branches)
                        .sum::<usize>()
                };
                assert_eq!(splits(&puzzle), [GR, OR].map(added), "{puzzle}");
            }
        }
    }
}
