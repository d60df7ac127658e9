//! The named ways to reason. `techniques` has a file for each, and `suppose` is the last resort.

/// A way to reason. They compare by how hard they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// Only red dots: none of the row's kinds is in the answer.
    AllRed,
    /// Only orange dots: the answer is the row's flowers, each in another place.
    AllOrange,
    /// No green dot: no flower of the row is in its place.
    NoGreen,
    /// No red dot: the answer has only the row's kinds.
    NoRed,
    /// A row of one kind tells how often the answer has it.
    CountKind,
    /// Only as many flowers can be green as there are green dots.
    GreensNeeded,
    /// Settled places account for every green dot.
    GreensFound,
    /// No orange dot: a flower that is not green stands nowhere else.
    NoOrange,
    /// Settled places account for every green and orange dot.
    MatchesFound,
    /// The dots need a kind, and it has only so many places to go.
    KindNeeded,
    /// The dots need every open place that can hold one of the row's kinds.
    MatchesNeeded,
    /// Two rows differ in few places, so their green dots tell about those.
    ComparePlaces,
    /// Two rows differ in few flowers, so their red dots tell about those.
    CompareFlowers,
    /// Two rows with no kind in common account for the whole answer.
    RowsTogether,
    /// Suppose a flower, and follow that to a contradiction.
    Suppose,
}

impl Technique {
    /// Every technique, easiest first.
    pub const ALL: &'static [Self] = &[
        Self::AllRed,
        Self::AllOrange,
        Self::NoGreen,
        Self::NoRed,
        Self::CountKind,
        Self::GreensNeeded,
        Self::GreensFound,
        Self::NoOrange,
        Self::MatchesFound,
        Self::KindNeeded,
        Self::MatchesNeeded,
        Self::ComparePlaces,
        Self::CompareFlowers,
        Self::RowsTogether,
        Self::Suppose,
    ];

    /// The name in the command's output, such as `all-red`.
    pub fn name(self) -> &'static str {
        match self {
            Self::AllRed => "all-red",
            Self::AllOrange => "all-orange",
            Self::NoGreen => "no-green",
            Self::NoRed => "no-red",
            Self::CountKind => "count-kind",
            Self::GreensNeeded => "greens-needed",
            Self::GreensFound => "greens-found",
            Self::NoOrange => "no-orange",
            Self::MatchesFound => "matches-found",
            Self::KindNeeded => "kind-needed",
            Self::MatchesNeeded => "matches-needed",
            Self::ComparePlaces => "compare-places",
            Self::CompareFlowers => "compare-flowers",
            Self::RowsTogether => "rows-together",
            Self::Suppose => "suppose",
        }
    }
}
