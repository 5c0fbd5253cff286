use super::TASKS;
use crate::support::{Scratch, run};
use std::fs;
use std::process::Command;

fn rustc(source: &str, edition: &str, binary: &str, flags: &[&str]) {
    let arguments = ["--edition", edition, source, "-o", binary];
    let result = Command::new("rustc").args(arguments).args(flags).output().unwrap();
    assert!(result.status.success(), "{source}: {}", String::from_utf8_lossy(&result.stderr));
}

#[test]
fn a_submission_is_small_and_builds_in_every_edition() {
    let scratch = Scratch::new();
    for task in TASKS {
        let source = scratch.path(&format!("{task}.rs"));
        run(&["export", task, "--format", "submission", "--out", &source], "").ok();
        assert!(fs::metadata(&source).unwrap().len() < 60_000, "{task}");
        // 2015 is what `rustc` takes when no edition is named.
        for edition in ["2015", "2018", "2021", "2024"] {
            rustc(
                &source,
                edition,
                &scratch.path("out"),
                &["--emit", "metadata", "-D", "warnings"],
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn a_submission_passes_the_suite() {
    let scratch = Scratch::new();
    for task in TASKS {
        scratch
            .run(&["export", task, "--format", "submission", "--out", "a.rs", "--force"], "")
            .ok();
        let table =
            scratch.run(&["judge", task, "a.rs", "--strict", "--time-limit", "30"], "").ok();
        assert!(
            table.contains("--stress") && table.contains("lower bound") == (task == "slime"),
            "{table}"
        );
    }
}

#[test]
fn a_solution_is_chosen_by_name() {
    let export = |more: &[&str]| {
        run(&[&["export", "sandwich", "--out", "-", "--format"], more].concat(), "")
    };
    assert!(export(&["cpp"]).ok().contains("O(R * C)"));
    assert!(export(&["cpp", "--solution", "Search"]).ok().contains("35 points"));
    export(&["python", "--solution", "cubic"]).fails(2, &["`cubic`", "it has linear"]);
    export(&["oj", "--solution", "cubic"]).fails(2, &["cpp and python"]);
    export(&["oj", "--subtasks"]).fails(2, &["cannot carry"]);
}

#[test]
fn a_zip_holds_the_package_at_its_top() {
    let scratch = Scratch::new();
    for out in ["slime", "slime.ZIP"] {
        scratch.run(&["export", "slime", "--format", "icpc-legacy", "--out", out], "").ok();
    }
    let mut archive =
        zip::ZipArchive::new(fs::File::open(scratch.path("slime.ZIP")).unwrap()).unwrap();
    assert_eq!(archive.len(), scratch.read("slime/gridwright-files.txt").lines().count());
    for name in ["problem.yaml", "domjudge-problem.ini", "output_validators/check/check.cpp"] {
        let text = std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
        assert_eq!(text, scratch.read(&format!("slime/{name}")));
    }
}

#[test]
fn cms_is_refused_without_a_compiler_for_its_checker() {
    let scratch = Scratch::new();
    let mut export = Command::new(crate::support::BINARY);
    export.args(["export", "slime", "--format", "cms", "--out", &scratch.path("slime")]);
    crate::support::run_command(export.env("PATH", scratch.path("")), "").fails(2, &["CMS needs"]);
    assert!(scratch.names().is_empty());
}

#[test]
fn formats_without_a_second_pass_refuse_sudoku() {
    let scratch = Scratch::new();
    for format in ["oj", "icpc-legacy"] {
        scratch
            .run(&["export", "sudoku", "--format", format, "--out", "x"], "")
            .fails(2, &["second pass"]);
    }
    assert!(scratch.names().is_empty());
}

#[test]
fn nothing_is_replaced_unasked_and_only_packages_when_asked() {
    let scratch = Scratch::new();
    let export = |format, out, force: &[&str]| {
        scratch.run(&[&["export", "slime", "--format", format, "--out", out], force].concat(), "")
    };
    fs::create_dir(scratch.path("mine")).unwrap();
    let precious = scratch.write("mine/notes", "precious");
    export("submission", "mine/notes", &[]).fails(2, &["already exists", "--force"]);
    export("oj", "mine", &[]).fails(2, &["already exists"]);
    export("oj", "mine", &["--force"]).fails(2, &["not an exported package"]);
    export("oj", "no/such/folder", &[]).fails(2, &["does not exist"]);
    assert_eq!(fs::read_to_string(precious).unwrap(), "precious");

    export("oj", "slime/", &[]).ok();
    export("icpc-legacy", "slime", &[]).fails(2, &["already exists"]);
    export("icpc-legacy", "slime", &["--force"]).ok();
    assert!(fs::exists(scratch.path("slime/problem.yaml")).unwrap());
    assert!(!fs::exists(scratch.path("slime/test")).unwrap());
    assert_eq!(scratch.names(), ["mine", "slime"]);
}
