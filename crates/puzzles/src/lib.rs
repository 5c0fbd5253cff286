//! What players and editors need on top of `gridwright-sudoku`: steps and ratings, making puzzles,
//! messages, and printed pages.

// The tests of `logic` read steps through a file of `gridwright-api`, which names this crate.
#[cfg(test)]
extern crate self as gridwright_puzzles;

mod canonical;
mod flaw;
mod logic;
#[cfg(any(test, feature = "random"))]
mod making;
#[cfg(feature = "messages")]
pub mod message;
#[cfg(feature = "pictures")]
pub mod print;
#[cfg(any(test, feature = "random"))]
mod shuffle;
#[cfg(all(test, not(twins_only)))]
mod tests;

pub use canonical::canonical;
pub use flaw::{Flaw, flaw};
pub use logic::{
    Advice, Candidate, Explanation, Hint, InnerStep, Level, Link, Position, Rated, Rating, Stars,
    Step, Strategy, Technique, explain, explain_until, grade, hint, rate, rate_until,
};
#[cfg(any(test, feature = "random"))]
pub use making::{Order, Symmetry, make, make_to_order, make_until, mixed_with};
#[cfg(any(test, feature = "random"))]
pub use shuffle::shuffle;
