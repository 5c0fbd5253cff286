//! Testing outputs and programs. It starts no process and touches no file, and only `task` knows
//! the tasks by name.

pub mod crash;
pub mod limits;
pub mod output;
pub mod score;
mod shrink;
pub mod stress;
pub mod suite;
mod task;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod trial;
mod verdict;

pub use task::Task;
