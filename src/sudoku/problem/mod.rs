//! Sudoku as a judge sees it.

pub mod check;
mod figures;
mod generate;
mod passes;

use crate::task::material::{
    AnswerValidator, LongWords, Material, VECTORS, excerpt, packaged, solutions, sources,
};
use crate::task::{Problem, Sample, SecondPass, Shrinking};

pub static PROBLEM: Problem = Problem {
    name: "sudoku",
    about: "Words to solved grids and back",
    samples: &[Sample {
        input: include_str!("../../../examples/sudoku.txt"),
        output: "139245678\n628137459\n457689123\n214356897\n375498216\n\
                 896712345\n541873962\n763921584\n982564731\n",
    }],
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
    }),
    shrinking: Shrinking::Crop(check::words_input),
    length: None,
};

pub static MATERIAL: Material = Material {
    statement: packaged!("statements/sudoku.md"),
    origin: None,
    editorial: packaged!("editorials/sudoku.md"),
    method: excerpt!("sudoku.md", "## The numbering", "### The layout of a number"),
    figures: figures::FIGURES,
    solutions: solutions!("sudoku": "bands.cpp" Everything, "bands.py" Everything,
        "count_up.cpp" TimeLimit),
    mistakes: packaged!("solutions/sudoku/mistakes.txt"),
    checker: Some(packaged!("checkers/sudoku.hpp")),
    validator: packaged!("validators/sudoku.hpp"),
    answer_validator: Some(AnswerValidator {
        file: "answer.ctd",
        text: packaged!("validators/sudoku_answer.ctd"),
    }),
    solving: &[
        VECTORS,
        sources!("sudoku": "contest" "format" "model" "numbering/mod" "numbering/completions"
        "numbering/gangs" "numbering/lanes" "numbering/partitions" "numbering/radix"
        "numbering/table" "numbering/tables" "numbering/tracks" "numbering/weights"
        "numbering/words"),
    ],
    checking: sources!("sudoku/problem": "check"),
    long_words: Some(LongWords {
        module: "sudoku/numbering",
        words: "arrangement beginning bottom class completion dressing filling frame gang guide lane \
            middle order partition relabelling second shape sorting stack successor third track weight",
    }),
};
