//! What a teacher does to the pupils of a class.

use super::archive::Archive;
use super::edit::{Edit, Told};
use super::list::folded;
use super::records::{ClassRecord, Listed, Place, Says, Whom, class_of, work_name, work_record};
use super::roster::Pupil;
use super::senders::Senders;
use super::whole::Class;
use crate::game::player::Picture;
use crate::game::save::HandIn;
use crate::store::Change;
use crate::store::formats::progress::Looks;

/// Builds one edit of one class.
pub struct Editor<'a> {
    pub archive: &'a Archive,
    pub class: &'a Class,
    pub now_ms: u64,
    pub edit: Edit,
    /// Those that the list has, or is about to have.
    pictures: Vec<Picture>,
}

impl<'a> Editor<'a> {
    pub fn new(archive: &'a Archive, class: &'a Class, now_ms: u64) -> Self {
        let here = class.listed.values().filter(|pupil| pupil.place == Place::Here);
        let pictures = here.map(|it| Picture::wrapping(it.looks.animal, it.looks.colour)).collect();
        Self { archive, class, now_ms, edit: Edit::default(), pictures }
    }

    pub fn say(&mut self, says: Says) {
        self.edit.say(self.archive, self.class, self.now_ms, says);
    }

    /// The wanted one, or else the one that the fewest pupils have.
    fn looks(&mut self, name: &str, wanted: Option<Picture>) -> Looks {
        let all = wanted.into_iter().chain((0..Picture::COUNT).map(Picture::nth));
        let uses = |picture: &Picture| self.pictures.iter().filter(|it| *it == picture).count();
        let picture = all.min_by_key(uses).unwrap_or_default();
        self.pictures.push(picture);
        Looks { animal: picture.animal, colour: picture.colour, nickname: name.to_owned() }
    }

    /// Puts them on the list, if they are known only from hand-ins, and then changes them.
    pub fn change(&mut self, pupil: &Pupil, change: impl FnOnce(&mut Listed)) {
        let mut listed = self.class.listed.get(&pupil.id).cloned().unwrap_or_else(|| {
            for (player, nickname) in pupil.senders.iter().cloned() {
                self.say(Says::Sender { player, nickname, pupil: pupil.id });
            }
            let looks = self.looks(&pupil.name, Some(pupil.picture));
            Listed { id: pupil.id, looks, group: String::new(), place: Place::Here }
        });
        change(&mut listed);
        if self.class.listed.get(&pupil.id) != Some(&listed) {
            self.say(Says::Pupil(listed));
        }
    }

    pub fn enlist(&mut self, pupil: &Pupil) {
        self.change(pupil, |_| {});
    }

    /// A name counts as often as it is there, so the same list adds nobody twice, and two children can
    /// share a name. `known` are the pupils that a name may stand for.
    pub fn add_names(
        &mut self,
        names: &[String],
        mut known: Vec<&Pupil>,
        mut new_id: impl FnMut() -> u64,
    ) {
        known.sort_by_key(|pupil| !pupil.is_listed);
        let (mut listed_before, mut new_ids) = (Vec::new(), Vec::new());
        for name in names {
            let same = |pupil: &&Pupil| pupil.name.to_lowercase() == name.to_lowercase();
            match known.iter().position(same).map(|at| known.remove(at)) {
                Some(pupil) if pupil.is_listed => listed_before.push(name.clone()),
                Some(pupil) => self.change(pupil, |listed| listed.looks.nickname.clone_from(name)),
                None => {
                    let (id, looks) = (new_id(), self.looks(name, None));
                    new_ids.push(id);
                    self.say(Says::Pupil(Listed {
                        id,
                        looks,
                        group: String::new(),
                        place: Place::Here,
                    }));
                }
            }
        }
        let added = names.len() - listed_before.len();
        self.edit.told = Some(Told::Listed { added, known: listed_before, new_ids });
    }

    /// The card of either then leads to `into`.
    pub fn merge(&mut self, pupil: &Pupil, into: &Pupil) {
        self.enlist(into);
        self.change(pupil, |listed| listed.place = Place::MergedInto(into.id));
    }

    /// The ids and names of those who were merged into this pupil.
    pub fn merged_into(class: &Class, pupil: u64) -> impl Iterator<Item = (u64, &str)> {
        let merged =
            class.listed.values().filter(move |it| it.id != pupil && class.resolve(it.id) == pupil);
        merged.map(|listed| (listed.id, &*listed.looks.nickname))
    }

    pub fn separate(&mut self, merged: u64) {
        if let Some(Listed { id, looks, group, .. }) = self.class.listed.get(&merged).cloned() {
            let looks =
                self.looks(&looks.nickname, Some(Picture::wrapping(looks.animal, looks.colour)));
            self.say(Says::Pupil(Listed { id, looks, group, place: Place::Here }));
        }
    }

    /// Its answers go along, except those that a smaller hand-in has. For a pupil of another class
    /// it also stays here, so that a later hand-in does not bring the same answers back.
    pub fn move_hand_in(&mut self, key: &str, from: &Pupil, to: &Pupil, other: Option<&Class>) {
        self.enlist(from);
        self.say(Says::Work { name: work_name(key).to_owned(), pupil: to.id });
        let Some(other) = other else { return self.enlist(to) };
        let copies = self.own_parts(|owner| owner == key);
        self.in_class(other, |there| {
            there.enlist(to);
            copies.iter().for_each(|copy| there.put_work(copy, Some(to.id)));
        });
    }

    pub fn move_pupil(&mut self, pupil: &Pupil, other: &Class) {
        let (class, copies) = (self.class, self.own_parts(|owner| pupil.has(owner)));
        let merged: Vec<_> =
            Self::merged_into(class, pupil.id).map(|(id, _)| &class.listed[&id]).collect();
        self.in_class(other, |there| {
            let looks = there.looks(&pupil.name, Some(pupil.picture));
            there.say(Says::Pupil(Listed {
                id: pupil.id,
                looks,
                group: String::new(),
                place: Place::Here,
            }));
            merged.into_iter().for_each(|listed| there.say(Says::Pupil(listed.clone())));
            for (player, nickname) in pupil.senders.iter().cloned() {
                let owner = class.senders.get(&(player, nickname.clone()));
                if owner.is_some() || !class.listed.contains_key(&player) {
                    there.say(Says::Sender {
                        player,
                        nickname,
                        pupil: *owner.unwrap_or(&pupil.id),
                    });
                }
            }
            for copy in &copies {
                let is_theirs = pupil.senders.contains(&(copy.player, copy.nickname.clone()));
                there.put_work(copy, (!is_theirs).then_some(pupil.id));
            }
        });
        self.take_out_work(pupil);
        // So that a colleague's older copy does not bring them back.
        self.change(pupil, |listed| listed.place = Place::InAnotherClass);
    }

    /// `all` are the classes, some of which may still hold a hand-in that was moved to this pupil.
    pub fn delete(&mut self, pupil: &Pupil, all: &[Class]) {
        self.take_out_work(pupil);
        let class = self.class;
        let is_theirs = |id: u64| class.resolve(id) == pupil.id;
        let mut keys = Vec::new();
        for (player, nickname) in pupil.senders.iter().cloned() {
            keys.push(
                ClassRecord::Name { player, nickname, name: String::new() }.in_class(class.id).0,
            );
        }
        for other in all {
            let is_moved =
                |key: &&String| other.id != class.id && other.moved_to(key).is_some_and(is_theirs);
            keys.extend(other.hand_ins.iter().map(|(key, _)| key).filter(is_moved).cloned());
            keys.extend(
                self.archive
                    .keys(other.id)
                    .filter(|key| match self.archive.fact(key).map(|it| &it.says) {
                        Some(Says::Pupil(Listed { id, place, .. })) => {
                            is_theirs(*id)
                                && (class_of(key) == Some(class.id) || *place != Place::Here)
                        }
                        Some(
                            Says::Sender { pupil: id, .. }
                            | Says::Work { pupil: id, .. }
                            | Says::Set { whom: Whom::Pupil(id), .. },
                        ) => is_theirs(*id),
                        _ => false,
                    })
                    .cloned(),
            );
        }
        self.edit.changes.extend(keys.into_iter().map(Change::Remove));
    }

    /// Also takes their answers out of the hand-ins of children who shared their player.
    fn take_out_work(&mut self, pupil: &Pupil) {
        let (class, senders) = (self.class, Senders::sort_out(self.class));
        for (key, work) in &class.hand_ins {
            let is_theirs = |entry: &_| pupil.has(senders.owner(work.player, entry));
            let shares_player =
                pupil.senders.iter().any(|it| it.0 == work.player) || !class.moved.is_empty();
            if pupil.has(key)
                || (shares_player || !pupil.is_listed) && work.log.iter().any(is_theirs)
            {
                self.edit.changes.push(Change::Remove(key.clone()));
                let log: Vec<_> =
                    work.log.iter().filter(|entry| !is_theirs(entry)).cloned().collect();
                if !pupil.has(key) && !log.is_empty() {
                    self.put_work(&HandIn { log, ..HandIn::clone(work) }, class.moved_to(key));
                }
            }
        }
    }

    /// The hand-ins with these keys, each with only the answers that belong to one of them.
    fn own_parts(&self, is_chosen: impl Fn(&str) -> bool) -> Vec<HandIn> {
        let senders = Senders::sort_out(self.class);
        let chosen = senders.all.iter().filter(|sent| is_chosen(sent.key) && !sent.own.is_empty());
        let part = |work: &HandIn| {
            let log = work.log.iter().filter(|entry| is_chosen(senders.owner(work.player, entry)));
            HandIn { log: log.cloned().collect(), ..work.clone() }
        };
        chosen.map(|sent| part(sent.work)).collect()
    }

    fn put_work(&mut self, work: &HandIn, moved_to: Option<u64>) {
        let (key, text) = work_record(self.class.id, work);
        if let Some(pupil) = moved_to {
            self.say(Says::Work { name: work_name(&key).to_owned(), pupil });
        }
        self.edit.changes.push(Change::Put((key, text)));
    }

    fn in_class(&mut self, other: &Class, change: impl FnOnce(&mut Editor)) {
        let mut there = Editor::new(self.archive, other, self.now_ms);
        change(&mut there);
        self.edit.changes.append(&mut there.edit.changes);
    }
}

impl Pupil {
    pub fn has(&self, hand_in: &str) -> bool {
        self.hand_ins.iter().any(|handed| handed.key == hand_in)
    }

    /// Whether their names are the same but for case and accents, or this one's is the other's first.
    pub fn may_be(&self, other: &Self) -> bool {
        let (ours, theirs) = (folded(&self.name), folded(&other.name));
        self.id != other.id && (ours == theirs || theirs.starts_with(&format!("{ours} ")))
    }
}
