//! A player's level after each answer, as a line.

use std::fmt::Write;

const LEFT: usize = 24;
const WIDTH: usize = 280;
const TOP: usize = 10;
const HEIGHT: usize = 110;

/// The scale ends a little above the player's best, so that a beginner sees growth too.
pub fn svg(levels: &[u8]) -> String {
    let top_level = usize::from(levels.iter().copied().max().unwrap_or(1)).next_multiple_of(10);
    let y = |level: usize| TOP + HEIGHT - level * HEIGHT / top_level;
    let mut svg =
        format!("<svg class=\"chart\" viewBox=\"0 0 {} {}\">", LEFT + WIDTH + 14, HEIGHT + 2 * TOP);
    for level in [1, top_level / 2, top_level] {
        let _ = write!(
            svg,
            "<path class=\"grid\" d=\"M{LEFT} {0}h{WIDTH}\"/><text y=\"{1}\">{level}</text>",
            y(level),
            y(level) + 4
        );
    }
    svg.push_str("<polyline class=\"line\" points=\"");
    let last = levels.len().saturating_sub(1).max(1);
    let mut end = TOP;
    // At most one point a pixel, the last always among them.
    for point in 0..=last.min(WIDTH) {
        end = y(levels.get(point * last / last.min(WIDTH)).copied().unwrap_or(1).into());
        let _ = write!(svg, "{},{end} ", LEFT + point * WIDTH / last.min(WIDTH));
    }
    let _ = write!(
        svg,
        "\"/><use href=\"#bee\" x=\"{}\" y=\"{}\" width=\"22\" height=\"22\"/></svg>",
        LEFT + WIDTH - 11,
        end - TOP
    );
    svg
}
