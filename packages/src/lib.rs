//! The files that teach a task, and those that put it on a judge.
//!
//! The programs lie in the folders beside `src/`, and the texts in the crate `languages`.
//! `material` lists them.

mod cms;
mod contents;
mod dmoj;
mod document;
mod editorial;
mod figures;
pub mod handout;
mod hydro;
mod icpc;
mod material;
mod oj;
mod programs;
pub mod reading;
mod solutions;
mod statement;
#[cfg(test)]
mod tests;

pub use document::Medium;

use crate::material::material;
use contents::Edition;
use gridwright_base::{Error, ErrorKind};
use gridwright_base::{Language, choices};
use gridwright_judge::Task;
use gridwright_judge::terms::{Scoring, Terms};
use icpc::Version;
use std::time::Duration;

/// Judges count time in these units.
const LEAST_TIME_LIMIT: Duration = Duration::from_millis(1);

/// What [`export`] writes. It parses from and displays as the name that `--format` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A short solution in C++17.
    Cpp,
    /// The same in Python 3.
    Python,
    /// A solution in Rust, for `rustc` alone.
    Submission,
    /// Hints, proof and solutions as one document.
    Editorial,
    /// A task for CMS, in its Italian format.
    Cms,
    /// A problem for DMOJ.
    Dmoj,
    /// A problem for Hydro, with files for Polygon and Luogu.
    Hydro,
    /// A folder for `oj test`.
    Oj,
    /// An ICPC problem package in the legacy format.
    IcpcLegacy,
    /// An ICPC problem package in the format 2023-07-draft.
    Icpc2023,
    /// An ICPC problem package in the format 2025-09.
    Icpc2025,
    /// The statement alone, which gives nothing away.
    Statement,
}

choices! { Format, as text:
    Statement "statement" "The statement alone, as PDF, HTML or Markdown by the ending of PATH"
    Cpp "cpp" "A short solution in C++17, to learn from"
    Python "python" "The same in Python 3"
    Submission "submission" "A solution in Rust, as one file for `rustc` alone"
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
    #[doc(hidden)]
    pub fn is_icpc(self) -> bool {
        matches!(self, Format::IcpcLegacy | Format::Icpc2023 | Format::Icpc2025)
    }
}

/// Turns the text of a C++ program into a static binary for Linux, or says why it cannot.
pub type Build = fn(&str) -> Result<Vec<u8>, Error>;

/// The settings of an [`export`]. Start from the default and set fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The name of a solution in C++ or Python, in place of the main one.
    pub solution: Option<String>,
    /// Whether an ICPC package gives partial points. Those for CMS, DMOJ and Hydro always do.
    pub subtasks: bool,
    /// Whether the files will go into a zip, in which DOMjudge wants one more.
    pub zipped: bool,
    /// Whether an editorial or a statement is Markdown and not HTML.
    pub markdown: bool,
    /// Whether a statement is a PDF file.
    pub pdf: bool,
    /// A compiler. Only a task for CMS needs one, for its checker.
    pub build: Option<Build>,
    /// That of statements and editorials. A package for a judge that can show several statements
    /// has them all, and this one in the first place.
    pub language: Language,
    #[doc(hidden)]
    pub terms: Terms,
}

impl Options {
    /// Whether an ICPC package scores.
    #[doc(hidden)]
    pub fn asks_for_points(&self) -> bool {
        self.subtasks || self.terms.scoring == Scoring::Steps
    }

    fn medium(&self) -> Medium {
        match self {
            Options { pdf: true, .. } => Medium::Pdf,
            Options { markdown: true, .. } => Medium::Markdown,
            _ => Medium::Html,
        }
    }
}

/// What [`export`] gives.
#[derive(Clone, Debug)]
pub enum Export {
    /// A solution, an editorial or a statement, with a name that would suit it.
    File(File),
    /// A package.
    Folder(Vec<File>),
}

/// A file to be written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct File {
    /// Relative to the folder, with `/` between its parts.
    pub path: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// Whether it must be executable.
    pub is_program: bool,
}

impl File {
    #[doc(hidden)]
    pub fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> File {
        File { path: path.into(), bytes: bytes.into(), is_program: false }
    }
}

/// The files that `gridwright export` writes. A package takes about a second.
///
/// # Errors
/// [`ErrorKind::Usage`] if the task, the format and the options do not go together, and those of
/// [`Options::build`].
pub fn export(task: Task, format: Format, options: &Options) -> Result<Export, Error> {
    check(task, format, options)?;
    let file =
        |extension: &str, text: String| Export::File(File::new(format!("{task}{extension}"), text));
    let solution = |extension| {
        solutions::chosen(task, extension, options.solution.as_deref())
            .map(|it| file(extension, it.text.into()))
    };
    let paper = |document: document::Document| {
        let name = format!("{task}.{}", options.medium().extension());
        document.render(options.medium()).map(|bytes| Export::File(File::new(name, bytes)))
    };
    let edition = Edition::new(task, &options.terms, options.language);
    Ok(match format {
        Format::Cpp => solution(".cpp")?,
        Format::Python => solution(".py")?,
        Format::Submission => file(".rs", material(task).rust_solution.into()),
        Format::Editorial => paper(editorial::editorial(task, options.language))?,
        Format::Statement => paper(statement::statement(&edition, true)?)?,
        Format::Cms => Export::Folder(cms::package(&edition, options.build)?),
        Format::Dmoj => Export::Folder(dmoj::package(&edition)?),
        Format::Hydro => Export::Folder(hydro::package(edition)?),
        Format::Oj => Export::Folder(oj::package(edition)?),
        Format::IcpcLegacy => Export::Folder(icpc::package(edition, Version::Legacy, options)?),
        Format::Icpc2023 => Export::Folder(icpc::package(edition, Version::Draft2023, options)?),
        Format::Icpc2025 => Export::Folder(icpc::package(edition, Version::Final2025, options)?),
    })
}

fn check(task: Task, format: Format, options: &Options) -> Result<(), Error> {
    let refusal = |message: String| Error::new(ErrorKind::Usage, message);
    let can_score =
        format.is_icpc() || matches!(format, Format::Cms | Format::Dmoj | Format::Hydro);
    if task.problem().second_pass.is_some() && matches!(format, Format::Oj | Format::IcpcLegacy) {
        let message =
            format!("{task} runs a program twice on each test, and this format has no second pass");
        let help =
            format!("use another package format, or test a program with `gridwright judge {task}`");
        Err(refusal(message).with_help(help))
    } else if options.solution.is_some() && !matches!(format, Format::Cpp | Format::Python) {
        Err(refusal("--solution is for the formats cpp and python".into()))
    } else if options.subtasks && !options.terms.rubric(task).is_partial() {
        Err(refusal(format!("{task} has no subtasks")).with_help("`--scoring steps` gives it some"))
    } else if options.subtasks && !can_score {
        Err(refusal("this format cannot carry subtasks".into()))
    } else if options.pdf && format == Format::Editorial {
        Err(refusal("an editorial is HTML or Markdown, not PDF".into())
            .with_help("end the name in .html, and print it from a browser"))
    } else {
        check_terms(&options.terms)
    }
}

fn check_terms(terms: &Terms) -> Result<(), Error> {
    if terms.time_limit < LEAST_TIME_LIMIT {
        return Err(Error::new(ErrorKind::Usage, "no program can keep this time limit"));
    }
    Ok(())
}
