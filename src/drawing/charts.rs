//! Charts with axes, as SVG. The style sheet gives their colours.

use std::fmt::Write;

use super::escaped;

const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 190.0;
const LEFT: f64 = 56.0;
const TOP: f64 = 14.0;
/// Across the whole axis, with a space after each label.
const MOST_LABEL_CHARS: usize = 66;

/// Both axes: one position across for each label, and values from 0 up.
pub struct Axes<'a> {
    pub across: &'a str,
    pub up: &'a str,
    pub labels: Vec<String>,
}

struct Plot {
    svg: String,
    step: f64,
    top_value: f64,
}

impl Axes<'_> {
    /// A bar for each series at each position. The `shaded` positions get a backdrop.
    pub fn bars(&self, series: &[Vec<f64>], shaded: &[usize]) -> String {
        self.bars_up_to(series.iter().flatten().copied().fold(0.0, f64::max), series, shaded)
    }

    /// On a scale that other charts share.
    pub fn bars_up_to(&self, most: f64, series: &[Vec<f64>], shaded: &[usize]) -> String {
        let mut plot = self.plot(most);
        for &index in shaded {
            let (x, width) = (plot.x(index as f64), plot.step);
            let _ = write!(
                plot.svg,
                "<rect class=\"gap\" x=\"{x:.1}\" y=\"{TOP}\" width=\"{width:.1}\" height=\"{HEIGHT}\"/>"
            );
        }
        let share = 0.8 / series.len() as f64;
        for (number, values) in series.iter().enumerate() {
            for (index, &value) in values.iter().enumerate().filter(|(_, value)| **value > 0.0) {
                let x = plot.x(index as f64 + 0.1 + share * number as f64);
                let y = plot.y(value);
                let (width, height) = (share * plot.step, TOP + HEIGHT - y);
                let _ = write!(
                    plot.svg,
                    "<rect class=\"series-{number}\" x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\"/>"
                );
            }
        }
        plot.svg + "</svg>"
    }

    /// A line through the values, in a band of their errors, on a scale up to `most`.
    pub fn line(&self, values: &[(f64, f64)], most: f64) -> String {
        let plot = self.plot(most);
        let point = |sign: f64| {
            let plot = &plot;
            move |(index, (value, error)): (usize, &(f64, f64))| {
                format!(
                    "{:.1},{:.1} ",
                    plot.x(index as f64 + 0.5),
                    plot.y((value + sign * error).clamp(0.0, most))
                )
            }
        };
        let points = values.iter().enumerate();
        let band: String =
            points.clone().map(point(1.0)).chain(points.clone().rev().map(point(-1.0))).collect();
        let line: String = points.map(point(0.0)).collect();
        format!(
            "{}<polygon class=\"band\" points=\"{band}\"/><polyline class=\"line\" points=\"{line}\"/></svg>",
            plot.svg
        )
    }

    fn plot(&self, most: f64) -> Plot {
        let tick = round_step(most.max(1.0) / 5.0).max(1.0);
        let ticks = (most / tick).ceil().max(1.0);
        let bottom = TOP + HEIGHT;
        let step = WIDTH / self.labels.len().max(1) as f64;
        let mut plot = Plot { svg: String::new(), step, top_value: ticks * tick };
        let mut svg = frame(self.across, self.up);
        for value in (0..=ticks as u32).map(|count| f64::from(count) * tick) {
            let y = plot.y(value);
            let _ = write!(
                svg,
                "<path d=\"M{LEFT} {y:.1}h{WIDTH}\"/><text class=\"up\" x=\"{}\" y=\"{:.1}\">{value}</text>",
                LEFT - 5.0,
                y + 4.0
            );
        }
        let longest = self.labels.iter().map(String::len).max().unwrap_or(0);
        for (index, label) in self
            .labels
            .iter()
            .enumerate()
            .step_by((self.labels.len() * (longest + 1)).div_ceil(MOST_LABEL_CHARS).max(1))
        {
            let _ = write!(
                svg,
                "<text x=\"{:.1}\" y=\"{}\">{}</text>",
                plot.x(index as f64 + 0.5),
                bottom + 17.0,
                escaped(label)
            );
        }
        plot.svg = svg;
        plot
    }
}

/// Points on two axes from `-most` to `most`, with the line on which both values are equal.
pub fn against(across: &str, up: &str, most: f64, points: &[(f64, f64)]) -> String {
    let x = |value: f64| LEFT + WIDTH * (value + most) / (2.0 * most);
    let y = |value: f64| TOP + HEIGHT * (most - value.clamp(-most, most)) / (2.0 * most);
    let (mut svg, bottom) = (frame(across, up), TOP + HEIGHT);
    for value in (-3..=3).map(|step| f64::from(step) * most / 3.0) {
        let _ = write!(
            svg,
            "<path d=\"M{LEFT} {0:.1}h{WIDTH}\"/><text class=\"up\" x=\"{1}\" y=\"{2:.1}\">{value}</text>\
             <text x=\"{3:.1}\" y=\"{4}\">{value}</text>",
            y(value),
            LEFT - 5.0,
            y(value) + 4.0,
            x(value),
            bottom + 17.0
        );
    }
    let _ = write!(svg, "<path d=\"M{LEFT} {bottom}l{WIDTH} -{HEIGHT}\"/>");
    for &(across, up) in points {
        let _ = write!(
            svg,
            "<circle class=\"series-0\" cx=\"{:.1}\" cy=\"{:.1}\" r=\"2.5\"/>",
            x(across),
            y(up)
        );
    }
    svg + "</svg>"
}

/// The start of a chart, with the axes' names.
fn frame(across: &str, up: &str) -> String {
    format!(
        "<svg class=\"plot\" viewBox=\"0 0 {} {}\"><text x=\"{}\" y=\"{}\">{}</text>\
         <text transform=\"translate(13 {}) rotate(-90)\">{}</text>",
        LEFT + WIDTH + 8.0,
        TOP + HEIGHT + 44.0,
        LEFT + WIDTH / 2.0,
        TOP + HEIGHT + 38.0,
        escaped(across),
        TOP + HEIGHT / 2.0,
        escaped(up),
    )
}

impl Plot {
    fn x(&self, position: f64) -> f64 {
        LEFT + position * self.step
    }

    fn y(&self, value: f64) -> f64 {
        TOP + HEIGHT * (1.0 - value / self.top_value)
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that reaches `step`.
fn round_step(step: f64) -> f64 {
    let power = 10f64.powf(step.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&round| round >= step)
        .unwrap_or(10.0 * power)
}
