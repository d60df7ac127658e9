//! The changes that the desk's controls ask for.

use crate::classroom::class::{ClassEdit, sample};
use crate::classroom::classes::{Classes, ClassesChange};
use crate::classroom::draft::{Draft, DraftChange, Source};
use crate::classroom::lesson::Lesson;
use crate::classroom::publish::Publisher;
use crate::classroom::pupil_report::{Column, Share, sorted};
use crate::engine::{Level, Seed};
use crate::game::save::HandIn;
use crate::robustness::read_link;
use crate::store::at_once::at_once;
use crate::store::tests::{Disk, Fault};
use crate::store::{Keeper, News, Shelf};
use crate::text::Language;

struct Desk {
    classes: Classes,
    keeper: Keeper<ClassEdit>,
    disk: Disk,
}

impl Desk {
    fn new() -> Self {
        let classes = Classes::new(Language::ENGLISH, None, Seed(1), false, 0);
        Self { classes, keeper: Keeper::new(Shelf::Large), disk: Disk::default() }
    }

    fn edit(&mut self, edit: ClassEdit) {
        for news in at_once(self.keeper.run(&mut self.disk, Some(edit))).news {
            self.classes.apply(match news {
                News::Reply(stored) => ClassesChange::Stored(stored),
                News::Changed => ClassesChange::Outdated,
                News::Failing(_, is_failing) => ClassesChange::Failing(is_failing),
            });
        }
    }

    /// The sample's first hand-ins, under this title.
    fn collect(&mut self, count: usize, title: &str) {
        let work = sample::class(1_800_000_000_000).hand_ins.into_iter().take(count);
        let codes =
            work.map(|(_, work)| HandIn { lesson_title: title.to_owned(), ..work }.write() + "\n");
        self.edit(ClassEdit::Collect(
            self.classes.view.class,
            vec![("mail".into(), codes.collect())],
        ));
    }

    fn names(&self) -> Vec<&str> {
        self.classes.pupils.iter().map(|report| report.pupil.name.as_str()).collect()
    }
}

fn draft(query: &str) -> Draft {
    Draft::new(Lesson::of(&read_link(query)), String::new(), Seed(1))
}

#[test]
fn a_range_of_levels_never_turns_round() {
    let (mut draft, level) = (draft("levels=3-8"), |number| Level::new(number).unwrap());
    draft.apply(DraftChange::LowestLevel(level(10)));
    assert_eq!(draft.lesson.levels, (level(10), level(10)));
    draft.apply(DraftChange::HighestLevel(level(2)));
    assert_eq!(draft.lesson.levels, (level(2), level(2)));
}

#[test]
fn puzzles_are_drawn_again_only_when_their_choice_changes() {
    let mut draft = draft("puzzle=2x3.AB-oo,1x2.A-r");
    let given = draft.puzzles().to_vec();
    draft.apply(DraftChange::Title("Week\n1".to_owned()));
    draft.apply(DraftChange::Hints(false));
    assert_eq!((draft.puzzles(), &*draft.lesson.title), (&given[..], "Week1"));
    draft.apply(DraftChange::Source(Source::ByBoard));
    assert!(draft.puzzles().iter().all(|puzzle| puzzle.board() == draft.board));
}

#[test]
fn a_lesson_from_the_report_keeps_the_teachers_language_and_the_preview_stores_nothing() {
    let mut draft = draft("levels=3-8&lang=es");
    let next = Lesson::of(&read_link("puzzle=2x3.AB-oo"));
    draft.apply(DraftChange::Follow(Box::new(next), vec!["Sam".to_owned()]));
    let lesson = &draft.finished().unwrap();
    let preview = Publisher { lesson, site: "" }.preview(Language::ENGLISH);
    assert_eq!(preview, "index.html?puzzle=2x3.AB-oo&lang=es&saving=off&hints=on");
    assert_eq!(draft.meant_for, ["Sam"]);
}

#[test]
fn a_hand_in_goes_to_the_open_class_and_a_lesson_is_not_carried_to_another() {
    let mut desk = Desk::new();
    desk.collect(1, "Week 1");
    desk.classes.apply(ClassesChange::Lesson(Some("Week 1".to_owned())));
    desk.edit(desk.classes.adding(2));
    assert_eq!((desk.classes.view.class, desk.classes.all.len(), desk.names().len()), (2, 2, 0));
    desk.collect(6, "");
    assert!(desk.classes.lessons().is_empty() && desk.classes.view.lesson.is_none());
    assert_eq!(desk.classes.open().hand_ins.len(), 6);
    desk.edit(desk.classes.deleting());
    assert_eq!((desk.classes.view.class, desk.classes.open().hand_ins.len()), (1, 1));
    assert_eq!(desk.classes.collected, None);
}

#[test]
fn the_class_that_takes_a_deleted_ones_place_does_not_merge_with_its_backup() {
    let mut desk = Desk::new();
    desk.collect(1, "Last year");
    let backup = desk.classes.backup();
    desk.edit(desk.classes.deleting());
    desk.collect(2, "This year");
    desk.edit(ClassEdit::Collect(desk.classes.view.class, vec![("backup".into(), backup)]));
    let sizes: Vec<_> = desk.classes.all.iter().map(|class| class.hand_ins.len()).collect();
    assert_eq!(sizes, [1, 2]);
}

#[test]
fn a_class_stays_in_view_while_storage_fails_and_is_written_afterwards() {
    let mut desk = Desk::new();
    desk.collect(2, "Week 1");
    desk.disk.fail(Fault::Blocked);
    desk.collect(3, "Week 2");
    assert_eq!((desk.classes.storage_failed, desk.classes.open().hand_ins.len()), (true, 5));
    desk.disk.mend();
    desk.edit(ClassEdit::Refresh);
    assert_eq!((desk.classes.storage_failed, desk.disk.records().len()), (false, 6));
}

#[test]
fn a_pupil_is_renamed_merged_and_deleted() {
    let mut desk = Desk::new();
    desk.collect(9, "");
    let pupil = |desk: &Desk, index: usize| desk.classes.pupils[index].pupil.clone();
    let (count, first, second) = (desk.names().len(), pupil(&desk, 0), pupil(&desk, 1));
    desk.edit(ClassEdit::naming(desk.classes.open(), &second, Some(&first), &first.name));
    assert_eq!(desk.names().len(), count - 1);
    assert_eq!(pupil(&desk, 0).log.len(), first.log.len() + second.log.len());
    desk.edit(ClassEdit::deleting(desk.classes.open(), &pupil(&desk, 0)).unwrap());
    assert!(desk.names().len() == count - 2 && !desk.names().contains(&&*first.name));
}

#[test]
fn pupils_sort_by_a_column_with_those_to_help_first() {
    let mut desk = Desk::new();
    desk.classes.apply(ClassesChange::Open(None));
    let by = |column, descending| sorted(&desk.classes.pupils, column, descending);
    assert!(by(Column::Level, true).iter().rev().is_sorted_by_key(|report| report.level()));
    let by_concern = by(Column::Concern, false);
    assert!(by_concern[0].concern.is_some());
    assert!(by_concern.iter().is_sorted_by_key(|report| report.concern.is_none()));
    let shares = [(0, 1), (0, 2), (1, 2), (3, 4)].map(|(solved, met)| Share::of(solved, met));
    assert_eq!(shares, [Share::Middling, Share::Low, Share::Middling, Share::High]);
}
