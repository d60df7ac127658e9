use std::collections::BTreeSet;

use super::people::{PASSWORD, Tablet, Teacher};
use super::running::{Kind, Running, Storage};
use crate::classroom::school::messages::BankReport;
use crate::game::tests::device::Device;
use crate::game::tests::table::golden;
use crate::server::backup::{self, TABLES};
use crate::server::database::MIGRATIONS;
use crate::server::{Database, Fault};
use crate::store::Format;
use crate::store::formats::link::Link;

on_both_databases!(
    a_backup_restores_into_either_database_and_devices_send_what_it_lacks,
    a_school_of_each_version_opens_whole,
    a_newer_database_is_left_alone,
);

fn restored(from: &Running, file: &std::path::Path, kind: Kind) -> Running {
    let storage = Storage::new(kind);
    from.runtime.block_on(async {
        let database = Database::open(&storage.url).await.unwrap();
        backup::restore(file, &database).await.unwrap();
        database.close().await;
    });
    Running::on(storage)
}

fn a_backup_restores_into_either_database_and_devices_send_what_it_lacks(kind: Kind) {
    let server = Running::new(kind);
    let teacher = Teacher::keeper(&server).with_class("Ann\nBob");
    let (tablet, file) = (teacher.tablet_of("Ann"), server.storage.folder.path().join("backup"));
    tablet.play(12);
    assert_eq!(server.runtime.block_on(backup::take(&server.database, &file)).unwrap(), 13);
    let counts = TABLES.map(|table| server.count(table));
    tablet.play(2);
    let refusals = server.runtime.block_on(async {
        [
            backup::take(&server.database, &file).await,
            backup::restore(&file, &server.database).await,
        ]
    });
    assert!(refusals.iter().all(|it| matches!(it, Err(Fault::BadInput(_)))), "{refusals:?}");

    let servers = [kind, Kind::Sqlite].map(|kind| restored(&server, &file, kind));
    for next in &servers {
        assert_eq!(TABLES.map(|table| next.count(table)), counts);
        let mut teacher = Teacher::signing_in(next, "Keeper", PASSWORD);
        // Another device has by now given the server as many entries as the first one knew of.
        teacher.tablet_of("Ann").play(3);
        let before = tablet.table().game.player.standing.answers;
        tablet.server.set(next);
        assert_eq!(
            (tablet.visit().unsent(), tablet.table().game.player.standing.answers),
            (0, before + 3)
        );
        assert_eq!(teacher.look().rows(), format!("Ann {}, Bob 0", before + 3));
    }
}

fn a_school_of_each_version_opens_whole(kind: Kind) {
    for version in 1..=MIGRATIONS.len() {
        let (storage, fixture) = (Storage::new(kind), golden(&format!("school/v{version}.sql")));
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let database = Database::connect(&storage.url).await.unwrap();
            database.migrate(version).await.unwrap();
            sqlx::raw_sql(sqlx::AssertSqlSafe(fixture)).execute(&database.write).await.unwrap();
            database.close().await;
        });
        let server = Running::on(storage);
        let teacher = Teacher::signing_in(&server, "Keeper", PASSWORD);
        assert_eq!(teacher.desk.rows(), "Ann 14, Bob 2");
        let tablet = Tablet::new(&server, &Device::default());
        assert_eq!(tablet.scan(&teacher.card("Ann")).table().game.player.standing.answers, 14);
        assert!(tablet.attendance.borrow().linked.as_ref().unwrap().lesson.contains("chapter=red"));
        assert!(
            teacher
                .get("/api/research/bank")
                .json::<BankReport>()
                .puzzles
                .iter()
                .any(|it| it.children > 0)
        );
    }
}

fn a_newer_database_is_left_alone(kind: Kind) {
    let server = Running::new(kind);
    server.sql("INSERT INTO _sqlx_migrations SELECT 99, description, installed_on, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1");
    let fault = server.runtime.block_on(Database::open(&server.storage.url)).unwrap_err();
    assert!(fault.to_string().contains("newer version"), "{fault}");
}

#[test]
fn a_backup_has_every_table_but_those_of_signing_in() {
    let made = MIGRATIONS.iter().flat_map(|sql| sql.split("CREATE TABLE ").skip(1));
    let made: BTreeSet<_> = made.filter_map(|rest| rest.split(' ').next()).collect();
    assert_eq!(
        made,
        TABLES.into_iter().chain(["sessions", "setup_links", "password_tries"]).collect()
    );
}

#[test]
fn a_devices_link_of_version_1_opens() {
    let link = Link::decode(&golden("school/link-v1.txt")).unwrap();
    assert_eq!((&*link.keys, &*link.lesson), (&["key".to_owned()][..], "chapter=red"));
    assert_eq!(
        (link.exchanged.fetched, link.exchanged.counted, link.exchanged.unsent.len()),
        (3, (4, 4), 1)
    );
}
