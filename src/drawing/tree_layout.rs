//! Where a tableau's nodes stand: each leaf in a column of its own, each parent above its children.

use crate::engine::Tableau;
use crate::engine::tableau::Node;

pub const COLUMN: i32 = 88;
pub const LINE: i32 = 24;
pub const MARGIN: i32 = 28;
/// From a node's bottom to its children's tops.
pub const GAP: i32 = 32;
const LEAF_MARK: i32 = 4 * LINE;

pub struct Layout {
    /// The middle of each node's top edge.
    pub tops: Vec<(i32, i32)>,
    pub width: i32,
    pub height: i32,
}

pub fn height_of(node: &Node) -> i32 {
    node.literals.len() as i32 * LINE + 8
}

impl Layout {
    /// Of the first `count` nodes, which are whole steps.
    pub fn new(tableau: &Tableau, count: usize) -> Self {
        let nodes = &tableau.nodes[..count];
        let mut children = tableau.children();
        children.iter_mut().filter(|run| run.end > count).for_each(|run| *run = 0..0);
        let mut columns = vec![0; nodes.len()];
        for index in (0..nodes.len()).rev() {
            columns[index] = columns[children[index].clone()].iter().sum::<i32>().max(1);
        }
        let mut lefts = vec![MARGIN; nodes.len()];
        let mut tops = vec![(0, MARGIN); nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            let mut left = lefts[index];
            for child in children[index].clone() {
                lefts[child] = left;
                tops[child].1 = tops[index].1 + height_of(node) + GAP;
                left += columns[child] * COLUMN;
            }
        }
        for index in (0..nodes.len()).rev() {
            tops[index].0 = match tops[children[index].clone()] {
                [] => lefts[index] + COLUMN / 2,
                [only] => only.0,
                [first, .., last] => (first.0 + last.0) / 2,
            };
        }
        let bottom =
            nodes.iter().zip(&tops).map(|(node, top)| top.1 + height_of(node)).max().unwrap_or(0);
        Self { tops, width: columns[0] * COLUMN + 2 * MARGIN, height: bottom + LEAF_MARK }
    }
}
