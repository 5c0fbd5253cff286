//! The phrases that the code has, found by reading it.

use gridwright::judge::Task;
use gridwright_base::Phrase;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

#[derive(Debug, PartialEq)]
pub struct Usage {
    pub english: String,
    pub arguments: BTreeSet<String>,
}

/// By id. One id must mean one phrase.
pub fn phrases() -> BTreeMap<String, Usage> {
    let mut phrases = BTreeMap::new();
    for (id, usage) in written().into_iter().chain(listed()) {
        if let Some(earlier) = phrases.get(&id) {
            assert_eq!(*earlier, usage, "{id}");
        }
        phrases.insert(id, usage);
    }
    phrases
}

fn listed() -> Vec<(String, Usage)> {
    let mut phrases = Vec::new();
    for task in Task::ALL {
        let problem = task.problem();
        let subtasks = || problem.steps.iter().chain(problem.rubric.subtasks());
        phrases.extend(problem.families.iter().map(|family| family.about_phrase()));
        phrases.extend(subtasks().map(|subtask| subtask.about_phrase()));
        phrases.extend(subtasks().filter_map(|subtask| subtask.hint_phrase()));
        phrases.extend(problem.second_pass.iter().flat_map(|pass| pass.name_phrases()));
    }
    let usage = |phrase| {
        let Phrase::Message(message) = phrase else { panic!() };
        (message.id.into(), Usage { english: message.english.into(), arguments: BTreeSet::new() })
    };
    phrases.into_iter().map(usage).collect()
}

fn written() -> Vec<(String, Usage)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["crates", "packages/src", "languages/src"].map(|it| root.join(it));
    let paths =
        folders.into_iter().flat_map(walkdir::WalkDir::new).map(|it| it.unwrap().into_path());
    let mut found = Vec::new();
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        let text = fs::read_to_string(path).unwrap().replace('\r', "");
        let code = text.split("\nmod tests {").next().unwrap();
        for name in ["phrase!(", "term!("] {
            let calls = code.split_inclusive(name).scan(0, |end, part| {
                *end += part.len();
                Some(code[*end..].trim_start())
            });
            found.extend(calls.filter(|call| call.starts_with('"')).map(usage));
        }
    }
    found
}

fn usage(call: &str) -> (String, Usage) {
    let parts = parts(call);
    let name = |part: &&str| part.split('=').next().unwrap().trim().to_owned();
    let arguments = parts[2..].iter().filter(|part| !part.is_empty()).map(name).collect();
    let english = parts[1].split("\\\n").map(str::trim_start).collect();
    (parts[0].trim_matches('"').into(), Usage { english, arguments })
}

/// What stands between the commas of a call, up to its closing bracket.
fn parts(call: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut is_in_string = false;
    let mut characters = call.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            ',' | ')' if depth == 0 => {
                parts.push(call[start..at].trim());
                start = at + 1;
                if character == ')' {
                    break;
                }
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    parts
}
