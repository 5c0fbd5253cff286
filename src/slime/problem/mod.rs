//! Slime chess as a judge sees it.

pub mod check;
mod generate;

use crate::task::program::{packaged, solutions, sources};
use crate::task::{Problem, Shrinking};

pub static PROBLEM: Problem = Problem {
    name: "slime",
    about: "Clear a board of splitting slimes",
    statement: packaged!("statements/slime.md"),
    samples: &[
        include_str!("../../../examples/slime.txt"),
        include_str!("../../../examples/slime-2.txt"),
    ],
    max_input_bytes: super::format::MAX_INPUT_BYTES,
    canonical_input: check::canonical_input,
    write_answer: super::answer,
    check: check::check,
    families: generate::FAMILIES,
    // A test is only one board, so it takes more of them.
    seeds: 3,
    check_shape: None,
    subtasks: &[],
    second_pass: None,
    shrinking: Shrinking::Clear('.'),
    solving: sources!("slime": "construction" "contest" "format" "model" "position" "rules" "squares"),
    checking: sources!("slime/problem": "check"),
    solutions: solutions! {
        "accepted/gridwright.rs" = "accepted.rs" calls "slime/contest.rs";
        "wrong_answer/three_knights.rs" = "slime/three_knights.rs" calls "slime/contest.rs";
        "wrong_answer/four_pieces.rs" = "slime/four_pieces.rs" calls "slime/contest.rs";
        "wrong_answer/no_swaps.rs" = "slime/no_swaps.rs" calls "slime/contest.rs";
        "time_limit_exceeded/deepening.rs" = "slime/deepening.rs";
    },
};
