//! The Rust programs of a package: solutions, right and wrong, and validators. Each is one file
//! that needs only `std`, made of the library's own sources and a `main` from `packages/`.

use super::bundle::{bundle, module_path};
use crate::task::Task;
use crate::task::program::{Solution, Source, packaged, sources};

const SHARED: &[Source] = sources!("base": "error" "text/mod" "text/lines");
const SHARED_BY_CHECKERS: &[Source] = sources!("task": "accepted" "tokens");

/// `main`, then the modules that it calls.
fn program(main: &str, imports: &str, sources: &[&[Source]]) -> String {
    format!(
        "// Assembled from the sources of gridwright {} (MIT OR Apache-2.0).\n\
         #![allow(unused)]\n\n{main}\nuse {{base::error, {imports}}};\n\n{}",
        env!("CARGO_PKG_VERSION"),
        bundle("", &sources.concat())
    )
}

pub fn solution(task: Task, solution: &Solution) -> String {
    solution.calls.map_or(solution.main.to_owned(), |source| {
        let answer = module_path(&source).replace('/', "::") + "::answer";
        program(solution.main, &answer, &[SHARED, task.solving, &[source]])
    })
}

fn checking(task: Task, main: &str) -> String {
    let imports = format!("task::accepted, {task}::problem::{{check::*, *}}");
    program(main, &imports, &[SHARED, SHARED_BY_CHECKERS, task.solving, task.checking])
}

pub fn input_validator(task: Task) -> String {
    checking(task, packaged!("validators/input.rs"))
}

pub fn output_validator(task: Task) -> String {
    let one_pass = packaged!("validators/one_pass.rs");
    let validate = task.second_pass.as_ref().map_or(one_pass, |pass| pass.validator);
    checking(task, &[packaged!("validators/output.rs"), validate].join("\n"))
}

pub fn testlib_checker(task: Task) -> String {
    checking(task, packaged!("validators/testlib.rs"))
}
