//! A round's answers on their way to the teacher, small enough for a QR code. The types with `V1`
//! in their names are the format, and may not change.

use serde::{Deserialize, Serialize};

use super::codec::{Format, Unreadable};
use super::{convert, v1};
use crate::game::log::Entry;
use crate::game::player::{Picture, Player};

/// All that puzzles and answers are written with.
const LETTERS: &[u8] = b"ABCDEFGHIJgor.-xnpe0123456789";
const LETTERS_A_WORD: usize = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub player: u64,
    pub picture: Picture,
    pub nickname: String,
    pub lesson_title: String,
    pub log: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct HandInV1 {
    player: u64,
    animal: u8,
    colour: u8,
    nickname: String,
    lesson_title: String,
    answers: Vec<AnswerV1>,
}

#[derive(Serialize, Deserialize)]
struct AnswerV1 {
    /// The id, the date and the lesson, each less that of the answer before, wrapping.
    steps: [u64; 3],
    /// The puzzle, an `x` and the answer, in words of 11 digits in base 30, the first digit lowest.
    text: Vec<u64>,
    /// Skill, outcome and estimator, as in [`v1::Entry`], and the coins.
    small: [u8; 4],
    /// The difficulty, the rating before and after, and its deviation, in thousandths of a logit.
    logits: [i32; 4],
    limit_ms: u32,
    effort: v1::Effort,
}

impl HandIn {
    pub const FORMAT: Format = Format("PETALOGIC-HANDIN");

    /// The code goes after the `#`, which a browser never sends to the server.
    pub fn link(desk: &str, code: &str) -> String {
        format!("{desk}#/teacher/class?hand-in={code}")
    }

    pub fn new(player: &Player, lesson_title: &str, log: &[Entry]) -> Self {
        Self {
            player: player.id,
            picture: player.picture,
            nickname: player.nickname.trim().to_owned(),
            lesson_title: lesson_title.to_owned(),
            log: log.to_vec(),
        }
    }

    pub fn write(&self) -> String {
        let (mut answers, mut last) = (Vec::new(), [0; 3]);
        for entry in &self.log {
            let saved = convert::write_entry(entry);
            let now = [saved.id, saved.date_ms, saved.lesson.into()];
            let logits =
                [saved.difficulty, saved.rating_before, saved.rating_after, saved.deviation];
            answers.push(AnswerV1 {
                steps: [0, 1, 2].map(|part| now[part].wrapping_sub(last[part])),
                text: packed(&format!("{}x{}", saved.puzzle, saved.given)),
                small: [saved.skill, saved.outcome, saved.estimator, saved.coins as u8],
                // Rounding down keeps a difficulty in its level.
                logits: logits.map(|logits| (1000.0 * logits + 1e-6).floor() as i32),
                limit_ms: saved.limit_ms,
                effort: saved.effort,
            });
            last = now;
        }
        Self::FORMAT.encode(&HandInV1 {
            player: self.player,
            animal: self.picture.animal,
            colour: self.picture.colour,
            nickname: self.nickname.clone(),
            lesson_title: self.lesson_title.clone(),
            answers,
        })
    }

    pub fn read(code: &str) -> Result<Self, Unreadable> {
        let saved: HandInV1 = Self::FORMAT.decode(code)?;
        let mut now = [0u64; 3];
        let entry = |answer: AnswerV1| {
            now = [0, 1, 2].map(|part| now[part].wrapping_add(answer.steps[part]));
            let text = unpacked(&answer.text);
            let (puzzle, given) = text.rsplit_once('x')?;
            let [skill, outcome, estimator, coins] = answer.small;
            let [difficulty, rating_before, rating_after, deviation] =
                answer.logits.map(|thousandths| f64::from(thousandths) / 1000.0);
            convert::read_entry(v1::Entry {
                id: now[0],
                date_ms: now[1],
                lesson: now[2] as u32,
                puzzle: puzzle.to_owned(),
                difficulty,
                skill,
                given: given.to_owned(),
                outcome,
                coins: coins as i8,
                limit_ms: answer.limit_ms,
                effort: answer.effort,
                estimator,
                rating_before,
                rating_after,
                deviation,
            })
        };
        let log = saved.answers.into_iter().map(entry).collect::<Option<_>>();
        let picture = Picture::wrapping(saved.animal, saved.colour);
        let mut player = Player::new(saved.player, picture);
        player.rename(&saved.nickname);
        Ok(Self {
            log: log.ok_or(Unreadable::Damaged)?,
            ..Self::new(&player, &saved.lesson_title, &[])
        })
    }
}

const BASE: u64 = LETTERS.len() as u64 + 1;

fn packed(text: &str) -> Vec<u64> {
    let digit =
        |letter: &u8| LETTERS.iter().position(|known| known == letter).map_or(0, |at| at + 1);
    let word = |letters: &[u8]| {
        letters.iter().rev().fold(0, |word, letter| word * BASE + digit(letter) as u64)
    };
    text.as_bytes().chunks(LETTERS_A_WORD).map(word).collect()
}

fn unpacked(words: &[u64]) -> String {
    let digits = words.iter().flat_map(|&word| {
        std::iter::successors(Some(word), |word| Some(word / BASE)).take_while(|&word| word > 0)
    });
    let letter = |word| LETTERS.get(((word % BASE) as usize).checked_sub(1)?).copied();
    digits.filter_map(letter).map(char::from).collect()
}
