//! Boolean formulas about which kind stands in which place.

use std::fmt;
use std::sync::Arc;

use crate::engine::{Code, Kind};

/// `2=A` or `2≠A`: the answer's second place holds, or does not hold, kind A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub place: usize,
    pub kind: Kind,
    pub holds: bool,
}

/// A conjunction of literals and of disjunctions of such formulas.
///
/// ```
/// use petalogic::engine::{Formula, Puzzle};
///
/// let puzzle: Puzzle = "2x3.AB-gr.AC-gr".parse()?;
/// let formula = Formula::of_clue(&puzzle.clues()[0], puzzle.board().rule())?;
/// assert_eq!(formula.to_string(), "(1=A ∧ 2≠B) ∨ (2=B ∧ 1≠A)");
/// assert!(formula.is_true_of(puzzle.answer()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    /// Shared with every node of a tableau that shows them.
    pub(super) literals: Arc<[Literal]>,
    pub(super) disjunctions: Vec<Vec<Formula>>,
}

impl Formula {
    pub(super) fn literals(literals: Vec<Literal>) -> Self {
        Self { literals: literals.into(), disjunctions: Vec::new() }
    }

    /// The conjunction. It states no literal twice.
    pub(super) fn all(parts: Vec<Self>) -> Self {
        let (mut literals, mut disjunctions) = (Vec::new(), Vec::new());
        for part in parts {
            for literal in part.literals.iter() {
                if !literals.contains(literal) {
                    literals.push(*literal);
                }
            }
            disjunctions.extend(part.disjunctions);
        }
        Self { literals: literals.into(), disjunctions }
    }

    /// The disjunction. One option is just itself, and none is false.
    pub(super) fn any(mut options: Vec<Self>) -> Self {
        if options.len() == 1 {
            return options.remove(0);
        }
        Self { disjunctions: vec![options], ..Self::literals(Vec::new()) }
    }

    /// Whether `code` is a model of the formula.
    pub fn is_true_of(&self, code: Code) -> bool {
        self.literals
            .iter()
            .all(|literal| (code.get(literal.place) == Some(&literal.kind)) == literal.holds)
            && self
                .disjunctions
                .iter()
                .all(|options| options.iter().any(|option| option.is_true_of(code)))
    }

    fn conjunct_count(&self) -> usize {
        self.literals.len() + self.disjunctions.len()
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.place + 1, if self.holds { '=' } else { '≠' }, self.kind)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bracketed =
            |text: String, needed: bool| if needed { format!("({text})") } else { text };
        let mut conjuncts = Vec::new();
        if !self.literals.is_empty() {
            let literals: Vec<_> = self.literals.iter().map(Literal::to_string).collect();
            conjuncts.push(bracketed(
                literals.join(" ∧ "),
                literals.len() > 1 && !self.disjunctions.is_empty(),
            ));
        }
        for options in &self.disjunctions {
            let option = |option: &Self| bracketed(option.to_string(), option.conjunct_count() > 1);
            conjuncts.push(match options.iter().map(option).collect::<Vec<_>>() {
                options if options.is_empty() => "⊥".to_owned(),
                options => bracketed(options.join(" ∨ "), self.conjunct_count() > 1),
            });
        }
        f.write_str(&if conjuncts.is_empty() { "⊤".to_owned() } else { conjuncts.join(" ∧ ") })
    }
}
