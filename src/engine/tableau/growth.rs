//! The two rules: a conjunction extends a branch, and a disjunction splits it.

use super::branch::Branch;
use super::{Contradiction, Formula, Leaf, Node, TableauError};
use crate::engine::Board;

/// The end of an open branch.
#[derive(Clone, Copy, Default)]
pub(super) struct Tip {
    pub node: usize,
    branch: Branch,
}

pub(super) struct Growth {
    board: Board,
    max_nodes: usize,
    closed: usize,
    clue: Option<usize>,
    pub nodes: Vec<Node>,
    pub tips: Vec<Tip>,
}

impl Growth {
    pub fn new(board: Board, tips: Vec<Tip>, max_nodes: usize) -> Self {
        let root = Node { parent: 0, clue: None, literals: [].into(), leaf: None };
        Self { board, max_nodes, closed: 0, clue: None, nodes: vec![root], tips }
    }

    pub fn branches(&self) -> usize {
        self.closed + self.tips.len()
    }

    /// Takes `formula` apart on every open branch.
    pub fn take(&mut self, clue: Option<usize>, formula: &Formula) -> Result<(), TableauError> {
        self.clue = clue;
        for tip in std::mem::take(&mut self.tips) {
            let pending = with_disjunctions(formula, &[]);
            // A bare disjunction splits the branch at once, with no node of its own.
            let tip =
                if formula.literals.is_empty() { Some(tip) } else { self.extend(tip, formula)? };
            if let Some(tip) = tip {
                self.split(tip, &pending)?;
            }
        }
        Ok(())
    }

    /// Returns the new tip, unless the branch closes.
    fn extend(&mut self, tip: Tip, formula: &Formula) -> Result<Option<Tip>, TableauError> {
        if self.nodes.len() >= self.max_nodes {
            return Err(TableauError::TooManyNodes);
        }
        let mut branch = tip.branch.with(self.board, &formula.literals);
        if formula.disjunctions.iter().any(Vec::is_empty) {
            branch = branch.and(Err(Contradiction::False));
        }
        self.closed += usize::from(branch.is_err());
        let literals = formula.literals.clone();
        let leaf = branch.err().map(Leaf::Closed);
        self.nodes.push(Node { parent: tip.node, clue: self.clue, literals, leaf });
        Ok(branch.ok().map(|branch| Tip { node: self.nodes.len() - 1, branch }))
    }

    fn split(&mut self, tip: Tip, pending: &[&[Formula]]) -> Result<(), TableauError> {
        let Some((options, later)) = pending.split_first() else {
            self.tips.push(tip);
            return Ok(());
        };
        // All the children come first, so that one split is one run of nodes.
        let mut open = Vec::new();
        for option in *options {
            open.extend(self.extend(tip, option)?.map(|child| (child, option)));
        }
        open.into_iter()
            .try_for_each(|(child, option)| self.split(child, &with_disjunctions(option, later)))
    }
}

fn with_disjunctions<'a>(formula: &'a Formula, later: &[&'a [Formula]]) -> Vec<&'a [Formula]> {
    formula.disjunctions.iter().map(Vec::as_slice).chain(later.iter().copied()).collect()
}
