//! The signs that people put between the parts of a clue.

/// What stands between a code and its feedback, besides a space or a comma.
const SIGNS: [char; 8] = ['-', '–', '—', '−', ':', '=', '→', '|'];

pub fn is_gap(sign: char) -> bool {
    SIGNS.contains(&sign) || ",;\"".contains(sign) || sign.is_whitespace()
}
