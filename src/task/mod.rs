//! What a task offers a judge. Each task describes itself once, as a [`Problem`].

pub mod accepted;
pub mod material;
mod problem;
pub mod tokens;

pub use problem::{Family, Length, Problem, Sample, SecondPass, Shape, Shrinking, Subtask, Task};
