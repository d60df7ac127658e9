//! What each [`Technique`] finds, a file each.

mod all_orange;
mod all_red;
mod compare_flowers;
mod compare_places;
mod count_kind;
mod greens_found;
mod greens_needed;
mod kind_needed;
mod matches_found;
mod matches_needed;
mod no_green;
mod no_orange;
mod no_red;
mod rows_together;

use super::Technique;
use super::deduction::Finding;
use super::reading::Reading;
use crate::engine::grid::Grid;

pub(super) enum Finder {
    OneClue(fn(&Reading, Grid) -> Option<Finding>),
    TwoClues(fn(&Reading, &Reading, Grid) -> Option<Finding>),
    Search,
}

impl Technique {
    pub(super) fn finder(self) -> Finder {
        match self {
            Self::AllRed => Finder::OneClue(all_red::find),
            Self::AllOrange => Finder::OneClue(all_orange::find),
            Self::NoGreen => Finder::OneClue(no_green::find),
            Self::NoRed => Finder::OneClue(no_red::find),
            Self::CountKind => Finder::OneClue(count_kind::find),
            Self::GreensNeeded => Finder::OneClue(greens_needed::find),
            Self::GreensFound => Finder::OneClue(greens_found::find),
            Self::NoOrange => Finder::OneClue(no_orange::find),
            Self::MatchesFound => Finder::OneClue(matches_found::find),
            Self::KindNeeded => Finder::OneClue(kind_needed::find),
            Self::MatchesNeeded => Finder::OneClue(matches_needed::find),
            Self::ComparePlaces => Finder::TwoClues(compare_places::find),
            Self::CompareFlowers => Finder::TwoClues(compare_flowers::find),
            Self::RowsTogether => Finder::TwoClues(rows_together::find),
            Self::Suppose => Finder::Search,
        }
    }
}
