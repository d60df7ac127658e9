//! Distributions of scores as bars.

use crate::drawing::charts::Axes;
use crate::engine::counting::Distribution;
use crate::web::kit::layout::chart;
use std::collections::BTreeSet;
use yew::prelude::*;

/// The shares of up to two distributions, over the scores that either has.
pub fn bars(across: &str, up: &str, named: &[(&str, &Distribution)]) -> Html {
    let scores = scores_of(named.iter().map(|(_, distribution)| *distribution));
    let series: Vec<_> = named
        .iter()
        .map(|(_, distribution)| scores.iter().map(|&score| distribution.percent(score)).collect())
        .collect();
    let svg =
        Axes { across, up, labels: scores.iter().map(u32::to_string).collect() }.bars(&series, &[]);
    let legend: Vec<_> =
        ["series-0", "series-1"].into_iter().zip(named.iter().map(|(name, _)| *name)).collect();
    chart(&format!("{across}: {up}"), svg, &legend)
}

pub(super) fn scores_of<'a>(
    distributions: impl Iterator<Item = &'a Distribution>,
) -> BTreeSet<u32> {
    distributions.flat_map(|distribution| distribution.counts.keys().copied()).collect()
}
