//! What a teacher is told about a puzzle while writing it.

use std::collections::HashMap;

use crate::engine::clashing::Clashing;
use crate::engine::typed::{self, Mistyped, Slip, Typed};
use crate::engine::{
    Board, BoardError, Clue, Code, Feedback, Kind, Problem, Puzzle, Rule, Seed, Solutions,
};
use crate::game::wording;
use crate::text::{Language, pages};

/// Answers and guesses that are weighed for an offered clue.
const ANSWERS_WEIGHED: usize = 1500;
const GUESSES_WEIGHED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    NoAnswer(Clashing),
    One(Puzzle),
    Several { count: u64, examples: Vec<Code> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub verdict: Verdict,
    /// Clues of which any one can go without letting another code in.
    pub spare: Vec<usize>,
    /// The clue that leaves the fewest answers, and how many it leaves.
    pub offer: Option<(Clue, u64)>,
}

/// For a board of at most [`Puzzle::MAX_PLACES`] places.
pub fn analyse(problem: &Problem) -> Analysis {
    let count = answer_count(problem);
    let verdict = match Puzzle::new(problem.clone()) {
        Ok(puzzle) => Verdict::One(puzzle),
        Err(_) if count == 0 => Verdict::NoAnswer(problem.clashing(&|| false)),
        Err(_) => Verdict::Several { count, examples: problem.first_answers(4) },
    };
    let all = 0..problem.clues().len();
    let is_spare = |&index: &usize| {
        let others: Vec<_> = all.clone().filter(|&other| other != index).collect();
        count > 0 && answer_count(&problem.with_only(&others)) == count
    };
    let offer = (count > 1).then(|| offer(problem)).flatten();
    Analysis { verdict, spare: all.clone().filter(is_spare).collect(), offer }
}

fn answer_count(problem: &Problem) -> u64 {
    match problem.count() {
        Solutions::One(_) => 1,
        Solutions::Several(count) => count,
        _ => 0,
    }
}

/// Never all green, and under the standard rule one that the paper's rule agrees with.
fn offer(problem: &Problem) -> Option<(Clue, u64)> {
    let board = problem.board();
    let answers = problem.first_answers(ANSWERS_WEIGHED);
    let mut random = Seed(0).random(problem.clues().len() as u64);
    let drawn = (0..GUESSES_WEIGHED).map(|_| board.random_code(&mut random));
    let mut best: Option<((usize, u8), Clue)> = None;
    for guess in drawn.chain(answers.iter().copied().take(GUESSES_WEIGHED / 4)) {
        let mut classes: HashMap<Feedback, (usize, Code)> = HashMap::new();
        for &answer in answers.iter().filter(|&&answer| answer != guess) {
            classes.entry(board.rule().score(guess, answer)).or_insert((0, answer)).0 += 1;
        }
        for (feedback, (size, answer)) in classes {
            let clue = Clue { guess, feedback };
            let is_fair = board.rule() != Rule::Standard || clue.fits(Rule::Paper, answer);
            // Fewer greens give less away. The oranges only settle the order among equals.
            let rank = (size, 8 * feedback.green + feedback.orange);
            if is_fair && best.is_none_or(|(known, _)| rank < known) {
                best = Some((rank, clue));
            }
        }
    }
    let (_, clue) = best?;
    Some((clue, answer_count(&problem.with_clue(clue)?)))
}

/// The problem with offered clues added until it has one answer.
pub fn completed(mut problem: Problem) -> Problem {
    while answer_count(&problem) > 1
        && let Some(longer) = offer(&problem).and_then(|(clue, _)| problem.with_clue(clue))
    {
        problem = longer;
    }
    problem
}

/// An error is in words.
pub fn read(language: Language, text: &str, most_places: usize) -> Result<Typed, String> {
    let too_wide = || pages::most_places(language, most_places);
    match typed::problem(text) {
        Ok(typed) if typed.read.board().places() <= most_places => Ok(typed),
        Ok(_) | Err(Mistyped { slip: Slip::Board(_, BoardError::Places), .. }) => Err(too_wide()),
        Err(error) => Err(wording::mistyped(language, &error)),
    }
}

/// The list with the item at `index` replaced, or with None taken out.
pub fn replaced<T: Clone>(items: &[T], index: usize, item: Option<T>) -> Vec<T> {
    [&items[..index], item.as_slice(), &items[index + 1..]].concat()
}

/// Without repeats, a flower that stands elsewhere changes places with the one here.
pub fn with_flower(board: Board, code: Code, place: usize, kind: Kind) -> Code {
    let mut changed = code;
    if let Some(other) = code.iter().position(|&known| known == kind).filter(|_| !board.repeats()) {
        changed.set(other, code[place]);
    }
    changed.set(place, kind);
    changed
}

/// The same clues on another board, changed as little as that needs.
pub fn moved_to(problem: &Problem, board: Board) -> Problem {
    let moved = |clue: &Clue| {
        let mut kinds = Vec::new();
        for place in 0..board.places() {
            let allowed = |kind: &_| {
                board.kinds().any(|known| known == *kind)
                    && (board.repeats() || !kinds.contains(kind))
            };
            let kept = clue.guess.get(place).copied().filter(allowed);
            kinds.push(kept.or_else(|| board.kinds().find(allowed))?);
        }
        let Feedback { green, orange, .. } = clue.feedback;
        Some(Clue { guess: Code::new(&kinds).ok()?, feedback: board.dots(green, orange) })
    };
    let clues = problem.clues().iter().filter_map(moved).collect();
    Problem::new(board, clues).unwrap_or_else(|_| problem.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(text: &str) -> Analysis {
        analyse(&typed::problem(text).unwrap().read)
    }

    #[test]
    fn the_lock_riddle_has_one_answer_and_two_spare_clues() {
        let analysis = of("3x10n.682-grr.614-orr.206-oor.738-rrr.780-orr");
        assert!(
            matches!(&analysis.verdict, Verdict::One(lock) if lock.answer().to_string() == "JDB")
        );
        assert_eq!((analysis.spare, analysis.offer), (vec![3, 4], None));
    }

    #[test]
    fn the_fewest_clashing_clues_are_named() {
        let Verdict::NoAnswer(found) = of("2x3.AA-rr.BB-rr.CC-rr.AB-oo").verdict else { panic!() };
        assert_eq!((found.clues.len(), found.smallest), (2, true));
        let Verdict::NoAnswer(found) = of("2x3.AA-rr.BB-rr.CC-rr").verdict else { panic!() };
        assert_eq!(found.clues, [0, 1, 2]);
    }

    #[test]
    fn offered_clues_end_in_one_answer_without_giving_it_away() {
        assert_eq!(of("2x3.AB-gr").offer.unwrap().1, 1);
        for board in ["1x2", "1x10", "3x4", "4x6p", "4x4ne", "6x10", "6x10e"] {
            let puzzle = Puzzle::new(completed(board.parse().unwrap())).unwrap();
            assert!(puzzle.clues().iter().all(|clue| clue.guess != puzzle.answer()), "{puzzle}");
        }
    }

    #[test]
    fn a_flower_that_may_not_repeat_changes_places() {
        let put = |board: &str| {
            with_flower(board.parse().unwrap(), "ABC".parse().unwrap(), 2, Kind::FIRST)
        };
        assert_eq!([put("3x4").to_string(), put("3x4n").to_string()], ["ABA", "CBA"]);
    }

    #[test]
    fn a_board_past_the_limit_is_refused() {
        let read = |text| read(Language::ENGLISH, text, 2).map(|typed| typed.read.to_string());
        assert_eq!(read("2x3.12-oo").unwrap(), "2x3.AB-oo");
        assert_eq!(
            ["3x3", "17x3"].map(read),
            [(); 2].map(|()| Err("Here a board has 1 to 2 places.".into()))
        );
    }

    #[test]
    fn clues_follow_a_change_of_board() {
        let problem = "3x5.AEA-goo".parse().unwrap();
        let moved = |board: &str| moved_to(&problem, board.parse().unwrap()).to_string();
        assert_eq!(moved("4x4n"), "4x4n.ABCD-goor");
        assert_eq!(moved("2x5e"), "2x5e.AE-gr");
    }
}
