//! No command destroys what a user has, or leaves anything behind.

use crate::support::{BINARY, Run, Scratch, run_command};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

const PUZZLE: &str =
    "...79......9.12.68..2.563....6......7.....91.......5..153....7....9......9..6..25\n";

/// Runs a line of shell in the folder, with `$0` for the command and a cap on time.
fn shell(scratch: &Scratch, line: &str) -> Run {
    let script = format!("ulimit -t 60; {line}");
    run_command(Command::new("sh").args(["-c", &script, BINARY]).current_dir(scratch.path("")), "")
}

#[test]
fn a_forced_export_replaces_only_what_it_wrote() {
    let scratch = Scratch::new();
    let export = |format| {
        shell(&scratch, &format!("\"$0\" export slime --format {format} --out slime --force"))
    };
    export("oj").ok();
    let own = ["slime/.git/HEAD", "slime/submissions/accepted/mine.cpp"];
    fs::create_dir(scratch.path("slime/.git")).unwrap();
    own.iter().for_each(|name| drop(scratch.write(name, "mine")));
    export("icpc-2025-09").ok();
    shell(&scratch, "\"$0\" export slime --format icpc-2025-09 --out fresh").ok();
    assert_eq!(
        shell(&scratch, "diff -r fresh slime").out,
        "Only in slime: .git\nOnly in slime/submissions/accepted: mine.cpp\n"
    );

    scratch.write("slime/problem.yaml", "edited");
    let listing = scratch.read("slime/gridwright-files.txt");
    export("icpc-legacy").fails(2, &["nothing was changed", "problem.yaml"]);
    assert_eq!(scratch.read("slime/gridwright-files.txt"), listing);
    export("oj").ok();
    assert_eq!(scratch.read("slime/problem.yaml"), "edited");
    assert_eq!(own.map(|name| scratch.read(name)), ["mine"; 2]);
}

#[test]
fn force_keeps_the_mode_and_spares_every_input() {
    let scratch = Scratch::new();
    let (input, old) = (scratch.write("in.svg", PUZZLE), scratch.write("old.svg", ""));
    fs::set_permissions(&old, fs::Permissions::from_mode(0o600)).unwrap();
    shell(&scratch, "\"$0\" sudoku print in.svg --out old.svg --force").ok();
    assert_eq!(fs::metadata(old).unwrap().permissions().mode() & 0o777, 0o600);

    std::os::unix::fs::symlink(input, scratch.path("link.svg")).unwrap();
    for files in ["in.svg --out in.svg", "--out in.svg < in.svg", "in.svg --out link.svg"] {
        shell(&scratch, &format!("\"$0\" sudoku print --force {files}")).fails(2, &["is an input"]);
    }
    for files in ["in.svg >> in.svg", "< in.svg >> link.svg"] {
        shell(&scratch, &format!("ulimit -f 99; \"$0\" sudoku solve {files}"))
            .fails(2, &["both input and output"]);
    }
    assert_eq!(scratch.read("in.svg"), PUZZLE);
}

#[test]
fn a_dash_is_standard_output() {
    let scratch = Scratch::new();
    assert!(scratch.run(&["sudoku", "print", "--out", "-"], PUZZLE).ok().starts_with("%PDF"));
    assert!(scratch.run(&["sandwich", "draw", "--out", "-"], "1 1\nN").ok().starts_with("<svg"));
    let board = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/slime.txt");
    let plan = scratch.run(&["run", "slime", board], "").ok();
    assert!(scratch.run(&["slime", "replay", board, "--out", "-"], plan).ok().contains("<html"));
    assert!(scratch.names().is_empty());
}

#[test]
fn a_limit_on_file_size_leaves_nothing_behind() {
    let scratch = Scratch::new();
    scratch.write("in", PUZZLE);
    for command in ["sudoku print in --out a.pdf", "export slime --format oj --out slime"] {
        shell(&scratch, &format!("ulimit -f 1; \"$0\" {command}")).fails(2, &["cannot write"]);
    }
    assert_eq!(scratch.names(), ["in"]);
}

#[cfg(target_os = "linux")]
#[test]
fn refused_memory_is_exit_2() {
    let line = "ulimit -v 100000; \"$0\" gen sandwich --family uniform --rows 10000 --cols 10000";
    shell(&Scratch::new(), line).fails(2, &["not enough memory"]);
}
