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

/// Each solution of a package must earn the verdict that its folder is named for.
#[cfg(unix)]
fn solutions_earn_their_verdicts(task: &str) {
    let scratch = Scratch::new();
    let (package, binary) = (scratch.path(task), scratch.path("solution"));
    run(&["export", task, "--format", "icpc-2025-09", "--out", &package], "").ok();
    let kinds = [
        ("accepted", "AC", "20"),
        ("wrong_answer", "WA", "20"),
        ("time_limit_exceeded", "TLE", "0.5"),
    ];
    for (folder, verdict, time_limit) in kinds {
        let sources: Vec<_> =
            fs::read_dir(format!("{package}/submissions/{folder}")).unwrap().collect();
        assert!(!sources.is_empty());
        for source in sources {
            let source = source.unwrap().path().display().to_string();
            rustc(&source, "2018", &binary, &["-O"]);
            let options = ["--json", "--strict", "--no-shrink", "--time-limit", time_limit];
            let result =
                scratch.run(&[&["judge", task], &options[..], &["--", "./solution"]].concat(), "");
            let report: serde_json::Value = serde_json::from_str(&result.out).unwrap();
            assert_eq!(report["verdict"], verdict, "{source}");
            if task == "sandwich" && verdict != "TLE" {
                assert_eq!(report["points"], if verdict == "AC" { 100 } else { 0 }, "{source}");
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn sudoku_solutions_earn_their_verdicts() {
    solutions_earn_their_verdicts("sudoku");
}

#[cfg(unix)]
#[test]
fn slime_solutions_earn_their_verdicts() {
    solutions_earn_their_verdicts("slime");
}

#[cfg(unix)]
#[test]
fn sandwich_solutions_earn_their_verdicts() {
    solutions_earn_their_verdicts("sandwich");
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
