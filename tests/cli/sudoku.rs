//! The sudoku commands.

mod contest;
mod messages;
mod numbers;
mod reading;
mod steps;
