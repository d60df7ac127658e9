use super::device::Device;
use super::table::{Table, golden, kind};
use crate::game::answer::Outcome;
use crate::game::chapters::Chapter;
use crate::game::event::Event;
use crate::game::marks::Mark;
use crate::game::pencil::Pencil;
use crate::game::preferences::Preference;
use crate::game::{Screen, Transfer, log};
use crate::store::{Shelf, Unreadable};

const LESSON: &str = "puzzle=2x3.AB-oo,2x4.CD-rr.AC-or.BB-gr,1x2.A-r";

/// One wrong answer, and then 6 seconds, a flower, a cross and a hint into the second puzzle.
fn under_way() -> Table {
    let mut table = Table::playing(LESSON);
    table.send(Event::Rename("Zoë".into())).wait(2000).answer("CC").next().wait(6000).press("B");
    table
        .send(Event::Mark(Mark::Open(Pencil::Place(1))))
        .send(Event::Mark(Mark::Toggle(kind('D'))))
        .send(Event::Hint);
    table
}

fn assert_under_way(table: &Table) {
    let (turn, player) = (table.turn(), &table.game.player);
    assert_eq!((table.round().position(), table.score(), table.row().as_str()), (1, -19, "B_"));
    assert_eq!(
        (turn.effort.time_ms, turn.coins(), turn.marks.known().left.len(), turn.next_hint_costs()),
        (6000, 9, 7, false)
    );
    assert_eq!((player.nickname.as_str(), player.standing.answers), ("Zoë", 1));
}

#[test]
fn a_reload_resumes_the_puzzle_its_time_and_the_score() {
    let reloaded = under_way().device.open(LESSON);
    assert_eq!(reloaded.game.screen, Screen::Play);
    assert_under_way(&reloaded);
}

#[test]
fn a_reload_on_a_result_neither_undoes_it_nor_logs_it_twice() {
    let mut table = Table::playing(LESSON);
    let mut reloaded = table.answer("CC").device.open(LESSON);
    assert_eq!(reloaded.answer("BA").turn().answer.as_ref().unwrap().outcome, Outcome::Wrong);
    assert_eq!(reloaded.device.log(reloaded.game.player.id).len(), 1);
}

#[test]
fn an_answer_that_reached_only_the_quick_shelf_is_logged_after_the_reload() {
    let mut table = Table::playing(LESSON);
    table.is_slow = true;
    let device = table.wait(2000).answer("CC").device.clone();
    let reloaded = device.open(LESSON);
    assert_eq!((reloaded.score(), device.log(reloaded.game.player.id).len()), (-19, 1));
}

#[test]
fn another_lesson_starts_afresh_and_keeps_the_unfinished_one() {
    let device = under_way().device;
    let mut other = device.open(&format!("{LESSON}&timer=off"));
    assert_eq!((other.game.screen, other.game.round.is_none()), (Screen::Home, true));
    other.send(Event::Start).press("A");
    assert_under_way(&device.open(&format!("{LESSON}&lang=es")));
}

#[test]
fn two_tabs_lose_no_answer() {
    let mut one = Table::playing("");
    let mut other = one.device.open("");
    for _ in 0..4 {
        one.answer_rightly().next();
        other.answer_rightly().next();
    }
    let player = one.device.open("").game.player;
    assert_eq!(
        (one.device.log(player.id).len(), player.standing.answers, player.purse()),
        (8, 8, 160)
    );
}

#[test]
fn what_is_damaged_or_newer_is_set_aside_and_never_overwritten() {
    let garble: fn(&str) -> String = |text| text.replacen(':', ":x", 1);
    for (spoil, cause) in
        [(garble, Unreadable::Damaged), (|text| text.replace("2:", "3:"), Unreadable::Newer)]
    {
        let device = under_way().device;
        let mut spoiled = Vec::new();
        for shelf in [Shelf::Quick, Shelf::Large] {
            for (key, text) in device.records(shelf) {
                device.put(shelf, (key.clone(), spoil(&text)));
                spoiled.push((shelf, (key, spoil(&text))));
            }
        }
        let mut table = device.open(LESSON);
        assert_eq!(table.game.set_aside, Some(cause));
        table.send(Event::Start).answer_rightly().next();
        assert_eq!(device.open(LESSON).send(Event::Start).score(), 20);
        assert!(spoiled.iter().all(|(shelf, record)| device.records(*shelf).contains(record)));
    }
}

#[test]
fn a_damaged_player_is_rebuilt_from_the_log() {
    let table = under_way();
    let (key, _) = table.device.records(Shelf::Large).pop().unwrap();
    table.device.put(Shelf::Large, (key, "nonsense".into()));
    assert_eq!(table.device.open("").game.player.standing, table.game.player.standing);
}

#[test]
fn progress_moves_to_another_device_and_importing_twice_adds_nothing() {
    let mut home = under_way();
    let code = home.export();
    let mut school = Device::numbered(1).open("");
    let mailed =
        format!("Here is Zoë's PETALOGIC code:\r\n> {}\r\n> {}\r\nBye.", &code[..30], &code[30..]);
    assert_eq!(school.import(&mailed), Transfer::Imported { players: 1, new_answers: 1 });
    assert_eq!(school.import(&code), Transfer::Imported { players: 1, new_answers: 0 });
    assert_eq!((&school.game.player, school.game.players.len()), (&home.game.player, 1));

    school.wait(99_000).send(Event::Start).answer_rightly();
    assert_eq!(home.import(&school.export()), Transfer::Imported { players: 1, new_answers: 1 });
    assert_eq!(home.game.player.standing, school.game.player.standing);
}

#[test]
fn a_bad_code_is_refused_with_its_cause_and_changes_nothing() {
    let mut table = under_way();
    let code = table.export();
    let before = table.device.records(Shelf::Large);
    let typo =
        format!("{}{}{}", &code[..40], if &code[40..41] == "A" { "B" } else { "A" }, &code[41..]);
    for (text, cause) in [
        ("hello", Unreadable::NotOurs),
        (&code[..50], Unreadable::CutOff),
        (&typo, Unreadable::Damaged),
        (&code.replace("2:", "12:"), Unreadable::Newer),
    ] {
        assert_eq!(table.import(text), Transfer::Refused(cause));
    }
    assert_eq!(table.device.records(Shelf::Large), before);
}

/// The fixtures are never written again: they are what each version left on users' devices.
#[test]
fn what_each_version_stored_still_opens() {
    for version in ["save-v1", "save-v2"] {
        let device = Device::holding(&golden(&format!("{version}/records.tsv")));
        let table = device.open(LESSON);
        assert_under_way(&table);

        let mut other = Table::at_home("");
        other.import(&golden(&format!("{version}/backup.txt")));
        let log = other.device.log(table.game.player.id);
        assert_eq!(log, device.log(table.game.player.id));
        assert_eq!(
            (log[0].puzzle.as_str(), log[0].coins, log[0].effort.time_ms),
            ("2x3.AB-oo", -19, 2000)
        );
    }
}

#[test]
fn a_garden_and_a_chapter_of_version_2_still_open() {
    let device = Device::holding(&golden("save-v2/garden.tsv"));
    let mut table = device.open("count=3");
    let player = table.game.player.clone();
    assert_eq!((player.standing.answers, player.purse(), table.plants()), (8, 100, vec![(7, 0)]));
    assert_eq!(player.standing.stars.of(Chapter::FIRST), 3);
    let green = Chapter::named("green").unwrap();
    table.send(Event::Go(Screen::Path)).send(Event::Open(green));
    assert_eq!((table.game.screen, table.round().position()), (Screen::Play, 1));
}

#[test]
fn a_browser_that_version_1_left_in_the_middle_of_a_lesson_goes_on_from_there() {
    let device = Device::holding(&golden("save-v1/mid-lesson.tsv"));
    let mut table = device.open("lesson=One&levels=1-15&count=10");
    table.send(Event::Start);
    assert_eq!(table.turn().puzzle.to_string(), "5x2.ABBAA-gggrr.BBAAB-ggggr");
    assert_eq!((table.round().position(), table.score(), &*table.row()), (2, 40, "A____"));
    let player = table.game.player.clone();
    assert_eq!((player.standing.answers, player.purse(), table.plants()), (24, 470, vec![(2, 0)]));
    assert_eq!(log::levels(&device.log(player.id), 0).last(), Some(&16));
    assert_eq!(table.hand_in().0.log.len(), 22);
    let quick = device.records(Shelf::Quick);
    assert_eq!(quick.iter().filter(|(key, _)| key.starts_with("round/")).count(), 1);
}

#[test]
fn an_import_never_removes_what_the_device_had() {
    let code = under_way().export();
    let device = Device::numbered(1);
    let (mut idle, mut busy) = (device.open(""), device.open(""));
    busy.send(Event::Start).answer_rightly();
    let before = device.records(Shelf::Large);
    idle.import(&code);
    assert!(before.iter().all(|record| device.records(Shelf::Large).contains(record)));
}

#[test]
fn a_backup_restores_a_damaged_profile_even_after_more_play() {
    let mut table = under_way();
    let code = table.export();
    let (key, _) = table.device.records(Shelf::Large).pop().unwrap();
    table.device.put(Shelf::Large, (key, "nonsense".into()));
    let mut table = table.device.open("");
    table.wait(99_000).send(Event::Start).answer_rightly().import(&code);
    assert_eq!(
        (table.game.player.nickname.as_str(), table.game.player.standing.answers),
        ("Zoë", 2)
    );
    assert_eq!(table.device.open("").game.set_aside, None);
}

#[test]
fn an_old_tab_neither_turns_the_round_back_nor_wipes_the_profile() {
    let mut first = Table::playing(LESSON);
    let mut old = first.device.open(LESSON);
    first.send(Event::Rename("Mia".into())).answer("CC");
    old.wait(9000).send(Event::Prefer(Preference::Sound(true))).answer("BA").next();
    let reloaded = first.device.open(LESSON);
    assert_eq!((reloaded.score(), reloaded.game.player.nickname.as_str()), (-20, "Mia"));
    assert!(reloaded.game.player.preferences.sound);
}

#[test]
fn choosing_a_board_is_no_way_out_of_a_puzzle() {
    let mut table = Table::playing("");
    let puzzle = table.turn().puzzle.clone();
    table
        .send(Event::Go(Screen::Options))
        .send(Event::Prefer(Preference::Board("3x3".parse().ok())));
    assert_eq!(table.send(Event::Start).turn().puzzle, puzzle);
    assert_eq!(table.answer_rightly().next().turn().puzzle.board().to_string(), "3x3");
}
