//! The Sudoku task.

mod model;
pub mod puzzle;

pub use self::model::Grid;
