//! The slime commands.

use crate::support::{pasted, run};
use serde_json::{Value, json};
use std::fs;

const FIRST: &str = include_str!("../../examples/slime.txt");
const SECOND: &str = include_str!("../../examples/slime-2.txt");
const ONE_JUMP: &str = "YouJie\n1\n2 7 1 5\n";
const REPLAY: [&str; 3] = ["slime", "replay", "examples/slime.txt"];

fn plan_json(board: &str, seconds: &str) -> Value {
    serde_json::from_str(&run(&["slime", "plan", "--json", "--time", seconds], board).ok()).unwrap()
}

#[test]
fn run_answers_the_examples_however_they_are_pasted() {
    for (clean, answer) in [(FIRST, ONE_JUMP), (SECOND, "WuJie\n")] {
        for input in pasted(clean) {
            assert_eq!(run(&["run", "slime"], input).ok(), answer);
        }
    }
    assert_eq!(run(&["run", "slime"], FIRST.replace('S', ".")).ok(), "YouJie\n0\n");
}

#[test]
fn a_bad_board_is_refused_with_its_place() {
    for command in [["run", "slime"], ["slime", "plan"]] {
        run(&command, FIRST.replace('M', "N")).fails(2, &["line 2, column 7", "`N`"]);
        run(&command, FIRST.repeat(2)).fails(2, &["line 11", "leftover"]);
    }
    run(&["slime", "plan", "--time", "soon"], FIRST).fails(2, &["expected seconds"]);
}

#[test]
fn run_is_repeatable_and_more_time_is_never_worse() {
    let board = fs::read_to_string("examples/slime-3.txt").unwrap();
    let quick = run(&["run", "slime"], &board).ok();
    assert_eq!(run(&["slime", "plan", "--time", "0", "--threads", "3"], &board).ok(), quick);
    run(&["slime", "replay", "examples/slime-3.txt", "-"], &quick).ok();

    let timed = plan_json(&board, "0.5");
    let length = timed["actions"].as_array().unwrap().len();
    assert!(length <= quick.lines().count() - 2);
    assert!(timed["lower_bound"].as_u64().unwrap() <= length as u64);
}

#[test]
fn plan_ends_once_it_is_proven_shortest() {
    let expected = json!({"winnable": true, "actions": [[2, 7, 1, 5]], "length": 1,
        "lower_bound": 1, "optimal": true, "reason": null});
    assert_eq!(plan_json(FIRST, "1000"), expected);
    assert_eq!(run(&["slime", "plan"], FIRST).err, "note: 1 action, lower bound 1: optimal\n");
}

#[test]
fn plan_says_why_a_board_is_lost() {
    for (board, reason) in [(SECOND.into(), "no knight"), (SECOND.replace('C', "M"), "too few")] {
        let plain = run(&["slime", "plan"], &board);
        assert!(plain.err.contains(reason), "{}", plain.err);
        assert_eq!(plain.ok(), "WuJie\n");
        let report = plan_json(&board, "1");
        assert_eq!((&report["winnable"], &report["actions"]), (&json!(false), &json!([])));
        assert!(report["reason"].as_str().unwrap().contains(reason));
    }
}

#[test]
fn replay_marks_the_move_and_the_new_slimes() {
    let shown = run(&REPLAY, "YouJie\n3\n1 4 1 5\n2 7 3 7\n1 1 1 1\n");
    assert_eq!(shown.code, 1);
    assert!(
        shown.err.contains("step 2: the knight on (2, 7) cannot reach (3, 7)"),
        "{}",
        shown.err
    );
    for part in ["1: 1,4 takes 1,5", " . . .+S>C C . . .", "C C C!M . ."] {
        assert!(shown.out.contains(part), "no {part:?} in\n{}", shown.out);
    }
    assert!(!shown.out.contains("3: ") && !shown.out.contains('\x1b'));
}

#[test]
fn replay_reads_a_plan_however_it_is_pasted() {
    let clean = run(&REPLAY, ONE_JUMP).ok();
    for plan in pasted(ONE_JUMP) {
        assert_eq!(run(&REPLAY, plan).ok(), clean);
    }
    run(&["slime", "replay", "-", "-"], FIRST).fails(2, &["standard input"]);
}

#[test]
fn the_page_stands_alone_and_keeps_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.html");
    let arguments = [&REPLAY[..], &["--out", path.to_str().unwrap()]].concat();
    run(&arguments, "YouJie 2 1 4 1 3 <img>{{styles}}").fails(1, &["step 2"]);
    let page = fs::read_to_string(&path).unwrap();
    assert!(page.contains("&lt;img&gt;{{styles}}") && page.contains("moves to (1, 3)"));
    assert!(!page.contains("<img") && !page.contains("src=") && !page.contains("href="));

    run(&arguments, ONE_JUMP).fails(2, &["already exists"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), page);
    run(&[&arguments[..], &["--force"]].concat(), ONE_JUMP).ok();
    assert!(fs::read_to_string(&path).unwrap().contains("a winning plan of 1 action"));
}
