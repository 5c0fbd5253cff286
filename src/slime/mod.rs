//! Slime chess: clear a board of 10 rows and 9 columns with knights and rooks, against slimes that
//! split when they are captured.

mod bound;
mod construction;
mod contest;
pub(crate) mod format;
mod geometry;
mod model;
mod planner;
mod position;
#[cfg(feature = "judge")]
pub(crate) mod problem;
#[cfg(all(test, feature = "judge"))]
mod reference;
#[cfg(feature = "api")]
pub(crate) mod replay;
mod rules;
mod squares;
#[cfg(all(test, feature = "judge"))]
mod tests;
// It lies beside its tool, and is compiled here because it runs the planner's private code.
#[cfg(feature = "tune")]
#[doc(hidden)]
#[path = "../../tools/tune_slime/training/mod.rs"]
pub mod training;

pub use contest::answer;
pub use model::{Action, Board, COLUMNS, Cell, Obstacle, ROWS, Square};
pub use planner::{Plan, Planner};
pub use rules::{ActionKind, Effect};

/// A proven number of actions that a winnable board needs, found without a search.
pub(crate) fn least_actions(board: &Board) -> usize {
    if board.is_won() { 0 } else { bound::lower_bound(&position::Position::of(board)) }
}
