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
//! # Rows and columns
//!
//! In every text, message and JSON document they count from 1. In Rust, those of a Sudoku and of a
//! sandwich tray are indices from 0. Only a [`slime::Square`] counts from 1, as its statement does.
//!
//! # Features
//!
//! With `default-features = false` the library needs no outside crate. These add to it:
//!
//! | Feature | Adds |
//! |---|---|
//! | `random` | `Rng`, uniform grids, and making puzzles |
//! | `messages` | Any bytes as grids, with or without a passphrase; includes `random` |
//! | `pictures` | SVG, PNG and PDF |
//! | `parsers` | Puzzles inside JSON and CSV |
//! | `photos` | Sudoku read from JPEG and PNG |
//! | `languages` | `language`, for steps and pages in German |
//! | `extras` | Those six |
//! | `judge` | Also the modules `judge` and `export` |
//! | `api` | Also the module `api` |
//! | `cli`, the default | Also the command, and the module `cli` |

#[cfg(feature = "api")]
pub mod api;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "judge")]
pub mod export;
#[cfg(feature = "judge")]
pub mod judge;
pub mod sandwich;
pub mod slime;
pub mod sudoku;

#[cfg(feature = "random")]
pub use gridwright_base::Rng;
pub use gridwright_base::parallel::in_order;
pub use gridwright_base::{Error, ErrorKind, Language, Place};
#[cfg(feature = "languages")]
pub use gridwright_languages::language;
#[cfg(feature = "pictures")]
pub use gridwright_picture::PictureFormat;
