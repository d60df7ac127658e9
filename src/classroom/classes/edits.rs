//! The edits that the desk's controls ask for. One that merges, moves or deletes says what it touches.

use super::Classes;
use crate::classroom::class::{Class, ClassJob, Edit, Editor, Pupil, Says, Whom, collect};
use crate::classroom::course::Planner;
use crate::game::save::HandIn;
use crate::text::{class as words, players, pupils};

impl Classes {
    pub fn job(&self, edit: Edit) -> ClassJob {
        ClassJob::Write(self.undoable(edit))
    }

    pub fn undoable(&self, edit: Edit) -> Edit {
        edit.undoable(&self.archive)
    }

    pub(super) fn new_ids(&self) -> impl FnMut() -> u64 + use<> {
        let mut random = self.entropy.random(0);
        move || random.id()
    }

    fn editor(&self) -> Editor<'_> {
        Editor::new(&self.archive, self.open(), (self.around.now_ms)())
    }

    fn editing(&self, change: impl FnOnce(&mut Editor)) -> Edit {
        let mut editor = self.editor();
        change(&mut editor);
        editor.edit
    }

    pub fn planner(&self) -> Planner<'_> {
        Planner { editor: self.editor(), lessons: &self.lessons }
    }

    /// `sources` are names with texts.
    pub fn collecting(&self, sources: &[(String, String)]) -> Edit {
        collect(sources, self.open(), &self.archive)
    }

    pub fn taking_from_device(&self, work: &HandIn) -> Edit {
        self.collecting(&[(String::new(), work.write())])
    }

    pub fn adding_class(&self, name: String) -> Edit {
        Edit::founding(&Class { name, ..Class::new(self.new_ids()()) })
    }

    pub fn naming_class(&self, name: String) -> Edit {
        self.editing(|editor| editor.say(Says::ClassName(name)))
    }

    pub fn deleting_class(&self) -> Edit {
        let answers = self.pupils.iter().map(|report| report.pupil.log.len()).sum::<usize>();
        let (name, answers) = (self.name_of(self.open()), players::answers(self.language, answers));
        let description = words::deleting(self.language, name, self.pupils.len(), answers);
        Edit::deleting(&self.archive, self.open().id).described(description)
    }

    pub fn backed_up(&self) -> Edit {
        Edit::backed_up(&self.archive, self.open().id)
    }

    pub fn undoing(&self) -> Edit {
        Edit::undoing(&self.archive, (self.around.now_ms)())
    }

    /// With `as_others`, a name that is on the list is another child's.
    pub fn adding_names(&self, names: &[String], as_others: bool) -> Edit {
        let known = self.pupils.iter().map(|report| &report.pupil).filter(|_| !as_others);
        self.editing(|editor| editor.add_names(names, known.collect(), self.new_ids()))
    }

    /// Takes back a list that was misread. A pupil with work stays.
    pub fn taking_off(&self, ids: &[u64]) -> Edit {
        let pupils = ids
            .iter()
            .filter_map(|&id| self.pupil(id))
            .map(|it| &it.pupil)
            .filter(|it| it.hand_ins.is_empty());
        self.editing(|editor| pupils.for_each(|pupil| editor.delete(pupil, &self.all)))
    }

    /// For the class, but for those who still work on the lesson that the report gave them.
    pub fn going_on(&self, lesson: u64) -> Edit {
        self.editing(|editor| {
            editor.say(Says::Set { lesson, whom: Whom::Class });
            editor.now_ms = editor.now_ms.max(editor.class.latest_ms).saturating_add(2);
            for (remedy, pupils) in self.needs() {
                let pupils = pupils.into_iter().map(|(report, _)| &report.pupil);
                for pupil in pupils.filter(|pupil| self.is_prescribed(remedy, pupil)) {
                    let own = self.lesson_of(pupil).filter(|planned| planned.week.is_none());
                    own.inspect(|own| {
                        editor.say(Says::Set { lesson: own.kept.id, whom: Whom::Pupil(pupil.id) })
                    });
                }
            }
        })
    }

    /// Puts those who are `chosen` on the list. None if they are on it.
    pub fn enlisting(&self, chosen: impl Fn(&Pupil) -> bool) -> Option<Edit> {
        let unlisted =
            self.pupils.iter().map(|it| &it.pupil).filter(|it| !it.is_listed && chosen(it));
        let edit = self.editing(|editor| unlisted.for_each(|pupil| editor.enlist(pupil)));
        (!edit.changes.is_empty()).then_some(edit)
    }

    /// Another pupil's name merges nobody.
    pub fn renaming(&self, pupil: &Pupil, name: String, group: String) -> Edit {
        self.editing(|editor| {
            editor.change(pupil, |it| (it.looks.nickname, it.group) = (name, group))
        })
    }

    pub fn grouping(&self, pupils: &[&Pupil], group: &str) -> Edit {
        self.editing(|editor| {
            pupils
                .iter()
                .for_each(|pupil| editor.change(pupil, |it| group.clone_into(&mut it.group)))
        })
    }

    /// Each first pupil into the second.
    pub fn merging(&self, pairs: &[(&Pupil, &Pupil)]) -> Edit {
        let describe = |(pupil, into): &(&Pupil, &Pupil)| {
            pupils::merging(
                self.language,
                &pupil.label,
                self.answers(pupil),
                &into.label,
                self.answers(into),
            )
        };
        self.editing(|editor| pairs.iter().for_each(|(pupil, into)| editor.merge(pupil, into)))
            .described(pairs.iter().map(describe).collect::<Vec<_>>().join(" "))
    }

    pub fn separating(&self, merged: u64) -> Edit {
        self.editing(|editor| editor.separate(merged))
    }

    pub fn moving_pupil(&self, pupil: &Pupil, other: &Class) -> Edit {
        let description =
            pupils::moving(self.language, &pupil.label, self.answers(pupil), self.name_of(other));
        self.editing(|editor| editor.move_pupil(pupil, other)).described(description)
    }

    /// `class` is the one that has the pupil `to`.
    pub fn moving_hand_in(&self, key: &str, from: &Pupil, to: &Pupil, class: &Class) -> Edit {
        let answers =
            from.hand_ins.iter().find(|handed| handed.key == key).map_or(0, |it| it.answers);
        let answers = players::answers(self.language, answers);
        let description = pupils::moving_work(
            self.language,
            answers,
            &from.label,
            &to.label,
            self.name_of(class),
        );
        let other = Some(class).filter(|class| class.id != self.open().id);
        self.editing(|editor| editor.move_hand_in(key, from, to, other)).described(description)
    }

    pub fn deleting_pupil(&self, pupil: &Pupil) -> Edit {
        let description = pupils::deleting(self.language, &pupil.label, self.answers(pupil));
        self.editing(|editor| editor.delete(pupil, &self.all)).described(description)
    }

    fn answers(&self, pupil: &Pupil) -> String {
        players::answers(self.language, pupil.log.len())
    }
}
