//! What a task offers a judge. Each task describes itself once, as a [`Problem`].

pub mod accepted;
mod problem;
pub mod program;
pub mod tokens;

pub use problem::{Family, Problem, SecondPass, Shape, Shrinking, Subtask, Task};
