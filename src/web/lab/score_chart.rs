//! Distributions of scores as bars.

use std::collections::BTreeSet;

use yew::prelude::*;

use crate::drawing::charts::Axes;
use crate::engine::counting::Distribution;
use crate::game::lab::scores::Line;
use crate::text::{Language, Message, parts};
use crate::web::kit::Chart;

#[derive(PartialEq, Properties)]
pub struct ScoreChartProps {
    pub language: Language,
    pub across: Message,
    pub up: Message,
    /// One or two, with their names.
    pub named: Vec<(String, Distribution)>,
    /// Where their scores do not mean the same.
    #[prop_or_default]
    pub lines: Option<Vec<Line>>,
}

/// The shares of each score that any of them has.
#[component]
pub fn ScoreChart(
    &ScoreChartProps { language, across, up, ref named, ref lines }: &ScoreChartProps,
) -> Html {
    let by_score = || {
        let scores: BTreeSet<_> = named.iter().flat_map(|(_, all)| all.counts.keys()).collect();
        let line = |&score: &u32| Line {
            heading: score.to_string(),
            scores: vec![Some(score); named.len()],
        };
        scores.into_iter().map(line).collect()
    };
    let (across, up, lines) =
        (language.say(across), language.say(up), lines.clone().unwrap_or_else(by_score));
    let shares = |(index, (_, all)): (usize, &(_, Distribution))| {
        lines
            .iter()
            .map(|line| line.scores[index].map_or(0.0, |score| all.percent(score)))
            .collect()
    };
    let series: Vec<_> = named.iter().enumerate().map(shares).collect();
    let svg = Axes { across, up, labels: lines.iter().map(|line| line.heading.clone()).collect() }
        .bars(&series, &[]);
    let names = named.iter().map(|(name, _)| name.clone());
    let legend: Vec<_> = ["series-0", "series-1"].into_iter().zip(names).collect();
    html! { <Chart label={parts::labelled(language, across, up)} {svg} {legend} /> }
}
