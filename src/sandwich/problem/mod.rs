//! Sandwich as a judge sees it.

pub mod check;
mod figures;
pub mod generate;

use super::model::check_size;
use crate::task::material::{
    AnswerValidator, Material, VECTORS, excerpt, packaged, solutions, sources,
};
use crate::task::{Problem, Sample, Shrinking, Subtask};

pub static PROBLEM: Problem = Problem {
    name: "sandwich",
    about: "The fewest triangles to take for each cell of a tray",
    samples: &[
        Sample { input: include_str!("../../../examples/sandwich.txt"), output: "10 8 2\n8 6 4\n" },
        Sample {
            input: include_str!("../../../examples/sandwich-2.txt"),
            output: "-1 -1\n-1 -1\n",
        },
        Sample {
            input: include_str!("../../../examples/sandwich-3.txt"),
            output: "10 12 14 16 2\n8 -1 -1 -1 4\n6 -1 -1 -1 6\n4 -1 -1 -1 8\n2 16 14 12 10\n",
        },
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
    length: None,
};

pub static MATERIAL: Material = Material {
    statement: packaged!("statements/sandwich.md"),
    origin: Some("JOI Spring Camp 2016"),
    editorial: packaged!("editorials/sandwich.md"),
    method: excerpt!("sandwich-method.md", "## States and rays", "## The order of work"),
    figures: figures::FIGURES,
    solutions: solutions!("sandwich": "linear.cpp" Everything, "linear.py" Everything,
        "cubic.cpp" Everything, "search.cpp" FirstSubtask),
    mistakes: packaged!("solutions/sandwich/mistakes.txt"),
    checker: None,
    validator: packaged!("validators/sandwich.hpp"),
    answer_validator: Some(AnswerValidator {
        file: "answer.cpp",
        text: packaged!("validators/sandwich_answer.cpp"),
    }),
    solving: &[
        VECTORS,
        sources!("sandwich": "answers" "bits" "contest" "decimal" "format"
        "memory" "model" "solver/mod" "solver/rays" "solver/remainder" "solver/stretch" "stream"),
    ],
    checking: sources!("sandwich/problem": "check"),
    long_words: None,
};

const fn subtask(points: u32, side: usize) -> Subtask {
    Subtask { points, side, fits: |input, side| super::format::read_tray(input, side).is_ok() }
}
