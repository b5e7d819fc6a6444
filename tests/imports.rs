//! Holds each module to the imports that `docs/architecture.md` allows it.

use std::fs;
use std::path::{Path, PathBuf};

/// What each module may name after `crate::`, besides itself and `board`.
const ALLOWED: [(&str, &[&str]); 12] = [
    ("board", &[]),
    ("mines", &[]),
    ("engine", &[]),
    ("protocol", &["engine"]),
    ("game", &["engine::Level"]),
    ("record", &["engine::Level", "game"]),
    ("profile", &["engine::Level", "game", "record", "mines"]),
    ("coach", &["engine", "game"]),
    ("controller", &["coach", "engine", "protocol", "game", "record", "profile", "mines::Setup"]),
    ("text", &["coach", "engine::Level", "game", "record", "profile", "controller", "mines"]),
    (
        "cli",
        &[
            "protocol::brain::command",
            "coach",
            "engine",
            "game",
            "record",
            "profile",
            "controller",
            "text",
            "mines",
        ],
    ),
    ("ui", &["coach", "engine::Level", "game", "profile", "controller", "text", "mines"]),
];

/// The developer's tools, which may use anything and which nothing uses.
const EXEMPT: [&str; 3] = ["lib", "bin", "dev"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

fn is_test(path: &Path) -> bool {
    path.iter().any(|part| part == "tests" || part == "tests.rs")
}

/// The paths in `source` that `module` may not use. A grouped `crate::{…}` is one of them.
fn forbidden<'a>(module: &str, allowed: &[&str], source: &'a str) -> Vec<&'a str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_allowed = |path: &&str| {
        let mut roots = allowed.iter().copied().chain([module, "board"]);
        roots.any(|root| {
            let rest = path.strip_prefix(root);
            rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
        })
    };
    code.flat_map(|line| line.split("crate::").skip(1)).filter(|path| !is_allowed(path)).collect()
}

#[test]
fn modules_import_in_one_direction() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in sources(&src) {
        let inside = file.strip_prefix(&src).unwrap();
        let module = inside.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if EXEMPT.contains(&module) || is_test(inside) || file.extension() != Some("rs".as_ref()) {
            continue;
        }
        let Some((_, allowed)) = ALLOWED.iter().find(|rule| rule.0 == module) else {
            panic!("add `{module}` to the table here and to docs/architecture.md");
        };
        let source = fs::read_to_string(&file).unwrap();
        for path in forbidden(module, allowed, &source) {
            faults.push(format!("{} uses {path}", inside.display()));
        }
        if module != "ui" && (source.contains("egui::") || source.contains("eframe::")) {
            faults.push(format!("{} uses egui", inside.display()));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_import_against_the_direction_is_found() {
    let source = "use crate::engine::Level;\nuse crate::engine::Engine;\nuse crate::{ui, cli};";
    assert_eq!(forbidden("game", &["engine::Level"], source), ["engine::Engine;", "{ui, cli};"]);
}
