//! Sudoku's input is answered or refused, and an answer passes the checker.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridwright::cli::fuzzing::input("sudoku", bytes));
