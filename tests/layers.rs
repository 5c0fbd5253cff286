//! The rules of ARCHITECTURE.md that Cargo does not hold by itself.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FOUNDATION: [&str; 2] = ["base", "picture"];
const UPPER: [&str; 4] = ["judge", "api", "host", "cli"];
/// What reaches past the library, as it shows in a path.
const OUTSIDE: [&str; 13] = [
    "clap", "tokio", "axum", "tempfile", "procfs", "libc", "fs", "net", "process", "env", "stdin",
    "stdout", "stderr",
];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Any other crate is an engine, so that a new one is held to the rules at once.
fn engines() -> Vec<String> {
    let folders = entries(&Path::new(ROOT).join("crates"));
    let names = folders.map(|path| path.file_name().unwrap().display().to_string());
    names.filter(|name| !FOUNDATION.iter().chain(&UPPER).any(|layer| layer == name)).collect()
}

fn source_of(name: &str) -> PathBuf {
    let folder = match name {
        "packages" | "languages" => name.into(),
        _ => format!("crates/{name}"),
    };
    Path::new(ROOT).join(folder).join("src")
}

/// The crates of the workspace that a crate names in its manifest.
fn needs_of(name: &str) -> Vec<String> {
    let manifest = fs::read_to_string(source_of(name).with_file_name("Cargo.toml")).unwrap();
    let needs = manifest.lines().filter_map(|line| line.strip_prefix("gridwright-"));
    needs.map(|rest| words(rest).next().unwrap().to_owned()).collect()
}

/// The source files at or below `path`, without their tests and comments.
fn code(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    } else if path.is_dir() {
        return entries(path).flat_map(|path| code(&path)).collect();
    } else if path.extension().is_none_or(|ending| ending != "rs") {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap().replace('\r', "");
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let lines = lines.filter(|line| !line.trim_start().starts_with("//"));
    vec![(path.into(), lines.collect::<Vec<_>>().join("\n"))]
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Every name in a `use`, however it is grouped or renamed, and every name beside a `::`.
fn names_in_paths(code: &str) -> Vec<&str> {
    let imports = code.match_indices("use ").filter(|&(at, _)| {
        let before = code[..at].rsplit('\n').next().unwrap().trim_start();
        before.is_empty() || before.starts_with("pub")
    });
    let imports = imports.flat_map(|(at, _)| words(code[at..].split(';').next().unwrap()));
    let is_part = |c: char| c.is_alphanumeric() || "_:".contains(c);
    imports
        .chain(code.split(|c| !is_part(c)).filter(|it| it.contains("::")).flat_map(words))
        .collect()
}

#[track_caller]
fn assert_avoids(name: &str, forbidden: &[&str]) {
    let files = code(&source_of(name));
    assert!(!files.is_empty());
    for (path, code) in files {
        let found = names_in_paths(&code).into_iter().find(|name| forbidden.contains(name));
        assert_eq!(found, None, "in {}", path.display());
    }
}

#[test]
fn paths_are_found_in_every_spelling() {
    let code =
        "pub(crate) use crate::{\n    cli as front,\n    host,\n};\nlet api = judge::run(fs);";
    let names = names_in_paths(code);
    assert!(["cli", "host", "judge"].iter().all(|name| names.contains(name)));
    assert!(!names.contains(&"api") && !names.contains(&"fs"));
}

#[test]
fn engines_know_nothing_above_or_beside_them() {
    let engines = engines();
    assert!(engines.len() >= 4);
    for name in engines.iter().map(String::as_str).chain(FOUNDATION) {
        assert_avoids(name, &OUTSIDE);
        for need in needs_of(name) {
            let is_own_task = ["puzzles", "photo"].contains(&name) && need == "sudoku";
            assert!(FOUNDATION.contains(&need.as_str()) || is_own_task, "{name} needs {need}");
        }
    }
}

#[test]
fn the_judge_the_exporters_and_the_api_reach_nothing_outside() {
    let forbidden = [&OUTSIDE[..], &["thread", "parallel", "Instant", "SystemTime"]].concat();
    for name in ["judge", "packages", "languages", "api"] {
        assert_avoids(name, &forbidden);
    }
    assert_avoids("host", &["clap"]);
}

#[test]
fn the_judge_and_the_exporters_know_the_tasks_only_from_their_lists() {
    let lists = ["judge/src/task.rs", "packages/src/material/tasks.rs"];
    let is_list = |path: &Path| {
        lists.iter().any(|list| path.ends_with(list)) || path.parent().unwrap().ends_with("figures")
    };
    let folders = ["judge", "packages", "host"].map(source_of);
    let files =
        folders.into_iter().chain([source_of("base").join("task")]).flat_map(|it| code(&it));
    for (path, code) in files.filter(|(path, _)| !is_list(path)) {
        let named = engines().into_iter().find(|task| code.to_lowercase().contains(task));
        assert_eq!(named, None, "in {path:?}");
    }
}

#[test]
fn the_command_defines_no_json_of_its_own() {
    for (path, code) in code(&Path::new(ROOT).join("crates/cli/src")) {
        let derives = code.split("#[derive(").skip(1).map(|rest| rest.split(')').next().unwrap());
        let is_plain = !derives.flat_map(words).any(|word| word == "Serialize");
        assert!(is_plain && !code.contains("json!"), "in {path:?}");
    }
}

#[test]
fn the_python_binding_needs_no_part_but_the_public_crate() {
    let manifest = fs::read_to_string(Path::new(ROOT).join("bindings/python/Cargo.toml")).unwrap();
    let ours: Vec<_> = manifest.lines().filter(|line| line.starts_with("gridwright")).collect();
    assert_eq!(ours, [r#"gridwright = { path = "../.." }"#]);
}
