//! Sudoku as a judge sees it.

pub mod check;
mod generate;
mod passes;

use crate::task::program::{packaged, solutions, sources};
use crate::task::{Problem, SecondPass, Shrinking};

pub static PROBLEM: Problem = Problem {
    name: "sudoku",
    about: "Words to solved grids and back",
    statement: packaged!("statements/sudoku.md"),
    samples: &[include_str!("../../../examples/sudoku.txt")],
    max_input_bytes: super::format::MAX_INPUT_BYTES,
    canonical_input: check::canonical_input,
    write_answer: super::answer,
    check: check::check,
    families: generate::FAMILIES,
    seeds: 2,
    check_shape: None,
    subtasks: &[],
    second_pass: Some(SecondPass {
        names: ["encoding", "decoding"],
        input_from: passes::second_input,
        is_input: passes::is_second_input,
        expected: passes::expected_words,
        check: check::check_words,
        grammar: "INT(1, 1) SPACE INT(1, 30, n) NEWLINE\n\
                  REP(n) INT(1, 15) SPACE REGEX(\"[a-z]{1,15}\") NEWLINE END\n",
        validator: packaged!("validators/two_passes.rs"),
    }),
    shrinking: Shrinking::Crop(check::words_input),
    solving: sources!("sudoku": "contest" "format" "model" "numbering/mod" "numbering/completions"
        "numbering/gangs" "numbering/lanes" "numbering/partitions" "numbering/radix"
        "numbering/tracks" "numbering/vector" "numbering/words"),
    checking: sources!("sudoku/problem": "check" "passes"),
    solutions: solutions! {
        "accepted/gridwright.rs" = "accepted.rs" calls "sudoku/contest.rs";
        "wrong_answer/leading_a.rs" = "sudoku/leading_a.rs" calls "sudoku/contest.rs";
        "wrong_answer/overflow.rs" = "sudoku/overflow.rs" calls "sudoku/contest.rs";
        "time_limit_exceeded/count_up.rs" = "sudoku/count_up.rs";
    },
};
