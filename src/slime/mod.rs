//! Slime chess: clear a board of 10 rows and 9 columns with knights and rooks, against slimes that
//! split when they are captured.

mod bound;
#[cfg(feature = "cli")]
pub(crate) mod check;
mod construction;
pub(crate) mod contest;
pub(crate) mod format;
#[cfg(feature = "cli")]
pub(crate) mod generate;
mod geometry;
mod model;
mod planner;
mod position;
mod rules;
mod squares;

pub use contest::answer;
pub use model::{Action, Board, COLUMNS, Cell, Obstacle, ROWS, Square};
#[cfg(feature = "tune")]
#[doc(hidden)]
pub use planner::tuning;
pub use planner::{Plan, Planner};
pub use rules::{ActionKind, Effect};

#[cfg(all(test, feature = "extras"))]
mod reference;
#[cfg(test)]
mod tests;
