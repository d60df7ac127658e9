//! The part of the score map that shows.

/// In pairs from the lower left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub side: f64,
    pub zoom: u32,
    pub centre: [f64; 2],
}

impl Window {
    pub fn span(self) -> f64 {
        self.side / f64::from(self.zoom)
    }

    pub fn corner(self) -> [f64; 2] {
        self.centre.map(|centre| (centre - self.span() / 2.0).clamp(0.0, self.side - self.span()))
    }

    /// `shares` are of the pane, from its lower left.
    pub fn pair_at(self, shares: [f64; 2]) -> [usize; 2] {
        [0, 1].map(|axis| (self.corner()[axis] + shares[axis] * self.span()) as usize)
    }

    /// After a drag between these shares of the pane.
    pub fn dragged(self, from: [f64; 2], to: [f64; 2]) -> Self {
        let centre =
            [0, 1].map(|axis| self.corner()[axis] + (0.5 + from[axis] - to[axis]) * self.span());
        Self { centre, ..self }
    }

    /// With this pair in its middle, as far as the map's edges allow.
    pub fn zoomed(self, zoom: u32, pair: [usize; 2]) -> Self {
        Self { zoom, centre: pair.map(|at| at as f64 + 0.5), ..self }
    }

    /// Moved, if need be, so that this pair shows.
    pub fn showing(self, pair: [usize; 2]) -> Self {
        let shows = |axis: usize| {
            (0.0..self.span() - 1.0).contains(&(pair[axis] as f64 - self.corner()[axis]))
        };
        if shows(0) && shows(1) { self } else { Self { centre: pair.map(|at| at as f64), ..self } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_a_drag_and_the_cursor_and_stays_on_the_map() {
        let window = Window { side: 100.0, zoom: 4, centre: [50.0, 50.0] };
        assert_eq!(window.pair_at([0.0, 0.5]), [37, 50]);
        assert_eq!(window.dragged([0.5, 0.5], [0.0, 0.5]).corner(), [50.0, 37.5]);
        assert_eq!(window.showing([40, 60]), window);
        assert_eq!(window.showing([99, 0]).corner(), [75.0, 0.0]);
        assert_eq!(window.zoomed(8, [10, 90]).pair_at([0.5, 0.5]), [10, 90]);
    }
}
