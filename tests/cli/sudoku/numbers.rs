//! `encode`, `decode`, `rank`, `unrank` and `random`, and the reader that they share.

use crate::support::{BINARY, Run, pasted, run};
use gridwright::sudoku::read_puzzles;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn sudoku(args: &str, input: impl AsRef<[u8]>) -> Run {
    run(&["sudoku"].into_iter().chain(args.split(' ')).collect::<Vec<_>>(), input)
}

/// The rows of the manual's tables that end in a grid.
fn documented_pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../../docs/methods/sudoku-numbering.md").lines().filter_map(|line| {
        let (key, grid) = line.strip_prefix("| ")?.strip_suffix("` |")?.split_once(" | `")?;
        (grid.len() == 81).then_some((key.trim_matches('`'), grid))
    })
}

#[test]
fn the_documented_numbers_and_words_have_their_grids() {
    assert_eq!(documented_pairs().count(), 10);
    for (key, grid) in documented_pairs() {
        let is_number = key.parse::<u128>().is_ok();
        let (there, back) = if is_number { ("unrank", "rank") } else { ("encode", "decode") };
        assert_eq!(sudoku(there, key).ok(), format!("{grid}\n"));
        assert_eq!(sudoku(back, grid).ok(), format!("{key}\n"));
    }
}

#[test]
fn every_sample_layout_gives_the_same_puzzle() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/sudoku-layouts");
    let read = |path| read_puzzles(&std::fs::read_to_string(path).unwrap()).unwrap();
    let expected = read(folder.join("line-dots.txt"));
    assert_eq!(expected[0].cells()[..6], [0, 0, 0, 7, 9, 0]);
    for file in folder.read_dir().unwrap() {
        assert_eq!(read(file.unwrap().path()), expected);
    }
}

#[test]
fn every_layout_that_is_written_is_read_however_it_is_pasted() {
    for layout in ["line", "rows", "boxes", "csv"] {
        for text in pasted(&sudoku(&format!("encode meet at dawn --layout {layout}"), "").ok()) {
            assert_eq!(sudoku("decode", text).ok(), "meet\nat\ndawn\n");
        }
    }
    assert_eq!(sudoku("decode", include_str!("../../../examples/sudoku-2.txt")).ok(), "sudoku\n");
}

#[test]
fn streams_keep_their_order_on_any_number_of_threads() {
    let grids = sudoku("random --count 50001 --seed 7 --threads 1", "").ok();
    assert_eq!(grids.lines().collect::<std::collections::HashSet<_>>().len(), 50_001);
    assert_eq!(sudoku("random --count 50001 --seed 7 --threads 5", "").ok(), grids);
    assert_eq!(sudoku("random --count 3 --seed 7", "").ok(), grids[..3 * 82]);
    assert_eq!(sudoku("unrank --threads 3", sudoku("rank --threads 4", &grids).ok()).ok(), grids);
    assert_eq!(
        &grids[..81],
        "274319586189564732536782491892476153653128947741935268417853629325691874968247315"
    );
}

#[test]
fn without_a_seed_the_grids_differ() {
    assert_ne!(sudoku("random", "").ok(), sudoku("random", "").ok());
    assert_eq!(sudoku("random --count 0", "").ok(), "");
}

#[test]
fn a_closed_pipe_ends_an_endless_stream_quietly() {
    let mut command = Command::new(BINARY);
    command.args(["sudoku", "random", "--count", &u64::MAX.to_string()]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let end = child.wait_with_output().unwrap();
    assert_eq!((first.len(), end.status.code(), end.stderr.len()), (81, Some(0), 0));
}

#[test]
fn a_grid_without_a_word_does_not_hide_the_others() {
    let (word, wordless) = (sudoku("encode word", "").ok(), sudoku("unrank", "0").ok());
    sudoku("decode", &wordless).fails(1, &["grid 1 (line 1)", "holds no word"]);
    let done = sudoku("decode", format!("{word}{}{word}", wordless.repeat(3000)));
    assert_eq!((done.code, done.out.as_str()), (1, "word\nword\n"));
    assert!(done.err.contains("grid 101 (line 101)") && done.err.contains("2900 more"));
}

#[test]
fn bad_input_ends_a_stream_after_the_results_before_it() {
    let grids = sudoku("random --count 5000 --seed 1", "").ok();
    for (bad, phrase) in [(&grids[1..82], "80 cells"), (&grids[..82].replace('5', "."), "9 blanks")]
    {
        let done = sudoku("rank", format!("{grids}{bad}{grids}"));
        assert_eq!((done.code, done.out.lines().count()), (2, 5000));
        assert!(done.err.contains("line 5001") && done.err.contains(phrase), "{}", done.err);
    }
}

#[test]
fn what_is_no_word_or_number_is_refused() {
    sudoku("encode good b4d", "").fails(2, &["`4` in `b4d`", "hide"]);
    sudoku("encode", "abcdefghijklmnop").fails(2, &["line 1, column 1", "1 to 15 letters"]);
    sudoku("unrank", "6670903752021072936960").fails(2, &["to 6670903752021072936959"]);
    for text in ["-1", "1e21", "1,000", "1 2"] {
        sudoku("unrank", text).fails(2, &["line 1, column 1", "expected a whole number"]);
    }
    sudoku("unrank", "twelve").fails(2, &["holds no number"]);
    sudoku("encode", "\n").fails(2, &["holds no word"]);
    sudoku("rank", "").fails(2, &["holds no grid"]);
    assert_eq!(sudoku("unrank", "Numbers\r\n\r\n 7 ").ok(), sudoku("unrank", "7").ok());
}
