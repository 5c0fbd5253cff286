//! Three olympiad grid tasks: [`sudoku`], [`slime`] chess and [`sandwich`] trays.
//!
//! ```
//! use gridwright::{sandwich, slime, sudoku};
//!
//! let grid = sudoku::encode("olympiad")?;
//! assert_eq!(sudoku::decode(&grid)?, "olympiad");
//!
//! let board = format!("S.M......\n.C.C.....\n{}", ".........\n".repeat(8));
//! let plan = slime::Planner::new().plan(&board.parse()?);
//! assert!(plan.is_ok_and(|plan| plan.is_optimal()));
//!
//! let answers = sandwich::solve(&"2 3\nNZN\nZZN".parse()?)?;
//! assert_eq!(answers.iter().flatten().collect::<Vec<_>>(), [10, 8, 2, 8, 6, 4]);
//! # Ok::<(), gridwright::Error>(())
//! ```
//!
//! Each task's `answer` function turns the contest's input into its output. Parsers take text as
//! people paste it, and a refusal is an [`Error`] with the line and column of the fault.
//!
//! With `default-features = false` the library has no dependencies. The feature `extras` adds
//! random grids, puzzle making, messages and pictures; the default feature `cli` adds the command.

mod error;
mod text;

pub mod sandwich;
pub mod slime;
pub mod sudoku;

#[cfg(feature = "cli")]
mod accepted;
#[cfg(feature = "cli")]
mod family;
#[cfg(feature = "cli")]
mod kit;
#[cfg(feature = "extras")]
mod picture;
#[cfg(feature = "extras")]
mod random;
#[cfg(feature = "cli")]
mod tokens;

/// The entry point of the `gridwright` binary. No part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use error::{Error, ErrorKind, Place};
#[cfg(feature = "extras")]
pub use {picture::PictureFormat, random::Rng};
