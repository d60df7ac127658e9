//! No idea arrives unexplained.

use super::device::Device;
use super::table::Table;
use crate::game::Screen;
use crate::game::chapters::{Chapter, Needs};
use crate::game::event::Event;

#[test]
fn fault_each_idea_is_shown_once_with_the_first_puzzle_that_has_it() {
    let (mut all, mut two_dots) = (0, 0);
    for child in 0..40 {
        let (mut table, mut shown) = (Device::numbered(child).open("count=40"), Vec::new());
        table.send(Event::Start);
        assert_eq!(table.turn().shown_idea(), Some(Chapter::FIRST));
        while table.game.screen == Screen::Play {
            two_dots +=
                usize::from(table.turn().ideas.all.iter().filter(|it| it.is_a_dot()).count() > 1);
            while let Some(idea) = table.turn().shown_idea() {
                assert!(!shown.contains(&idea));
                shown.push(idea);
                table.send(Event::CloseGuide);
            }
            assert!(Needs::of(&table.turn().puzzle).ideas.iter().all(|idea| shown.contains(idea)));
            table.play(1);
        }
        all += shown.len();
    }
    assert!(all > 40 * 8 && two_dots <= 2, "{all} ideas, {two_dots} times two dots at once");
}

#[test]
fn fault_a_new_childs_first_puzzle_cannot_time_out() {
    for link in ["", "seconds=2", "levels=5-9"] {
        let mut table = Table::playing(link);
        table.send(Event::CloseGuide).wait(600_000).send(Event::Wake).reload();
        assert_eq!(
            table.wait(600_000).send(Event::Restart).wait(600_000).answer_rightly().score(),
            20
        );
        assert_eq!(table.logged()[0].limit_ms, None);
    }
}

#[test]
fn an_idea_that_was_not_paged_to_comes_again_and_one_that_was_seen_does_not() {
    let mut table = Table::playing("levels=20-22");
    let ideas = table.turn().ideas.all.clone();
    assert_eq!(table.reload().turn().shown_idea(), Some(ideas[0]));
    table.play(1).reload();
    assert_eq!(table.game.player.ideas_met, ideas[..1]);
    assert!(!table.turn().ideas.all.is_empty() && !table.turn().ideas.all.contains(&ideas[0]));
    assert!(table.send(Event::AddPlayer).game.player.ideas_met.is_empty());
}

#[test]
fn a_fixed_lesson_shows_only_what_it_set() {
    for link in ["puzzle=2x3.AB-oo", "level=9", "board=3x3"] {
        let table = Table::playing(link);
        assert_eq!(table.turn().shown_idea(), None);
        assert!(table.turn().limit_ms.is_some() && !table.game.offers_path());
    }
}
