//! Reading and writing `2x3.AB-gr.AC-gr`. Reading forgives letter case, spaces, `×`, the dashes
//! that word processors substitute, and the order of the dots.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{
    Board, BoardError, Clue, ClueError, Code, CodeError, Feedback, Kind, Problem, ProblemError,
    Puzzle, PuzzleError, Rule,
};

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}')
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text: String = visible(text).map(|c| c.to_ascii_lowercase()).collect();
        let (places, rest) = leading_number(&text)?;
        let rest = rest.strip_prefix(['x', '×']).ok_or(BoardError::Notation)?;
        let (kinds, suffix) = leading_number(rest)?;
        let (repeats, rule) = match suffix.strip_prefix('n') {
            Some(rule) => (false, rule),
            None => (true, suffix),
        };
        let rule = match rule {
            "" => Rule::Standard,
            "p" => Rule::Paper,
            "e" => Rule::Exact,
            _ => return Err(BoardError::Notation),
        };
        let board = Self::new(places, kinds)?.with_rule(rule);
        if repeats { Ok(board) } else { board.without_repeats() }
    }
}

/// A number too large to hold reads as the largest, so that it is refused as out of range.
fn leading_number(text: &str) -> Result<(usize, &str), BoardError> {
    let (digits, rest) = text
        .split_at_checked(text.bytes().take_while(u8::is_ascii_digit).count())
        .unwrap_or_default();
    if digits.is_empty() {
        return Err(BoardError::Notation);
    }
    Ok((digits.parse().unwrap_or(usize::MAX), rest))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let repeats = if self.repeats() { "" } else { "n" };
        let rule = match self.rule() {
            Rule::Standard => "",
            Rule::Paper => "p",
            Rule::Exact => "e",
        };
        write!(f, "{}x{}{repeats}{rule}", self.places(), self.kind_count())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let kinds = visible(text).map(|c| Kind::from_letter(c).ok_or(CodeError::Letter(c)));
        Self::new(&kinds.collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|kind| f.write_char(kind.letter()))
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [('g', self.green), ('o', self.orange), ('r', self.red)]
            .into_iter()
            .try_for_each(|(dot, count)| (0..count).try_for_each(|_| f.write_char(dot)))
    }
}

impl FromStr for Clue {
    type Err = ClueError;

    fn from_str(text: &str) -> Result<Self, ClueError> {
        let (guess, dots) = text.split_once(['-', '–', '—', '−']).ok_or(ClueError::Notation)?;
        let guess: Code = guess.parse()?;
        let mut counts = [0usize; 3];
        for dot in visible(dots) {
            let colour = ['g', 'o', 'r'].iter().position(|c| c.eq_ignore_ascii_case(&dot));
            counts[colour.ok_or(ClueError::Dot(dot))?] += 1;
        }
        let found = counts.iter().sum();
        if found != guess.len() {
            return Err(ClueError::DotCount { found, places: guess.len() });
        }
        let [green, orange, red] = counts.map(|count| count as u8);
        Ok(Self { guess, feedback: Feedback { green, orange, red } })
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.guess, self.feedback)
    }
}

impl FromStr for Problem {
    type Err = ProblemError;

    fn from_str(text: &str) -> Result<Self, ProblemError> {
        let mut parts = text.split('.');
        let board = parts.next().unwrap_or_default().parse()?;
        let count = parts.clone().count();
        if count > Self::MAX_CLUES {
            return Err(ProblemError::TooManyClues(count));
        }
        let clues = (1..).zip(parts).map(|(number, clue)| {
            clue.parse().map_err(|cause| ProblemError::Clue { number, cause })
        });
        Self::new(board, clues.collect::<Result<_, _>>()?)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.board())?;
        self.clues().iter().try_for_each(|clue| write!(f, ".{clue}"))
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::new(text.parse()?)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Problem::fmt(self, f)
    }
}
