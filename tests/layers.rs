//! The arrows between the folders of `src/` that must not exist. ARCHITECTURE.md draws the others.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FOUNDATION: [&str; 3] = ["base", "task", "picture"];
const UPPER: [&str; 4] = ["judge", "api", "host", "cli"];
/// What reaches past the library, as it shows in a path.
const OUTSIDE: [&str; 13] = [
    "clap", "tokio", "axum", "tempfile", "procfs", "libc", "fs", "net", "process", "env", "stdin",
    "stdout", "stderr",
];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Any other folder is a task, so that a new one is held to the rules at once.
fn tasks() -> Vec<String> {
    let folders = entries(&Path::new(ROOT).join("src")).filter(|path| path.is_dir());
    let names = folders.map(|path| path.file_name().unwrap().display().to_string());
    names.filter(|name| !FOUNDATION.iter().chain(&UPPER).any(|layer| layer == name)).collect()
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
fn assert_avoids(folder: &str, forbidden: &[&str]) {
    let files = code(&Path::new(ROOT).join("src").join(folder));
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
    let tasks = tasks();
    assert!(tasks.len() >= 3);
    for folder in tasks.iter().map(String::as_str).chain(FOUNDATION) {
        let other_tasks = tasks.iter().map(String::as_str).filter(|&task| task != folder);
        assert_avoids(folder, &other_tasks.chain(UPPER).chain(OUTSIDE).collect::<Vec<_>>());
    }
    assert_avoids("base", &["task", "picture"]);
}

#[test]
fn the_judge_and_the_api_reach_nothing_outside() {
    for folder in ["judge", "api"] {
        let forbidden =
            [&OUTSIDE[..], &["host", "cli", "thread", "Instant", "SystemTime"]].concat();
        assert_avoids(folder, &forbidden);
    }
    assert_avoids("judge", &["api"]);
    assert_avoids("host", &["cli", "clap"]);
}

#[test]
fn the_judge_and_the_exporters_know_no_task_by_name() {
    for folder in ["task", "judge", "host"] {
        for (path, code) in code(&Path::new(ROOT).join("src").join(folder)) {
            // The server embeds the page, which has a script for each task.
            let code = if path.ends_with("assets.rs") { continue } else { code.to_lowercase() };
            assert_eq!(tasks().iter().find(|task| code.contains(*task)), None, "in {path:?}");
        }
    }
}

#[test]
fn the_command_defines_no_json_of_its_own() {
    for (path, code) in code(&Path::new(ROOT).join("src/cli")) {
        let derives = code.split("#[derive(").skip(1).map(|rest| rest.split(')').next().unwrap());
        let is_plain = !derives.flat_map(words).any(|word| word == "Serialize");
        assert!(is_plain && !code.contains("json!"), "in {path:?}");
    }
}

#[test]
fn the_root_crate_does_not_depend_on_its_bindings() {
    for (path, code) in code(&Path::new(ROOT).join("src")) {
        assert!(!code.contains("bindings"), "in {path:?}");
    }
    let manifest = fs::read_to_string(Path::new(ROOT).join("Cargo.toml")).unwrap();
    let lines = manifest.lines().filter(|line| line.contains("path =") || line.contains('{'));
    assert_eq!(lines.filter(|line| line.contains("bindings")).count(), 0);
}
