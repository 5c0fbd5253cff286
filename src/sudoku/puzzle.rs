//! Puzzles: solving, rating, explaining, making and printing them.
//!
//! ```
//! use gridwright::sudoku::puzzle::{self, Puzzle};
//!
//! let puzzle: Puzzle =
//!     "..2.8...1.6....3.5.4.6......3...287....8.9....891...2......4.9.2.6....3.4...1.6..".parse()?;
//! assert_eq!(puzzle::solve(&puzzle)?, gridwright::sudoku::encode("dawn")?);
//! assert_eq!(puzzle::rate(&puzzle)?.rating.stars().count(), 2);
//!
//! // The first step places the only candidate that is left of its premise.
//! let first = &puzzle::explain(&puzzle)?.steps[0];
//! assert_eq!(first.premises(), [Vec::from_iter(first.placed())]);
//! # Ok::<(), gridwright::Error>(())
//! ```

#[cfg(feature = "pictures")]
pub use gridwright_puzzles::print::{Paper, PrintOptions, draw, draw_steps, print};
pub use gridwright_puzzles::{
    Advice, Candidate, Explanation, Hint, InnerStep, Level, Link, Position, Rated, Rating, Stars,
    Step, Strategy, Technique, canonical, explain, explain_until, grade, hint, rate, rate_until,
};
#[cfg(feature = "random")]
pub use gridwright_puzzles::{Order, Symmetry, make, make_to_order, make_until, shuffle};
pub use gridwright_sudoku::Game;
pub use gridwright_sudoku::puzzle::cells::Cell;
pub use gridwright_sudoku::puzzle::{
    Puzzle, count_solutions, count_solutions_until, for_each_solution, solve,
};
