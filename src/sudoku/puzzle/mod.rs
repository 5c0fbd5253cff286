//! Puzzles: solving, rating, explaining, making and printing them.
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

mod canonical;
pub(crate) mod cells;
#[cfg(feature = "extras")]
mod make;
mod model;
#[cfg(feature = "extras")]
pub(crate) mod order;
#[cfg(all(test, feature = "extras"))]
mod reference;
mod solve;
#[cfg(all(test, feature = "extras"))]
mod tests;

pub use self::canonical::canonical;
pub use self::model::Puzzle;
pub(crate) use self::solve::no_solution;
pub use self::solve::{count_guesses, count_solutions, for_each_solution, solve};
pub use super::logic::{
    Candidate, Explanation, Hint, Level, Rated, Rating, Step, Strategy, Technique, explain, grade,
    hint, rate,
};
#[cfg(feature = "extras")]
pub use {
    self::make::{Symmetry, make},
    self::order::{Order, make_to_order},
    super::print::{Paper, PrintOptions, draw_steps, print},
};
