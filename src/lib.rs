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
//! With `default-features = false` the library has no dependencies. Each feature includes those
//! before it: `extras` adds random grids, puzzle making, messages and pictures; `judge` checkers
//! and test suites; `api` the JSON interface; and the default, `cli`, the command.

// Features gate whole modules, so a lower rung holds helpers that only a higher one calls.
// So does a system without `judge`.
#![cfg_attr(not(all(feature = "cli", unix)), allow(dead_code, unused_imports, unused_macros))]

#[cfg(feature = "api")]
pub mod api;
mod base;
/// The entry point of the `gridwright` binary. No part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "judge")]
mod judge;
#[cfg(feature = "extras")]
mod picture;
pub mod sandwich;
pub mod slime;
pub mod sudoku;
#[cfg(feature = "judge")]
mod task;

pub use base::error::{Error, ErrorKind, Place};
#[cfg(feature = "extras")]
pub use {base::random::Rng, picture::PictureFormat};

/// Every task. The judge, the exporters, the API and the command learn of them from this list.
#[cfg(feature = "judge")]
const TASKS: &[task::Task] =
    &[&sudoku::problem::PROBLEM, &slime::problem::PROBLEM, &sandwich::problem::PROBLEM];

/// What `export` hands out for each task, in the same order. A program that exports nothing, as the
/// site does, is thus spared the texts and the fonts of the figures.
#[cfg(feature = "judge")]
const MATERIALS: [&task::material::Material; TASKS.len()] =
    [&sudoku::problem::MATERIAL, &slime::problem::MATERIAL, &sandwich::problem::MATERIAL];
