//! How fast the server answers: to pupils in a steady stream, and to a teacher.

use std::time::Duration;

use futures_util::future::join_all;
use futures_util::stream::{self, StreamExt};
use tokio::time::{Instant, sleep_until};

use crate::processes::{Kind, Server, Storage, megabytes, processor_seconds};
use crate::school::{CLASS_SIZE, Desk, Device, found};

const CLASSES: usize = 100;
/// A game asks for news this often, unless it has just sent an answer.
const EVERY: Duration = Duration::from_secs(3);
const TURNS: u32 = 10;
const LIVE_DESKS: usize = 10;
const LIVE_EVERY: Duration = Duration::from_millis(700);
/// These come to 2,220,000 answers.
const FULL_CLASSES: usize = 37;
const ANSWERS_A_FULL_PUPIL: u64 = 2000;
const ANSWERS_A_FILLING_LETTER: u64 = 20;
const AT_ONCE: usize = 64;

pub async fn on_an_empty_school(kind: Kind) {
    let storage = Storage::new(kind, false);
    let server = Server::start(&storage, 0);
    let (mut desks, mut devices) = found(&server, CLASSES).await;
    steady("an answer every 3 s", 1, &storage, &server, &mut desks, &mut devices).await;
    steady("an answer every 30 s", 10, &storage, &server, &mut desks, &mut devices).await;
}

pub async fn before_and_after_filling(kind: Kind) {
    let storage = Storage::new(kind, false);
    let server = Server::start(&storage, 0);
    let (mut desks, mut devices) = found(&server, CLASSES).await;
    flat_out("empty", &mut devices).await;
    steady("empty", 1, &storage, &server, &mut desks, &mut devices).await;

    let begun = Instant::now();
    for _ in 0..ANSWERS_A_FULL_PUPIL / ANSWERS_A_FILLING_LETTER {
        answer(&mut devices[..FULL_CLASSES * CLASS_SIZE], ANSWERS_A_FILLING_LETTER).await;
    }
    let answers: u64 = devices.iter().map(|device| device.acknowledged).sum();
    println!(
        "{answers} answers in {:.0?}, {} MB on the disk",
        begun.elapsed(),
        storage.megabytes()
    );
    let mut reports = Vec::new();
    for desk in &mut desks[..FULL_CLASSES] {
        let begun = Instant::now();
        desk.forget();
        desk.records().await;
        assert!(desk.look().await.unwrap().iter().all(|&entries| entries >= ANSWERS_A_FULL_PUPIL));
        reports.push(begun.elapsed());
    }
    println!("all of a class's answers reach its desk: {}", spread(reports));
    flat_out("full", &mut devices).await;
    steady("full", 1, &storage, &server, &mut desks, &mut devices).await;

    let (begun, mut backup) = (Instant::now(), storage.command("backup"));
    backup.arg(storage.path("backup"));
    let backup = tokio::task::spawn_blocking(move || (backup.output().unwrap(), begun.elapsed()));
    steady("during a backup", 1, &storage, &server, &mut desks, &mut devices).await;
    let (output, took) = backup.await.unwrap();
    println!(
        "the backup took {took:.0?}: {}",
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim()
    );
}

pub async fn across_two_processes(kind: Kind) {
    let storage = Storage::new(kind, false);
    let [one, other] = [(); 2].map(|()| Server::start(&storage, 0));
    let (mut desks, mut devices) = found(&one, 1).await;
    let (mut device, mut delays) = (devices.remove(0), Vec::new());
    device.client.port = other.port;
    for _ in 0..50 {
        let begun = Instant::now();
        answer(std::slice::from_mut(&mut device), 1).await;
        assert_eq!(desks[0].look().await.unwrap().iter().sum::<u64>(), device.answered);
        delays.push(begun.elapsed());
    }
    println!(
        "an answer to one process is in the desk's next look at the other: {}",
        spread(delays)
    );
}

async fn answer(devices: &mut [Device], count: u64) {
    let send = async |device: &mut Device| {
        device.answered += count;
        assert!(device.exchange().await);
    };
    stream::iter(devices).for_each_concurrent(AT_ONCE, send).await;
}

async fn flat_out(name: &str, devices: &mut [Device]) {
    let mut rates = Vec::new();
    for _ in 0..5 {
        let begun = Instant::now();
        answer(devices, 1).await;
        rates.push((devices.len() as f64 / begun.elapsed().as_secs_f64()) as u32);
    }
    rates.sort_unstable();
    println!("{name}, flat out: {rates:?} answers a second");
}

/// Every device sends a letter every 3 s, with an answer in one of each `turns_an_answer`. A wait
/// counts from when the letter was due, so a slow server cannot hide by holding its clients up.
async fn steady(
    name: &str,
    turns_an_answer: usize,
    storage: &Storage,
    server: &Server,
    desks: &mut [Desk],
    devices: &mut [Device],
) {
    let processor = || [processor_seconds(&[server.id()]), processor_seconds(&storage.processes())];
    for desk in &mut desks[..LIVE_DESKS] {
        desk.look().await;
    }
    let (count, begun, before) = (devices.len() as u32, Instant::now(), processor());
    let play = async |(number, device): (u32, &mut Device)| {
        let mut waits = Vec::new();
        for turn in 0..TURNS {
            let due = begun + EVERY * turn + EVERY * number / count;
            sleep_until(due).await;
            device.answered +=
                u64::from(((turn + number) as usize).is_multiple_of(turns_an_answer));
            waits.push(device.exchange().await.then(|| due.elapsed()));
        }
        waits
    };
    let watch = async |desk: &mut Desk| {
        while begun.elapsed() < EVERY * TURNS {
            desk.look().await;
            tokio::time::sleep(LIVE_EVERY).await;
        }
    };
    let playing =
        stream::iter((0..).zip(devices)).map(play).buffer_unordered(count as usize).concat();
    let (waits, _) = tokio::join!(playing, join_all(desks[..LIVE_DESKS].iter_mut().map(watch)));
    let (seconds, after) = (begun.elapsed().as_secs_f64(), processor());
    println!(
        "{name}: {count} pupils, {:.0} letters a second, {} failed, {}; server {:.2} cores, at most {} MB; PostgreSQL {:.2} cores, {} MB",
        waits.len() as f64 / seconds,
        waits.iter().filter(|wait| wait.is_none()).count(),
        spread(waits.into_iter().flatten().collect()),
        (after[0] - before[0]) / seconds,
        megabytes(&[server.id()], "status", "VmHWM:"),
        (after[1] - before[1]) / seconds,
        megabytes(&storage.processes(), "smaps_rollup", "Pss:"),
    );
}

fn spread(mut waits: Vec<Duration>) -> String {
    waits.sort_unstable();
    let at = |percent: usize| waits[(waits.len() * percent / 100).min(waits.len() - 1)];
    format!("median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}", at(50), at(99), at(100))
}
