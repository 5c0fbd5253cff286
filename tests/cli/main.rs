//! Tests that run the real binary.

mod kit;
mod puzzles;
mod sandwich;
mod slime;
mod sudoku;
mod support;
