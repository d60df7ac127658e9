//! Walking the path.

use super::device::Device;
use super::table::{Table, golden};
use crate::game::Screen;
use crate::game::chapters::Chapter;
use crate::game::event::{Effect, Event};
use crate::game::path::{self, Scene, State};
use crate::game::tutorial::Target;

fn chapter(name: &str) -> Chapter {
    Chapter::named(name).unwrap()
}

/// A letter for each chapter that is not locked: `o` if it is open, or else its stars.
fn map(table: &mut Table) -> String {
    let game = &table.wait(1000).send(Event::Go(Screen::Path)).game;
    let stops = path::stops(
        &game.player.standing.stars,
        game.log.as_ref().unwrap(),
        game.elsewhere.reached,
    );
    let letter = |stop: &path::Stop| match stop.state {
        State::Locked => None,
        State::Open => Some('o'),
        State::Done => char::from_digit(stop.stars.into(), 10),
    };
    stops.iter().filter_map(letter).collect()
}

fn practising<'a>(table: &'a mut Table, name: &str) -> &'a mut Table {
    table.wait(1000).send(Event::Open(chapter(name)));
    while table.game.screen == Screen::Intro {
        table.next();
    }
    table
}

fn trying<'a>(table: &'a mut Table, name: &str) -> &'a mut Table {
    table.wait(1000).send(Event::Open(chapter(name))).send(Event::KnowIt)
}

fn offer(table: &Table) -> Option<&'static str> {
    path::offer(&table.device.log(table.game.player.id)).map(Chapter::name)
}

#[test]
fn the_whole_path_can_be_walked_and_leaves_the_level_alone() {
    let mut table = Table::at_home("");
    for (done, chapter) in Chapter::all().enumerate() {
        assert_eq!(map(&mut table), "3".repeat(done) + "o");
        let length = practising(&mut table, chapter.name()).round().length;
        assert_eq!(table.play(length).game.screen, Screen::Summary);
    }
    let standing = table.device.open("").game.player.standing;
    assert_eq!((standing.purse.coins(), standing.learner), (11 * 30, Default::default()));
    assert!(!table.effects.iter().any(|effect| matches!(effect, Effect::Finished(_))));
}

#[test]
fn the_first_chapter_starts_from_the_other_side() {
    let mut table = Table::at_home("");
    table.send(Event::Open(Chapter::FIRST));
    let mut sandbox = |flowers| match table.press(flowers).game.intro.as_ref().unwrap().scene() {
        Scene::Sandbox(sandbox) => sandbox,
        other => panic!("{other:?}"),
    };
    assert!(matches!(sandbox("").pointed_at(), Some(Target::Flower(_))));
    let tried = sandbox("ACB");
    let dots: Vec<_> = tried.tried.iter().map(|clue| clue.feedback.to_string()).collect();
    assert_eq!((dots.concat().as_str(), tried.pointed_at()), ("rrg", None));
}

#[test]
fn help_fades_and_only_the_trial_has_coins() {
    let mut table = Table::at_home("");
    practising(&mut table, "in-turn");
    let mut seen = Vec::new();
    for _ in 0..6 {
        let turn = table.wait(600_000).send(Event::Wake).turn().clone();
        let helps =
            [turn.pointed_at().is_some(), turn.hint.is_some(), turn.ideas.shown().is_some()];
        seen.push((helps.map(u8::from), table.game.accepts(&Event::Hint), turn.coins()));
        table.answer_rightly().next();
    }
    assert_eq!(seen[..3], [([1, 0, 1], true, 0), ([0, 1, 1], true, 0), ([0, 0, 1], true, 0)]);
    assert_eq!(seen[3..], [([0, 0, 0], false, 10); 3]);
}

#[test]
fn three_puzzles_show_an_idea_two_stars_pass_and_the_best_stars_stay() {
    let mut table = Table::at_home("");
    trying(&mut table, "red").send(Event::Pause).send(Event::Tutorial(true));
    assert_eq!(table.turn().pointed_at(), Some(Target::AnyFlower));
    table.play(1).answer_wrongly().next().wait(1000).send(Event::Skip).next();
    assert_eq!(map(&mut table), "o");
    trying(&mut table, "red").answer_wrongly().next().play(2);
    assert_eq!(map(&mut table), "2o");
    trying(&mut table, "red").play(3).wait(1000).send(Event::Start).send(Event::KnowIt);
    table.answer_wrongly().next().play(2);
    assert_eq!(map(table.reload()), "3o");
    assert_eq!(map(table.send(Event::AddPlayer)), "o");
}

#[test]
fn a_chapter_and_a_round_each_wait_for_the_other_also_after_a_reload() {
    let mut table = Table::playing("");
    let puzzle = table.play(2).turn().puzzle.clone();
    table.send(Event::Go(Screen::Path));
    let exercise = practising(&mut table, "green").play(1).press("A").turn().clone();
    assert_eq!((table.reload().game.screen, table.turn()), (Screen::Play, &exercise));
    assert_eq!(table.send(Event::Back).game.screen, Screen::Path);
    assert_eq!(table.reload().game.screen, Screen::Home);
    assert_eq!((table.send(Event::Start).round().position(), &table.turn().puzzle), (2, &puzzle));
    table.send(Event::Go(Screen::Path)).send(Event::Open(chapter("green")));
    assert_eq!((table.round().position(), table.row()), (1, "A_".to_owned()));
    assert_eq!(table.send(Event::Restart).round().run, None);
}

#[test]
fn a_link_opens_one_chapter_and_nothing_else() {
    let mut table = Table::playing("chapter=Orange&lesson=Week 2");
    assert_eq!(table.game.intro.as_ref().unwrap().run.chapter, chapter("orange"));
    assert!(!table.game.accepts(&Event::Go(Screen::Path)));
    table.send(Event::KnowIt).play(1).reload().play(2);
    assert!(table.effects.iter().any(|effect| matches!(effect, Effect::Finished(_))));
    assert_eq!(table.hand_in().0.log.len(), 3);
    assert_eq!(map(&mut table.device.open("")), "ooo3o");
    assert_eq!(Table::at_home("chapter=purple").game.settings.refused[0].setting, "chapter");
}

#[test]
fn a_player_of_version_1_finds_the_chapters_open_that_the_log_has_earned() {
    let mut table = Device::holding(&golden("save-v1/mid-lesson.tsv")).open("");
    let open = map(&mut table);
    assert!(open.len() >= 8 && open.chars().all(|letter| letter == 'o'), "{open}");
    assert_eq!(map(&mut Device::holding(&golden("save-v1/records.tsv")).open("")), "o");
    let mut table = Table::playing("puzzle=2x3.AB-oo,2x3.AC-oo,2x3.AC-oo,2x3.BC-oo");
    assert_eq!(map(&mut table.play(3).device.open("")), "o");
    assert_eq!(map(&mut table.play(1).device.open("")), "ooooo");
}

#[test]
fn a_child_who_keeps_failing_on_an_idea_is_offered_its_chapter_until_it_is_passed() {
    let mut table = Table::playing("puzzle=2x3.BC-gr.BA-gr,2x3.AC-gr.AB-gr,2x3.CA-gr.CB-gr");
    for expected in [None, None, Some("comparing")] {
        assert_eq!(offer(table.wait(1000).send(Event::Skip).next()), expected);
    }
    let mut table = table.device.open("");
    assert_eq!(offer(trying(&mut table, "comparing").play(3)), None);
}

#[test]
fn a_child_who_keeps_taking_orange_for_green_is_offered_orange_whatever_else_goes_well() {
    let mut table = Table::playing("puzzle=2x3.AB-oo,2x3.AC-oo,2x3.BC-oo");
    table.play(6).wait(1000).send(Event::Start);
    for (flowers, expected) in [("AB", None), ("AC", None), ("BC", Some("orange"))] {
        assert_eq!(offer(table.answer(flowers).next()), expected);
    }
}

#[test]
fn a_stray_press_on_the_star_loses_no_teaching() {
    let mut table = Table::at_home("");
    trying(&mut table, "red").send(Event::Go(Screen::Path));
    assert_eq!(table.wait(1000).send(Event::Open(Chapter::FIRST)).game.screen, Screen::Intro);
    table.send(Event::Go(Screen::Home)).wait(1000).send(Event::Start).wait(600_000);
    let turn = table.turn();
    assert_eq!((turn.shown_idea(), &turn.answer), (Some(Chapter::FIRST), &None));
    assert_eq!(turn.pointed_at(), Some(Target::AnyFlower));
}
