//! One grey for each pair of codes: black for the score 0, and white for the top score.

use super::score;
use crate::engine::strategy::packed::{GREEN, Packed, SCORES};
use crate::engine::{Board, Puzzle};

/// Row by row from the top. Guesses run from left to right and secrets from the bottom up, both in alphabetical order.
pub fn greys(board: Board, progress: &dyn Fn(f64)) -> Vec<u8> {
    let top = score(board, board.dots(board.places() as u8, 0));
    let grey = |dots| ((255 * score(board, dots) + top / 2) / top) as u8;
    let of_packed: [u8; SCORES] = std::array::from_fn(|score| {
        let (green, hits) = (score as u8 / GREEN, score as u8 % GREEN);
        grey(board.dots(green, hits.saturating_sub(green)))
    });
    let codes: Vec<_> = board.codes().collect();
    let packed: Vec<_> = codes
        .iter()
        .filter(|code| code.len() <= Puzzle::MAX_PLACES)
        .copied()
        .map(Packed::new)
        .collect();
    let mut greys = Vec::with_capacity(codes.len().pow(2));
    for row in (0..codes.len()).rev() {
        match packed.get(row) {
            Some(secret) => greys
                .extend(packed.iter().map(|guess| of_packed[guess.score(board.rule(), secret)])),
            None => {
                greys.extend(codes.iter().map(|&guess| grey(board.rule().score(guess, codes[row]))))
            }
        }
        progress(1.0 - row as f64 / codes.len() as f64);
    }
    greys
}
