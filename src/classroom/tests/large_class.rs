//! What `tests/browser/benches/class.js` opens.

use super::teacher::{DAY_MS, Desk, NOW_MS, scan};
use crate::engine::Seed;
use crate::engine::rating::draw_score;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::log::Entry;
use crate::game::save::HandIn;
use crate::game::tests::device::Device;

const PLAYED: usize = 400;
const IN_A_HAND_IN: usize = 50;

/// A simulated child's adaptive play.
fn played(desk: &Desk, index: u64) -> HandIn {
    let mut random = Seed(index).random(0);
    let ability = 2.0 + 2.0 * random.normal();
    let mut table = scan(&Device::numbered(index), &desk.card(&format!("Pupil {index}")), 1);
    for _ in 0..PLAYED {
        if table.game.screen != Screen::Play {
            table.wait(1000).send(Event::Start);
        }
        let score = draw_score(ability - table.turn().difficulty, random.fraction());
        let limit_ms = f64::from(table.turn().limit_ms.unwrap_or(40_000));
        table.wait((0.95 * (1.0 - score.abs()) * limit_ms) as u64);
        if score > 0.0 { table.answer_rightly() } else { table.answer_wrongly() }.next();
    }
    table.hand_in().0
}

#[test]
#[ignore = "writes the files for a benchmark"]
fn write_large_classes() {
    let desk = Desk::with(&(1..=30).map(|index| format!("Pupil {index}\n")).collect::<String>());
    let all: Vec<_> = (1..=30).map(|index| played(&desk, index)).collect();
    for count in [2000, 20_000] {
        let mut backup = desk.classes.backup();
        for work in &all {
            let dated = |(order, entry): (u64, &Entry)| {
                let date_ms = NOW_MS - 300 * DAY_MS + 270 * DAY_MS * order / count;
                Entry { id: entry.id + (order << 20), order, date_ms, ..entry.clone() }
            };
            let log: Vec<_> = (1..=count).zip(work.log.iter().cycle()).map(dated).collect();
            for part in log.chunks(IN_A_HAND_IN) {
                backup += &(HandIn { log: part.to_vec(), ..work.clone() }.write() + "\n");
            }
        }
        assert_eq!(backup.lines().count(), 31 + 30 * count as usize / IN_A_HAND_IN);
        let folder = std::env::var("LARGE_CLASSES").unwrap();
        std::fs::write(format!("{folder}/{count}.txt"), backup).unwrap();
    }
}
