//! `sudoku solve`, `grade`, `puzzle` and `print`.

use crate::support::{Run, pasted, run};

const BOXED: &str = include_str!("../../examples/puzzle.txt");
/// The grids of the words easy, medium, hard and expert, as puzzles of those levels with seed 1.
const FOUR: &str = include_str!("../../examples/puzzles.txt");
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

fn sudoku(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(&[&["sudoku"], args].concat(), input)
}

fn padded(start: &str) -> String {
    format!("{start:.<81}\n")
}

#[test]
fn a_puzzle_is_solved_however_it_was_saved() {
    let dawn = sudoku(&["encode", "dawn"], "").ok();
    for input in pasted(BOXED) {
        assert_eq!(sudoku(&["solve"], input).ok(), dawn);
    }
    let solutions = sudoku(&["solve", "--layout", "boxes"], FOUR).ok();
    assert_eq!(sudoku(&["decode"], solutions).ok(), "easy\nmedium\nhard\nexpert\n");
}

#[test]
fn text_in_an_unmarked_encoding_is_read_or_refused_with_the_remedy() {
    let mut dotted: Vec<_> =
        FOUR.bytes().map(|byte| if byte == b'.' { 0xb7 } else { byte }).collect();
    assert_eq!(sudoku(&["convert"], &dotted).ok(), FOUR);
    dotted.remove(0);
    sudoku(&["solve"], dotted).fails(2, &["line 1", "not UTF-8"]);
    let wide: Vec<u8> = FOUR.encode_utf16().flat_map(u16::to_le_bytes).collect();
    sudoku(&["solve"], wide).fails(2, &["line 1, column 2", "UTF-16 with a byte order mark"]);
}

#[test]
fn a_bad_puzzle_keeps_its_line_and_hides_no_other() {
    let input = [&padded("5.......5"), FOUR, &padded("123")].concat();
    for command in ["solve", "grade"] {
        let sound = sudoku(&[command], FOUR).ok();
        let batch = sudoku(&[command], &input);
        assert_eq!(batch.code, 1);
        assert_eq!(batch.out, format!("no solution\n{sound}several solutions\n"));
        let clash = "puzzle 1 (line 1): no solution: the 5 in row 1, column 1 clashes";
        for phrase in [clash, "row 1, column 9", "puzzle 6 (line 6): several solutions: row"] {
            assert!(batch.err.contains(phrase), "{}", batch.err);
        }
    }
    sudoku(&["solve"], &FOUR[1..81]).fails(2, &["line 1", "80"]);
}

#[test]
fn solutions_are_counted_up_to_the_limit() {
    let grid = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    // Two blank rows of this grid can swap any of their three cycles of columns.
    let eight = format!("{}{}\n", ".".repeat(18), &grid[18..]);
    let input = [&padded("11"), &FOUR[..82], &eight, &padded("")].concat();
    let counts = |limit| sudoku(&["solve", "--count", "--limit", limit], &input).ok();
    assert_eq!(counts("8"), "0\n1\n8\nmore than 8\n");
    assert_eq!(counts("7"), "0\n1\nmore than 7\nmore than 7\n");
    sudoku(&["solve", "--limit", "5"], FOUR).fails(2, &["--count"]);
}

#[test]
fn a_grade_is_a_level_and_a_technique() {
    let expected = "easy hidden-single\nmedium locked-candidates\nhard x-wing\n\
                    expert chains-or-trial\n";
    assert_eq!(sudoku(&["grade"], FOUR).ok(), expected);
}

#[test]
fn a_seed_fixes_the_puzzles_whatever_the_threads() {
    let grids = sudoku(&["random", "--count", "20", "--seed", "3"], "").ok();
    for (level, pinned) in LEVELS.into_iter().zip(FOUR.lines()) {
        let make = |grids: &str, threads| {
            let args = ["puzzle", "--difficulty", level, "--seed", "1", "--threads", threads];
            sudoku(&args, grids).ok()
        };
        assert_eq!(make(&sudoku(&["encode", level], "").ok(), "1").trim_end(), pinned);
        let puzzles = make(&grids, "1");
        assert_eq!(puzzles, make(&grids, "3"));
        assert_eq!(sudoku(&["solve"], &puzzles).ok(), grids);
        assert_eq!(sudoku(&["grade"], &puzzles).ok().matches(&format!("{level} ")).count(), 20);
    }
    assert_ne!(sudoku(&["puzzle"], &grids).ok(), sudoku(&["puzzle"], &grids).ok());
    sudoku(&["puzzle"], FOUR).fails(2, &["grid 1", "solve it first"]);
}

#[test]
fn pages_are_written_whole_and_replace_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    for (name, magic) in [("a.pdf", &b"%PDF"[..]), ("a.PNG", b"\x89PNG"), ("a.svg", b"<svg")] {
        let path = folder.path().join(name);
        let args = ["print", "--title", "<script>", "--out", path.to_str().unwrap()];
        sudoku(&args, padded("1")).fails(1, &["puzzle 1 (line 1): several solutions"]);
        assert!(!path.exists());
        assert!(sudoku(&args, FOUR).err.contains("4 puzzles on 1 page"));
        let bytes = std::fs::read(&path).unwrap();
        assert!(bytes.starts_with(magic));
        sudoku(&args, BOXED).fails(2, &["already exists", "--force"]);
        sudoku(&[&args[..], &["--force"]].concat(), FOUR).ok();
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
    let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(svg.contains("&lt;script") && !svg.contains("<script"));
    sudoku(&["print", "--out", "a.doc"], FOUR).fails(2, &[".pdf, .svg or .png"]);
}
