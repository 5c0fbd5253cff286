use crate::support::{Scratch, pasted, run};
use serde_json::{Value, json};

const PUZZLE: &str = include_str!("../../../examples/puzzle.txt");
const PUZZLES: &str = include_str!("../../../examples/puzzles.txt");
const EMPTY: &str =
    ".................................................................................\n";
const CHAINED: &str =
    "7..2.6..........8...5.....2.1......5...63..296.25..7.11.4..59..2..8.4......3.....";
/// Arto Inkala's puzzle of 2012.
const NESTED: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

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
fn each_line_of_traces_is_what_explain_gives_for_its_puzzle() {
    let input = run(&["sudoku", "convert"], PUZZLES).ok() + EMPTY + NESTED;
    let traces = run(&["sudoku", "explain", "--jsonl", "--lang", "de"], &input);
    assert_eq!((traces.code, traces.out.lines().count()), (1, 6));
    for (puzzle, trace) in input.lines().zip(traces.out.lines()) {
        let alone = run(&["sudoku", "explain", "--json", "--lang", "de"], puzzle);
        match alone.code {
            0 => assert_eq!(trace, alone.out.trim_end()),
            _ => assert_eq!(parsed(trace)["rating"], Value::Null),
        }
    }
    let one_thread = ["sudoku", "explain", "--jsonl", "--lang", "de", "--threads", "1"];
    assert_eq!(run(&one_thread, &input).out, traces.out);
}

#[test]
fn a_nested_step_has_its_inner_steps_beneath_it_in_words_and_in_pictures() {
    let words = run(&["sudoku", "hint"], NESTED).ok();
    let mut lines = words.lines().skip_while(|line| !line.contains("Nested forcing chain."));
    assert!(lines.next().unwrap().contains("By (A), "), "{words}");
    assert!(lines.next().unwrap().starts_with("   (A, "), "{words}");
    let folder = Scratch::new();
    folder.run(&["sudoku", "hint", "--out", "hint.svg"], NESTED).ok();
    assert!(folder.read("hint.svg").contains("(A, "));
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
        json!({
            "mistakes": [{ "row": 1, "col": 2, "digit": 9 }],
            "lost_marks": [],
            "steps": [],
            "stuck_on": null,
        })
    );
    assert_eq!(hint(&["--attempt", "try"]).out, "The 9 in row 1, column 2 is wrong.\n");
    let nudge = hint(&["--detail", "nudge"]).ok();
    assert!(nudge.ends_with(" box.\n") && hint(&[]).ok().starts_with(&nudge), "{nudge}");
    hint(&["--attempt", "-"]).fails(2, &["both be standard input"]);
}

/// No single is left, and the first step removes the 2 from row 6, column 4.
const STUCK: &str =
    ".259..146.196.4...476.519.3531486297287593614964.1.3..74.16...969...54.115..49.6.";

/// `STUCK` as a saved game with all its pencil marks, but for one.
fn marked_without(cell: usize, digit: char) -> String {
    let first = &parsed(&run(&["sudoku", "explain", "--json"], STUCK).ok())["steps"][0];
    let marks = first["candidates"].as_array().unwrap().iter().enumerate().map(|(at, marks)| {
        let kept = marks.as_str().unwrap().chars().filter(|&mark| (at, mark) != (cell, digit));
        kept.map(|mark| mark.to_digit(10).unwrap()).collect::<Vec<_>>()
    });
    json!({ "puzzle": STUCK, "marks": marks.collect::<Vec<_>>() }).to_string()
}

#[test]
fn a_hint_starts_from_the_pencil_marks() {
    let hint = |game: &str| run(&["sudoku", "hint", "--json"], game);
    let removal = json!([{ "row": 6, "col": 4, "digit": 2 }]);
    let teaches_it = |game: &str| {
        let steps = parsed(&hint(game).ok())["steps"].take();
        steps.as_array().unwrap().iter().any(|step| step["removed"] == removal)
    };
    assert!(teaches_it(STUCK) && !teaches_it(&marked_without(48, '2')));

    let lost = hint(&marked_without(48, '7'));
    let truth = json!([{ "row": 6, "col": 4, "digit": 7 }]);
    assert_eq!((lost.code, &parsed(&lost.out)["lost_marks"]), (1, &truth));
    let nudge = run(&["sudoku", "hint", "--detail", "nudge"], marked_without(48, '7')).out;
    assert!(nudge.contains("row 6, column 4") && !nudge.contains('7'), "{nudge}");
}

#[test]
fn the_nudge_and_the_technique_are_those_of_the_hardest_step() {
    let steps = parsed(&run(&["sudoku", "explain", "--json"], CHAINED).ok())["steps"].take();
    let chain = steps.as_array().unwrap().iter().find(|it| it["technique"] == "forcing-chain");
    let grid = chain.unwrap()["grid"].as_str().unwrap();
    let hint = parsed(&run(&["sudoku", "hint", "--json"], grid).ok());
    let at = hint["stuck_on"].as_u64().unwrap() as usize;
    let step = &hint["steps"][at];
    assert!(at > 0 && step["technique"] == "forcing-chain", "{step}");
    let told = run(&["sudoku", "hint", "--detail", "technique"], grid).ok();
    for key in ["nudge", "name", "technique", "about"] {
        assert!(told.contains(step[key].as_str().unwrap()), "{told}");
    }
}

#[test]
fn a_count_of_puzzles_goes_round_the_stars_on_the_grids_of_its_seed() {
    let week = ["sudoku", "puzzle", "--stars", "1,1,2,3,3,4,5", "--seed", "4"];
    let made = run(&[&week[..], &["--count", "20"]].concat(), "").ok();
    let rated = parsed(&run(&["sudoku", "rate", "--json"], &made).ok())["puzzles"].take();
    let stars: String =
        rated.as_array().unwrap().iter().map(|it| it["stars"].to_string()).collect();
    assert_eq!(stars, "11233451123345112334");
    let grids = run(&["sudoku", "random", "--count", "20", "--seed", "4"], "").ok();
    assert_eq!(run(&[&week[..], &["--threads", "1"]].concat(), grids).ok(), made);
}

#[test]
fn an_impossible_order_is_refused_before_any_input_is_read() {
    for (flags, cause) in [
        ("puzzle --rating 1.3..1.4", "1.2 and 1.5"),
        ("puzzle --rating 12..", "above 9.9"),
        ("puzzle --difficulty easy --technique x-wing", "x-wing is rated 3.2, but"),
        ("puzzle --stars 3,1 --technique x-wing --count 1", "1 star is rated"),
        ("puzzle --stars 6", "1 to 5 stars"),
        ("hide --stars 2 --rating 7..", "2 stars"),
    ] {
        let arguments: Vec<_> = ["sudoku"].into_iter().chain(flags.split(' ')).collect();
        run(&arguments, "no grid").fails(2, &[cause]);
    }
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
