//! Simulated classes and pupils, as the JSON that a desk and a game send. For benchmarks and tests.

use std::rc::Rc;

use serde_json::{Value, json};

use crate::classroom::class::{Archive, Class, Editor};
use crate::classroom::school::mirror::Mirror;
use crate::classroom::school::ratings::first_bank;
use crate::engine::rating::draw_score;
use crate::engine::{Level, Puzzle, Seed};
use crate::game::answer::{Answer, Effort, Outcome};
use crate::game::coins;
use crate::game::log::Entry;
use crate::game::save::Backup;
use crate::store::Format;
use crate::store::formats::progress::Progress;
use crate::text::Language;

const FRESH_A_LEVEL: u64 = 8;
/// Where most children are.
const HIGHEST_LEVEL: u8 = 24;
const FIRST_DATE_MS: u64 = 1_790_000_000_000;
const ANSWERS_A_DAY: u64 = 40;

/// Answers to choose from: half of them to the bank's puzzles.
pub struct Repertoire(Vec<Entry>);

/// The edit that founds a class with this many pupils. Their ids are the class's, plus 1, 2 and so on.
pub fn class(id: u64, pupils: usize) -> Value {
    let (archive, class) = (Archive::default(), Class::new(id));
    let names: Vec<_> = (1..=pupils).map(|number| format!("Pupil {number}")).collect();
    let (mut editor, mut ids) = (Editor::new(&archive, &class, FIRST_DATE_MS), id + 1..);
    editor.add_names(&names, Vec::new(), || ids.next().unwrap_or(0));
    json!(Mirror::for_server(Language::ENGLISH, &editor.edit))
}

/// The ids of the entries in a progress code, each as often as it is there.
pub fn ids_in_progress(code: &str) -> Vec<u64> {
    let histories = Backup::read(code).map(|backup| backup.0).unwrap_or_default();
    histories.into_iter().flat_map(|history| history.log).map(|entry| entry.id).collect()
}

impl Default for Repertoire {
    fn default() -> Self {
        let is_usual = |puzzle: &Puzzle| puzzle.difficulty().level().number() <= HIGHEST_LEVEL;
        let fresh = Level::all()
            .flat_map(|level| (0..FRESH_A_LEVEL).map(move |at| level.puzzle(Seed(2), at)));
        let mut random = Seed(3).random(0);
        let answer = |puzzle: Puzzle| {
            let (score, limit) =
                (draw_score(0.85, random.fraction()), coins::usual_limit_ms(puzzle.board()));
            let effort = Effort {
                time_ms: ((1.0 - score.abs()) * f64::from(limit)) as u32,
                ..Effort::default()
            };
            let given = if score > 0.0 { puzzle.answer() } else { puzzle.clues()[0].guess };
            let (outcome, sign) =
                if given == puzzle.answer() { (Outcome::Right, 1) } else { (Outcome::Wrong, -1) };
            let (coins, difficulty) = (
                sign * coins::left(effort.time_ms, Some(limit)) as i32,
                puzzle.difficulty().logits(),
            );
            let answer = Answer {
                puzzle: Rc::new(puzzle),
                given: Some(given),
                outcome,
                coins,
                limit_ms: Some(limit),
                effort,
            };
            Entry::new(0, 0, 0, &answer, difficulty)
        };
        Self(first_bank().into_iter().chain(fresh).filter(is_usual).map(answer).collect())
    }
}

impl Repertoire {
    /// The record of this player's answer with this order, which is also its id.
    pub fn answer(&self, player: u64, order: u64) -> String {
        let chosen = self.0[Seed(player).random(order).below(self.0.len())].clone();
        let date_ms = FIRST_DATE_MS + order / ANSWERS_A_DAY * 86_400_000 + order * 1000;
        Progress::Entry((&Entry { id: order, order, date_ms, ..chosen }).into()).encode()
    }
}
