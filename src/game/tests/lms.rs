use super::device::Device;
use super::table::{Table, golden, whole_game};
use crate::engine::Seed;
use crate::game::Screen;
use crate::game::chapters::{Chapter, OnPath};
use crate::game::event::{Effect, Event, Now};
use crate::game::garden::{Item, Planting};
use crate::game::preferences::Preference;

fn launch(query: &str, bookmark: &str) -> Table {
    let mut table = Device::numbered(1).open("");
    let now = Now { clock_ms: table.now_ms, date_ms: table.now_ms };
    table.game = whole_game(query, Seed(9)).in_lms(bookmark, now);
    table.send(Event::Wake).send(Event::Start);
    table
}

fn last_bookmark(table: &Table) -> String {
    let mut bookmarks = table.effects.iter().rev().filter_map(|effect| match effect {
        Effect::Bookmark(text) => Some(text.clone()),
        _ => None,
    });
    bookmarks.next().unwrap()
}

fn grades(table: &Table) -> Vec<(u32, bool)> {
    let grades = table.effects.iter().filter_map(|effect| match *effect {
        Effect::Grade(grade, stands) => Some((grade, stands)),
        _ => None,
    });
    grades.collect()
}

#[test]
fn only_a_solved_puzzle_earns_its_share_whether_the_round_adapts_or_not() {
    for query in ["puzzle=1x2.A-r,1x2.B-r,2x2.AB-oo,1x2.A-r&seconds=9", "count=4&seconds=9"] {
        let mut table = launch(query, "");
        Chapter::all().for_each(|idea| table.game.player.meet(idea));
        table.answer_rightly().next().wait(1000).send(Event::Skip).next();
        table.wait(9000).send(Event::Wake).next().answer_rightly();
        assert_eq!(grades(&table), [(25, false), (25, false), (25, false), (50, true)]);
    }
    assert_eq!(grades(launch("count=9", "").play(9)).pop(), Some((100, true)));
}

#[test]
fn a_hint_halves_a_share_and_a_wrong_answer_takes_a_little_off() {
    let mut table = launch("puzzle=2x3.AB-oo,2x3.AC-oo,2x3.BC-oo,2x3.BA-oo", "");
    table.answer_rightly().next().wait(1000).send(Event::Hint).answer_rightly().next().answer("AA");
    assert_eq!(grades(&table), [(25, false), (38, false), (34, false)]);
}

#[test]
fn pressing_at_random_earns_little() {
    for query in ["count=10", "board=1x2", "level=5"] {
        let grade = |pupil: u64| {
            // Another series than the one that the answers are drawn from.
            let mut random = Seed(!pupil).random(0);
            let mut table = launch(&format!("{query}&seed={pupil}"), "");
            while table.game.screen == Screen::Play {
                let guess = table.turn().puzzle.board().random_code(&mut random);
                table.answer(&guess.to_string()).next();
            }
            grades(&table).pop().unwrap().0
        };
        let mean = (0..200).map(grade).sum::<u32>() / 200;
        assert!(mean <= 15, "{query}: {mean}");
    }
}

#[test]
fn the_first_finished_rounds_grade_stands_and_the_bookmark_knows_it() {
    let half = last_bookmark(launch("count=2", "").play(1));
    let mut table = launch("count=2", &half);
    assert_eq!(grades(table.play(3)), [(100, true)]);
    assert_eq!(grades(launch("count=2", &last_bookmark(&table)).play(2)), []);
    assert_eq!(grades(launch("count=1", &last_bookmark(&table)).play(1)), [(100, true)]);
}

#[test]
fn a_plant_goes_into_the_bookmark() {
    let mut table = launch("count=1", "");
    table.play(1).wait(1000).send(Event::Go(Screen::Garden)).send(Event::Tend(0));
    assert_eq!(launch("count=1", &last_bookmark(&table)).game.player.purse(), 10);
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
    let text = last_bookmark(&table);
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
    let standing = &mut table.game.player.standing;
    let planting = Planting { item: Item::default(), id: u64::MAX, sown_at: Some(9999) };
    standing.garden.0.fill(Some(planting));
    Chapter::all().for_each(|chapter| standing.stars.add(OnPath { chapter, stars: 3 }));
    Chapter::all().for_each(|idea| table.game.player.meet(idea));
    let text = last_bookmark(table.answer("ABCDEF"));
    assert!(text.len() <= 4096, "{}", text.len());
    assert_eq!(launch(&query, &text).score(), -999 * 20 + 20);
}

#[test]
fn what_each_version_left_in_an_lms_still_opens() {
    for bookmark in ["save-v1/bookmark.txt", "save-v2/bookmark.txt"] {
        let mut table = launch("count=3", &golden(bookmark));
        assert_eq!(
            (table.round().position(), table.score(), table.game.player.standing.answers),
            (2, 40, 2)
        );
        assert_eq!(grades(table.play(1)), [(100, true)]);
    }
}

#[test]
fn for_a_grade_a_pupil_gets_neither_easier_puzzles_nor_the_answer_from_the_hand() {
    let mut table = launch("levels=1-3&count=4", "");
    table.play(1).send(Event::Pause).send(Event::Tutorial(true));
    assert!(!table.turn().effort.guided);
    assert_eq!(grades(table.play(3)).last(), Some(&(100, true)));

    let mut table = launch("count=3", "");
    table.send(Event::Prefer(Preference::Board("1x2".parse().ok())));
    assert_eq!((table.game.preferences().board, table.game.open_options().board), (None, false));
}

#[test]
fn a_chapter_from_the_path_leaves_the_grade_and_the_graded_round_alone() {
    let mut table = launch("count=2", "");
    table.play(1).send(Event::Go(Screen::Path)).send(Event::Open(Chapter::FIRST));
    table.send(Event::KnowIt).play(3);
    assert_eq!(grades(&table), [(50, false)]);
    let mut table = launch("count=2", &last_bookmark(&table));
    assert_eq!(table.game.player.standing.stars.of(Chapter::FIRST), 3);
    assert_eq!(grades(table.play(1)), [(100, true)]);
}

#[test]
fn a_chapter_that_is_set_is_graded_by_its_trial_across_visits() {
    let mut table = launch("chapter=orange", "");
    while table.game.screen == Screen::Intro {
        table.next();
    }
    assert_eq!(grades(table.play(4)), [(33, false)]);
    let mut table = launch("chapter=orange", &last_bookmark(&table));
    table.wait(1000).send(Event::Skip).next().play(1);
    assert_eq!((grades(&table), table.round().stars()), (vec![(33, false), (67, true)], 2));
}
