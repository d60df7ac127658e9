//! The events of the garden.

use super::Game;
use super::playing::GUARD_MS;
use crate::game::garden::{Tended, Tending};
use crate::game::notice::Notice;

impl Game {
    /// The plot that was just tended. It ignores presses, or a double press would pick it up again.
    pub fn resting_plot(&self) -> Option<usize> {
        match self.notice {
            Some(Notice::Plot(plot) | Notice::Lifted(plot)) if self.settle_ms > 0 => Some(plot),
            _ => None,
        }
    }

    /// Where the thing that is picked up stands. Another tab may have dug it up.
    pub fn lifted_plot(&self) -> Option<usize> {
        self.player.standing.garden.plot_of(self.held.lifted?)
    }

    pub(super) fn tend(&mut self, plot: usize) {
        let (standing, item) = (&self.player.standing, self.held.seedling);
        let Some(&holds) = standing.garden.0.get(plot) else { return };
        match (self.lifted_plot().zip(self.held.lifted.take()), holds) {
            (Some((from, _)), _) if from == plot => self.point_out(Notice::Plot(plot)),
            (Some((_, planting)), _) => self.record_tending(Tending::Move { planting, plot }, plot),
            (None, Some(planting)) => {
                self.held.lifted = Some(planting.id);
                self.point_out(Notice::Lifted(plot));
            }
            _ if item.appears_at() > standing.drops() || item.price() > standing.purse.coins() => {
                self.point_out(Notice::TooFewCoins)
            }
            (None, None) => self.record_tending(Tending::Plant { plot, item }, plot),
        }
        self.settle_ms = GUARD_MS;
    }

    pub(super) fn dig(&mut self) {
        if let Some((plot, planting)) = self.lifted_plot().zip(self.held.lifted.take()) {
            self.record_tending(Tending::Dig(planting), plot);
        }
    }

    fn record_tending(&mut self, tending: Tending, plot: usize) {
        let (id, order) = (self.new_id(), self.next_order());
        let tended = Tended { id, order, date_ms: self.now.date_ms, tending };
        self.player.standing.tend(tended);
        self.save_player(vec![tended.into()]);
        self.point_out(Notice::Plot(plot));
    }
}
