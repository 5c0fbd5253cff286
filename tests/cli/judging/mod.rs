//! `check`, `gen`, `judge` and `export`.

mod check;
mod export;
mod generate;
#[cfg(unix)]
mod judge;

const TASKS: [&str; 3] = ["sudoku", "slime", "sandwich"];
