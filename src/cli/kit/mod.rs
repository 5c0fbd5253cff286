//! The judge kit's commands.

pub mod check;
pub mod export;
pub mod generate;
#[cfg(unix)]
pub mod judge;
