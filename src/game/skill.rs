//! The kinds of reasoning that progress is told in: the techniques, in six groups.

use crate::engine::explain::Prover;
use crate::engine::{Puzzle, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    RulingOut,
    Moving,
    FindingGreens,
    Matching,
    Comparing,
    Supposing,
}

impl Skill {
    pub const ALL: [Self; 6] = [
        Self::RulingOut,
        Self::Moving,
        Self::FindingGreens,
        Self::Matching,
        Self::Comparing,
        Self::Supposing,
    ];

    /// The hardest that the puzzle's proof needs.
    pub fn of(puzzle: &Puzzle) -> Self {
        use Technique::*;
        match Prover::new(puzzle).hardest_technique() {
            AllRed => Self::RulingOut,
            AllOrange | NoGreen | NoRed | OnePlaceLeft => Self::Moving,
            CountKind | GreensNeeded | GreensFound => Self::FindingGreens,
            NoOrange | MakesOranges | ForcesGreens | SpoilsGreens | FewOthers | GreenOrOut
            | AtLeast | AtMost | MatchesFound | KindNeeded | KindIn | KindOut | MustBeGreen
            | PlacesFull | SpokenFor | OthersNeeded | MatchesNeeded => Self::Matching,
            OneFlowerApart | ComparePlaces | CompareFlowers | RowsTogether | GreensTogether => {
                Self::Comparing
            }
            Suppose => Self::Supposing,
        }
    }
}
