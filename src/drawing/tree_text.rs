//! A tableau as an outline, and in Graphviz's DOT.

use std::fmt::Write;

use crate::engine::tableau::{Contradiction, Leaf, Node};
use crate::engine::{Puzzle, Tableau};

pub fn outline(puzzle: &Puzzle, tableau: &Tableau) -> String {
    let children = tableau.children();
    let mut text = format!("{puzzle}\n");
    // Each entry is a node, and the margin of its parent.
    let mut pending: Vec<_> = children[0].clone().rev().map(|node| (node, String::new())).collect();
    while let Some((index, margin)) = pending.pop() {
        let node = &tableau.nodes[index];
        let (twig, below) = if index + 1 == children[node.parent].end {
            ("└─", "   ")
        } else {
            ("├─", "│  ")
        };
        let _ = writeln!(text, "{margin}{twig} {}", label(puzzle, node).join("  "));
        pending
            .extend(children[index].clone().rev().map(|child| (child, format!("{margin}{below}"))));
    }
    text
}

pub fn dot(puzzle: &Puzzle, tableau: &Tableau) -> String {
    let mut text = format!("digraph tableau {{\n  node [shape=box];\n  n0 [label=\"{puzzle}\"];\n");
    for (index, node) in tableau.nodes.iter().enumerate().skip(1) {
        let style = match node.leaf {
            Some(Leaf::Open) => ", peripheries=2",
            Some(Leaf::Closed(_)) => ", style=dashed",
            None => "",
        };
        let label = label(puzzle, node).join("\\n");
        let _ = writeln!(
            text,
            "  n{index} [label=\"{label}\"{style}];\n  n{} -> n{index};",
            node.parent
        );
    }
    text + "}\n"
}

fn label(puzzle: &Puzzle, node: &Node) -> Vec<String> {
    let source = node.clue.map_or("board".to_owned(), |clue| format!("clue {}", clue + 1));
    let literals: Vec<_> = node.literals.iter().map(ToString::to_string).collect();
    let mut lines = vec![format!("{source}: {}", literals.join(", "))];
    lines.extend(node.leaf.map(|leaf| match leaf {
        Leaf::Open => format!("○ open: {}", puzzle.answer()),
        Leaf::Closed(Contradiction::Pair(one, other)) => format!("× {one} against {other}"),
        Leaf::Closed(Contradiction::NoKindLeft(place)) => {
            format!("× no kind left for {}", place + 1)
        }
        Leaf::Closed(Contradiction::False) => "× no place for the orange".to_owned(),
    }));
    lines
}
