//! `gridwright export`.

use crate::base::error::{Error, ErrorKind};
use crate::cli::overwrite::{Overwrite, is_stdout};
use crate::cli::report::{Outcome, Status};
use crate::cli::{package, terminal};
use crate::judge::export::{self, Format};
use crate::task::Task;
use std::ffi::OsStr;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridwright export sandwich --format submission --out sandwich.rs
  gridwright export sudoku --format icpc-2025-09 --out sudoku")]
pub struct Export {
    #[arg(ignore_case = true)]
    task: Task,
    /// What to write
    #[arg(long, value_name = "F", ignore_case = true)]
    format: Format,
    /// The file or folder to create; for a submission, `-` is standard output
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Export {
    pub fn run(self) -> Outcome {
        let Export { task, format, out, overwrite } = self;
        match export::export(task, format)? {
            export::Export::File(text) => overwrite.write(&out, text.as_bytes())?,
            export::Export::Folder(_) if is_stdout(&out) => {
                let message = "a folder cannot go to standard output";
                return Err(Error::new(ErrorKind::Usage, message).into());
            }
            export::Export::Folder(files) => {
                package::write(&out, files, overwrite)?;
                let is_short = |name: &str| {
                    name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
                };
                let out = out.canonicalize().unwrap_or(out);
                if format != Format::Oj
                    && !out.file_name().and_then(OsStr::to_str).is_some_and(is_short)
                {
                    terminal::note(
                        "ICPC tools want the folder's name to be small letters and digits only",
                    );
                }
            }
        }
        Ok(Status::Done)
    }
}
