//! The judge kit: one face for the three tasks' checkers and generators, a test suite made from
//! them, a shrinker for failing inputs, and the files of problem packages. Nothing here does I/O.

pub mod export;
pub mod passes;
#[cfg(unix)]
pub mod shrink;
pub mod suite;
mod task;

pub use task::{Task, check_spacing};
