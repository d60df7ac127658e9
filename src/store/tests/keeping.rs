use super::disk::{Disk, Fault};
use crate::store::at_once::at_once;
use crate::store::{Job, Keeper, News, Records, Shelf, Unread};

/// Each replies with the word as it then stands.
enum Spell {
    Add(char),
    Read,
    RemoveOld,
}

impl Job for Spell {
    type Reply = String;

    fn shelf(&self) -> Shelf {
        Shelf::Large
    }

    fn run(&self, records: &mut Records) -> Result<Vec<String>, Unread> {
        records.need(&["word", "old"])?;
        let mut word = records.get("word").unwrap_or_default().to_owned();
        match *self {
            Self::Add(letter) if !word.contains(letter) => {
                word.push(letter);
                records.put("word".into(), word.clone());
            }
            Self::RemoveOld => records.remove_under("old"),
            _ => {}
        }
        Ok(vec![word])
    }

    fn follows(_: &str) -> bool {
        true
    }
}

struct Page(Keeper<Spell>, Disk);

impl Page {
    fn on(disk: &Disk) -> Self {
        Self(Keeper::new(Shelf::Large), disk.clone())
    }

    fn run(&mut self, job: impl Into<Option<Spell>>) -> Vec<News<String>> {
        at_once(self.0.run(&mut self.1, job.into())).news
    }
}

fn word(text: &str) -> News<String> {
    News::Reply(text.to_owned())
}

#[test]
fn one_failure_is_tried_again_at_once_and_nobody_is_told() {
    for fault in [Fault::Blocked, Fault::Full, Fault::Aborting, Fault::Unconfirmed] {
        let disk = Disk::default();
        disk.fail_times(fault, 1);
        assert_eq!(Page::on(&disk).run(Spell::Add('a')), [word("a")]);
        assert_eq!(disk.records(), [("word".into(), "a".into())]);
    }
}

#[test]
fn a_page_carries_on_from_memory_says_so_and_writes_everything_once_it_can() {
    for fault in [Fault::Blocked, Fault::Full, Fault::Aborting] {
        let disk = Disk::default();
        let mut page = Page::on(&disk);
        disk.fail(fault);
        assert_eq!(page.run(Spell::Add('a')), [word("a"), News::Failing(Shelf::Large, true)]);
        assert_eq!(page.run(Spell::Add('b')), [word("ab")]);
        assert_eq!(page.run(Spell::Read), [word("ab")]);
        disk.mend();
        assert_eq!(page.run(None), [News::Failing(Shelf::Large, false), News::Changed]);
        assert_eq!(Page::on(&disk).run(Spell::Read), [word("ab")], "{fault:?}");
        assert_eq!(page.0.retry_in_ms(), None);
    }
}

#[test]
fn what_waited_merges_with_what_another_page_stored_meanwhile() {
    let disk = Disk::default();
    let mut page = Page::on(&disk);
    disk.fail(Fault::Blocked);
    page.run(Spell::Add('a'));
    disk.mend();
    Page::on(&disk).run(Spell::Add('b'));
    assert_eq!(page.run(Spell::Add('c'))[0], word("bac"));
}

#[test]
fn deleting_makes_room_in_full_storage_and_waits_for_storage_that_cannot_be_read() {
    for fault in [Fault::Full, Fault::Blocked] {
        let disk = Disk::default();
        disk.put(("old/1".into(), "text".into()));
        let mut page = Page::on(&disk);
        disk.fail(fault);
        page.run(Spell::Add('a'));
        page.run(Spell::RemoveOld);
        assert_eq!(disk.records().is_empty(), fault == Fault::Full);
        disk.mend();
        page.run(None);
        assert_eq!(disk.records(), [("word".into(), "a".into())]);
    }
}

#[test]
fn retries_slow_down_but_never_stop() {
    let disk = Disk::default();
    let mut page = Page::on(&disk);
    disk.fail(Fault::Blocked);
    let waits = [(); 7].map(|()| {
        page.run(None);
        page.0.retry_in_ms().unwrap()
    });
    assert_eq!(waits, [500, 1000, 2000, 4000, 8000, 8000, 8000]);
}
