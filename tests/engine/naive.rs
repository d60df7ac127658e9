//! The rules as a person would apply them, on plain text. Slow, and apart from the engine.

use petalogic::engine::{Board, Clue, Rule};

pub fn score(rule: Rule, guess: &str, secret: &str) -> String {
    let pairs = || guess.chars().zip(secret.chars());
    let mut dots: String = pairs().filter(|(g, s)| g == s).map(|_| 'g').collect();
    let (guessed, mut hidden): (Vec<char>, Vec<char>) = pairs().filter(|(g, s)| g != s).unzip();
    for flower in guessed {
        match (rule, hidden.iter().position(|&other| other == flower)) {
            (Rule::Standard, Some(partner)) => {
                hidden.remove(partner);
                dots.push('o');
            }
            (Rule::Paper, Some(_)) => dots.push('o'),
            _ => {}
        }
    }
    format!("{dots:r<width$}", width = guess.len())
}

pub fn codes(board: Board) -> Vec<String> {
    let letters = &"ABCDEFGHIJ"[..board.kind_count()];
    (0..board.places()).fold(vec![String::new()], |starts, _| {
        let longer = |start: &String| -> Vec<String> {
            let allowed = letters.chars().filter(|&c| board.repeats() || !start.contains(c));
            allowed.map(|letter| format!("{start}{letter}")).collect()
        };
        starts.iter().flat_map(longer).collect()
    })
}

pub fn answers(board: Board, clues: &[Clue]) -> Vec<String> {
    let mut left = codes(board);
    for clue in clues {
        let guess = clue.guess.to_string();
        let dots = clue.feedback.to_string();
        left.retain(|code| score(board.rule(), &guess, code) == dots);
    }
    left
}
