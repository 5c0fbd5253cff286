//! Tests that run the real binary.

#[cfg(unix)]
mod files;
mod habits;
mod judging;
#[cfg(unix)]
mod languages;
mod manual;
mod promises;
mod puzzles;
mod sandwich;
mod serve;
mod slime;
mod sudoku;
mod support;
