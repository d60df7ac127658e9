//! What children's answers showed about puzzles of two places, the only ones with published data.

use crate::engine::tableau::papers_order;
use crate::engine::{Feedback, Puzzle, Rule, Tableau};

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
        let tableau = Tableau::in_order(puzzle, papers_order(puzzle));
        let work = tableau.as_ref().map_or(&[][..], Tableau::work);
        Self {
            fb_s: fb_s(puzzle, all_kinds_shown),
            // Gierasimczuk, van der Maas and Raijmakers (2012).
            hard_cluster: has(OR) || (has(GR) && !all_kinds_shown),
            splits: [GR, OR].map(|dots| {
                work.iter().find(|work| work.feedback == dots).map_or(0, |work| work.branches)
            }),
        }
    }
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
