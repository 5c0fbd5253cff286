//! Puzzles: solving, grading, making and printing them.
//!
//! ```
//! use gridwright::sudoku::puzzle::{self, Level, Puzzle};
//!
//! let clues = "\
//!     ..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
//! let digits: Vec<u8> = clues.chars().map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
//! let puzzle = Puzzle::new(digits.try_into().unwrap())?;
//! assert_eq!(puzzle::grade(&puzzle)?.level(), Level::Easy);
//! # Ok::<(), gridwright::Error>(())
//! ```

mod cells;
mod grade;
mod level;
#[cfg(feature = "extras")]
mod make;
mod model;
mod solve;
mod solver;

pub use self::grade::grade;
pub use self::level::{Level, Technique};
#[cfg(feature = "extras")]
pub use self::make::{Symmetry, make};
pub use self::model::Puzzle;
pub use self::solve::{count_solutions, solve};

#[cfg(all(test, feature = "extras"))]
mod reference;
#[cfg(all(test, feature = "extras"))]
mod tests;
