use std::rc::Rc;

use super::table::{Table, settings};
use crate::engine::Seed;
use crate::game::Game;
use crate::game::event::{Effect, Event, Now};
use crate::text::Language;

fn launch(query: &str, bookmark: &str) -> Table {
    let mut table = Table::at_home("");
    let now = Now { clock_ms: table.now_ms, date_ms: table.now_ms };
    table.game =
        Game::new(Rc::new(settings(query)), Language::ENGLISH, Seed(9)).in_lms(bookmark, now);
    table.send(Event::Wake).send(Event::Start);
    table
}

fn last_bookmark(table: &Table) -> (String, Option<u32>, bool) {
    let mut bookmarks = table.effects.iter().rev().filter_map(|effect| match effect {
        Effect::Bookmark { text, grade, complete } => Some((text.clone(), *grade, *complete)),
        _ => None,
    });
    bookmarks.next().unwrap()
}

#[test]
fn a_fixed_set_is_graded_by_the_share_right_and_an_adaptive_round_by_completion() {
    for (query, grades) in
        [("puzzle=1x2.A-r,1x2.B-r,2x2.AB-oo", [33, 33, 67]), ("count=3", [33, 67, 100])]
    {
        let mut table = launch(query, "");
        assert_eq!(last_bookmark(table.answer_rightly()).1, Some(grades[0]));
        assert_eq!(last_bookmark(table.next().send(Event::Skip)).1, Some(grades[1]));
        let (_, grade, complete) = last_bookmark(table.next().answer_rightly());
        assert_eq!((grade, complete), (Some(grades[2]), true));
    }
}

#[test]
fn a_bookmark_resumes_the_round_and_the_rating_but_not_another_lesson() {
    let mut table = launch("", "");
    table
        .answer_rightly()
        .next()
        .send(Event::Skip)
        .next()
        .answer_rightly()
        .next()
        .wait(4000)
        .press("A");
    let (text, ..) = last_bookmark(&table);
    let resumed = launch("", &text);
    assert_eq!((resumed.turn(), resumed.round().totals()), (table.turn(), table.round().totals()));
    assert_eq!(resumed.game.player, table.game.player);
    assert_eq!(launch("count=5", &text).round().totals().answers, 0);
    assert_eq!(launch("", "garbage").round().totals().answers, 0);
}

#[test]
fn the_longest_round_of_the_longest_puzzles_fits_in_suspend_data() {
    let longest = format!("6x10{}", ".ABCDEF-gggggg".repeat(64));
    let query = format!("puzzle={}{longest}", "1x2.A-r,".repeat(999));
    let mut table = launch(&query, "");
    for _ in 0..999 {
        table.effects.clear();
        table.answer("A").next();
    }
    let (text, ..) = last_bookmark(table.answer("ABCDEF"));
    assert!(text.len() <= 4096, "{}", text.len());
    assert_eq!(launch(&query, &text).score(), -999 * 20 + 20);
}

#[test]
fn what_version_1_left_in_an_lms_still_opens() {
    let table = launch("count=3", include_str!("../../../tests/golden/save-v1/bookmark.txt"));
    assert_eq!(
        (table.round().position(), table.score(), table.game.player.standing.answers),
        (2, 40, 2)
    );
}
