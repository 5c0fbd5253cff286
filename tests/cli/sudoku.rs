//! The sudoku commands.
