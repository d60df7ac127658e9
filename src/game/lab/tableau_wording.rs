//! A tableau's steps and refusals in words.

use crate::engine::tableau::{Leaf, Literal, Node};
use crate::engine::{Tableau, TableauError};
use crate::text::{Language, flowers, phrases, tableau as words};

/// The puzzle that the view opens with. Both other orders of its clues give a smaller tree.
pub const EXAMPLE: &str = "2x4.AB-gr.CD-or.AC-rr";

pub fn refusal(language: Language, error: &TableauError) -> String {
    match error {
        TableauError::TooManyPlaces(_) => words::too_many_places(language, Tableau::MAX_PLACES),
        TableauError::TooManyNodes => words::too_many_nodes(language, Tableau::MAX_NODES),
        TableauError::TooManyClues(_) => {
            words::too_many_clues(language, Tableau::MAX_CLUES_TO_ORDER)
        }
    }
}

/// Of the step that added these nodes.
pub fn step(language: Language, nodes: &[Node]) -> String {
    let filled = || language.say(words::FILLED).to_owned();
    let source = nodes[0].clue.map_or_else(filled, |clue| words::clue(language, clue + 1));
    let rule = match nodes {
        [only] => {
            let literals: Vec<_> =
                only.literals.iter().map(|&each| literal(language, each)).collect();
            words::extends(language, source, phrases::series(language, &literals))
        }
        _ => words::splits(language, source, nodes.len()),
    };
    match nodes.iter().filter(|node| matches!(node.leaf, Some(Leaf::Closed(_)))).count() {
        0 => rule,
        closed => [rule, words::closed(language, closed)].join(" "),
    }
}

fn literal(language: Language, Literal { place, kind, holds }: Literal) -> String {
    format!("{} {} {}", place + 1, if holds { '=' } else { '≠' }, flowers::name(language, kind))
}

#[cfg(test)]
mod tests {
    use super::EXAMPLE;
    use crate::engine::{ClueOrder, Tableau};

    #[test]
    fn the_example_shrinks_in_a_better_order() {
        let nodes = |order| Tableau::new(&EXAMPLE.parse().unwrap(), order).unwrap().node_count();
        assert!(nodes(ClueOrder::Best).max(nodes(ClueOrder::Paper)) < nodes(ClueOrder::Given));
    }
}
