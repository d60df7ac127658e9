//! Results on standard output, for people or as JSON, and messages on standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::failure::Failure;

pub struct Output {
    json: bool,
    stdout: BufWriter<StdoutLock<'static>>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, stdout: BufWriter::new(io::stdout().lock()) }
    }

    /// Prints one result: its `Display` for people, its `Serialize` for programs.
    pub fn print(&mut self, result: &(impl Display + Serialize)) -> io::Result<()> {
        if self.json { self.print_json(result) } else { writeln!(self.stdout, "{result}") }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    pub fn print_json(&mut self, result: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, result)?;
        writeln!(self.stdout)
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

pub fn complain(message: &dyn Display) {
    // `eprintln!` would panic if standard error were a closed pipe.
    let _ = writeln!(io::stderr(), "error: {message}");
}

pub fn warn(message: &dyn Display) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

pub fn note(message: &dyn Display) {
    let _ = writeln!(io::stderr(), "note: {message}");
}

/// A user's text without the characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Takes the share that is done. It shows only on a terminal, and goes when it is dropped.
pub fn progress_bar(task: &'static str) -> impl Fn(f64) + Sync {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
        .unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(1000)
        .with_style(style)
        .with_message(task)
        .with_finish(ProgressFinish::AndClear);
    move |share| bar.set_position((1000.0 * share) as u64)
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    std::fs::write(path, bytes)
        .map_err(|error| Failure::BadInput(format!("{}: {error}", path.display())))
}
