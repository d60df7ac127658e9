//! Where one puzzle of a list ends, and the next begins.

use super::dots;
use super::gaps::is_gap;

/// The text of one puzzle, with the number of its first line.
pub type Listed = (usize, String);

/// Takes a list a line at a time. A puzzle that has dots between its parts is whole. A board or a
/// clue by itself goes on in the next line, up to an empty one or another puzzle.
#[derive(Default)]
pub struct Gatherer {
    open: Option<Listed>,
}

impl Gatherer {
    /// Lines count from 1. One that starts with `#` is left out.
    pub fn all(text: &str) -> Vec<Listed> {
        let (mut gatherer, mut all) = (Self::default(), Vec::new());
        for (number, line) in (1..).zip(text.split('\n')) {
            all.append(&mut gatherer.take(number, line));
        }
        all.extend(gatherer.end());
        all
    }

    /// Gives the puzzles that this line finishes.
    pub fn take(&mut self, number: usize, line: &str) -> Vec<Listed> {
        let mut finished = Vec::new();
        if line.trim_start().starts_with('#') {
            return finished;
        }
        let pieces = pieces(line);
        if pieces.is_empty() {
            finished.extend(self.open.take_if(|(_, text)| text.contains('\n') || !is_board(text)));
        }
        for piece in pieces {
            match &mut self.open {
                _ if parts(piece).len() > 1 => {
                    finished.extend(self.open.take());
                    finished.push((number, piece.to_owned()));
                }
                Some((_, text)) if !is_board(piece) => text.extend(["\n", piece]),
                None if !is_board(piece) && !piece.contains(is_gap) => {
                    finished.push((number, piece.to_owned()))
                }
                _ => finished.extend(self.open.replace((number, piece.to_owned()))),
            }
        }
        finished
    }

    pub fn end(&mut self) -> Option<Listed> {
        self.open.take()
    }
}

/// What line ends, commas and semicolons keep apart. The comma of `318-1,0` does not.
pub(super) fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    for line in text.split(['\n', '\r']).map(without_number) {
        let mut start = 0;
        for (at, _) in line.match_indices([',', ';']) {
            let next = bare(&line[at + 1..]).split([',', ';', '.', ' ']).next();
            if !dots::looks_like(bare(next.unwrap_or_default())) || starts_a_clue(&line[at + 1..]) {
                pieces.push(bare(&line[start..at]));
                start = at + 1;
            }
        }
        pieces.push(bare(&line[start..]));
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// The board and the clues. Dots are between them, or spaces if each clue has its hyphen.
pub(super) fn parts(piece: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for part in piece.split('.').map(bare).filter(|part| !part.is_empty()) {
        let words = part.split(' ').map(bare);
        let stands_alone = |word: &str| is_board(word) || word.trim_matches('-').contains('-');
        if words.clone().all(stands_alone) { parts.extend(words) } else { parts.push(part) }
    }
    parts
}

pub(super) fn is_board(part: &str) -> bool {
    let rest = part.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let after = rest.trim_start().strip_prefix(['x', 'X', '×']);
    rest.len() < part.len() && after.is_some_and(|after| after.contains(char::is_numeric))
}

/// `AB gr` does, although `AB` alone looks like feedback.
fn starts_a_clue(text: &str) -> bool {
    let mut words = bare(text).split([',', ';', '.']).next().unwrap_or_default().split(' ');
    words.next().is_some_and(|first| first.len() > 1)
        && words.next().is_some_and(|it| !it.contains('-'))
}

fn bare(text: &str) -> &str {
    text.trim_matches(|sign: char| sign.is_whitespace() || "\"\u{feff}•:".contains(sign))
}

/// Without the `1.` or `1)` of a numbered list.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start().trim_start_matches(|sign: char| sign.is_ascii_digit());
    let after =
        rest.strip_prefix(['.', ')', '-', '*']).filter(|after| after.starts_with([' ', '\t']));
    let is_bullet = rest.len() == line.trim_start().len();
    after.filter(|_| is_bullet || rest.starts_with(['.', ')'])).unwrap_or(line)
}
