//! The part of the score map that shows.

use web_sys::Element;
use yew::prelude::*;

/// In pairs from the lower left.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Window {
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

    /// Where the pointer is, as shares of the pane from its lower left.
    pub fn shares(pane: &NodeRef, event: &MouseEvent) -> Option<[f64; 2]> {
        let edges = pane.cast::<Element>()?.get_bounding_client_rect();
        Some([
            (f64::from(event.client_x()) - edges.left()) / edges.width(),
            (edges.bottom() - f64::from(event.client_y())) / edges.height(),
        ])
    }

    pub fn pair_at(self, shares: [f64; 2]) -> [usize; 2] {
        [0, 1].map(|axis| (self.corner()[axis] + shares[axis] * self.span()) as usize)
    }

    /// After a drag between these shares of the pane.
    pub fn dragged(self, from: [f64; 2], to: [f64; 2]) -> Self {
        let centre =
            [0, 1].map(|axis| self.corner()[axis] + (0.5 + from[axis] - to[axis]) * self.span());
        Self { centre, ..self }
    }

    /// Places a box of `size` pairs whose lower left is at `at`.
    pub fn style(self, at: [f64; 2], size: f64) -> String {
        let [left, bottom] =
            [0, 1].map(|axis| 100.0 * (at[axis] - self.corner()[axis]) / self.span());
        format!("left:{left}%;bottom:{bottom}%;width:{0}%;height:{0}%", 100.0 * size / self.span())
    }
}
