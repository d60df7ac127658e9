//! Feedback as `gor`, `go`, `1A1B`, `1,1` or `BW`.

use super::gaps::is_gap;
use super::slip::ClueSlip;
use crate::engine::{Board, ClueError, Feedback, Rule};

/// Our colours, the A of `1A2B`, the pegs, and cows. B is a black peg, a bull, or the B of `1A2B`.
const LETTERS: &str = "gorabwc";

/// Each letter's count, and the numbers that stand by themselves.
#[derive(Default)]
struct Tally {
    letters: [Option<usize>; LETTERS.len()],
    has_counted_letters: bool,
    numbers: Vec<usize>,
}

/// Where another clue has the A of `1A2B`, a B need not be a black peg.
pub fn read(text: &str, board: Board, beside_a: bool) -> Result<Feedback, ClueSlip> {
    const N: Option<usize> = None;
    let Tally { letters, has_counted_letters, numbers } =
        tally(text).ok_or(ClueSlip::NoFeedback)?;
    let (places, has_orange) = (board.places(), board.rule() != Rule::Exact);
    let dots = |green: usize, orange: usize| match green + orange {
        found if found > places => Err(ClueSlip::TooManyHits { found, places }),
        _ if orange > 0 && !has_orange => Err(ClueSlip::Clue(ClueError::OrangeUnderExactRule)),
        _ => Ok(board.dots(green as u8, orange as u8)),
    };
    let with_reds = |green: usize, orange: usize, red: usize| match green + orange + red {
        found if found == places => dots(green, orange),
        found => Err(ClueSlip::Clue(ClueError::DotCount { found, places })),
    };
    let either = |one: Feedback, other: Feedback| {
        if one == other { Ok(one) } else { Err(ClueSlip::TwoMeanings(one, other)) }
    };
    let of_some_colour =
        |count| either(dots(count, 0)?, if has_orange { dots(0, count)? } else { dots(count, 0)? });
    let zero = Option::unwrap_or_default;
    match (letters, &numbers[..]) {
        ([N, N, N, N, N, N, N], &[count]) if count <= places => of_some_colour(count),
        ([N, N, N, N, N, N, N], &[green, orange]) => dots(green, orange),
        ([N, N, N, N, N, N, N], &[green, orange, red]) => with_reds(green, orange, red),
        (_, [_, ..]) => Err(ClueSlip::NoFeedback),
        // Our red dot is a miss, and the board game's red peg a hit.
        ([N, N, Some(red), N, N, N, N], _) if red < places => either(dots(0, 0)?, dots(red, 0)?),
        ([N, N, Some(red), N, N, Some(white), N], _) if red + white == places => {
            either(dots(0, white)?, dots(red, white)?)
        }
        ([N, N, Some(red), N, N, Some(white), N], _) => dots(red, white),
        ([green, orange, Some(red), N, N, N, N], _) => with_reds(zero(green), zero(orange), red),
        ([green, orange, N, N, N, N, N], _) => dots(zero(green), zero(orange)),
        ([N, N, N, Some(a), b, N, N], _) if has_counted_letters => dots(a, zero(b)),
        ([N, N, N, N, Some(b), N, N], _) if has_counted_letters || beside_a => of_some_colour(b),
        ([N, N, N, N, b, other, N] | [N, N, N, N, b, N, other], _) => dots(zero(b), zero(other)),
        _ => Err(ClueSlip::NoFeedback),
    }
}

/// Whether it could be feedback, on whatever board.
pub fn looks_like(text: &str) -> bool {
    let is_small = |tally: Tally| tally.numbers.iter().all(|&count| count <= Board::MAX_PLACES);
    !text.is_empty() && !text.contains('-') && tally(text).is_some_and(is_small)
}

fn tally(text: &str) -> Option<Tally> {
    let (mut tally, mut number) = (Tally::default(), None::<usize>);
    for sign in text.chars() {
        if let Some(digit) = sign.to_digit(10) {
            number = Some(10 * number.unwrap_or(0) + digit as usize).filter(|&it| it < 100);
            number?;
        } else if is_gap(sign) || "()[]>/+".contains(sign) {
            tally.numbers.extend(number.take());
        } else {
            let letter = LETTERS.find(sign.to_ascii_lowercase())?;
            tally.has_counted_letters |= number.is_some();
            *tally.letters[letter].get_or_insert(0) += number.take().unwrap_or(1);
        }
    }
    tally.numbers.extend(number);
    Some(tally)
}
