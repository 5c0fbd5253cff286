//! What everything may use.

pub mod choice;
pub mod error;
pub mod operators;
#[cfg(feature = "extras")]
pub mod random;
#[cfg(test)]
mod tests;
pub mod text;
