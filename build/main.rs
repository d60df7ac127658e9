//! Compiles the Fluent files in `static/locales`, since Fluent's own runtime would add 57 kB to the
//! download. `src/text` includes what this writes.

mod words;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use words::{Fault, Locale, Output};

const LOCALES: &str = "static/locales";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={LOCALES}");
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
    for catalogue in catalogues {
        fs::write(folder.join(format!("{}-game.txt", catalogue.tag)), catalogue.game)?;
        fs::write(folder.join(format!("{}-all.txt", catalogue.tag)), catalogue.all)?;
    }
    Ok(())
}
