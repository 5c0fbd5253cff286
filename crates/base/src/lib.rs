//! What every other crate of Gridwright may use.

pub mod choice;
pub mod error;
mod language;
pub mod memory;
mod operators;
pub mod parallel;
pub mod phrase;
#[cfg(feature = "random")]
mod random;
pub mod task;
#[cfg(all(test, not(twins_only)))]
mod tests;
pub mod text;
pub mod vector;

pub use error::{Error, ErrorKind, Place};
pub use language::Language;
pub use phrase::{Joint, Phrase, Term};
#[cfg(feature = "random")]
pub use random::Rng;
