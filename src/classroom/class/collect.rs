//! Finds the hand-ins, progress codes and backups in whatever a teacher pastes, drops or scans.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::archive::Archive;
use super::edit::{Collected, Edit, Told, holding};
use super::records::{ClassRecord, Fact, Item, Place, work_record};
use super::whole::Class;
use crate::game::save::HandIn;
use crate::store::{Change, MARK, Unreadable, fingerprint};

/// An item, with the class whose backup it is in.
type Found = (Option<u64>, Item);

/// `sources` are names with texts. A hand-in goes to the class that has its pupil, or else to the
/// `open` one. A backup merges with its own class, which loses nothing by it.
pub fn collect(sources: &[(String, String)], open: &Class, archive: &Archive) -> Edit {
    let (mut collected, mut edit) = (Collected::default(), Edit::default());
    let found: Vec<_> = sources.iter().flat_map(|source| find(source, &mut collected)).collect();
    let (mut merged, mut hand_ins) = (archive.clone(), Vec::new());
    let mut held = BTreeMap::<u64, HashSet<u32>>::new();
    let mut note_held = |backup: Option<u64>, text: &str| {
        backup
            .map(|id| held.entry(id).or_insert_with(|| archive.held(id)).insert(fingerprint(text)))
    };
    for (backup, item) in found {
        edit.opens = backup.or(edit.opens);
        let class = backup.unwrap_or(open.id);
        let (record, is_news) = match item {
            Item::Work(all) => {
                hand_ins.extend(all.into_iter().map(|work| (backup, work)));
                continue;
            }
            Item::Early(early) => {
                let record = early.in_class(class);
                let is_news = merged.readable(&record.0).is_none();
                (record, is_news)
            }
            Item::Fact(fact) => (fact.in_class(class), is_later(&fact, class, &merged)),
        };
        note_held(backup, &record.1);
        if is_news {
            collected.changes += 1;
            merged.apply([Change::Put(record.clone())]);
            edit.changes.push(Change::Put(record));
        }
    }

    let (mut classes, mut added) = (merged.classes(), HashSet::new());
    for (backup, mut work) in hand_ins.into_iter().filter(|(_, work)| !work.log.is_empty()) {
        let class = class_for(&work, backup, open.id, &classes);
        let has_card = |it: &&mut Class| it.id == class && it.listed.contains_key(&work.player);
        let with_card = classes.iter_mut().find(has_card).filter(|_| backup.is_none());
        if let Some(class) = &with_card {
            work = news_in(work, class);
        }
        let (key, text) = work_record(class, &work);
        with_card.into_iter().for_each(|class| class.hand_ins.push((key.clone(), work.clone())));
        note_held(backup.map(|_| class), &text);
        collected.hand_ins.push((class, key.clone()));
        if archive.readable(&key).is_none() && added.insert(key.clone()) {
            if class == open.id {
                edit.found(&merged, open);
            }
            edit.changes.push(Change::Put((key, text)));
        }
    }
    edit.changes.extend(held.into_iter().map(|(class, held)| holding(class, held)));
    (collected.added, collected.known) = (added.len(), collected.hand_ins.len() - added.len());
    Edit { told: Some(Told::Collected(collected)), restores: edit.opens.is_some(), ..edit }
}

/// A hand-in repeats all earlier answers of its lesson, so a term of them would fill the desk. This
/// gives only the new answers, or with none the hand-in that brought the last.
fn news_in(work: Rc<HandIn>, class: &Class) -> Rc<HandIn> {
    let earlier = class.hand_ins.iter().map(|(_, work)| work).filter(|it| it.player == work.player);
    let known: FxHashMap<_, _> =
        earlier.flat_map(|it| it.log.iter().map(move |entry| (entry.id, it))).collect();
    let (old, new): (Vec<_>, Vec<_>) =
        work.log.iter().partition(|entry| known.contains_key(&entry.id));
    // Where the clock was set back, only the whole hand-in tells the order.
    let is_steady = old.iter().map(|it| it.date_ms).max() <= new.iter().map(|it| it.date_ms).min();
    let keeps_title = new.last().map(|it| it.lesson) == work.log.last().map(|it| it.lesson);
    match old.last() {
        Some(last) if new.is_empty() => known[&last.id].clone(),
        Some(_) if is_steady => Rc::new(HandIn {
            log: new.into_iter().cloned().collect(),
            nickname: work.nickname.clone(),
            lesson_title: if keeps_title { work.lesson_title.clone() } else { String::new() },
            ..*work
        }),
        _ => work,
    }
}

fn is_later(fact: &Fact, class: u64, archive: &Archive) -> bool {
    Some(fact) > archive.fact(&fact.says.key(class))
}

fn class_for(work: &Rc<HandIn>, backup: Option<u64>, open: u64, classes: &[Class]) -> u64 {
    let own = backup.unwrap_or(open);
    let stays = classes.iter().find(|class| class.id == own).map_or(backup.is_some(), |class| {
        let sender = class.senders.get(&(work.player, work.nickname.clone()));
        let listed = class.listed.get(&class.resolve(*sender.unwrap_or(&work.player)));
        listed.map_or(backup.is_some(), |pupil| pupil.place != Place::InAnotherClass)
    });
    let with_pupil = classes.iter().find(|class| class.sent_by(work).is_some());
    with_pupil.filter(|_| !stays).map_or(own, |class| class.id)
}

fn find((source, text): &(String, String), collected: &mut Collected) -> Vec<Found> {
    let starts: Vec<_> = text.match_indices(MARK).map(|(start, _)| start).collect();
    if starts.is_empty() {
        collected.refused.push((source.clone(), 1, Unreadable::NotOurs));
    }
    let (mut found, mut backup) = (Vec::new(), None);
    let mut line = 1 + text[..starts.first().copied().unwrap_or(0)].matches('\n').count();
    for (index, &start) in starts.iter().enumerate() {
        let piece = &text[start..starts.get(index + 1).copied().unwrap_or(text.len())];
        // A link may have its colon escaped, and a mail program may drop its final full stop.
        let code = piece.replacen("%3A", ":", 1);
        let first_word = || format!("{}.", code.split_whitespace().next().unwrap_or_default());
        match sound(&code).or_else(|cause| sound(&first_word()).or(Err(cause))) {
            Ok(item) => {
                if let Item::Early(ClassRecord::Class { id, .. }) = item {
                    backup = Some(id);
                }
                found.push((backup, item));
            }
            Err(cause) => collected.refused.push((source.clone(), line, cause)),
        }
        line += piece.matches('\n').count();
    }
    found
}

fn sound(code: &str) -> Result<Item, Unreadable> {
    let item = Item::read(code)?;
    let has_no_puzzle = |work: &Rc<HandIn>| work.log.iter().any(|entry| entry.answer().is_none());
    match &item {
        Item::Work(all) if all.iter().any(has_no_puzzle) => Err(Unreadable::Damaged),
        _ => Ok(item),
    }
}
