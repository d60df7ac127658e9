//! The `FILE…` argument of the subcommands that read answers.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::output::{note, progress_bar, warn};
use crate::classroom::class::{Archive, Class, Pupil, Told, collect, roster};
use crate::classroom::export;
use crate::classroom::log::Log;
use crate::classroom::table::{self, Fault, TableError};
use crate::classroom::wording::{doubt, log_fault, row_fault};
use crate::game::wording;
use crate::store::MARK;
use crate::text::{Language, logs};

const ENGLISH: Language = Language::ENGLISH;

const MAX_FILE_BYTES: u64 = 2_000_000_000;

const WARNINGS_SHOWN: usize = 10;

/// How far into a file a progress code may begin, below a mail's greeting.
const CODE_WITHIN_CHARS: usize = 2000;

#[derive(clap::Args)]
pub struct Files {
    /// Answer logs in CSV, hand-ins, class backups or progress files; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Files {
    pub fn merged(&self) -> Result<Log, Failure> {
        let (mut log, mut codes) = (Log::default(), Vec::new());
        for path in &self.files {
            let bytes = read(path)?;
            let text = table::decode(&bytes);
            match table::read(&text, &mut log, &progress_bar("reading")) {
                Err(TableError::NoHeader | TableError::Missing(_)) if looks_like_code(&text) => {
                    codes.push((path.display().to_string(), text.into_owned()))
                }
                Err(error) => return Err(refuse(path, log_fault(ENGLISH, &error))),
                Ok(doubts) => doubts.iter().for_each(|it| warn(&in_file(path, doubt(ENGLISH, it)))),
            }
        }
        let pupils = pupils(&codes)?;
        pupils.iter().for_each(|pupil| log.unmask(&export::alias(pupil), &pupil.label));
        log.begin_file();
        for row in export::rows(&pupils, false) {
            let added = log.add(&row.as_row());
            added.map_err(|error| Failure::BadInput(row_fault(ENGLISH, &Fault::Answer(error))))?;
        }
        for (one, other) in log.similar_names().into_iter().take(WARNINGS_SHOWN) {
            warn(&format_args!("{one:?} and {other:?} are counted as two pupils"));
        }
        note(&logs::read(ENGLISH, log.rows_read, log.copy_count()));
        Ok(log)
    }

    pub fn pupils(&self) -> Result<Vec<Pupil>, Failure> {
        let source = |path: &PathBuf| {
            Ok((path.display().to_string(), table::decode(&read(path)?).into_owned()))
        };
        pupils(&self.files.iter().map(source).collect::<Result<Vec<_>, Failure>>()?)
    }
}

fn looks_like_code(text: &str) -> bool {
    text.chars().take(CODE_WITHIN_CHARS).collect::<String>().contains(MARK)
}

/// `sources` are files' names and texts. Their classes count as one.
fn pupils(sources: &[(String, String)]) -> Result<Vec<Pupil>, Failure> {
    let mut archive = Archive::default();
    let edit = collect(sources, &Class::default(), &archive);
    if let Some(Told::Collected(collected)) = &edit.told
        && let Some((file, line, cause)) = collected.refused.first()
    {
        let cause = wording::refused_code(ENGLISH, *cause);
        return Err(Failure::BadInput(format!("{file}: line {line}: {cause}")));
    }
    archive.apply(edit.changes);
    let mut all = Class::default();
    for class in archive.classes() {
        all.hand_ins.extend(class.hand_ins);
        all.names.extend(class.names);
        all.senders.extend(class.senders);
        all.moved.extend(class.moved);
        // A pupil who has moved is on the list of the other class.
        let is_new = |id: &u64| all.on_list(*id).is_none();
        all.listed
            .extend(class.listed.into_iter().filter(|(id, _)| is_new(id)).collect::<Vec<_>>());
    }
    Ok(roster(ENGLISH, &all, None))
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let too_large =
        || refuse(path, format!("a file holds at most {} GB", MAX_FILE_BYTES / 1_000_000_000));
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path).map_err(|error| refuse(path, error))?;
        match file.metadata()?.len() {
            size if size > MAX_FILE_BYTES => return Err(too_large()),
            size => bytes.reserve(size as usize + 1),
        }
        Box::new(file)
    };
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| refuse(path, error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn refuse(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(in_file(path, cause))
}

fn in_file(path: &Path, what: impl std::fmt::Display) -> String {
    format!("{}: {what}", path.display())
}
