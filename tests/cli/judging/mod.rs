//! `check`, `gen`, `judge` and `export`.

mod check;
mod export;
mod generate;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod selection;
#[cfg(unix)]
mod toolchain;

const TASKS: [&str; 3] = ["sudoku", "slime", "sandwich"];
