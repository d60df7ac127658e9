//! As `kind_in`, where that brings in one kind, and it fits in only just enough places.

use super::{Facts, Finding, Known, Reading, kind_in, one_place_left};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let Finding { facts, grounds } = kind_in::find(row, known)?;
    let mut new = (facts.has - known.sure).kinds();
    let (Some(kind), None) = (new.next(), new.next()) else { return None };
    let planted = one_place_left::find(kind, known.with(facts))?.facts.planted;
    Some(Finding { facts: Facts { planted, ..facts }, grounds })
}
