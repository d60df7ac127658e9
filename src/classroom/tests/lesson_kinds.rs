//! What the teacher chose survives a reload and a pasted link.

use crate::classroom::draft::{Draft, DraftChange, Source};
use crate::classroom::lesson::Lesson;
use crate::classroom::notes::{Notes, OWN_LIST};
use crate::engine::pause::{Share, finish};
use crate::engine::{Level, Seed};
use crate::game::chapters;
use crate::game::settings::Settings;
use crate::game::skill::Skill;

/// As the desk does.
pub fn drawn(mut draft: Draft) -> Draft {
    if let Some(order) = draft.awaited {
        draft.apply(DraftChange::Drawn(order, finish(order.draw(&Share::default()))));
    }
    draft
}

pub fn recalled(note: &str, list: &str) -> Draft {
    drawn(Draft::new(Lesson::of(&Settings::in_query(note)), list.to_owned(), Seed(1)))
}

fn pasted(link: &str, list: &str) -> Draft {
    let mut draft = Draft { seed: Seed(2), ..recalled("levels=1-15", list) };
    draft.apply(DraftChange::Open(Box::new(Settings::in_query(link))));
    drawn(draft)
}

#[test]
fn each_kind_comes_back_with_its_choices_and_its_puzzles() {
    use Source::*;
    for source in [Adaptive, ByLevel, ByBoard, BySkill, Chapter, OwnList] {
        let mut draft = recalled("levels=2-29&count=3", "2x3.AB-oo\n");
        draft.apply(DraftChange::Board("2x5n".parse().unwrap()));
        draft.apply(DraftChange::Skill(Skill::Comparing));
        draft.apply(DraftChange::Chapter(chapters::Chapter::named("orange").unwrap()));
        draft.apply(DraftChange::Source(source));
        let draft = drawn(draft);
        let lesson = draft.finished().unwrap();
        for mut back in [recalled(&draft.note(), "2x3.AB-oo\n"), pasted(&lesson.query(), "")] {
            back.apply(DraftChange::Hints(true));
            assert_eq!((back.source, back.finished().unwrap().query()), (source, lesson.query()));
        }
    }
}

#[test]
fn an_own_list_that_is_still_empty_stays_the_choice() {
    let mut draft = recalled("levels=2-9", "");
    draft.apply(DraftChange::Source(Source::OwnList));
    assert_eq!(recalled(&draft.note(), "").source, Source::OwnList);
}

#[test]
fn a_link_of_puzzles_becomes_the_own_list_and_the_earlier_list_is_not_lost() {
    let mut draft = pasted("puzzle=2x3.AB-oo,1x2.A-r", "1x2.B-r\n1x2.A-r\nslip");
    assert_eq!(draft.own_list.text, "2x3.AB-oo\n1x2.A-r\n# 1x2.B-r\n# slip\n");
    draft.apply(DraftChange::Count(7));
    assert_eq!((draft.source, draft.puzzles().len()), (Source::OwnList, 2));
    assert!(draft.own_list.faults.is_empty());
}

#[test]
fn a_link_to_one_board_or_level_becomes_a_set_of_it() {
    let draft = pasted("board=3x4&seed=7", "");
    assert_eq!((draft.source, draft.board.to_string()), (Source::ByBoard, "3x4".into()));
    assert_eq!(draft.puzzles().len(), 10);
    let (draft, level) = (pasted("level=5&count=4", ""), Level::new(5).unwrap());
    assert_eq!((draft.source, draft.lesson.levels), (Source::ByLevel, (level, level)));
    assert_eq!(draft.puzzles().len(), 4);
}

#[test]
fn a_tab_does_not_write_back_a_list_that_it_has_only_read() {
    let mut notes = Notes::default();
    assert!(notes.remember(OWN_LIST, String::new()).is_empty());
    notes.take(vec![("desk/list".into(), "1x2.A-r".into())]);
    assert!(notes.remember(OWN_LIST, "1x2.A-r".into()).is_empty());
    assert_eq!(notes.remember(OWN_LIST, String::new()).len(), 1);
}

#[test]
fn a_long_set_is_awaited_also_after_a_reload_and_only_the_latest_counts() {
    let mut draft = recalled("levels=1-15&count=30", "");
    draft.apply(DraftChange::Source(Source::ByBoard));
    let first = draft.awaited.unwrap();
    assert_eq!(draft.finished(), None);
    assert_eq!(recalled(&draft.note(), "").puzzles(), drawn(draft.clone()).puzzles());
    draft.apply(DraftChange::Count(40));
    draft.apply(DraftChange::Drawn(first, finish(first.draw(&Share::default()))));
    assert_eq!((draft.puzzles().len(), drawn(draft).puzzles().len()), (0, 40));
}
