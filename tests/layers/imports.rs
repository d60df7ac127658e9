//! Which module uses which. It reads tokens, so that it sees into macros too.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Its path from the crate's root.
pub type Module = Vec<String>;

#[derive(Default)]
struct Mentions {
    used: Vec<Module>,
    /// What its `use` lines bring in, by name. Others may take it from there.
    names: BTreeMap<String, Module>,
}

/// The library's modules, without their tests.
pub fn read_sources(folder: &Path) -> BTreeMap<Module, String> {
    let mut sources = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        match &*name {
            "bin" | "lib" | "tests" => {}
            _ if path.is_dir() => {
                let inside = |(module, text)| ([vec![name.clone()], module].concat(), text);
                sources.extend(read_sources(&path).into_iter().map(inside));
            }
            _ if path.extension().is_none_or(|ending| ending != "rs") => {}
            "mod" => drop(sources.insert(Vec::new(), fs::read_to_string(&path).unwrap())),
            _ => drop(sources.insert(vec![name], fs::read_to_string(&path).unwrap())),
        }
    }
    sources
}

/// Each module with those that define what it uses. Passing something on is not using it.
pub fn imports_in(sources: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let mut all = BTreeMap::new();
    for (module, text) in sources {
        let mut reader = Reader { module, sources, found: Mentions::default() };
        reader.read(text.parse().unwrap());
        all.insert(module.clone(), reader.found);
    }
    let pairs = all.iter().flat_map(|(module, found)| {
        found.used.iter().map(|path| (module.clone(), defining(&all, path)))
    });
    pairs.filter(|(from, to)| from != to && !to.is_empty()).collect()
}

fn defining(all: &BTreeMap<Module, Mentions>, path: &[String]) -> Module {
    let length = (1..=path.len()).take_while(|&length| all.contains_key(&path[..length])).count();
    let (module, rest) = path.split_at(length);
    match rest.first().and_then(|name| all.get(module)?.names.get(name)) {
        Some(origin) => defining(all, &[origin, &rest[1..]].concat()),
        None => module.to_vec(),
    }
}

struct Reader<'a> {
    module: &'a Module,
    sources: &'a BTreeMap<Module, String>,
    found: Mentions,
}

impl Reader<'_> {
    fn read(&mut self, stream: TokenStream) {
        let tokens: Vec<_> = stream.into_iter().collect();
        let text = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map(ToString::to_string);
        let mut at = 0;
        while at < tokens.len() {
            let is_before = |by, word: &str| text(at.checked_sub(by)).as_deref() == Some(word);
            let mut paths = Vec::new();
            let length = read_tree(&tokens[at..], Vec::new(), &mut paths);
            match &tokens[at] {
                TokenTree::Group(_) if is_before(2, "mod") && is_before(1, "tests") => {}
                TokenTree::Group(group) => self.read(group.stream()),
                _ => {
                    let (is_use, is_public) =
                        (is_before(1, "use"), is_before(2, "pub") || is_before(3, "pub"));
                    paths.into_iter().for_each(|path| self.note(path, is_use, is_use && is_public));
                }
            }
            at += length.max(1);
        }
    }

    fn note(&mut self, (path, name): (Module, String), is_use: bool, is_passed_on: bool) {
        let ups = path.iter().take_while(|&step| step == "super").count();
        let is_child = self.sources.contains_key(&[self.module, &path[..1]].concat());
        let path = match &*path[0] {
            _ if path.len() == 1 => return,
            "crate" => path[1..].to_vec(),
            "super" => [&self.module[..self.module.len() - ups], &path[ups..]].concat(),
            _ if is_child => [self.module, &path[..]].concat(),
            // Through a module that a `use` above brought in.
            first => match self.found.names.get(first) {
                Some(origin) => [origin, &path[1..]].concat(),
                None => return,
            },
        };
        if is_use {
            self.found.names.insert(name, path.clone());
        }
        if !is_passed_on {
            self.found.used.push(path);
        }
    }
}

/// Reads `a::b as c` or `a::{b, c}` into paths with their names, and gives the number of tokens.
fn read_tree(tokens: &[TokenTree], mut path: Module, paths: &mut Vec<(Module, String)>) -> usize {
    let is_colon = |token: &TokenTree| token.to_string() == ":";
    match tokens {
        [TokenTree::Ident(step), one, two, rest @ ..] if is_colon(one) && is_colon(two) => {
            path.push(step.to_string());
            3 + read_tree(rest, path, paths)
        }
        [TokenTree::Ident(last), rest @ ..] => {
            path.extend((last != "self" || path.is_empty()).then(|| last.to_string()));
            let name = match rest {
                [TokenTree::Ident(word), name, ..] if word == "as" => name.to_string(),
                _ => path[path.len() - 1].clone(),
            };
            paths.push((path, name));
            1
        }
        [TokenTree::Group(list), ..]
            if list.delimiter() == Delimiter::Brace && !path.is_empty() =>
        {
            let items: Vec<_> = list.stream().into_iter().collect();
            for item in
                items.split(|token| token.to_string() == ",").filter(|item| !item.is_empty())
            {
                read_tree(item, path.clone(), paths);
            }
            1
        }
        _ => {
            paths.extend((!path.is_empty()).then(|| (path, "*".to_owned())));
            0
        }
    }
}
