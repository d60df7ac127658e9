//! From the files in `static/chapters` to the two tables of `src/game/chapters/data.rs`. A technique,
//! a sign or a message that does not exist then fails in the compiler.

use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::words::Fault;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    sign: Option<String>,
    #[serde(default)]
    techniques: Vec<String>,
    #[serde(default)]
    mends: Vec<String>,
    emblem: String,
    visitor: String,
    glimpse: Glimpse,
    sandbox: Option<Sandbox>,
    example: String,
    practice: Vec<Practice>,
    trial: [Vec<String>; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Glimpse {
    rows: Vec<String>,
    answer: String,
    supposed: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sandbox {
    board: String,
    answer: String,
    tries: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Practice {
    help: String,
    puzzle: String,
}

/// A file is called `NUMBER-NAME.toml`, and the numbers give the order.
pub fn compile(folder: &Path) -> Result<String, Fault> {
    let mut chapters = Vec::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            chapters.push(read(&path).map_err(|cause| format!("{}: {cause}", path.display()))?);
        }
    }
    chapters.sort_by_key(|(number, name, _)| (*number, name.clone()));
    let table = |row: fn(&str, &Chapter) -> String| {
        chapters.iter().map(|(_, name, chapter)| row(name, chapter)).collect::<String>()
    };
    Ok(format!(
        "pub static IDEAS: &[Idea] = &[{}];\npub static PLANS: &[Plan] = &[{}];\n",
        table(idea),
        table(plan)
    ))
}

fn read(path: &Path) -> Result<(u32, String, Chapter), Fault> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (number, name) = stem.split_once('-').ok_or("it must be called NUMBER-NAME.toml")?;
    Ok((number.parse()?, name.to_owned(), toml::from_str(&fs::read_to_string(path)?)?))
}

fn idea(name: &str, Chapter { sign, techniques, glimpse, .. }: &Chapter) -> String {
    let Glimpse { rows, answer, supposed } = glimpse;
    let sign = optional(sign.as_ref().map(|sign| variant("Sign", sign)));
    let (techniques, words) = (variants("Technique", techniques), constant(name));
    format!(
        "Idea {{ name: {name:?}, words: ideas::{words}, sign: {sign}, techniques: {techniques},
            sketch: Sketch {{ rows: &{rows:?}, answer: {answer:?}, supposed: {supposed:?} }} }},\n"
    )
}

fn plan(name: &str, chapter: &Chapter) -> String {
    let Chapter { mends, emblem, visitor, sandbox, example, practice, trial, .. } = chapter;
    let sandbox = optional(sandbox.as_ref().map(|Sandbox { board, answer, tries }| {
        format!("SandboxPlan {{ board: {board:?}, answer: {answer:?}, tries: &{tries:?} }}")
    }));
    let exercise =
        |Practice { help, puzzle }: &Practice| format!("({}, {puzzle:?}),", variant("Help", help));
    let practice: String = practice.iter().map(exercise).collect();
    let trial: String = trial.iter().map(|patterns| format!("&{patterns:?},")).collect();
    let (mends, words) = (variants("Misreading", mends), constant(name));
    format!(
        "Plan {{ title: chapters::{words}, visitor_name: chapters::{words}_VISITOR,
            emblem: {emblem:?}, visitor: {visitor:?}, mends: {mends}, sandbox: {sandbox},
            example: {example:?}, practice: &[{practice}], trial: [{trial}] }},\n"
    )
}

fn optional(code: Option<String>) -> String {
    code.map_or("None".to_owned(), |code| format!("Some({code})"))
}

fn constant(name: &str) -> String {
    name.to_uppercase().replace('-', "_")
}

/// `all-red` is `Technique::AllRed`.
fn variant(of: &str, name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    };
    format!("{of}::{}", name.split('-').map(capitalised).collect::<Vec<String>>().concat())
}

fn variants(of: &str, names: &[String]) -> String {
    format!("&[{}]", names.iter().map(|name| variant(of, name) + ",").collect::<String>())
}
