//! A die's face, as SVG.

/// Pips on a grid of three by three, a bit for each. Past nine a die shows its number.
const PIPS: [u16; 9] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777];

pub fn svg(face: usize) -> String {
    let pip = |spot: u16| {
        format!("<circle cx=\"{}\" cy=\"{}\" r=\"3.6\"/>", 10 + spot % 3 * 10, 10 + spot / 3 * 10)
    };
    let marks = match PIPS.get(face - 1) {
        Some(pips) => (0..9).filter(|spot| pips >> spot & 1 == 1).map(pip).collect(),
        None => format!("<text x=\"20\" y=\"27\">{face}</text>"),
    };
    format!(
        "<svg class=\"die\" viewBox=\"0 0 40 40\" aria-hidden=\"true\"><rect x=\"1\" y=\"1\" width=\"38\" height=\"38\" rx=\"7\"/>{marks}</svg>"
    )
}
