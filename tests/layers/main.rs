//! Imports point one way between the layers, and never round in a circle within one.

mod imports;

use std::collections::{BTreeMap, BTreeSet};

use imports::{Module, imports_in};

/// Each may import only from those in the lines below its own.
const LAYERS: [&[&str]; 6] = [
    &["assets", "cli", "robustness", "web"],
    &["server"],
    &["classroom"],
    &["drawing", "game"],
    &["store", "text"],
    &["engine"],
];
const BROWSER_CRATES: [&str; 4] = ["js_sys", "wasm_bindgen", "web_sys", "yew"];

fn sources() -> BTreeMap<Module, String> {
    imports::read_sources(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref())
}

fn depth(module: &Module) -> usize {
    let depth = LAYERS.iter().position(|layer| layer.contains(&module[0].as_str()));
    depth.unwrap_or_else(|| panic!("{} is in no layer", module[0]))
}

/// The imports that lie on a circle among the parts of one folder. Its `mod.rs` is a part too.
fn circles(imports: &BTreeSet<(Module, Module)>) -> Vec<String> {
    let between_parts = |(from, to): &(Module, Module)| {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        [from, to].map(|module| module[..module.len().min(shared + 1)].join("::"))
    };
    let folder_of = |(from, to): &(Module, Module)| -> Module {
        from.iter()
            .zip(to)
            .take_while(|(one, other)| one == other)
            .map(|(one, _)| one.clone())
            .collect()
    };
    let mut folders = BTreeMap::<_, BTreeSet<_>>::new();
    for import in imports {
        folders.entry(folder_of(import)).or_default().insert(between_parts(import));
    }
    let on_circles = folders.values().flat_map(|edges| {
        let on_circle = edges.iter().filter(|[from, to]| leads_to(edges, to, from));
        on_circle.map(|edge| edge.join(" -> "))
    });
    on_circles.collect()
}

fn leads_to(edges: &BTreeSet<[String; 2]>, start: &String, goal: &String) -> bool {
    let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(part) = open.pop() {
        if seen.insert(part) {
            open.extend(edges.iter().filter(|[from, _]| from == part).map(|[_, to]| to));
        }
    }
    seen.contains(goal)
}

#[test]
fn imports_point_down_the_layers() {
    let imports = imports_in(&sources());
    assert!(imports.len() > 500, "only {} imports were found", imports.len());
    let upward = |(from, to): &&(Module, Module)| from[0] != to[0] && depth(from) >= depth(to);
    assert_eq!(Vec::from_iter(imports.iter().filter(upward)), Vec::<&(Module, Module)>::new());
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let circles = circles(&imports_in(&sources()));
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_re_export_and_inside_a_macro() {
    let files = [
        ("a", "mod b; mod c; mod d; pub use b::B; pub use c::{C as See};"),
        ("a::b", "use super::{See, d}; pub struct B;"),
        ("a::c", "pub struct C; fn f() { html! { <crate::a::B /> } }"),
        ("a::d", "#[cfg(test)] mod tests { use crate::a::b; }"),
    ];
    let sources =
        files.map(|(name, text)| (name.split("::").map(String::from).collect(), text.to_owned()));
    assert_eq!(circles(&imports_in(&sources.into())), ["a::b -> a::c", "a::c -> a::b"]);
}

#[test]
fn only_web_knows_the_browser() {
    for (module, text) in sources().iter().filter(|(module, _)| module[0] != "web") {
        assert!(
            !BROWSER_CRATES.iter().any(|name| text.contains(&format!("{name}::"))),
            "{module:?}"
        );
    }
}

#[test]
fn a_widget_sees_neither_a_state_machine_nor_a_page() {
    let is_hidden = |module: &Module| {
        let name = module.join("::");
        let machines = ["game::machine", "game::event", "game::classic", "classroom"];
        machines.iter().any(|machine| name.starts_with(machine))
            || (module[0] == "web" && !name.starts_with("web::widgets"))
    };
    for (from, to) in imports_in(&sources()) {
        assert!(
            !(from.join("::").starts_with("web::widgets") && is_hidden(&to)),
            "{from:?} imports {to:?}"
        );
    }
}
