//! Whatever the layout reader accepts survives being written and read again.
#![no_main]

use gridwright::sudoku::read_puzzles;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(puzzles) = read_puzzles(&String::from_utf8_lossy(bytes)) else { return };
    let digits = puzzles.iter().map(|puzzle| puzzle.cells().map(|cell| char::from(b'0' + cell)));
    let lines: String = digits.flat_map(|line| line.into_iter().chain(['\n'])).collect();
    assert_eq!(read_puzzles(&lines).unwrap(), puzzles);
});
