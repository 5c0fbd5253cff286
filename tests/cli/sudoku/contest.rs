//! `run sudoku`.

use crate::support::{Run, pasted, run};

const WORD: &str = include_str!("../../../examples/sudoku.txt");
const GRID: &str = include_str!("../../../examples/sudoku-2.txt");

fn contest(input: impl AsRef<[u8]>) -> Run {
    run(&["run", "sudoku"], input)
}

fn rows() -> &'static str {
    GRID.split_once('\n').unwrap().1
}

#[test]
fn both_examples_come_out_however_they_are_pasted() {
    for (input, output) in [(WORD, rows()), (GRID, "sudoku\n")] {
        let done = contest(input);
        assert_eq!((done.out.as_str(), done.err.as_str()), (output, ""));
        for variant in pasted(input) {
            assert_eq!(contest(variant).ok(), output);
        }
    }
    assert!(contest("1 1\n6 Sudoku").err.contains("capital"));
    assert_eq!(contest(GRID.replace('5', " 5 ")).ok(), "sudoku\n");
    assert_eq!(contest(format!("2 1\n{}", rows().replace('\n', ""))).ok(), "sudoku\n");
}

#[test]
fn many_words_survive_two_processes_on_any_number_of_threads() {
    let word =
        |n: usize| (0..=n % 15).map(|at| char::from(b'a' + ((n >> at) % 26) as u8)).collect();
    let words: Vec<String> = (0..20_000).map(word).collect();
    let lines: String = words.iter().map(|word| format!("{} {word}\n", word.len())).collect();
    let input = format!("1 20000\n{lines}");
    let grids = run(&["run", "sudoku", "--threads", "3"], &input).ok();
    assert_eq!(run(&["run", "sudoku", "--threads", "1"], &input).ok(), grids);
    assert!(contest(format!("2 20000\n{grids}")).ok().lines().eq(&words));

    let wordless = run(&["sudoku", "unrank", "--layout", "rows"], "0").ok();
    contest(format!("2 20002\n{grids}{wordless}{wordless}"))
        .fails(1, &["line 180002, column 1", "grid 20001 is valid but holds no word"]);
}

#[test]
fn an_invalid_grid_is_refused_by_row_column_or_box() {
    let second = |grid: String| contest(format!("2 2\n{}{grid}", rows()));
    second(rows().replacen("139", "133", 1)).fails(2, &["line 11, column 3", "grid 2: row 1 has"]);
    second(rows().replacen("139", "319", 1)).fails(2, &["line 14, column 2", "column 2 has"]);
    let shifted = (0..9).map(|row| format!("{}\n", &"12345678912345678"[row..][..9])).collect();
    second(shifted).fails(2, &["box 1 has the digit 2 twice"]);
}

#[test]
fn bad_input_is_refused_with_place_and_cause() {
    let cases = [
        ("", "the input is empty"),
        ("sudoku\n", "line 1, column 1: expected the mode M"),
        ("3 1\n1 a", "line 1, column 1: the mode M must be from 1 to 2"),
        ("-1 1\n1 a", "line 1, column 1: expected the mode M"),
        ("1\n1 a", "line 1, column 2: expected the count N"),
        ("1 0\n", "line 1, column 3: the count N must be from 1"),
        ("1 99999999999999999999\n", "the count N must be from 1 to 2500000"),
        ("1 1 1\n1 a", "line 1, column 5: leftover"),
        ("1 2000000\n1 a", "announces 2000000 words, but the input ends after 1"),
        ("1 1\n1 a\n1 b", "line 3, column 1: leftover"),
        ("1 1\nsudoku", "line 2, column 1: expected a word's length"),
        ("1 1\n6", "line 2, column 2: expected a word"),
        ("1 1\n5 sudoku", "line 2, column 1: `sudoku` has 6 letters, not 5"),
        ("1 1\n4 café", "line 2, column 6: `é` in `café` is not a letter"),
        ("1 1\n15 abcdefghijklmnop", "1 to 15 letters"),
        ("1 1\n1 a b", "line 2, column 5: leftover"),
        (&GRID.replace("678\n", "67\n"), "line 2, column 9: grid 1: row 1 has 8 digits"),
        (&GRID.replace("459\n", "4591\n"), "line 3, column 10: grid 1: row 2 has 10 digits"),
        (&GRID.replace("139", "1.9"), "line 2, column 2: grid 1: expected a digit"),
        (&GRID[..84], "ends after 8 of its 9 rows"),
        ("2 1\n\0\0", "binary"),
    ];
    for (input, phrase) in cases {
        contest(input).fails(2, &[phrase]);
    }
}
