//! What everything may use.

#![macro_use]

pub mod choice;
pub mod error;
mod operators;
#[cfg(feature = "extras")]
pub mod random;
#[cfg(test)]
mod tests;
pub mod text;
pub mod vector;
