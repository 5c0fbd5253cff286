//! Slime chess as a judge sees it.

pub mod check;
mod figures;
mod generate;

use super::bound::lower_bound;
use super::position::Position;
use crate::task::accepted::Accepted;
use crate::task::material::{Material, excerpt, packaged, solutions, sources};
use crate::task::{Length, Problem, Sample, Shrinking};

pub static PROBLEM: Problem = Problem {
    name: "slime",
    about: "Clear a board of splitting slimes",
    samples: &[
        Sample {
            input: include_str!("../../../examples/slime.txt"),
            output: "YouJie\n1\n2 7 1 5\n",
        },
        Sample { input: include_str!("../../../examples/slime-2.txt"), output: "WuJie\n" },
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
    length: Some(length),
};

pub static MATERIAL: Material = Material {
    statement: packaged!("statements/slime.md"),
    origin: None,
    editorial: packaged!("editorials/slime.md"),
    method: excerpt!("slime.md", "## Which boards can be won", "Every plan is replayed"),
    figures: figures::FIGURES,
    solutions: solutions!("slime": "sweep.cpp" Everything, "sweep.py" Everything,
        "deepening.cpp" TimeLimit),
    mistakes: packaged!("solutions/slime/mistakes.txt"),
    checker: Some(packaged!("checkers/slime.hpp")),
    validator: packaged!("validators/slime.hpp"),
    answer_validator: None,
    solving: &[sources!("slime": "construction" "contest" "format" "model" "position"
        "rules" "squares")],
    checking: sources!("slime/problem": "check"),
    long_words: None,
};

fn length(input: &str, accepted: &Accepted) -> Option<Length> {
    let actions = accepted.canonical.lines().nth(1)?.parse().ok()?;
    Some(Length { actions, lower_bound: lower_bound(&Position::of(&input.parse().ok()?)) })
}
