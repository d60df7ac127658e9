//! What each [`Technique`] finds, a file each.

mod all_orange;
mod all_red;
mod at_least;
mod at_most;
mod compare_flowers;
mod compare_places;
mod count_kind;
mod few_others;
mod forces_greens;
mod green_or_out;
mod greens_found;
mod greens_needed;
mod greens_together;
mod kind_in;
mod kind_needed;
mod kind_out;
mod makes_oranges;
mod matches_found;
mod matches_needed;
mod must_be_green;
mod no_green;
mod no_orange;
mod no_red;
mod one_flower_apart;
mod one_place_left;
mod others_needed;
mod places_full;
mod rows_together;
mod spoils_greens;
mod spoken_for;

use super::deduction::{Finding, Grounds};
use super::reading::Reading;
use super::{Facts, Known, Technique};
use crate::engine::Kind;
use crate::engine::bunch::Bunch;
use crate::engine::grid::Grid;

/// By what it looks at, besides what is known.
pub(super) enum Finder {
    Alone(fn(Known) -> Option<Finding>),
    Kind(fn(Kind, Known) -> Option<Finding>),
    Row(fn(&Reading, Known) -> Option<Finding>),
    /// A kind that the row shows.
    KindInRow(fn(Kind, &Reading, Known) -> Option<Finding>),
    KindAndRow(fn(Kind, &Reading, Known) -> Option<Finding>),
    /// The open cells of one kind.
    CellsAndRow(fn(Grid, &Reading, Known) -> Option<Finding>),
    TwoRows(fn(&Reading, &Reading, Known) -> Option<Finding>),
}

impl Finder {
    pub fn row_count(&self) -> usize {
        match self {
            Self::Alone(_) | Self::Kind(_) => 0,
            Self::Row(_) | Self::KindInRow(_) | Self::KindAndRow(_) | Self::CellsAndRow(_) => 1,
            Self::TwoRows(_) => 2,
        }
    }
}

impl Technique {
    pub(super) fn finder(self) -> Finder {
        match self {
            Self::AllRed => Finder::Row(all_red::find),
            Self::AllOrange => Finder::Row(all_orange::find),
            Self::NoGreen => Finder::Row(no_green::find),
            Self::NoRed => Finder::Row(no_red::find),
            Self::OnePlaceLeft => Finder::Kind(one_place_left::find),
            Self::CountKind => Finder::Row(count_kind::find),
            Self::GreensNeeded => Finder::Row(greens_needed::find),
            Self::GreensFound => Finder::Row(greens_found::find),
            Self::NoOrange => Finder::KindInRow(no_orange::find),
            Self::MatchesFound => Finder::Row(matches_found::find),
            Self::KindNeeded => Finder::Row(kind_needed::find),
            Self::KindIn => Finder::Row(kind_in::find),
            Self::KindOut => Finder::Row(kind_out::find),
            Self::AtMost => Finder::KindInRow(at_most::find),
            Self::AtLeast => Finder::KindInRow(at_least::find),
            Self::MustBeGreen => Finder::Row(must_be_green::find),
            Self::GreenOrOut => Finder::KindInRow(green_or_out::find),
            Self::PlacesFull => Finder::Alone(places_full::find),
            Self::SpokenFor => Finder::Row(spoken_for::find),
            Self::OthersNeeded => Finder::KindAndRow(others_needed::find),
            Self::FewOthers => Finder::KindAndRow(few_others::find),
            Self::MatchesNeeded => Finder::Row(matches_needed::find),
            Self::SpoilsGreens => Finder::CellsAndRow(spoils_greens::find),
            Self::MakesOranges => Finder::CellsAndRow(makes_oranges::find),
            Self::ForcesGreens => Finder::CellsAndRow(forces_greens::find),
            Self::OneFlowerApart => Finder::TwoRows(one_flower_apart::find),
            Self::ComparePlaces => Finder::TwoRows(compare_places::find),
            Self::CompareFlowers => Finder::TwoRows(compare_flowers::find),
            Self::RowsTogether => Finder::TwoRows(rows_together::find),
            Self::GreensTogether => Finder::TwoRows(greens_together::find),
            Self::Suppose => Finder::Alone(|_| None),
        }
    }
}
