//! Testing programs and packaging tasks, for any task. It starts no process and touches no file.

pub mod export;
pub mod limits;
pub mod output;
pub mod score;
mod shrink;
pub mod stress;
pub mod suite;
pub mod trial;
