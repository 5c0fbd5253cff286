//! The files that put a task on a judge.

mod bundle;
mod icpc;
mod programs;
mod statement;

use super::Task;
use super::suite::suite;
use crate::error::{Error, ErrorKind};
use icpc::Version;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// One Rust file that solves the task
    Submission,
    /// A folder for `oj test`
    Oj,
    /// An ICPC problem package for problemtools, legacy format
    IcpcLegacy,
    /// An ICPC problem package for problemtools, format 2023-07-draft
    #[value(name = "icpc-2023-07")]
    Icpc2023,
    /// An ICPC problem package for BAPCtools, format 2025-09
    #[value(name = "icpc-2025-09")]
    Icpc2025,
}

pub enum Export {
    File(String),
    Folder(Vec<File>),
}

pub struct File {
    /// Relative to the folder, with `/` between its parts.
    pub path: String,
    pub text: String,
}

impl File {
    fn new(path: impl Into<String>, text: impl Into<String>) -> File {
        File { path: path.into(), text: text.into() }
    }

    #[cfg(unix)]
    pub fn is_script(&self) -> bool {
        self.text.starts_with("#!/")
    }
}

pub fn export(task: Task, format: Format) -> Result<Export, Error> {
    if task == Task::Sudoku && matches!(format, Format::Oj | Format::IcpcLegacy) {
        let message =
            "Sudoku runs a program twice on each test, and this format has no second pass";
        let help =
            "use icpc-2023-07 or icpc-2025-09, or test a program with `gridwright judge sudoku`";
        return Err(Error::new(ErrorKind::Usage, message).with_help(help));
    }
    let mut files = match format {
        Format::Submission => return Ok(Export::File(programs::submission(task))),
        Format::Oj => oj(task)?,
        Format::IcpcLegacy => icpc::package(task, Version::Legacy)?,
        Format::Icpc2023 => icpc::package(task, Version::Draft2023)?,
        Format::Icpc2025 => icpc::package(task, Version::Final2025)?,
    };
    for solution in programs::solutions(task) {
        files.push(File::new(format!("submissions/{}", solution.path), solution.source));
    }
    Ok(Export::Folder(files))
}

fn oj(task: Task) -> Result<Vec<File>, Error> {
    let mut readme = statement::markdown(task).to_owned();
    let mut files = vec![File::new("checker.rs", programs::testlib_checker(task))];
    for case in suite(task)? {
        let answer = task.answer(&case.input)?;
        if case.is_sample {
            readme +=
                &format!("\n## {}\n\n```\n{}```\n\n```\n{answer}```\n", case.name, case.input);
        }
        files.push(File::new(format!("test/{}.out", case.name), answer));
        files.push(File::new(format!("test/{}.in", case.name), case.input));
    }
    readme += "\n## Testing a program\n\n```sh\nrustc -O --edition 2021 checker.rs\n\
               oj test -c ./solution --judge-command ./checker\n```\n";
    files.push(File::new("README.md", readme));
    Ok(files)
}
