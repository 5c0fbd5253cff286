//! Slime chess: clear a board of 10 rows and 9 columns with knights and rooks, against slimes that
//! split when they are captured.

#[cfg(feature = "cli")]
pub(crate) mod check;
mod construction;
pub(crate) mod contest;
pub(crate) mod format;
#[cfg(feature = "cli")]
pub(crate) mod generate;
mod model;
mod position;
mod rules;
mod squares;

pub use contest::answer;
pub use model::{Action, Board, COLUMNS, Cell, Obstacle, ROWS, Square};
pub use rules::{ActionKind, Effect};

#[cfg(test)]
mod tests;
