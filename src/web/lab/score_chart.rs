//! Distributions of scores as bars.

use std::collections::BTreeSet;

use yew::prelude::*;

use crate::drawing::charts::Axes;
use crate::engine::counting::Distribution;
use crate::text::{Language, Message, parts};
use crate::web::kit::Chart;

#[derive(PartialEq, Properties)]
pub struct ScoreChartProps {
    pub language: Language,
    pub across: Message,
    pub up: Message,
    /// One or two, with their names.
    pub named: Vec<(String, Distribution)>,
}

/// The shares of each score that any of them has.
#[component]
pub fn ScoreChart(&ScoreChartProps { language, across, up, ref named }: &ScoreChartProps) -> Html {
    let (across, up, scores) = (language.say(across), language.say(up), scores_of(named));
    let shares =
        |(_, all): &(_, Distribution)| scores.iter().map(|&score| all.percent(score)).collect();
    let series: Vec<_> = named.iter().map(shares).collect();
    let svg =
        Axes { across, up, labels: scores.iter().map(u32::to_string).collect() }.bars(&series, &[]);
    let names = named.iter().map(|(name, _)| name.clone());
    let legend: Vec<_> = ["series-0", "series-1"].into_iter().zip(names).collect();
    html! { <Chart label={parts::labelled(language, across, up)} {svg} {legend} /> }
}

pub fn scores_of(named: &[(String, Distribution)]) -> BTreeSet<u32> {
    named.iter().flat_map(|(_, distribution)| distribution.counts.keys().copied()).collect()
}
