//! `gridwright export`.

use crate::choices::{Lang, one_of};
use crate::contest_terms::TermFlags;
use crate::overwrite::{Overwrite, is_stdout};
use crate::report::{Outcome, Status};
use crate::{package, terminal};
use gridwright_base::{Error, ErrorKind};
use gridwright_judge::Task;
use gridwright_judge::terms::{Scoring, Terms};
use gridwright_packages::{self as export, Format, Medium, Options};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridwright export sudoku --format statement --scoring steps --out sudoku.pdf
  gridwright export sandwich --format cpp --out sandwich.cpp
  gridwright export slime --format editorial --out slime.html
  gridwright export sudoku --format hydro --out sudoku.zip")]
pub struct Export {
    #[arg(ignore_case = true, value_parser = one_of::<Task>())]
    task: Task,
    /// What to write
    #[arg(long, value_name = "F", ignore_case = true, value_parser = one_of::<Format>())]
    format: Format,
    /// The file or folder to create, or a name that ends in .zip; for one file, `-` is standard output
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Which of a task's solutions: by its name, or step-1, step-2 and so on for one that earns just so many steps [default: the fastest one]
    #[arg(long, value_name = "NAME")]
    solution: Option<String>,
    /// Make an ICPC package give partial points, and not pass-fail; --scoring steps does so too
    #[arg(long)]
    subtasks: bool,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    terms: TermFlags,
    #[command(flatten)]
    lang: Lang,
}

impl Export {
    pub fn run(self) -> Outcome {
        let Export { task, format, ref out, overwrite, .. } = self;
        let medium = medium_of(out);
        let mut options = Options::default();
        options.solution = self.solution;
        options.subtasks = self.subtasks;
        options.zipped = package::is_zip(out);
        options.markdown = medium == Some(Medium::Markdown);
        options.pdf = medium == Some(Medium::Pdf);
        options.build = Some(build_static);
        options.language = self.lang.language;
        options.terms = self.terms.terms(&[task])?;
        if format == Format::Statement && medium.is_none() && !options.zipped && !is_stdout(out) {
            let message = format!("cannot tell the format of {}", out.display());
            let help = "end the name in .pdf, .html or .md";
            return Err(Error::new(ErrorKind::Usage, message).with_help(help).into());
        }
        match export::export(task, format, &options)? {
            export::Export::File(file) if options.zipped => {
                overwrite.write(out, &package::zipped(&[file])?)?
            }
            export::Export::File(file) => overwrite.write(out, &file.bytes)?,
            export::Export::Folder(files) => package::write_folder_or_zip(out, files, overwrite)?,
        }
        if let Some(caveat) = caveat(task, format, &options) {
            terminal::note(caveat);
        }
        if format.is_icpc() && !has_short_name(out, options.zipped) {
            terminal::note(
                "ICPC tools want the package's name to be small letters and digits only",
            );
        }
        Ok(Status::Done)
    }
}

/// The kind of document that the ending of a name asks for.
pub fn medium_of(path: &Path) -> Option<Medium> {
    let ending = path.extension()?.to_str()?.to_ascii_lowercase();
    let ending = if ending == "htm" { "html" } else { &ending };
    Medium::ALL.into_iter().find(|medium| medium.extension() == ending)
}

/// Where a judge will not keep the terms of the contest.
fn caveat(task: Task, format: Format, options: &Options) -> Option<&'static str> {
    let Options { terms, .. } = options;
    let usual = Terms::default();
    let has_own_time = terms.time_limit != usual.time_limit;
    let has_own_limits = has_own_time || terms.memory_limit_mib != usual.memory_limit_mib;
    Some(match format {
        _ if format.is_icpc() && options.asks_for_points() => {
            "this package gives partial points, which DOMjudge and BAPCtools cannot"
        }
        _ if format.is_icpc() && terms.rubric(task).is_partial() => {
            "this package is pass-fail, as DOMjudge needs; --subtasks gives partial points"
        }
        Format::Oj if terms.scoring == Scoring::Steps => "`oj` gives no partial points",
        Format::Hydro if has_own_time => {
            "Hydro allows 60 s for all tests, so each may get less than --time-limit; see the statement"
        }
        Format::Dmoj if has_own_limits => "DMOJ keeps the limits on its site; README.md has them",
        _ => return None,
    })
}

fn has_short_name(out: &Path, is_zipped: bool) -> bool {
    let out = out.canonicalize().unwrap_or(out.to_owned());
    let name = if is_zipped { out.file_stem() } else { out.file_name() };
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    name.and_then(OsStr::to_str).is_some_and(|name| name.bytes().all(is_plain))
}

const WHY_BUILT: &str = "CMS needs its checker as a built program for Linux";

#[cfg(target_os = "linux")]
fn build_static(text: &str) -> Result<Vec<u8>, Error> {
    use gridwright_host::process::compile::{Compiled, SourceFile};
    use gridwright_host::process::language::Language;
    gridwright_host::interrupt::survive_writing();
    let flags = ["-std=c++14", "-O2", "-static", "-s"].map(String::from).to_vec();
    let path = Path::new("checker.cpp");
    let language = Language::Cpp;
    let refusal = |cause: &str| {
        Error::new(ErrorKind::Usage, format!("{WHY_BUILT}, and building it failed: {cause}"))
            .with_help(
                "install g++ and the static C and C++ libraries, or export on the machine of CMS",
            )
    };
    let source = SourceFile { flags: Some(flags), ..SourceFile::new(path, text, language) };
    match source.compile(0) {
        Ok(Compiled::Program(program)) => {
            std::fs::read(program.executable()).map_err(|it| refusal(&it.to_string()))
        }
        Ok(Compiled::Rejected(messages)) => {
            Err(refusal(messages.to_string().lines().next().unwrap_or_default()))
        }
        Err(error) if error.kind() == ErrorKind::Usage => Err(refusal(error.message())),
        Err(error) => Err(error),
    }
}

#[cfg(not(target_os = "linux"))]
fn build_static(_: &str) -> Result<Vec<u8>, Error> {
    Err(Error::new(ErrorKind::Usage, WHY_BUILT).with_help("export on the machine of CMS"))
}
