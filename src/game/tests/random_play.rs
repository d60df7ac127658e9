use std::collections::HashSet;

use super::device::Device;
use super::table::Table;
use crate::engine::seed::Random;
use crate::engine::{Kind, Seed};
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::marks::Mark;
use crate::game::pencil::Pencil;
use crate::game::preferences::{Preference, Timer};
use crate::game::row::Edit;

pub fn random_event(random: &mut Random) -> Event {
    let kind = Kind::new(random.below(4)).unwrap();
    let place = random.below(7);
    let screens = [
        Screen::Home,
        Screen::Options,
        Screen::Garden,
        Screen::Progress(0),
        Screen::HandIn,
        Screen::Summary,
    ];
    let edits = [
        Edit::Put(place, kind),
        Edit::Swap(place, 1),
        Edit::Empty(place),
        Edit::Type(kind),
        Edit::Backspace,
        Edit::Left,
        Edit::Right,
        Edit::NextKind,
    ];
    match random.below(30) {
        0..=5 => Event::Edit(Edit::Append(kind)),
        6..=9 => Event::Submit,
        10..=12 => Event::Next,
        13 | 14 => Event::Start,
        15 | 16 => Event::Resume,
        17 => Event::Edit(edits[random.below(edits.len())]),
        18 => {
            let pencil = [Pencil::Place(place), Pencil::In, Pencil::Out][random.below(3)];
            Event::Mark([Mark::Open(pencil), Mark::Toggle(kind)][random.below(2)])
        }
        19 => {
            if random.below(3) == 0 {
                Event::Choose(kind)
            } else {
                Event::Hint
            }
        }
        20 => Event::Skip,
        21 => Event::Why(random.below(3) as isize - 1),
        22 => Event::Pause,
        23 => Event::Hidden(random.below(4) == 0),
        24 => Event::Go(screens[random.below(screens.len())]),
        25 => Event::Prefer(Preference::Timer(Timer::ALL[random.below(3)])),
        26 => Event::Tutorial(place > 3),
        27 => Event::ReviewPast(place),
        28 => [Event::CloseGuide, Event::KnowIt, Event::Back][random.below(3)].clone(),
        _ => Event::Wake,
    }
}

/// A turn is known by its round and its place in that round.
fn turn_of(table: &Table) -> Option<(u64, usize)> {
    table.game.round.as_ref().map(|round| (round.id, round.position()))
}

#[test]
fn under_random_events_and_reloads_the_score_is_the_logs_sum_and_no_puzzle_is_scored_twice() {
    let links = [
        "",
        "count=3&seconds=5",
        "puzzle=2x3.AB-oo,3x3n.ABC-ooo.BCA-ooo",
        "levels=3-9&count=2&hints=off",
        "chapter=comparing",
    ];
    let mut total = 0;
    for seed in 0..60 {
        let mut random = Seed(seed).random(0);
        let device = Device::default();
        let link = links[seed as usize % links.len()];
        let mut table = device.open(link);
        let mut scored = HashSet::new();
        let mut answers = Vec::new();
        for _ in 0..600 {
            if random.below(60) == 0 {
                table.reload();
            }
            let (turn, before) = (turn_of(&table), table.logged().len());
            table.wait([1, 50, 700, 700, 9000][random.below(5)]).send(random_event(&mut random));
            for &entry in &table.logged()[before..] {
                assert!(scored.insert(turn.unwrap()), "seed {seed}");
                answers.push((turn.unwrap().0, entry.clone()));
            }
            if let Some(round) = &table.game.round {
                let of_round = answers.iter().filter(|(id, _)| *id == round.id);
                assert_eq!(
                    round.totals().score,
                    of_round.map(|(_, entry)| entry.coins).sum::<i32>(),
                    "seed {seed}"
                );
                assert!(round.log.len() <= round.length);
            }
        }
        total += answers.len();
        assert!(
            device.log(table.game.player.id).iter().eq(answers.iter().map(|(_, entry)| entry)),
            "seed {seed}"
        );
    }
    assert!(total > 500, "{total}");
}
