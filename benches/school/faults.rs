//! Pupils go on answering while the server is killed, the database crashes and the disk fills up.

use std::fs::File;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::processes::{Kind, Server, Storage};
use crate::school::{CLASS_SIZE, Device, found};

const CLASSES: usize = 10;
/// For each pupil, so a thousand answers a second in all.
const EVERY: Duration = Duration::from_millis(300);
const KILLS: u64 = 50;
const LONGEST: Duration = Duration::from_secs(300);

pub async fn run(kind: Kind) {
    let storage = Storage::new(kind, true);
    let server = Server::start(&storage, 0);
    let (mut desks, mut devices) = found(&server, CLASSES).await;
    let (is_over, begun) = (Arc::new(AtomicBool::new(false)), Instant::now());
    let wrecking = tokio::task::spawn_blocking({
        let is_over = is_over.clone();
        move || {
            let server = wreck(&storage, server);
            is_over.store(true, Ordering::Relaxed);
            (server, storage)
        }
    });
    let play = async |(number, device): (u32, &mut Device)| {
        let mut failures = 0;
        tokio::time::sleep(EVERY * number / (CLASSES * CLASS_SIZE) as u32).await;
        while (!is_over.load(Ordering::Relaxed) || device.acknowledged < device.answered)
            && begun.elapsed() < LONGEST
        {
            device.answered += u64::from(!is_over.load(Ordering::Relaxed));
            failures += u64::from(!device.exchange().await);
            tokio::time::sleep(EVERY).await;
        }
        failures
    };
    let failures: u64 = join_all((0..).zip(&mut devices).map(play)).await.into_iter().sum();
    let _still_running = wrecking.await.unwrap();

    for (desk, devices) in desks.iter_mut().zip(devices.chunks(CLASS_SIZE)) {
        let stored: u64 = desk.look().await.unwrap().iter().sum();
        assert_eq!(stored, devices.iter().map(|device| device.answered).sum::<u64>());
        for device in devices {
            assert_eq!(desk.stored_ids(device.player).await, Vec::from_iter(1..=device.answered));
        }
    }
    let answers: u64 = devices.iter().map(|device| device.answered).sum();
    println!("{failures} letters failed, and each of {answers} answers is there exactly once");
}

fn wreck(storage: &Storage, mut server: Server) -> Server {
    let port = server.port;
    for kill in 0..KILLS {
        sleep(Duration::from_millis(300 + kill * 37 % 400));
        drop(server);
        server = Server::start(storage, port);
    }
    println!("killed the server {KILLS} times");
    if storage.kind == Kind::Postgres {
        for _ in 0..3 {
            sleep(Duration::from_secs(2));
            storage.postgres("stop");
            sleep(Duration::from_secs(1));
            storage.postgres("start");
        }
        println!("crashed and restarted PostgreSQL 3 times");
    }
    if !storage.is_own_disk {
        println!("did not fill the disk: that takes root, to mount a small one");
        return server;
    }
    sleep(Duration::from_secs(2));
    let mut filler = File::create(storage.path("filler")).unwrap();
    while filler.write_all(&[1; 4096]).is_ok() {}
    sleep(Duration::from_secs(10));
    drop(filler);
    std::fs::remove_file(storage.path("filler")).unwrap();
    println!("kept the disk full for 10 s");
    // PostgreSQL stops itself when it cannot write its log.
    if storage.kind == Kind::Postgres && storage.processes().len() < 2 {
        storage.postgres("start");
        println!("started PostgreSQL, which had stopped");
    }
    sleep(Duration::from_secs(3));
    server
}
