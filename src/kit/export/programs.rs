//! The Rust programs of a package: solutions, right and wrong, and validators. Each is one file
//! that needs only `std`, made of the library's own sources and a `main` from `kit/`.

use super::bundle::{Source, bundle};
use crate::kit::Task;

macro_rules! sources {
    ($($path:literal),* $(,)?) => {
        &[$(Source { path: $path, text: include_str!(concat!("../../", $path)) }),*]
    };
}

macro_rules! kit_files {
    ($($path:literal),*) => { concat!($(include_str!(concat!("../../../kit/", $path)), "\n"),*) };
}

const SHARED: &[Source] = sources!["error.rs", "text/mod.rs", "text/lines.rs"];
const SHARED_BY_CHECKERS: &[Source] = sources!["accepted.rs", "tokens.rs"];

/// What a task's `contest::answer` needs.
fn solving_sources(task: Task) -> &'static [Source] {
    match task {
        Task::Sudoku => sources![
            "sudoku/contest.rs",
            "sudoku/format.rs",
            "sudoku/model.rs",
            "sudoku/solver/mod.rs",
            "sudoku/solver/completions.rs",
            "sudoku/solver/gangs.rs",
            "sudoku/solver/lanes.rs",
            "sudoku/solver/numbering.rs",
            "sudoku/solver/partitions.rs",
            "sudoku/solver/tracks.rs",
            "sudoku/solver/vector.rs",
            "sudoku/solver/words.rs"
        ],
        Task::Slime => sources![
            "slime/construction.rs",
            "slime/contest.rs",
            "slime/format.rs",
            "slime/model.rs",
            "slime/position.rs",
            "slime/rules.rs",
            "slime/squares.rs"
        ],
        Task::Sandwich => sources![
            "sandwich/answers.rs",
            "sandwich/bits.rs",
            "sandwich/contest.rs",
            "sandwich/decimal.rs",
            "sandwich/format.rs",
            "sandwich/memory.rs",
            "sandwich/model.rs",
            "sandwich/remainder.rs",
            "sandwich/solver.rs",
            "sandwich/stream.rs"
        ],
    }
}

/// What its `check` module needs besides.
fn checking_sources(task: Task) -> &'static [Source] {
    match task {
        Task::Sudoku => sources!["sudoku/check.rs", "kit/passes.rs"],
        Task::Slime => sources!["slime/check.rs"],
        Task::Sandwich => sources!["sandwich/check.rs"],
    }
}

/// `main`, then the modules that it calls.
fn program(main: &str, imports: &str, sources: &[&[Source]]) -> String {
    format!(
        "// Assembled from the sources of gridwright {} (MIT OR Apache-2.0).\n\
         #![allow(unused)]\n\n{main}{imports}\n\n{}",
        env!("CARGO_PKG_VERSION"),
        bundle(&sources.concat())
    )
}

fn solving(task: Task, main: &str) -> String {
    program(main, &format!("use {task}::contest::answer;"), &[SHARED, solving_sources(task)])
}

fn checking(task: Task, main: &str) -> String {
    let passes = if task == Task::Sudoku { "\nuse kit::passes;" } else { "" };
    let sources = [SHARED, SHARED_BY_CHECKERS, solving_sources(task), checking_sources(task)];
    program(main, &format!("use {task}::check::*;{passes}"), &sources)
}

pub fn submission(task: Task) -> String {
    solving(task, kit_files!("solutions/accepted.rs"))
}

/// Sandwich by the editorial's cubic search, which any time limit for the task should admit.
fn editorial() -> String {
    let sources = [SHARED, solving_sources(Task::Sandwich), sources!["sandwich/editorial.rs"]];
    program(kit_files!("solutions/accepted.rs"), "use sandwich::editorial::answer;", &sources)
}

pub fn input_validator(task: Task) -> String {
    checking(task, kit_files!("validators/input.rs"))
}

pub fn output_validator(task: Task) -> String {
    match task {
        Task::Sudoku => {
            checking(task, kit_files!("validators/output.rs", "validators/two_passes.rs"))
        }
        _ => checking(task, kit_files!("validators/output.rs", "validators/one_pass.rs")),
    }
}

pub fn testlib_checker(task: Task) -> String {
    checking(task, kit_files!("validators/testlib.rs"))
}

/// A solution, filed as packages file them: in a folder named for the verdict that it earns.
pub struct Solution {
    pub path: &'static str,
    pub source: String,
}

pub fn solutions(task: Task) -> Vec<Solution> {
    let alone = |path, source: &str| Solution { path, source: source.into() };
    let on_core = |path, main| Solution { path, source: solving(task, main) };
    let mut solutions = vec![Solution { path: "accepted/gridwright.rs", source: submission(task) }];
    solutions.extend(match task {
        Task::Sudoku => vec![
            on_core("wrong_answer/leading_a.rs", kit_files!("solutions/sudoku/leading_a.rs")),
            on_core("wrong_answer/overflow.rs", kit_files!("solutions/sudoku/overflow.rs")),
            alone("time_limit_exceeded/count_up.rs", kit_files!("solutions/sudoku/count_up.rs")),
        ],
        Task::Slime => vec![
            on_core(
                "wrong_answer/three_knights.rs",
                kit_files!("solutions/slime/three_knights.rs"),
            ),
            on_core("wrong_answer/four_pieces.rs", kit_files!("solutions/slime/four_pieces.rs")),
            on_core("wrong_answer/no_swaps.rs", kit_files!("solutions/slime/no_swaps.rs")),
            alone("time_limit_exceeded/deepening.rs", kit_files!("solutions/slime/deepening.rs")),
        ],
        Task::Sandwich => vec![
            Solution { path: "accepted/editorial.rs", source: editorial() },
            alone(
                "wrong_answer/counted_twice.rs",
                kit_files!("solutions/sandwich/counted_twice.rs", "solutions/sandwich/search.rs"),
            ),
            alone(
                "wrong_answer/north_only.rs",
                kit_files!("solutions/sandwich/north_only.rs", "solutions/sandwich/search.rs"),
            ),
            alone(
                "time_limit_exceeded/cell_by_cell.rs",
                kit_files!("solutions/sandwich/cell_by_cell.rs", "solutions/sandwich/search.rs"),
            ),
        ],
    });
    solutions
}
