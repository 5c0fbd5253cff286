//! Puzzles: solving, grading, making and printing them.

mod model;

pub use self::model::Puzzle;
