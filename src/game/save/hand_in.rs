//! Answers on their way to the teacher.

use super::convert;
use crate::game::log::Entry;
use crate::game::player::{MAX_NICKNAME_CHARS, Picture, Player};
use crate::store::formats::{hand_in as packed, progress as saved};
use crate::store::{Format, Unreadable};
use crate::text::one_line;

/// All that puzzles and answers are written with.
const LETTERS: &[u8] = b"ABCDEFGHIJgor.-xnpe0123456789";
const LETTERS_A_WORD: usize = 11;
/// Mail programs and messengers cut longer links.
const LONGEST_IN_A_LINK: usize = 8000;

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub player: u64,
    pub picture: Picture,
    pub nickname: String,
    /// Whether the name was typed for this hand-in, and so is not the player's nickname.
    pub is_signed: bool,
    pub lesson_title: String,
    pub log: Vec<Entry>,
}

impl HandIn {
    /// The code goes after the `#`, which a browser never sends to the server. None if the link
    /// would be too long to send.
    pub fn link(desk: &str, code: &str) -> Option<String> {
        (code.len() <= LONGEST_IN_A_LINK).then(|| format!("{desk}#/teacher/class?hand-in={code}"))
    }

    pub fn new(player: &Player, lesson_title: &str, log: &[Entry]) -> Self {
        Self {
            player: player.id,
            picture: player.picture,
            nickname: player.nickname.trim().to_owned(),
            is_signed: false,
            lesson_title: lesson_title.to_owned(),
            log: log.to_vec(),
        }
    }

    pub fn signed(self, name: &str) -> Self {
        let name = name.trim();
        if name.is_empty() || name == self.nickname {
            return self;
        }
        Self { nickname: name.to_owned(), is_signed: true, ..self }
    }

    pub fn write(&self) -> String {
        let (mut answers, mut order_steps, mut last) = (Vec::new(), Vec::new(), [0; 4]);
        let mut on_path = Vec::new();
        for (index, entry) in (0..).zip(&self.log) {
            on_path.extend(entry.on_path.map(|at| (index, at.chapter.name().to_owned(), at.stars)));
            let now = [entry.id, entry.date_ms, entry.lesson.into(), entry.order];
            let [steps @ .., order_step] = [0, 1, 2, 3].map(|at| now[at].wrapping_sub(last[at]));
            answers.push(pack_answer(convert::write_answer(entry), steps));
            order_steps.push(order_step);
            last = now;
        }
        let Picture { animal, colour } = self.picture;
        let work = packed::Work {
            player: self.player,
            looks: saved::Looks { animal, colour, nickname: self.nickname.clone() },
            lesson_title: self.lesson_title.clone(),
            answers,
        };
        packed::HandIn { work, is_signed: self.is_signed, order_steps, on_path }.encode_as_oldest()
    }

    pub fn read(code: &str) -> Result<Self, Unreadable> {
        let packed::HandIn { work, is_signed, order_steps, on_path } = Format::decode(code)?;
        let mut now = [0u64; 4];
        let entry = |(answer, order_step): (packed::Answer, u64)| {
            let [id, date_ms, lesson] = answer.steps;
            let steps = [id, date_ms, lesson, order_step];
            now = [0, 1, 2, 3].map(|at| now[at].wrapping_add(steps[at]));
            let [id, date_ms, lesson, order] = now;
            let deed = saved::Deed::Answer(unpack_answer(answer, lesson as u32)?);
            convert::read_entry(saved::Entry { id, order, date_ms, deed })
        };
        let order_steps = order_steps.into_iter().chain(std::iter::repeat(0));
        let log = work.answers.into_iter().zip(order_steps).map(entry).collect::<Option<Vec<_>>>();
        let mut log = log.ok_or(Unreadable::Damaged)?;
        for (index, chapter, stars) in on_path {
            let entry = log.get_mut(index as usize).ok_or(Unreadable::Damaged)?;
            entry.on_path = convert::read_on_path(&chapter, stars);
        }
        Ok(Self {
            player: work.player,
            picture: Picture::wrapping(work.looks.animal, work.looks.colour),
            nickname: one_line(&work.looks.nickname, MAX_NICKNAME_CHARS).trim().to_owned(),
            is_signed,
            lesson_title: work.lesson_title,
            log,
        })
    }
}

fn pack_answer(answer: saved::Answer, steps: [u64; 3]) -> packed::Answer {
    let logits = [answer.difficulty, answer.rating_before, answer.rating_after, answer.deviation];
    packed::Answer {
        steps,
        text: pack(&format!("{}x{}", answer.puzzle, answer.given)),
        small: [answer.skill, answer.outcome, answer.estimator, answer.coins as u8],
        // Rounding down keeps a difficulty in its level.
        logits: logits.map(|logits| (1000.0 * logits + 1e-6).floor() as i32),
        limit_ms: answer.limit_ms,
        effort: answer.effort,
    }
}

fn unpack_answer(answer: packed::Answer, lesson: u32) -> Option<saved::Answer> {
    let text = unpack(&answer.text);
    let (puzzle, given) = text.rsplit_once('x')?;
    let [skill, outcome, estimator, coins] = answer.small;
    let [difficulty, rating_before, rating_after, deviation] =
        answer.logits.map(|thousandths| f64::from(thousandths) / 1000.0);
    Some(saved::Answer {
        lesson,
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
}

const BASE: u64 = LETTERS.len() as u64 + 1;

fn pack(text: &str) -> Vec<u64> {
    let digit =
        |letter: &u8| LETTERS.iter().position(|known| known == letter).map_or(0, |at| at + 1);
    let word = |letters: &[u8]| {
        letters.iter().rev().fold(0, |word, letter| word * BASE + digit(letter) as u64)
    };
    text.as_bytes().chunks(LETTERS_A_WORD).map(word).collect()
}

fn unpack(words: &[u64]) -> String {
    let digits = words.iter().flat_map(|&word| {
        std::iter::successors(Some(word), |word| Some(word / BASE)).take_while(|&word| word > 0)
    });
    let letter = |word| LETTERS.get(((word % BASE) as usize).checked_sub(1)?).copied();
    digits.filter_map(letter).map(char::from).collect()
}
