//! The files that put a task on a judge.

mod bundle;
mod icpc;
mod programs;
mod statement;

use super::suite::suite;
use crate::base::choice::choices;
use crate::base::error::{Error, ErrorKind};
use crate::task::Task;
use icpc::Version;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Submission,
    Oj,
    IcpcLegacy,
    Icpc2023,
    Icpc2025,
}

choices! { Format:
    Submission "submission" "One Rust file that solves the task"
    Oj "oj" "A folder for `oj test`"
    IcpcLegacy "icpc-legacy" "An ICPC problem package for problemtools, legacy format"
    Icpc2023 "icpc-2023-07" "An ICPC problem package for problemtools, format 2023-07-draft"
    Icpc2025 "icpc-2025-09" "An ICPC problem package for BAPCtools, format 2025-09"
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
}

pub fn export(task: Task, format: Format) -> Result<Export, Error> {
    if task.second_pass.is_some() && matches!(format, Format::Oj | Format::IcpcLegacy) {
        let message =
            format!("{task} runs a program twice on each test, and this format has no second pass");
        let help = format!(
            "use icpc-2023-07 or icpc-2025-09, or test a program with `gridwright judge {task}`"
        );
        return Err(Error::new(ErrorKind::Usage, message).with_help(help));
    }
    let mut files = match format {
        Format::Submission => {
            return Ok(Export::File(programs::solution(task, &task.solutions[0])));
        }
        Format::Oj => oj(task)?,
        Format::IcpcLegacy => icpc::package(task, Version::Legacy)?,
        Format::Icpc2023 => icpc::package(task, Version::Draft2023)?,
        Format::Icpc2025 => icpc::package(task, Version::Final2025)?,
    };
    for solution in task.solutions {
        files.push(File::new(
            format!("submissions/{}", solution.path),
            programs::solution(task, solution),
        ));
    }
    Ok(Export::Folder(files))
}

fn oj(task: Task) -> Result<Vec<File>, Error> {
    let mut readme = task.statement.to_owned();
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
