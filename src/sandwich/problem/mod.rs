//! Sandwich as a judge sees it.

pub mod check;
pub mod generate;

use super::model::check_size;
use crate::task::program::{packaged, solutions, sources};
use crate::task::{Problem, Shrinking, Subtask};

pub static PROBLEM: Problem = Problem {
    name: "sandwich",
    about: "The fewest triangles to take for each cell of a tray",
    statement: packaged!("statements/sandwich.md"),
    samples: &[
        include_str!("../../../examples/sandwich.txt"),
        include_str!("../../../examples/sandwich-2.txt"),
        include_str!("../../../examples/sandwich-3.txt"),
    ],
    max_input_bytes: super::format::MAX_INPUT_BYTES,
    canonical_input: check::canonical_input,
    write_answer: super::answer,
    check: check::check,
    families: generate::FAMILIES,
    seeds: 2,
    check_shape: Some(|shape| check_size(shape.rows.unwrap_or(1), shape.cols.unwrap_or(1))),
    subtasks: &[subtask(35, generate::SMALL), subtask(65, check::STATEMENT_SIDE)],
    second_pass: None,
    shrinking: Shrinking::Crop(|rows| {
        format!("{} {}\n{}\n", rows.len(), rows.first().map_or(0, String::len), rows.join("\n"))
    }),
    solving: sources!("sandwich": "answers" "bits" "contest" "decimal" "format" "memory" "model"
        "solver/mod" "solver/rays" "solver/remainder" "stream"),
    checking: sources!("sandwich/problem": "check"),
    solutions: solutions! {
        "accepted/gridwright.rs" = "accepted.rs" calls "sandwich/contest.rs";
        // The cubic search, which any time limit for the task should admit.
        "accepted/editorial.rs" = "accepted.rs" calls "sandwich/editorial.rs";
        "wrong_answer/counted_twice.rs" = "sandwich/counted_twice.rs" "sandwich/search.rs";
        "wrong_answer/north_only.rs" = "sandwich/north_only.rs" "sandwich/search.rs";
        "time_limit_exceeded/cell_by_cell.rs" = "sandwich/cell_by_cell.rs" "sandwich/search.rs";
    },
};

const fn subtask(points: u32, side: usize) -> Subtask {
    Subtask { points, side, fits: |input, side| super::format::read_tray(input, side).is_ok() }
}
