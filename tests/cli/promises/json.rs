//! Routes, the keys of their requests, and the keys and types of every JSON document.

use super::assert_kept;
use crate::support::{BINARY, Scratch, Server, run, run_command};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::process::Command;

const BOARD: &str = include_str!("../../../examples/slime.txt");
const LOST_BOARD: &str = include_str!("../../../examples/slime-2.txt");
const TRAY: &str = include_str!("../../../examples/sandwich.txt");
const LOOP: &str = include_str!("../../../examples/sandwich-2.txt");
const PUZZLE: &str = include_str!("../../../examples/puzzle.txt");
const PHOTO: &[u8] = include_bytes!("../../../examples/photo.jpg");
/// It needs a unique rectangle and a chain.
const HARD: &str =
    "..5..3942...975.3.3.....5..19.....8.....2.....8.....64..8.....6.5.784...9415..8..";
/// Its steps have inner steps.
const NESTED: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const WRONG: &str =
    "9................................................................................";
const GRID: &str = include_str!("../../../examples/sudoku-2.txt");

/// A line for each value inside `value`, with the keys that lead to it and its type.
fn outline(path: &str, value: &Value) -> Vec<String> {
    let kind = match value {
        Value::Object(keys) => {
            return keys.iter().flat_map(|(key, v)| outline(&format!("{path}.{key}"), v)).collect();
        }
        Value::Array(items) => {
            return items.iter().flat_map(|item| outline(&format!("{path}[]"), item)).collect();
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    vec![format!("{path}: {kind}")]
}

/// Between them, these use every key of a request and draw every key of a reply.
fn requests() -> Vec<(&'static str, Value)> {
    let message = run(&["sudoku", "hide"], "psst").ok();
    let slipped = message.replacen('1', "2", 1);
    let spared = run(&["sudoku", "hide", "--spare", "1"], "psst").ok().replacen('1', "2", 1);
    let table = format!("Day 1\nid,q\n1,{}", run(&["sudoku", "convert"], PUZZLE).ok());
    let named = |key: &str| json!({ key: table, "field": "q", "file_name": "a.csv" });
    let hidden = format!("q\n{message}");
    let print =
        json!({ "text": GRID, "title": "A", "paper": "letter", "per_page": 2, "solutions": true });
    let mut struck = [""; 81];
    struck[0] = "3";
    let marks = vec![""; 81];
    let lost = json!({ "puzzle": PUZZLE, "marks": marks, "struck": &struck[..] });
    let wrong_plan = json!({ "output": "YouJie 1 1 1 1 1" });
    vec![
        ("task", json!({ "task": "slime" })),
        (
            "generate",
            json!({ "task": "sandwich", "family": "tiny", "seed": 2, "rows": 2, "cols": 3 }),
        ),
        ("sudoku/grid", json!({ "word": "sudoku" })),
        ("sudoku/grid", json!({ "number": "0" })),
        ("sudoku/grid", json!({ "grid": GRID })),
        ("sudoku/read", json!({ "text": format!("{:.<81}", "77") })),
        ("sudoku/hide", json!({ "message": "psst", "difficulty": "easy", "passphrase": "sesame" })),
        ("sudoku/reveal", json!({ "text": message, "passphrase": null })),
        ("sudoku/reveal", json!({ "text": slipped, "from": "line", "repair": true })),
        ("sudoku/reveal", json!({ "text": hidden, "field": "q", "file_name": "a.csv" })),
        ("sudoku/read", named("text")),
        ("sudoku/print", named("text")),
        ("sudoku/explain", named("puzzle")),
        ("sudoku/hint", named("puzzle")),
        ("sudoku/print", print),
        ("sudoku/puzzle", json!({ "difficulty": "easy", "seed": 1 })),
        ("sudoku/puzzle", json!({ "stars": 3 })),
        ("sudoku/hide", json!({ "message": "psst", "stars": [1, 2] })),
        ("sudoku/reveal", json!({ "text": message, "search": false })),
        ("sudoku/hide", json!({ "message": "psst", "stars": [1], "spare": 1 })),
        ("sudoku/reveal", json!({ "text": spared, "from": "line" })),
        ("sudoku/print", json!({ "text": GRID, "book": true })),
        ("sudoku/print", json!({ "text": GRID, "previous_solution": true })),
        ("sudoku/rate", named("puzzle")),
        ("sudoku/hint", lost),
        ("sudoku/explain", json!({ "puzzle": HARD })),
        ("sudoku/explain", json!({ "puzzle": NESTED })),
        ("sudoku/hint", json!({ "puzzle": PUZZLE })),
        ("sudoku/hint", json!({ "puzzle": PUZZLE, "attempt": WRONG })),
        ("slime/position", json!({ "board": BOARD, "action": [1, 4, 1, 5] })),
        ("slime/position", json!({ "board": LOST_BOARD })),
        ("slime/plan", json!({ "board": BOARD, "seconds": 0.1 })),
        ("slime/plan", json!({ "board": LOST_BOARD })),
        ("sandwich/solve", json!({ "tray": TRAY })),
        ("sandwich/explain", json!({ "tray": TRAY, "cell": [2, 2] })),
        ("sandwich/explain", json!({ "tray": LOOP, "cell": [1, 1] })),
        ("sandwich/draw", json!({ "tray": TRAY, "cell": [2, 2] })),
        ("task/statement", json!({ "task": "sudoku", "scoring": "steps" })),
        ("task/editorial", json!({ "task": "slime" })),
        ("judge/score", json!({ "task": "slime", "scoring": "steps", "verdicts": ["WA"] })),
        ("judge/test", json!({ "task": "slime", "test": "sample-1", "time_factor": 2 })),
        (
            "judge/test",
            json!({ "task": "slime", "input": BOARD, "runs": [wrong_plan], "explain": true }),
        ),
        (
            "judge/shrink",
            json!({ "task": "slime", "test": "sample-1", "verdict": "WA", "tries": ["AC"] }),
        ),
    ]
}

#[test]
fn routes_and_their_keys_are_kept() {
    let (server, mut lines) = (Server::start(), BTreeSet::new());
    for (route, request) in requests() {
        let response = server.post(route, request.clone());
        assert_eq!(response.status, 200, "{route}: {}", String::from_utf8_lossy(&response.body));
        let kind = response.head.lines().find_map(|line| line.strip_prefix("content-type: "));
        lines.insert(format!("{route} gives {}", kind.unwrap()));
        if let Ok(reply) = serde_json::from_slice(&response.body) {
            lines.extend(outline(&format!("{route} reply"), &reply));
        }
        for key in request.as_object().unwrap().keys() {
            // A refusal of the wrong type shows that this key is read.
            let mut changed = request.clone();
            changed[key] = json!({});
            if server.post(route, changed.clone()).status == 400 {
                lines.insert(format!("{route} request.{key} is read"));
            }
            changed.as_object_mut().unwrap().remove(key);
            if server.post(route, changed).status == 200 {
                lines.insert(format!("{route} request.{key} may be left out"));
            }
        }
    }
    for request in [json!({ "tray": "x\nNZ" }), json!({})] {
        lines.extend(outline("refusal.error", &server.refusal("sandwich/solve", request)));
    }
    let too_few = run(&["sudoku", "hide", "--spare", "0"], "Meet me at dawn, alone.").ok();
    let request = json!({ "text": format!("{}{WRONG}", &too_few[82..]), "from": "line" });
    lines.extend(outline("refusal.error", &server.refusal("sudoku/reveal", request)));
    let scanned = server.send("POST /api/sudoku/scan", &server.own_host(), PHOTO);
    lines.extend(outline("sudoku/scan reply", &serde_json::from_slice(&scanned.body).unwrap()));
    assert_kept("routes", lines);
}

#[cfg_attr(not(unix), ignore)]
#[test]
fn the_keys_of_every_json_flag_are_kept() {
    let (scratch, mut lines) = (Scratch::new(), BTreeSet::new());
    scratch.write("tray", TRAY);
    scratch.write("a.rs", "");
    scratch.write("wrong", WRONG);
    scratch.write("board", BOARD);
    scratch.write("photo", PHOTO);
    let mut marks = vec![vec![]; 81];
    marks[0] = vec![7, 9];
    let lost = json!({ "puzzle": run(&["sudoku", "convert"], PUZZLE).ok().trim(), "marks": marks });
    let lost = lost.to_string();
    let runs = [
        ("check", "sandwich tray -", "10 8 2 8 6 4"),
        ("check", "sandwich tray -", "10 8 2 8 6 5"),
        ("judge", "sandwich --no-shrink -- true", ""),
        ("judge", "sandwich --input tray -- true", ""),
        ("judge", "sandwich --input tray -- echo 10 8 2 8 6 4", ""),
        ("judge", "slime --time-limit 0 --no-shrink -- sleep 5", ""),
        ("judge", "slime --input board -- echo YouJie 1 2 7 1 5", ""),
        ("judge", "slime --stress 0 --no-shrink -- true", ""),
        ("judge", "slime a.rs", ""),
        ("sudoku rate", "", PUZZLE),
        ("sudoku rate", "", WRONG),
        ("sudoku explain", "", HARD),
        ("sudoku hint", "", PUZZLE),
        ("sudoku hint", "--attempt wrong", PUZZLE),
        ("sudoku hint", "", &lost),
        ("sudoku scan", "photo", ""),
        ("slime plan", "", BOARD),
        ("slime plan", "", LOST_BOARD),
        ("sandwich explain", "--cell 2,2", TRAY),
        ("sandwich explain", "--cell 1,1", LOOP),
    ];
    for (command, rest, input) in runs {
        let line = format!("{command} --json {rest}");
        let result = scratch.run(&line.split_whitespace().collect::<Vec<_>>(), input);
        lines.extend(outline(command, &serde_json::from_str(&result.out).expect(&result.err)));
    }
    lines.extend(outline("class score", &standings(&scratch)));
    assert_kept("json", lines);
}

/// Of a class with two files for one task and none for the others.
fn standings(scratch: &Scratch) -> Value {
    std::fs::create_dir(scratch.path("class")).unwrap();
    for name in ["a_slime.rs", "a_slime (1).rs"] {
        scratch.write(&format!("class/{name}"), "");
    }
    let mut command = Command::new(BINARY);
    command.args(["class", "score", "--json", "--unconfined", &scratch.path("class")]);
    let result = run_command(command.env("XDG_CACHE_HOME", scratch.path("cache")), "");
    serde_json::from_str(&result.out).expect(&result.err)
}
