//! Programs that are put together from parts, each as one file that needs no other.

use super::bundle::bundle;
use crate::task::Task;
use crate::task::material::{Source, packaged, sources};

const SHARED: &[Source] = sources!("base": "error" "text/mod" "text/lines");
const SHARED_BY_CHECKERS: &[Source] = sources!("task": "accepted" "tokens");

/// How a judge calls a checker and reads its verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Icpc,
    /// For tasks with one run.
    Testlib,
    Cms,
}

/// In C++. `None` if the task needs none.
pub fn checker(task: Task, convention: Convention) -> Option<String> {
    let main = match convention {
        Convention::Icpc => packaged!("checkers/icpc.cpp"),
        Convention::Testlib => packaged!("checkers/testlib.cpp"),
        Convention::Cms if task.second_pass.is_some() => packaged!("checkers/cms_manager.cpp"),
        Convention::Cms => packaged!("checkers/cms.cpp"),
    };
    Some([packaged!("checkers/tokens.hpp"), task.material().checker?, main].join("\n"))
}

/// In C++. CMS has no convention for these, and gets that of testlib.
pub fn input_validator(task: Task, convention: Convention) -> String {
    let statuses = match convention {
        Convention::Icpc => "const int VALID = 42, INVALID = 43;\n",
        Convention::Testlib | Convention::Cms => "const int VALID = 0, INVALID = 3;\n",
    };
    [
        packaged!("validators/exact.hpp"),
        task.material().validator,
        statuses,
        packaged!("validators/main.cpp"),
    ]
    .join("\n")
}

/// The library's own solver, on `std` alone.
pub fn rust_solution(task: Task) -> String {
    let imports = format!("{task}::contest::answer");
    rust(
        task,
        packaged!("rust/solution.rs"),
        &imports,
        &[SHARED, &task.material().solving.concat()],
    )
}

/// The library's own checker, in testlib's convention.
pub fn rust_checker(task: Task) -> String {
    let imports = format!("task::accepted, {task}::problem::{{check::*, *}}");
    let solving = task.material().solving.concat();
    let sources = [SHARED, SHARED_BY_CHECKERS, &solving, task.material().checking];
    rust(task, packaged!("rust/checker.rs"), &imports, &sources)
}

/// `main`, then the modules that it calls.
fn rust(task: Task, main: &str, imports: &str, sources: &[&[Source]]) -> String {
    format!(
        "// Assembled from the sources of gridwright {} (MIT OR Apache-2.0).\n\
         #![allow(unused)]\n\n{main}\nuse {{base::error, {imports}}};\n\n{}",
        env!("CARGO_PKG_VERSION"),
        bundle("", &sources.concat(), task.material().long_words.as_ref())
    )
}
