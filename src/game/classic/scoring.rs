//! Points, for two players and for more.

use super::contest::{Attempt, Row};
use super::{Contest, Mode, Phase};

/// The breaker's, by the turn in which the code is broken. The maker gets the rest of 100.
const SCALE: [u32; 12] = [100, 80, 70, 60, 55, 50, 45, 40, 35, 30, 25, 20];
const PENALTY: u32 = 20;

impl Row {
    fn peg_points(&self) -> u32 {
        u32::from(2 * self.clue.feedback.green + self.clue.feedback.orange)
    }
}

impl Contest {
    /// For each game, each player's points. Between two players a game counts once it is over.
    pub fn score_sheet(&self) -> Vec<Vec<u32>> {
        let points = |(index, game): (usize, &Attempt)| {
            let mut points = vec![0; self.setup.players()];
            match self.setup.mode {
                Mode::Party(_) => {
                    game.rows.iter().enumerate().for_each(|(turn, row)| {
                        points[self.breaker(index, turn)] += row.peg_points()
                    });
                }
                Mode::Duel { .. } if self.is_over(game) => {
                    let won = game.is_broken().then(|| SCALE[game.rows.len() - 1]);
                    let slips = game.rows.iter().filter(|row| row.corrected).count() as u32;
                    points[self.maker(index)] =
                        (100 - won.unwrap_or(0)).saturating_sub(PENALTY * slips);
                    points[self.breaker(index, 0)] =
                        won.or(game.rows.iter().map(Row::peg_points).max()).unwrap_or(0);
                }
                _ => {}
            }
            points
        };
        self.games.iter().enumerate().map(points).collect()
    }

    pub fn totals(&self) -> Vec<u32> {
        let sheet = self.score_sheet();
        (0..self.setup.players())
            .map(|player| sheet.iter().map(|points| points[player]).sum())
            .collect()
    }

    /// Whether another match in its place would throw away points, guesses or somebody's secret.
    pub fn has_play(&self) -> bool {
        let game = self.game();
        let has_begun =
            !game.rows.is_empty() || (self.setup.players() > 1 && game.secret.is_some());
        self.totals().iter().any(|&total| total > 0)
            || (has_begun && !matches!(self.phase(), Phase::Over { .. }))
    }

    /// Those with the most points, once everyone has been the maker equally often.
    pub fn leaders(&self) -> Option<Vec<usize>> {
        let (totals, players) = (self.totals(), self.setup.players());
        let is_even =
            players > 1 && self.games.len().is_multiple_of(players) && self.is_over(self.game());
        is_even.then(|| {
            (0..players).filter(|&player| Some(&totals[player]) == totals.iter().max()).collect()
        })
    }
}
