use serde_json::json;

use super::people::Teacher;
use super::running::{Kind, Running};
use crate::classroom::log::Log;
use crate::classroom::school::messages::{Added, BankReport};
use crate::classroom::table;
use crate::engine::{Level, Puzzle};
use crate::game::bank::Bank;
use crate::server::rating::rate_if_due;

on_both_databases!(
    play_draws_from_the_bank_and_rates_it,
    a_researcher_adds_puzzles_and_exports_a_log_without_names,
);

fn play_draws_from_the_bank_and_rates_it(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann\nBob");
    let report = || teacher.get("/api/research/bank").json::<BankReport>();
    let before = report();
    assert!(before.stock().iter().all(|stock| stock.puzzles >= 3), "{:?}", before.stock());
    assert!(before.puzzles.iter().all(|it| it.rating == it.predicted));

    let tablet = teacher.tablet_of("Ann");
    for _ in 0..8 {
        tablet.table().play(1);
        (0..3).for_each(|_| _ = tablet.table().wait(9000).answer_wrongly().next().play(2));
    }
    tablet.visit();
    server.runtime.block_on(rate_if_due(&server.database)).unwrap();
    let after = report();
    let met: Vec<_> = after.puzzles.iter().filter(|it| it.children > 0).collect();
    assert!(met.len() >= 8 && met.iter().any(|it| it.rating != it.predicted), "{met:?}");
    assert!(met.iter().all(|it| it.children == 1 && (it.rating - it.predicted).abs() < 0.05));
    assert_eq!(after.pupils.iter().sum::<u32>(), 1);

    let offered = |name| {
        let bank: Bank = server
            .call("GET", "/api/bank", &[("authorization", &teacher.card(name).bearer())], None)
            .json();
        bank.puzzles.len()
    };
    assert_eq!([offered("Ann") + met.len(), offered("Bob")], [after.puzzles.len(); 2]);
    let log = teacher.look().pupil("Ann").log;
    let is_relabelled = |text: &str| {
        met.iter().any(|it| {
            it.puzzle != text
                && it.puzzle == text.parse::<Puzzle>().unwrap().unlabelled().to_string()
        })
    };
    assert!(
        log.iter()
            .any(|entry| is_relabelled(&entry.puzzle) && entry.level() > Level::new(5).unwrap())
    );
}

fn a_researcher_adds_puzzles_and_exports_a_log_without_names(kind: Kind) {
    let server = Running::new(kind);
    let teacher = Teacher::keeper(&server).with_class("Annabel\nBobby\nCas");
    teacher.tablet_of("Annabel").play(3);
    teacher.tablet_of("Bobby").play(2);
    let researcher = teacher.colleague("Researcher", "researcher");
    let add = |puzzles: &[&str]| {
        researcher.call("POST", "/api/research/bank", json!({ "puzzles": puzzles }))
    };
    let [new, relabelled] = ["2x3.AB-gr.AC-gr.AB-gr.BB-rr", "2x3.CB-gr.CA-gr.CB-gr.BB-rr"];
    let refused = add(&[new, "2x3.AB-gr"]);
    assert!(
        refused.status == 400 && refused.text.contains("puzzle 2: it has several answers"),
        "{refused:?}"
    );
    assert_eq!(add(&[new, relabelled]).json::<Added>(), Added { added: 1, known: 1 });

    let (text, mut log) = (researcher.get("/api/research/log").text, Log::default());
    table::read(&text, &mut log, &|_| {}).unwrap();
    assert_eq!((log.pupils.len(), log.answers.len()), (2, 5));
    assert!(!text.contains("Annabel") && !text.contains(",17999"));
}
