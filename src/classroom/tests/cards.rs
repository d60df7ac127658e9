//! From the desk to a tablet and back.

use super::teacher::{Desk, scan, trial};
use crate::classroom::class::Whom;
use crate::game::chapters::Chapter;
use crate::game::event::Event;
use crate::game::save::write_cards;
use crate::game::tests::device::Device;
use crate::game::tests::table::Table;
use crate::game::{Screen, log};
use crate::store::Unreadable;

/// As the child's own screen gives it.
fn level(table: &mut Table) -> u8 {
    let game = &table.wait(1000).send(Event::Go(Screen::Progress(0))).game;
    let rating = game.player.standing.learner.ability.mean;
    log::level(game.log.as_ref().unwrap(), rating, game.elsewhere.level).number()
}

fn level_at(desk: &Desk, label: &str) -> Option<u8> {
    desk.classes.pupil(desk.pupil(label).id)?.figures.level.map(|level| level.number())
}

#[test]
fn eight_children_who_swap_three_tablets_are_eight_rows() {
    let mut desk = Desk::with("A\nB\nC\nD\nE\nSam\nSam\nZ");
    let labels = ["A", "B", "C", "D", "E", "Sam", "Sam (2)", "Z"];
    let (cards, tablets) = (labels.map(|label| desk.card(label)), [1, 2, 3].map(Device::numbered));
    for week in 0..4 {
        for (index, card) in cards.iter().enumerate() {
            desk.collect(
                scan(&tablets[(index + week) % 3], card, 28 - 7 * week as u64).play(index + 1),
            );
        }
    }
    assert_eq!(desk.rows(), "A 4, B 8, C 12, D 16, E 20, Sam 24, Sam (2) 28, Z 32");
    assert!(desk.pupil("Z").log.is_sorted_by_key(|entry| entry.date_ms));
    assert_eq!(tablets[0].open("").game.players.len(), 8);
}

#[test]
fn a_card_takes_over_from_a_child_in_the_middle_of_a_round() {
    let (mut desk, tablet) = (Desk::with("Ana\nBo"), Device::default());
    scan(&tablet, &desk.card("Ana"), 0).play(23);
    let mut table = scan(&tablet, &desk.card("Bo"), 0);
    assert_eq!((&*table.game.player.nickname, table.game.screen), ("Bo", Screen::Home));
    assert_eq!(table.game.player.picture, desk.pupil("Bo").picture);
    assert!(table.wait(1000).send(Event::Start).turn().puzzle.difficulty().level().number() <= 2);
    desk.collect(table.play(1).reload());
    assert_eq!(desk.rows(), "Ana 0, Bo 1");
}

#[test]
fn a_name_typed_under_a_card_changes_nothing() {
    let mut desk = Desk::with("Ana\nBo");
    let mut table = scan(&Device::default(), &desk.card("Ana"), 0);
    desk.paste(&table.play(2).hand_in().0.signed("Bo").write());
    desk.collect(table.send(Event::Rename("Queen".into())).play(1));
    assert_eq!(desk.rows(), "Ana 3, Bo 0");
}

#[test]
fn so_it_is_for_a_pupil_who_came_before_the_list() {
    let (mut desk, mut own) = (Desk::new(), Device::numbered(1).open(""));
    desk.collect(own.send(Event::Rename("Ana".into())).play(2));
    desk.list("Ana");
    let mut table = scan(&Device::numbered(2), &desk.card("Ana"), 0);
    desk.collect(table.play(1));
    desk.paste(&table.play(2).hand_in().0.signed("Ana L").write());
    assert_eq!(desk.rows(), "Ana 5");
}

#[test]
fn the_child_and_the_teacher_see_the_same_level_and_a_fresh_card_carries_it() {
    let mut desk = Desk::with("Ana");
    let (old_card, mut table) =
        (desk.card("Ana"), scan(&Device::numbered(1), &desk.card("Ana"), 9));
    desk.collect(table.play(4));
    assert_eq!(level_at(&desk, "Ana"), None);
    for _ in 0..4 {
        table.play(5).wait(1000).send(Event::Start).wait(9000).answer_wrongly().next();
        desk.collect(&mut table);
        assert_eq!(level_at(&desk, "Ana"), Some(level(&mut table)));
    }
    let (reached, other) = (level(&mut table), Device::numbered(2));
    assert!(reached > 8);
    assert_eq!(level(&mut scan(&other, &desk.card("Ana"), 8)), reached);
    let mut table = scan(&other, &old_card, 8);
    assert_eq!(level(table.reload()), reached);
    desk.collect(table.play(6));
    assert_eq!(level_at(&desk, "Ana"), Some(level(&mut table)));
}

#[test]
fn an_older_card_sets_nobody_back() {
    let (mut desk, tablet) = (Desk::with("Ana"), Device::default());
    desk.lesson("Ana", &tablet, 9, 5);
    let card = desk.card("Ana");
    let learner = scan(&tablet, &card, 8).play(15).game.player.standing.learner;
    assert_eq!(scan(&tablet, &card, 7).game.player.standing.learner, learner);
}

#[test]
fn a_fresh_card_carries_the_chapters_and_goes_on_with_the_next() {
    let mut desk = Desk::with("Ana");
    desk.edit(desk.classes.planner().set(1, Whom::Class));
    desk.collect(trial(
        &mut scan(&Device::numbered(1), &desk.card("Ana"), 1),
        Table::answer_rightly,
    ));
    let mut table = scan(&Device::numbered(2), &desk.card("Ana"), 0);
    assert!(table.reload().game.player.standing.stars.is_done(Chapter::FIRST));
    let intro = table.wait(1000).send(Event::Start).game.intro.as_ref().unwrap();
    assert_eq!(intro.run.chapter.name(), "green");
}

#[test]
fn a_class_link_waits_for_a_choice_and_gives_each_pupil_their_lesson() {
    let mut desk = Desk::with("Ana\nBo");
    desk.edit(desk.classes.planner().set(5, Whom::Pupil(desk.pupil("Bo").id)));
    let (code, mut table) = (write_cards(&desk.classes.cards(true)), Table::at_home(""));
    let game =
        &table.send(Event::Invited(format!("class={code}"))).wait(1000).send(Event::Start).game;
    assert!(game.screen == Screen::Players && !game.accepts(&Event::Go(Screen::Home)));
    let address = game.class.as_ref().unwrap().address(1);
    let (query, invitation) = address[1..].split_once('#').unwrap();
    assert!(query.contains("chapter=counting") && !address.contains("Bo"));
    let mut chosen = table.device.open(query);
    assert_eq!(chosen.send(Event::Invited(invitation.into())).game.player.id, desk.pupil("Bo").id);
}

#[test]
fn a_damaged_card_is_named_and_nobody_plays_on_as_the_child_before() {
    let (desk, tablet) = (Desk::with("Ana\nBo"), Device::default());
    scan(&tablet, &desk.card("Ana"), 0).play(1);
    let (lesson, mut code) = desk.card("Bo");
    code.replace_range(20..22, "__");
    let mut table = scan(&tablet, &(lesson, code), 0);
    let game = &table.wait(1000).send(Event::Start).game;
    assert_eq!((game.refused_card, game.screen), (Some(Unreadable::Damaged), Screen::Players));
}

#[test]
fn weekly_hand_ins_of_one_lesson_are_stored_without_their_repeats_and_in_order() {
    let (mut desk, tablet) = (Desk::with("Ana"), Device::default());
    let card = desk.card("Ana");
    let codes = [21, 14, 7].map(|days| scan(&tablet, &card, days).play(4).hand_in().0.write());
    assert_eq!([desk.paste(&codes[0]).added, desk.paste(&codes[1..].concat()).added], [1, 2]);
    assert!(desk.classes.open().hand_ins.iter().map(|(_, work)| work.log.len()).eq([4; 3]));
    let again = desk.paste(&codes.concat());
    assert_eq!(
        (again.added, again.known, desk.classes.senders(&again)),
        (0, 3, vec!["Ana".into()])
    );

    desk.collect(scan(&tablet, &card, 400).play(2));
    let log = desk.pupil("Ana").log;
    assert!(log.len() == 14 && log.is_sorted_by_key(|entry| entry.order));
}

#[test]
fn work_that_was_never_handed_in_goes_along_with_the_next_lessons_until_the_desk_has_it() {
    let (mut desk, tablet) = (Desk::with("Ana"), Device::default());
    let week = |desk: &mut Desk, number: u64| {
        desk.edit(desk.classes.planner().set(number, Whom::Class));
        let mut table = scan(&tablet, &desk.card("Ana"), 40 - 7 * number);
        trial(&mut table, Table::answer_rightly).reload().hand_in().0
    };
    week(&mut desk, 1);
    for (number, holds) in [(2, 6), (3, 3)] {
        let work = week(&mut desk, number);
        assert_eq!(work.log.len(), holds);
        desk.paste(&work.write());
    }
    assert_eq!(desk.rows(), "Ana 9");
    let second = desk.classes.lessons[1].lesson.title.clone();
    assert_eq!(desk.classes.pupils_of(desk.classes.open(), Some(&second))[0].log.len(), 3);
}

#[test]
fn a_long_name_from_a_card_is_kept_whole_on_the_device() {
    let name = "Fatima El Amrani-van der Heijden";
    let mut table = scan(&Device::default(), &Desk::with(name).card(name), 0);
    assert_eq!(table.play(1).reload().hand_in().0.nickname, name);
}
