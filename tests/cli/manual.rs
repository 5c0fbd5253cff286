//! The examples and links of the README and the docs. `docs/development.md` says how to write an
//! example.

use crate::support::{BINARY, Scratch, run_command};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const NEED_COMPILERS: [&str; 2] = ["docs/guides/solve-a-task.md", "docs/guides/run-a-contest.md"];
/// `tests/python/` runs this one.
const NEEDS_THE_WHEEL: &str = "docs/guides/build-a-data-set.md";

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let docs = WalkDir::new(Path::new(ROOT).join("docs")).into_iter();
    files_in("")
        .chain(docs.map(|entry| entry.unwrap().into_path()))
        .filter(|path| path.extension() == Some("md".as_ref()))
}

/// Each piece of prose, with the fenced block that follows it. The last has none.
fn parts(page: &Path) -> Vec<(String, String)> {
    let text = fs::read_to_string(page).unwrap();
    let pieces: Vec<_> = text.split("\n```").collect();
    pieces.chunks(2).map(|it| (it[0].into(), it.get(1).copied().unwrap_or("").into())).collect()
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return pattern == text };
    let Some(text) = text.strip_prefix(start) else { return false };
    (0..=text.len()).any(|skipped| text.get(skipped..).is_some_and(|tail| matches(rest, tail)))
}

/// Does what a page says, in a folder of its own, and counts the commands.
fn follow(page: &Path) -> usize {
    let (scratch, cache) = (Scratch::new(), Scratch::new());
    if !page.parent().unwrap().ends_with("guides") {
        fs::create_dir(scratch.path("examples")).unwrap();
        for example in files_in("examples") {
            let name = format!("examples/{}", example.file_name().unwrap().display());
            fs::copy(&example, scratch.path(&name)).unwrap();
        }
    }
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    let mut commands = 0;
    for (prose, block) in parts(page) {
        let ending = prose.trim_end().strip_suffix("`:");
        if let Some((_, name)) = ending.and_then(|it| it.rsplit_once("Save this as `")) {
            scratch.write(name, format!("{}\n", block.split_once('\n').unwrap().1));
        }
        for example in block.strip_prefix("console").unwrap_or("").split("\n$ ").skip(1) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell.args(["-c", command]).current_dir(scratch.path(""));
            shell.env("PATH", &path).env("XDG_CACHE_HOME", cache.path(""));
            let result = run_command(&mut shell, "");
            let is_remark = shown.starts_with("note: ") || shown.starts_with("error: ");
            let printed = if is_remark { &result.err } else { &result.out };
            let is_as_shown = matches(shown.trim_end(), printed.trim_end());
            assert!(
                is_as_shown && (result.code == 0 || !shown.is_empty()),
                "{page:?}: {command}\n{result:#?}"
            );
            commands += 1;
        }
    }
    commands
}

#[test]
fn console_examples_print_what_they_show() {
    let needs_more = |page: &Path| {
        page.ends_with(NEEDS_THE_WHEEL) || NEED_COMPILERS.iter().any(|it| page.ends_with(it))
    };
    let commands: usize = pages().filter(|page| !needs_more(page)).map(|page| follow(&page)).sum();
    assert!(commands > 50, "{commands}");
}

#[test]
#[ignore = "needs Python, g++ and Landlock"]
fn toolchain_guides_print_what_they_show() {
    for guide in NEED_COMPILERS {
        assert!(follow(&Path::new(ROOT).join(guide)) > 5, "{guide}");
    }
}

/// The names that GitHub gives a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
    };
    let parts = parts(page);
    let lines = parts.iter().flat_map(|(prose, _)| prose.lines());
    lines.filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// The files that a page links to, each with the heading that the link names.
fn links(page: &Path) -> Vec<(PathBuf, Option<String>)> {
    let resolve = |target: &str| {
        let (name, anchor) = target.split_once('#').map_or((target, None), |(a, b)| (a, Some(b)));
        let file = if name.is_empty() { page.into() } else { page.with_file_name(name) };
        (file, anchor.map(String::from))
    };
    let parts = parts(page);
    let starts = parts.iter().flat_map(|(prose, _)| prose.split("](").skip(1));
    let targets = starts.map(|rest| rest.split(')').next().unwrap());
    targets.filter(|target| !target.contains("://")).map(resolve).collect()
}

#[test]
fn links_lead_to_files_and_headings() {
    for page in pages() {
        for (file, anchor) in links(&page) {
            assert!(file.exists(), "{page:?} links to {file:?}");
            if let Some(anchor) = anchor {
                assert!(anchors(&file).contains(&anchor), "{page:?} links to {file:?} #{anchor}");
            }
        }
    }
}

#[test]
fn the_readme_leads_to_every_page() {
    let linked = links(&Path::new(ROOT).join("README.md"));
    for page in pages().filter(|page| page.starts_with(Path::new(ROOT).join("docs"))) {
        assert!(linked.iter().any(|(file, _)| *file == page), "{page:?}");
    }
}

#[test]
fn each_example_of_a_statement_is_a_file_in_examples() {
    let files: Vec<_> = files_in("examples").filter_map(|it| fs::read_to_string(it).ok()).collect();
    for task in gridwright::judge::Task::ALL {
        for sample in task.problem().samples {
            assert!(files.iter().any(|text| text.replace('\r', "") == sample.input), "{task}");
        }
    }
}
