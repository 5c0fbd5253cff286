//! Real steps, errors and pages in German, with no English left in them.

use crate::support::{Scratch, Server, run};
use gridwright::api::{Context, call};
use serde_json::{Value, json};

const PUZZLE: &str = include_str!("../../../examples/puzzle.txt");
const PUZZLES: &str = include_str!("../../../examples/puzzles.txt");
const BOARD: &str = include_str!("../../../examples/slime.txt");
const TRAY: &str = include_str!("../../../examples/sandwich-3.txt");
/// None of them is a German word.
const ENGLISH: &str = "the is are of and or not to it its has with for from this that cannot can \
    only found expected row rows column cell cells grid puzzle line page points each input output";
/// The keys of replies whose values are sentences.
const SENTENCES: &str = "text title about nudge message help notes caption reason hint rules note";

#[track_caller]
fn assert_german(text: &str) {
    let prose: String = text.split('`').step_by(2).collect();
    let words = prose.split(|c: char| !c.is_alphanumeric() && c != '-');
    let english = words.map(str::to_lowercase).find(|word| ENGLISH.split(' ').any(|it| it == word));
    assert_eq!(english, None, "in {text}");
    assert!(!prose.trim().is_empty() && !prose.contains(['{', '$', '\u{2068}']), "{text}");
}

/// What a reader sees of HTML or SVG, but for code.
fn prose(markup: &str) -> String {
    let mut text = String::new();
    let mut hidden = 0;
    for (tag, after) in markup.split('<').filter_map(|part| part.split_once('>')) {
        let name = tag.split(' ').next().unwrap();
        if ["code", "pre", "style", "script"].contains(&name.trim_start_matches('/')) {
            hidden += if name.starts_with('/') { -1 } else { 1 };
        }
        let label = tag.split("aria-label=\"").nth(1).and_then(|rest| rest.split('"').next());
        text += &format!("{} {} ", label.unwrap_or(""), if hidden == 0 { after } else { "" });
    }
    text
}

fn sentences(value: &Value, is_sentence: bool) -> Vec<&str> {
    let is_named = |key: &str| SENTENCES.split(' ').any(|it| it == key);
    match value {
        Value::String(text) if is_sentence && !text.is_empty() => vec![text],
        Value::Array(items) => items.iter().flat_map(|it| sentences(it, is_sentence)).collect(),
        Value::Object(fields) => {
            let ours = fields.iter().filter(|(key, _)| *key != "wanted");
            ours.flat_map(|(key, it)| sentences(it, is_named(key))).collect()
        }
        _ => Vec::new(),
    }
}

#[track_caller]
fn ask(route: &str, request: Value) -> Value {
    let route = format!("{route}?lang=de");
    let reply = call(&route, request.to_string().as_bytes(), Context::new(&Default::default));
    let reply = serde_json::from_slice(&reply.bytes).unwrap();
    let sentences = sentences(&reply, false);
    assert!(!sentences.is_empty(), "{route}: {reply}");
    for sentence in sentences {
        assert_german(&if sentence.contains("<p>") { prose(sentence) } else { sentence.into() });
    }
    reply
}

#[test]
fn every_pattern_is_told_in_german_and_keeps_its_keys() {
    let examples = include_str!("../../../crates/puzzles/src/logic/tests/patterns.txt");
    for line in examples.lines() {
        let [puzzle, name, _] = line.splitn(3, " | ").collect::<Vec<_>>()[..] else { panic!() };
        let reply = ask("sudoku/explain", json!({ "puzzle": puzzle }));
        assert!(reply["steps"].as_array().unwrap().iter().any(|step| step["name"] == name));
    }
}

#[test]
fn the_routes_refuse_in_german() {
    let row = "123456789\n";
    for text in [
        "",
        &row.repeat(8),
        &row.repeat(19),
        &"1".repeat(80),
        &format!("11{}", ".".repeat(79)),
        &".".repeat(81),
        "[[1, 2], [3, 4]]",
        r#"{"name": "x", "size": 9}"#,
        r#"[{"puzzle": "12"} {"#,
        r#"{"puzzle": nope}"#,
        "puzzle,solution\n1.2E+80,1.2E+80\n",
    ] {
        ask("sudoku/read", json!({ "text": text }));
        ask("sudoku/hint", json!({ "puzzle": text }));
    }
    for (route, request) in [
        ("sudoku/grid", json!({ "word": "grüße" })),
        ("sudoku/grid", json!({ "number": "9".repeat(30) })),
        ("sudoku/grid", json!({ "grid": row.repeat(9) })),
        ("sudoku/puzzle", json!({ "stars": 6 })),
        ("sudoku/puzzle", json!({ "stars": -1 })),
        ("sudoku/hide", json!({ "message": "x".repeat(3000), "stars": [1] })),
        ("sudoku/print", json!({ "text": PUZZLE, "title": "数独" })),
        ("sudoku/reveal", json!({ "text": PUZZLES, "search": false })),
        ("sudoku/scan", json!("kein Bild")),
        ("slime/position", json!({ "board": "SX" })),
        ("slime/position", json!({ "board": BOARD, "action": [1, 4, 2, 3] })),
        ("sandwich/solve", json!({ "tray": "2 2\nNZ" })),
        ("sandwich/explain", json!({ "tray": TRAY, "cell": [9, 9] })),
        ("judge/test", json!({ "task": "slime" })),
    ] {
        assert!(ask(route, request)["error"].is_object(), "{route}");
    }
}

#[test]
fn a_damaged_message_is_explained_in_german() {
    for flags in [&[][..], &["--spare", "1"]] {
        let grids =
            run(&[&["sudoku", "hide", "--stars", "1"], flags].concat(), "x".repeat(40)).ok();
        let grids = gridwright::sudoku::read_puzzles(&grids).unwrap();
        let lines: Vec<_> = grids.iter().map(ToString::to_string).collect();
        for kept in [&lines[2..], &lines[..lines.len() - 2]] {
            ask("sudoku/reveal", json!({ "text": kept.join("\n"), "search": false }));
        }
    }
}

#[test]
fn the_tasks_are_read_and_judged_in_german() {
    for task in ["sudoku", "slime", "sandwich"] {
        ask("task", json!({ "task": task }));
        ask("task/statement", json!({ "task": task, "scoring": "steps" }));
        ask("judge/score", json!({ "task": task, "scoring": "steps", "verdicts": ["WA"] }));
        for run in [
            json!({}),
            json!({ "output": "YouJie 1 1 4 2 3" }),
            json!({ "output": "10 8" }),
            json!({ "trap": "memory" }),
            json!({ "status": 3 }),
            json!({ "milliseconds": 9000 }),
        ] {
            ask(
                "judge/test",
                json!({ "task": task, "test": "sample-1", "runs": [run], "explain": true }),
            );
        }
    }
    ask("slime/plan", json!({ "board": BOARD, "seconds": 0 }));
}

#[test]
fn the_server_passes_the_language_on() {
    let server = Server::start();
    let refusal = |route| server.refusal(route, json!({ "stars": 6 }));
    assert_eq!(
        refusal("sudoku/puzzle?lang=de")["message"],
        "erwartet: 1 bis 5 Sterne; gefunden: 6"
    );
    assert_eq!(refusal("sudoku/puzzle?lang=en"), refusal("sudoku/puzzle"));
    assert_eq!(refusal("sudoku/puzzle?lang=xx")["field"], "lang");
}

#[test]
fn documents_and_pictures_are_german() {
    let scratch = Scratch::new();
    for (command, input, file) in [
        ("class handout --scoring steps --suite-seed 1", "", "handout.html"),
        ("export sudoku --format editorial", "", "sudoku.html"),
        ("export slime --format editorial", "", "slime.html"),
        ("export sandwich --format editorial", "", "sandwich.html"),
        ("sudoku print --solutions --ratings", PUZZLES, "sheets.svg"),
        ("sudoku print --book", PUZZLES, "book.svg"),
        ("sudoku hint", PUZZLE, "hint.svg"),
        ("sandwich draw", TRAY, "answers.svg"),
        ("sandwich draw --cell 1,3", TRAY, "order.svg"),
        ("sandwich draw --cell 3,3", TRAY, "loops.svg"),
    ] {
        let words: Vec<_> = command.split(' ').chain(["--lang", "de", "--out", file]).collect();
        scratch.run(&words, input).ok();
        let markup = scratch.read(file);
        // A program's name is no prose.
        assert_german(&prose(&markup).replace("row.cpp", ""));
        assert_eq!(markup.contains("<html lang=\"de\">"), file.ends_with(".html"));
    }
}

#[test]
fn the_terminal_gets_german_but_for_errors() {
    for (command, input) in [
        ("sudoku explain", PUZZLE),
        ("sudoku hint --detail technique", PUZZLE),
        ("sandwich explain --cell 1,3", TRAY),
        ("sandwich explain --cell 3,3", TRAY),
    ] {
        let words: Vec<_> = command.split(' ').chain(["--lang", "DE"]).collect();
        assert_german(&run(&words, input).ok());
    }
    run(&["sudoku", "explain", "--lang", "de"], "").fails(2, &["the input holds no grid"]);
    run(&["sudoku", "explain", "--lang", "xx"], "").fails(2, &["possible values: en, de"]);
}

#[cfg(unix)]
#[test]
fn a_class_gets_german_feedback_even_after_an_english_run() {
    use crate::judging::class::{hand_in, score_command};
    let scratch = Scratch::new();
    hand_in(&scratch, "{ $name }/slime.rs", r#"fn main() { print!("YouJie 1 1 1 9 9") }"#);
    for options in ["", "--lang de"] {
        let mut command = score_command(&scratch, "--unconfined --scoring steps --out results");
        crate::support::run_command(command.args(options.split_whitespace()), "").ok();
    }
    for page in ["results/scoreboard.html", "results/feedback/name.html"] {
        let words = prose(&scratch.read(page));
        assert!(words.contains("{ $name }"), "{words}");
        assert_german(&words.replace("{ $name }", ""));
    }
}
