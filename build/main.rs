//! Compiles the Fluent files in `static/locales`, the chapters in `static/chapters` and the teacher's
//! guide, since reading them in the browser would add to the download. The sources include what this
//! writes.

mod chapters;
mod guide;
mod words;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use words::{Fault, Locale, Output};

const LOCALES: &str = "static/locales";
const CHAPTERS: &str = "static/chapters";
const GUIDE: &str = "docs/teachers/guide.md";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={LOCALES}");
    println!("cargo::rerun-if-changed={CHAPTERS}");
    println!("cargo::rerun-if-changed={GUIDE}");
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("error: {fault}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Fault> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    let Output { rust, catalogues } = words::compile(&Locale::read_all(Path::new(LOCALES))?)?;
    fs::write(folder.join("languages.rs"), rust.languages)?;
    fs::write(folder.join("messages.rs"), rust.messages)?;
    fs::write(folder.join("chapters.rs"), chapters::compile(Path::new(CHAPTERS))?)?;
    fs::write(folder.join("guide.html"), guide::compile(&fs::read_to_string(GUIDE)?))?;
    for catalogue in catalogues {
        fs::write(folder.join(format!("{}-first.txt", catalogue.tag)), catalogue.first)?;
        fs::write(folder.join(format!("{}-game.txt", catalogue.tag)), catalogue.game)?;
        fs::write(folder.join(format!("{}-all.txt", catalogue.tag)), catalogue.all)?;
    }
    Ok(())
}
