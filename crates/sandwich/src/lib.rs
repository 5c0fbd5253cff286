//! Sandwich: how many triangles must leave a tray before a given cell is empty?
//!
//! Start with `model` for the tray and `ray` for the terms, and then read `solver`, which finds the
//! cost of every state. docs/methods/sandwich.md has the proofs.
//!
//! ```text
//!     text --format--> Tray --solver--> strips and stretches --answers--> a table
//!                                          |               '--stream--> rows --decimal--> text
//!                                          '--explain--> an order, or two loops
//! ```
//!
//! `contest` joins the steps from text to text, `problem` is the task as a judge sees it, and
//! `drawing` makes pictures. `editorial` and `reference` are the slow twins of the tests.

mod answers;
mod bits;
pub mod contest;
pub mod decimal;
#[cfg(feature = "pictures")]
pub mod drawing;
#[cfg(test)]
mod editorial;
mod explain;
pub mod format;
mod model;
#[cfg(any(test, feature = "problem"))]
pub mod problem;
mod ray;
#[cfg(test)]
mod reference;
#[cfg(feature = "scale")]
pub mod scale;
mod solver;
pub mod stream;
#[cfg(all(test, not(twins_only)))]
mod tests;
#[cfg(test)]
mod twins;

pub use answers::{Answers, solve};
pub use contest::answer;
#[cfg(feature = "pictures")]
pub use drawing::{DrawOptions, draw};
pub use explain::{
    Chain, Explanation, Order, Triangle, explain, write_explanation, write_explanation_in,
};
pub use model::{Cell, Corner, Cut, MAX_CELLS, MAX_SIDE, Tray};
