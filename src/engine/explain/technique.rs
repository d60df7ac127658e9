//! The named ways to reason. `techniques` has a file for each, and `suppose` is the last resort.

use std::cmp::Ordering;

/// A way to reason. They compare by how hard they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// Only red dots: none of the row's kinds is in the answer.
    AllRed,
    /// Only orange dots: the answer is the row's flowers, each in another place.
    AllOrange,
    /// No green dot: no flower of the row is in its place.
    NoGreen,
    /// No red dot: the answer has just the row's flowers.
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
    /// The green and orange dots of two rows account for the whole answer.
    RowsTogether,
    /// Suppose a flower, and follow that to a contradiction.
    Suppose,
    /// A kind that the answer has fits in only just enough places.
    OnePlaceLeft,
    /// Flowers that are out account for every red dot, so the row's others are in.
    KindIn,
    /// Flowers that are in account for every green and orange dot, so the row's others are out.
    KindOut,
    /// No orange dot: a flower that is in is green.
    MustBeGreen,
    /// The flowers that are in fill every place.
    PlacesFull,
    /// A row's green and orange dots and the other flowers that are in fill every place.
    SpokenFor,
    /// A row's red dots need other flowers, and only just enough are left.
    OthersNeeded,
    /// Two rows differ by one flower, so their red dots tell about it.
    OneFlowerApart,
    /// The green dots of two rows account for every place that they can.
    GreensTogether,
    /// A row shows a kind more often than it has dots that are not red, which limits that kind.
    AtMost,
    /// A row shows a kind more often than it has red dots, so the answer has the rest.
    AtLeast,
    /// No orange dot: a kind stands only where the row shows it.
    GreenOrOut,
    /// A row has few red dots, so the answer has few flowers that it lacks.
    FewOthers,
    /// A flower out of its place would leave a row too few greens.
    SpoilsGreens,
    /// A flower would push others into their places in a row, and give it too many greens.
    ForcesGreens,
    /// A flower out of its place would give a row too many oranges.
    MakesOranges,
}

impl Technique {
    /// Every technique, easiest first.
    pub const ALL: &'static [Self] = &[
        Self::AllRed,
        Self::AllOrange,
        Self::NoGreen,
        Self::NoRed,
        Self::OnePlaceLeft,
        Self::CountKind,
        Self::GreensNeeded,
        Self::GreensFound,
        Self::NoOrange,
        Self::MatchesFound,
        Self::KindNeeded,
        Self::KindIn,
        Self::KindOut,
        Self::AtMost,
        Self::AtLeast,
        Self::MustBeGreen,
        Self::GreenOrOut,
        Self::PlacesFull,
        Self::SpokenFor,
        Self::OthersNeeded,
        Self::FewOthers,
        Self::MatchesNeeded,
        Self::SpoilsGreens,
        Self::MakesOranges,
        Self::ForcesGreens,
        Self::OneFlowerApart,
        Self::ComparePlaces,
        Self::CompareFlowers,
        Self::RowsTogether,
        Self::GreensTogether,
        Self::Suppose,
    ];

    /// The name in the command's output, such as `all-red`.
    pub fn name(self) -> &'static str {
        match self {
            Self::AllRed => "all-red",
            Self::AllOrange => "all-orange",
            Self::NoGreen => "no-green",
            Self::NoRed => "no-red",
            Self::OnePlaceLeft => "one-place-left",
            Self::CountKind => "count-kind",
            Self::GreensNeeded => "greens-needed",
            Self::GreensFound => "greens-found",
            Self::NoOrange => "no-orange",
            Self::MatchesFound => "matches-found",
            Self::KindNeeded => "kind-needed",
            Self::KindIn => "kind-in",
            Self::KindOut => "kind-out",
            Self::AtMost => "at-most",
            Self::AtLeast => "at-least",
            Self::MustBeGreen => "must-be-green",
            Self::GreenOrOut => "green-or-out",
            Self::PlacesFull => "places-full",
            Self::SpokenFor => "spoken-for",
            Self::OthersNeeded => "others-needed",
            Self::FewOthers => "few-others",
            Self::MatchesNeeded => "matches-needed",
            Self::SpoilsGreens => "spoils-greens",
            Self::MakesOranges => "makes-oranges",
            Self::ForcesGreens => "forces-greens",
            Self::OneFlowerApart => "one-flower-apart",
            Self::ComparePlaces => "compare-places",
            Self::CompareFlowers => "compare-flowers",
            Self::RowsTogether => "rows-together",
            Self::GreensTogether => "greens-together",
            Self::Suppose => "suppose",
        }
    }

    /// How hard it is to follow, as a number of words that would be as hard.
    pub(super) fn effort(self) -> usize {
        match self {
            Self::AllRed | Self::AllOrange => 6,
            Self::NoGreen | Self::NoRed => 9,
            Self::OnePlaceLeft | Self::CountKind | Self::PlacesFull => 13,
            Self::GreensNeeded | Self::GreensFound | Self::MatchesFound | Self::MustBeGreen => 14,
            Self::NoOrange | Self::KindIn | Self::KindOut | Self::AtLeast => 15,
            Self::KindNeeded | Self::AtMost => 18,
            Self::OneFlowerApart | Self::ComparePlaces => 18,
            Self::SpokenFor | Self::GreenOrOut | Self::GreensTogether => 22,
            Self::OthersNeeded | Self::FewOthers | Self::MatchesNeeded | Self::CompareFlowers => 26,
            Self::SpoilsGreens | Self::MakesOranges | Self::ForcesGreens | Self::RowsTogether => 34,
            Self::Suppose => 40,
        }
    }

    /// Its index in [`Self::ALL`]. The variants keep the order in which they were released.
    pub(super) fn rank(self) -> usize {
        Self::ALL.iter().take_while(|&&other| other != self).count()
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
