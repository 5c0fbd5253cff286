//! Puzzles: solving, grading, making and printing them.
//!
//! ```
//! use gridwright::sudoku::puzzle::{self, Level, Puzzle};
//!
//! let puzzle: Puzzle =
//!     "..2.8...1.6....3.5.4.6......3...287....8.9....891...2......4.9.2.6....3.4...1.6..".parse()?;
//! assert_eq!(puzzle::solve(&puzzle)?, gridwright::sudoku::encode("dawn")?);
//! assert_eq!(puzzle::grade(&puzzle)?.level(), Level::Medium);
//! # Ok::<(), gridwright::Error>(())
//! ```

pub(super) mod cells;
#[cfg(feature = "extras")]
mod make;
mod model;
#[cfg(all(test, feature = "extras"))]
mod reference;
mod solve;
#[cfg(all(test, feature = "extras"))]
mod tests;

pub use self::model::Puzzle;
pub use self::solve::{count_solutions, solve};
pub use super::logic::{Level, Technique, grade};
#[cfg(feature = "extras")]
pub use {
    self::make::{Symmetry, make},
    super::print::{Paper, PrintOptions, print},
};
