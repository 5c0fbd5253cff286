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

mod cells;
mod grade;
mod level;
#[cfg(feature = "extras")]
mod make;
mod model;
mod names;
#[cfg(feature = "extras")]
pub(crate) mod print;
mod solve;
mod solver;

pub use self::grade::grade;
pub use self::level::{Level, Technique};
#[cfg(feature = "extras")]
pub use self::make::{Symmetry, make};
pub use self::model::Puzzle;
#[cfg(feature = "extras")]
pub use self::print::{Paper, PrintOptions, print};
pub use self::solve::{count_solutions, solve};

#[cfg(all(test, feature = "extras"))]
mod reference;
#[cfg(all(test, feature = "extras"))]
mod tests;
