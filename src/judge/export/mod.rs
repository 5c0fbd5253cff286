//! The files that teach a task, and those that put it on a judge.

mod bundle;
mod cms;
mod contents;
mod dmoj;
mod document;
mod editorial;
mod hydro;
mod icpc;
mod oj;
mod programs;
mod solutions;
mod statement;
#[cfg(test)]
mod tests;

use crate::base::choice::choices;
use crate::base::error::{Error, ErrorKind};
use crate::task::Task;
use icpc::Version;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Cpp,
    Python,
    Submission,
    Editorial,
    Cms,
    Dmoj,
    Hydro,
    Oj,
    IcpcLegacy,
    Icpc2023,
    Icpc2025,
}

choices! { Format:
    Cpp "cpp" "A short solution in C++17, to learn from"
    Python "python" "The same in Python 3"
    Submission "submission" "Gridwright's own solver as one Rust file"
    Editorial "editorial" "Hints, proof and solutions as one HTML page, or as Markdown if PATH ends in .md"
    Cms "cms" "A task for CMS, in its Italian format"
    Dmoj "dmoj" "A problem for DMOJ"
    Hydro "hydro" "A problem for Hydro, with files for Polygon and Luogu"
    Oj "oj" "A folder for `oj test`"
    IcpcLegacy "icpc-legacy" "An ICPC problem package for problemtools and DOMjudge, legacy format"
    Icpc2023 "icpc-2023-07" "An ICPC problem package for problemtools, format 2023-07-draft"
    Icpc2025 "icpc-2025-09" "An ICPC problem package for BAPCtools, format 2025-09"
}

impl Format {
    pub fn is_icpc(self) -> bool {
        matches!(self, Format::IcpcLegacy | Format::Icpc2023 | Format::Icpc2025)
    }
}

/// Turns C++ into a static binary.
pub type Build<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Error>;

pub struct Order<'a> {
    pub format: Format,
    /// In place of the main one.
    pub solution: Option<&'a str>,
    /// Whether an ICPC package scores by subtasks. The other formats always do.
    pub has_subtasks: bool,
    pub is_zipped: bool,
    /// Whether an editorial is Markdown and not HTML.
    pub is_markdown: bool,
    pub build: Build<'a>,
}

pub enum Export {
    File(File),
    Folder(Vec<File>),
}

pub struct File {
    /// Relative to the folder, with `/` between its parts.
    pub path: String,
    pub bytes: Vec<u8>,
    /// Whether it must be executable.
    pub is_program: bool,
}

impl File {
    pub fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> File {
        File { path: path.into(), bytes: bytes.into(), is_program: false }
    }
}

pub fn export(task: Task, order: &Order<'_>) -> Result<Export, Error> {
    check(task, order)?;
    let file =
        |extension: &str, text: String| Export::File(File::new(format!("{task}{extension}"), text));
    let solution = |extension| {
        solutions::chosen(task, extension, order.solution).map(|it| file(extension, it.text.into()))
    };
    Ok(match order.format {
        Format::Cpp => solution(".cpp")?,
        Format::Python => solution(".py")?,
        Format::Submission => file(".rs", programs::rust_solution(task)),
        Format::Editorial if order.is_markdown => {
            file(".md", editorial::editorial(task).self_contained()?)
        }
        Format::Editorial => file(".html", editorial::editorial(task).html()?),
        Format::Cms => Export::Folder(cms::package(task, order.build)?),
        Format::Dmoj => Export::Folder(dmoj::package(task)?),
        Format::Hydro => Export::Folder(hydro::package(task)?),
        Format::Oj => Export::Folder(oj::package(task)?),
        Format::IcpcLegacy => Export::Folder(icpc::package(task, Version::Legacy, order)?),
        Format::Icpc2023 => Export::Folder(icpc::package(task, Version::Draft2023, order)?),
        Format::Icpc2025 => Export::Folder(icpc::package(task, Version::Final2025, order)?),
    })
}

fn check(task: Task, order: &Order<'_>) -> Result<(), Error> {
    let (format, refusal) = (order.format, |message: String| Error::new(ErrorKind::Usage, message));
    let can_score =
        format.is_icpc() || matches!(format, Format::Cms | Format::Dmoj | Format::Hydro);
    if task.second_pass.is_some() && matches!(format, Format::Oj | Format::IcpcLegacy) {
        let message =
            format!("{task} runs a program twice on each test, and this format has no second pass");
        let help =
            format!("use another package format, or test a program with `gridwright judge {task}`");
        Err(refusal(message).with_help(help))
    } else if order.solution.is_some() && !matches!(format, Format::Cpp | Format::Python) {
        Err(refusal("--solution is for the formats cpp and python".into()))
    } else if order.has_subtasks && task.subtasks.is_empty() {
        Err(refusal(format!("{task} has no subtasks")))
    } else if order.has_subtasks && !can_score {
        Err(refusal("this format cannot carry subtasks".into()))
    } else {
        Ok(())
    }
}
