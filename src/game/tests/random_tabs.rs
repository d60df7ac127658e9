//! Two tabs and their store, under random events, reloads, clock changes and storage failures.

use std::collections::BTreeMap;

use super::device::Device;
use super::random_play::random_event;
use super::table::Table;
use crate::engine::Seed;
use crate::engine::seed::Random;
use crate::game::chapters::Chapter;
use crate::game::event::{Effect, Event};
use crate::game::save::HandIn;
use crate::game::{Scope, Screen};
use crate::store::Shelf;
use crate::store::tests::Fault;

const LINKS: [&str; 3] = ["count=3&seconds=5", "lesson=One&levels=1-4&count=2", "board=1x2"];

fn step(table: &mut Table, random: &mut Random) {
    let device = table.device.clone();
    table.wait([1, 50, 700, 700, 9000][random.below(5)]);
    match random.below(100) {
        0 => {
            let faults = [Fault::Blocked, Fault::Full, Fault::Aborting, Fault::Unconfirmed];
            device.large.fail_times(faults[random.below(4)], [1, 2, 40][random.below(3)]);
        }
        1 => {
            let faults = [Fault::Blocked, Fault::Full, Fault::Torn];
            device.quick.fail_times(faults[random.below(3)], [1, 2, 40][random.below(3)]);
        }
        // What neither shelf has taken goes with the page, which has said so.
        2 | 3 if !table.is_failing(Shelf::Quick) => _ = table.reload(),
        4 => table.date_shift_ms = random.below(1_000_000_000) as u64,
        5 if table.game.players.len() < 3 => _ = table.send(Event::AddPlayer),
        6 if !table.game.players.is_empty() => {
            let id = table.game.players[random.below(table.game.players.len())].id;
            table.send(Event::ChoosePlayer(id));
        }
        7 | 8 => _ = table.send(Event::Tend(random.below(3))),
        9 => {
            _ = table.send(
                [Event::Dig, Event::Open(Chapter::FIRST), Event::KnowIt][random.below(3)].clone(),
            )
        }
        10..=13 => _ = table.retry(),
        14..=19 => _ = table.hear(),
        20..=44 => _ = table.work(),
        45..=52 if table.game.accepts(&Event::Submit) => _ = table.answer_rightly(),
        53..=62 => {
            _ = table.send(Event::Start).send(Event::Resume).send(Event::Hidden(false)).next()
        }
        _ => _ = table.send(random_event(random)),
    }
}

#[test]
fn every_answer_shown_is_logged_once_under_its_child_and_is_in_the_next_hand_in() {
    let (mut total, mut children) = (0, 0);
    for seed in 0..60 {
        let mut random = Seed(seed).random(0);
        let device = Device::default();
        let mut tabs = [(); 2].map(|()| device.open(LINKS[random.below(LINKS.len())]));
        tabs.iter_mut().for_each(|table| table.is_slow = true);
        let mut shown = BTreeMap::<_, Vec<_>>::new();
        for _ in 0..1500 {
            let table = &mut tabs[random.below(2)];
            let child = table.game.player.id;
            step(table, &mut random);
            for effect in table.effects.drain(..) {
                if let Effect::Answered(reported_for, entry) = effect {
                    assert_eq!(reported_for, child, "seed {seed}");
                    shown.entry(child).or_default().push(entry);
                }
            }
        }
        device.quick.mend();
        device.large.mend();
        // The tabs are closed with their queues unfinished.
        for table in tabs.iter_mut().filter(|table| table.is_failing(Shelf::Quick)) {
            table.retry();
        }

        for (child, mut answers) in shown {
            answers.sort_by_key(|entry| (entry.order, entry.id));
            for link in LINKS {
                let mut table = device.open(link);
                table.send(Event::Go(Screen::Players)).send(Event::ChoosePlayer(child));
                assert_eq!(device.log(child), answers, "seed {seed}");
                let (hand_in, scope) = table.hand_in();
                let lesson = table.game.settings.lesson;
                let due =
                    answers.iter().filter(|at| scope == Scope::Everything || at.lesson == lesson);
                let arrived = HandIn::read(&hand_in.write()).unwrap();
                assert!(arrived.log.iter().map(|at| at.id).eq(due.map(|at| at.id)), "seed {seed}");

                let mut elsewhere = Device::numbered(1).open("");
                elsewhere.import(
                    &table.send(Event::Export { everyone: false }).game.exported.clone().unwrap(),
                );
                assert_eq!(elsewhere.game.player, table.game.player, "seed {seed}");
            }
            (total, children) = (total + answers.len(), children + 1);
        }
    }
    assert!(total > 3000 && children > 120, "{total} answers of {children} children");
}
