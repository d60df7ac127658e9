//! A finished tableau, and its measures.

use std::ops::Range;

use super::growth::{Growth, Tip};
use super::order::{best_order, papers_order};
use super::{ClueOrder, Formula, Leaf, Node, TableauError, limits};
use crate::engine::{Feedback, Puzzle};

/// A puzzle's tableau. Each clue is taken apart in turn, on every branch that is still open.
///
/// ```
/// use petalogic::engine::{ClueOrder, Puzzle, Tableau};
///
/// let puzzle: Puzzle = "2x4.AB-gr.CA-rr.DD-rr".parse()?;
/// assert_eq!(Tableau::new(&puzzle, ClueOrder::Given)?.branch_count(), 2);
/// assert_eq!(Tableau::new(&puzzle, ClueOrder::Best)?.node_count(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tableau {
    /// The root first, and each node after its parent.
    pub(crate) nodes: Vec<Node>,
    order: Vec<usize>,
    work: Vec<Work>,
}

/// What the clues with one type of feedback add to a tableau.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The dots of these clues.
    pub feedback: Feedback,
    /// The nodes that they add.
    pub nodes: usize,
    /// The branches that they add, by splitting.
    pub branches: usize,
}

impl Tableau {
    /// The most places for which formulas and tableaux are built.
    pub const MAX_PLACES: usize = limits::MAX_PLACES;
    /// The most nodes in a tableau.
    pub const MAX_NODES: usize = limits::MAX_NODES;
    /// The most clues whose best order is searched for.
    pub const MAX_CLUES_TO_ORDER: usize = limits::MAX_CLUES_TO_ORDER;

    /// Builds the whole tree.
    ///
    /// # Errors
    /// If the puzzle or its tree is past one of the limits above.
    pub fn new(puzzle: &Puzzle, order: ClueOrder) -> Result<Self, TableauError> {
        let order = match order {
            ClueOrder::Given => (0..puzzle.clues().len()).collect(),
            ClueOrder::Paper => papers_order(puzzle),
            ClueOrder::Best => {
                let papers = Self::new(puzzle, ClueOrder::Paper);
                best_order(puzzle, papers.map_or(Self::MAX_NODES, |tree| tree.node_count()))?
            }
        };
        let board = puzzle.board();
        let formulas = Formula::of_each_clue(puzzle)?;
        let mut growth = Growth::new(board, vec![Tip::default()], Self::MAX_NODES);
        let mut work: Vec<Work> = Vec::new();
        for &clue in &order {
            let before = (growth.nodes.len(), growth.branches());
            growth.take(Some(clue), &formulas[clue])?;
            let feedback = puzzle.clues()[clue].feedback;
            let nodes = growth.nodes.len() - before.0;
            let added = Work { feedback, nodes, branches: growth.branches() - before.1 };
            match work.iter_mut().find(|work| work.feedback == feedback) {
                Some(sum) => {
                    (sum.nodes, sum.branches) = (sum.nodes + nodes, sum.branches + added.branches)
                }
                None => work.push(added),
            }
        }
        if !board.repeats() {
            growth.take(None, &Formula::of_filled(board))?;
        }
        for tip in &growth.tips {
            growth.nodes[tip.node].leaf = Some(Leaf::Open);
        }
        Ok(Self { nodes: growth.nodes, order, work })
    }

    /// The indices of the clues, in the order in which they were taken.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// The root, and one node for each set of literals that a rule adds to a branch.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The leaves, open or closed.
    pub fn branch_count(&self) -> usize {
        self.nodes.iter().filter(|node| node.leaf.is_some()).count()
    }

    /// The branches without a contradiction. Each gives the answer.
    pub fn open_count(&self) -> usize {
        self.nodes.iter().filter(|node| node.leaf == Some(Leaf::Open)).count()
    }

    /// The nodes on the longest branch, less the root.
    pub fn depth(&self) -> usize {
        self.depths().into_iter().max().unwrap_or(0)
    }

    /// The work for each type of feedback, in the order in which the types were first taken.
    pub fn work(&self) -> &[Work] {
        &self.work
    }

    /// Each node's children, which one rule added together.
    pub(crate) fn children(&self) -> Vec<Range<usize>> {
        let mut children = vec![0..0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            let run = &mut children[node.parent];
            *run = if run.end == 0 { index } else { run.start }..index + 1;
        }
        children
    }

    /// The nodes that each use of a rule added, in order.
    pub(crate) fn steps(&self) -> Vec<Range<usize>> {
        let mut end = 1;
        let runs = self.nodes[1..].chunk_by(|one, other| one.parent == other.parent);
        runs.map(|run| {
            end += run.len();
            end - run.len()..end
        })
        .collect()
    }

    fn depths(&self) -> Vec<usize> {
        let mut depths = vec![0];
        for node in &self.nodes[1..] {
            depths.push(depths[node.parent] + 1);
        }
        depths
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tableau::Contradiction;
    use crate::engine::{Code, Generator, Seed};

    fn branch_allows(tableau: &Tableau, mut index: usize, code: Code) -> bool {
        while index > 0 {
            let node = &tableau.nodes[index];
            if node
                .literals
                .iter()
                .any(|literal| (code[literal.place] == literal.kind) != literal.holds)
            {
                return false;
            }
            index = node.parent;
        }
        true
    }

    #[test]
    fn open_branches_allow_just_the_answer_and_closed_ones_nothing() {
        for board in ["1x4", "2x5", "3x4", "4x3", "4x3p", "3x3e", "3x4n", "4x4ne"] {
            let generator = Generator::new(board.parse().unwrap()).unwrap();
            for puzzle in (0..30).map(|index| generator.puzzle(Seed(1), index)) {
                let tableau = Tableau::new(&puzzle, ClueOrder::Given).unwrap();
                let children = tableau.children();
                for (index, node) in tableau.nodes.iter().enumerate() {
                    assert_eq!(node.leaf.is_some(), children[index].is_empty(), "{puzzle}");
                    let mut allowed =
                        puzzle.board().codes().filter(|&code| branch_allows(&tableau, index, code));
                    match node.leaf {
                        Some(Leaf::Open) => assert!(allowed.eq([puzzle.answer()]), "{puzzle}"),
                        Some(Leaf::Closed(Contradiction::False)) | None => {}
                        Some(Leaf::Closed(_)) => assert_eq!(allowed.next(), None, "{puzzle}"),
                    }
                }
            }
        }
    }
}
