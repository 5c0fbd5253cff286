use crate::support::{Scratch, pasted, run};
use serde_json::{Value, json};

const PUZZLE: &str = include_str!("../../../examples/puzzle.txt");
const PUZZLES: &str = include_str!("../../../examples/puzzles.txt");
const EMPTY: &str =
    ".................................................................................\n";

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_rating_keeps_its_place_after_an_unsound_puzzle() {
    let lines = run(&["sudoku", "convert"], PUZZLES).ok();
    let input = format!("{EMPTY}{}", lines.repeat(20));
    let (text, json) =
        (run(&["sudoku", "rate"], &input), run(&["sudoku", "rate", "--json"], &input));
    assert_eq!((text.code, json.code), (1, 1));
    let ratings = parsed(&json.out)["puzzles"].as_array().unwrap().clone();
    assert_eq!((ratings.len(), &ratings[0]["rating"]), (81, &Value::Null));
    for (line, rated) in text.out.lines().zip(&ratings).skip(1) {
        let technique = rated["technique"].as_str().unwrap();
        assert_eq!(line, format!("{:.1} {technique}", rated["rating"].as_f64().unwrap()));
    }
    let cut_short = run(&["sudoku", "rate", "--json"], format!("{lines}{}", &EMPTY[3..]));
    assert_eq!(
        (cut_short.code, parsed(&cut_short.out)["puzzles"].as_array().unwrap().len()),
        (2, 4)
    );
}

#[test]
fn explain_takes_one_sound_puzzle_however_it_was_saved() {
    let clean = run(&["sudoku", "explain"], PUZZLE).ok();
    for bytes in pasted(PUZZLE) {
        assert_eq!(run(&["sudoku", "explain"], bytes).ok(), clean);
    }
    run(&["sudoku", "explain"], PUZZLES).fails(2, &["one puzzle", "a second begins on line"]);
    run(&["sudoku", "explain"], EMPTY).fails(1, &["several solutions"]);
}

#[test]
fn steps_are_drawn_in_every_format_and_no_file_is_replaced() {
    let scratch = Scratch::new();
    for (name, start) in [("a.pdf", "%PDF"), ("a.svg", "<svg"), ("a.png", "PNG")] {
        scratch.run(&["sudoku", "explain", "--out", name], PUZZLE).ok();
        assert!(
            String::from_utf8_lossy(&std::fs::read(scratch.path(name)).unwrap()[..200])
                .contains(start)
        );
        scratch.run(&["sudoku", "hint", "--out", name], PUZZLE).fails(2, &["--force"]);
    }
}

#[test]
fn a_hint_names_a_wrong_entry_first_and_a_nudge_gives_no_digit_away() {
    let scratch = Scratch::new();
    scratch.write("try", EMPTY.replacen("..", "39", 1));
    let hint = |more: &[&str]| scratch.run(&[&["sudoku", "hint"], more].concat(), PUZZLE);
    let wrong = hint(&["--attempt", "try", "--json"]);
    assert_eq!(wrong.code, 1);
    assert_eq!(
        parsed(&wrong.out),
        json!({ "mistakes": [{ "row": 1, "col": 2, "digit": 9 }], "steps": [] })
    );
    assert_eq!(hint(&["--attempt", "try"]).out, "The 9 in row 1, column 2 is wrong.\n");
    let nudge = hint(&["--detail", "nudge"]).ok();
    assert!(nudge.ends_with(" box.\n") && hint(&[]).ok().starts_with(&nudge), "{nudge}");
    hint(&["--attempt", "-"]).fails(2, &["both be standard input"]);
}

#[test]
fn a_message_is_hidden_in_a_range_of_ratings() {
    let puzzles = run(&["sudoku", "hide", "--rating", "4.2..4.4"], "Meet at dawn.").ok();
    let ratings = run(&["sudoku", "rate"], &puzzles).ok();
    assert!(ratings.lines().all(|line| ("4.2".."4.5").contains(&line)), "{ratings}");
    assert_eq!(run(&["sudoku", "reveal"], &puzzles).ok(), "Meet at dawn.");
}

#[test]
fn a_level_counts_beside_a_number_of_clues_only_if_it_is_named() {
    let grid = run(&["sudoku", "solve"], PUZZLE).ok();
    let grade = |flags: &[&str]| {
        let puzzle = run(&[&["sudoku", "puzzle", "--seed", "1"], flags].concat(), &grid).ok();
        (81 - puzzle.matches('.').count(), run(&["sudoku", "grade"], &puzzle).ok()[..4].to_owned())
    };
    assert_eq!(grade(&["--clues", "60"]), (60, "easy".into()));
    assert_eq!(grade(&["--clues", "30", "--difficulty", "hard"]), (30, "hard".into()));
}

#[test]
fn print_warns_of_a_shared_solution() {
    let line = run(&["sudoku", "convert"], PUZZLE).ok();
    let printed = Scratch::new()
        .run(&["sudoku", "print", "--first-number", "412", "--out", "a.pdf"], line.repeat(2));
    assert!(
        printed.code == 0 && printed.err.contains("412 and 413 have the same solution"),
        "{printed:?}"
    );
}

#[test]
fn all_solutions_are_listed_up_to_the_limit() {
    let solved = run(&["sudoku", "solve"], PUZZLE).ok();
    let open = solved.replace(['1', '2'], ".");
    let count: usize = run(&["sudoku", "solve", "--count"], &open).ok().trim().parse().unwrap();
    let all = run(&["sudoku", "solve", "--all"], &open).ok();
    assert_eq!(all.lines().collect::<std::collections::HashSet<_>>().len(), count);
    assert!(count > 1 && all.contains(&solved));

    let input = format!("{EMPTY}{}", EMPTY.replacen("..", "11", 1));
    let cut = run(&["sudoku", "solve", "--all", "--limit", "3"], input);
    assert_eq!((cut.code, cut.out.lines().skip(3).collect()), (1, vec!["", "no solution"]));
    assert!(cut.err.contains("more solutions than --limit 3"), "{cut:?}");
}
