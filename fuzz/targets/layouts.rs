//! Whatever the layout reader accepts survives being written and read again.
#![no_main]

use gridwright::sudoku::read_puzzles;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(puzzles) = read_puzzles(&String::from_utf8_lossy(bytes)) else { return };
    let digits = puzzles.iter().map(|puzzle| puzzle.cells().map(|cell| char::from(b'0' + cell)));
    // One at a time, since a solution that follows its puzzle is passed over.
    for (line, &puzzle) in digits.map(String::from_iter).zip(&puzzles) {
        assert_eq!(read_puzzles(&line).unwrap(), [puzzle]);
    }
});
