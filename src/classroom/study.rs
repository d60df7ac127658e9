//! The answer logs that a researcher has gathered, to calibrate them together.

use std::rc::Rc;

use super::fitting::{ClassLog, File, Sources};
use crate::text::Language;

/// The page holds every file's text, and its worker a copy. Larger logs are left to the command.
pub const MOST_MB: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Study {
    pub anonymous: bool,
    pub without_class: bool,
    pub files: Vec<File>,
    /// The names of the latest files that would have passed the limit.
    pub too_large: Vec<String>,
    /// What to calibrate, and the language for a fault. Set by the button, until any of it changes.
    pub asked: Option<(Language, Sources)>,
    /// Tells a second request from one that was cancelled.
    pub attempts: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StudyChange {
    Anonymous(bool),
    WithClass(bool),
    Add(Vec<(String, String)>),
    Remove(usize),
    /// With the class's own log, if that is wanted.
    Ask(Language, Option<ClassLog>),
    /// The class is another now.
    Forget,
}

impl Study {
    pub fn apply(&mut self, change: StudyChange) {
        match change {
            StudyChange::Anonymous(wanted) => {
                self.anonymous = wanted;
                return;
            }
            StudyChange::Ask(language, class) => {
                self.asked = Some((language, Sources { files: self.files.clone(), class }));
                self.attempts += 1;
                return self.too_large.clear();
            }
            StudyChange::WithClass(wanted) => self.without_class = !wanted,
            StudyChange::Add(files) => self.add(files),
            StudyChange::Remove(index) => drop(self.files.remove(index)),
            StudyChange::Forget => {}
        }
        self.asked = None;
    }

    /// A file that is there already is left out.
    fn add(&mut self, files: Vec<(String, String)>) {
        self.too_large.clear();
        for (name, text) in files {
            let held: usize = self.files.iter().map(|file| file.1.len()).sum();
            if held + text.len() > MOST_MB as usize * 1_000_000 {
                self.too_large.push(name);
            } else if self.files.iter().all(|known| known.1 != text) {
                self.files.push(Rc::new((name, text)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_and_what_passes_the_limit_are_left_out_and_a_change_ends_the_request() {
        let file = |name: &str, text: &str| (name.to_owned(), text.to_owned());
        let mut study = Study::default();
        let huge = file("huge", &"x".repeat(100_000_000));
        study.apply(StudyChange::Add(vec![file("one", "a"), file("copy", "a"), huge]));
        assert_eq!((study.files.len(), &study.too_large[..]), (1, &["huge".to_owned()][..]));
        study.apply(StudyChange::Ask(Language::ENGLISH, None));
        study.apply(StudyChange::Anonymous(true));
        assert_eq!(study.asked.as_ref().map(|(_, it)| it.files.len()), Some(1));
        study.apply(StudyChange::Remove(0));
        assert_eq!((study.files.len(), study.asked), (0, None));
    }
}
