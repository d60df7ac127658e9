//! One language's folder, read and parsed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Message, Term};
use fluent_syntax::parser;

pub type Fault = Box<dyn std::error::Error>;

pub const ENGLISH: &str = "en";

/// The folder, within a language's, of the words that differ for a puzzle in digits.
const DIGITS: &str = "digits";

#[derive(Clone)]
pub struct Locale {
    pub tag: String,
    /// In the order in which they are written, each with its file's name less the ending.
    pub messages: Vec<(String, Message<String>)>,
    pub terms: BTreeMap<String, Term<String>>,
    pub for_digits: Option<Box<Self>>,
}

impl Locale {
    /// English comes first, and then the others by their tags.
    pub fn read_all(folder: &Path) -> Result<Vec<Self>, Fault> {
        let folders = listing(folder)?.into_iter().filter(|path| path.is_dir());
        let mut locales =
            folders.map(|path| Self::read(&path, &stem(&path))).collect::<Result<Vec<_>, _>>()?;
        locales.sort_by_key(|locale| locale.tag != ENGLISH);
        Ok(locales)
    }

    fn read(folder: &Path, tag: &str) -> Result<Self, Fault> {
        let mut locale = Self::new(tag);
        for path in listing(folder)? {
            if path.extension().is_some_and(|ending| ending == "ftl") {
                let text = fs::read_to_string(&path)
                    .map_err(|error| format!("{}: {error}", path.display()))?;
                locale.add(&stem(&path), &text)?;
            } else if path.ends_with(DIGITS) {
                locale.for_digits = Some(Self::read(&path, &format!("{tag}/{DIGITS}"))?.into());
            }
        }
        Ok(locale)
    }

    pub fn new(tag: &str) -> Self {
        Self { tag: tag.to_owned(), messages: Vec::new(), terms: BTreeMap::new(), for_digits: None }
    }

    /// With the words for digits in place of those for flowers.
    pub fn in_digits(&self) -> Self {
        let mut both = self.clone();
        if let Some(digits) = both.for_digits.take() {
            let within = |(file, message)| (format!("{DIGITS}/{file}"), message);
            both.messages.splice(..0, digits.messages.into_iter().map(within));
            both.terms.extend(digits.terms);
        }
        both
    }

    pub fn add(&mut self, file: &str, text: &str) -> Result<(), Fault> {
        let path = format!("{}/{file}.ftl", self.tag);
        let text = text.trim_start_matches('\u{feff}');
        let resource = parser::parse(text.to_owned()).map_err(|(_, errors)| {
            let line = 1 + text.bytes().take(errors[0].pos.start).filter(|&b| b == b'\n').count();
            format!("{path}, line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            match entry {
                Entry::Message(message) if self.message(&message.id.name).is_some() => {
                    return Err(format!("{path}: {} is defined twice", message.id.name).into());
                }
                Entry::Message(message) => self.messages.push((file.to_owned(), message)),
                Entry::Term(term) => {
                    if let Some(earlier) = self.terms.insert(term.id.name.clone(), term) {
                        return Err(format!("{path}: -{} is defined twice", earlier.id.name).into());
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn message(&self, id: &str) -> Option<&Message<String>> {
        self.messages.iter().map(|(_, message)| message).find(|message| message.id.name == id)
    }

    /// Names the file and the message before the cause.
    pub fn fault(&self, id: &str, cause: &str) -> Fault {
        let file = self.messages.iter().find(|(_, message)| message.id.name == id);
        format!("{}/{}.ftl: {id}: {cause}", self.tag, file.map_or("", |(file, _)| file)).into()
    }
}

fn listing(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths = paths.collect::<Result<Vec<_>, _>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
