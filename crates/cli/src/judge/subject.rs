//! What is judged: a source file, or a command.

use crate::input::Input;
use crate::report::Failure;
use crate::terminal;
use gridwright_base::{Error, ErrorKind, Phrase};
use gridwright_host::process::Invocation;
use gridwright_host::process::companions::{self, Companion, Links, MAX_SOURCE_BYTES};
use gridwright_host::process::compile::{Compiled, Program, SourceFile};
use gridwright_host::process::language::{EXTENSIONS, Language};
use gridwright_judge::Task;
use gridwright_judge::trial::{Launch, Run};
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Subject {
    /// A file of C, C++, Rust, Python or Java to compile and test
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The compiler or interpreter for SOURCE [default: gcc, g++, rustc, python3 or javac]
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command")]
    compiler: Option<PathBuf>,
    /// Its flags, in place of the usual ones
    #[arg(long, allow_hyphen_values = true, conflicts_with = "command")]
    flags: Option<String>,
    /// In place of SOURCE, a program and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub enum Prepared<'a> {
    Ready(Box<Runnable<'a>>),
    /// What the compiler said.
    Rejected(Phrase),
}

pub enum Runnable<'a> {
    Command(Invocation),
    Compiled(Program, Source<'a>),
}

/// What a program was compiled from.
pub struct Source<'a> {
    path: &'a Path,
    text: String,
    language: Language,
    companions: Vec<Companion>,
    tool: Option<&'a Path>,
    flags: Option<Vec<String>>,
}

impl Source<'_> {
    fn file(&self) -> SourceFile<'_> {
        let Source { path, ref text, language, ref companions, tool, ref flags } = *self;
        SourceFile { path, text, language, companions, tool, flags: flags.clone(), sandbox: None }
    }
}

impl Runnable<'_> {
    pub fn run(&self, launch: Launch<'_>) -> Result<Run, Error> {
        match self {
            Runnable::Command(invocation) => invocation.run(launch),
            Runnable::Compiled(program, _) => program.run(launch),
        }
    }

    pub fn source(&self) -> Option<SourceFile<'_>> {
        match self {
            Runnable::Command(_) => None,
            Runnable::Compiled(_, source) => Some(source.file()),
        }
    }

    pub fn warnings(&self) -> &str {
        match self {
            Runnable::Command(_) => "",
            Runnable::Compiled(program, _) => &program.warnings,
        }
    }
}

impl Subject {
    /// Compiles the source, if there is one, after saying how.
    pub fn prepare(&self, task: Task, memory_bytes: u64) -> Result<Prepared<'_>, Failure> {
        let Some(path) = &self.source else {
            refuse_source_as_command(task, Path::new(&self.command[0]))?;
            return Ok(Prepared::Ready(Runnable::Command(Invocation::of(&self.command)).into()));
        };
        let language = Language::of(path).ok_or_else(|| {
            let message = format!("{} does not end in {EXTENSIONS}", path.display());
            let program = Path::new(".").join(path);
            let help = format!(
                "to run a program, write `gridwright judge {task} -- {}`",
                program.components().collect::<PathBuf>().display()
            );
            Error::new(ErrorKind::Usage, message).with_help(help)
        })?;
        let split = |flags: &str| {
            let refusal = || Error::new(ErrorKind::Usage, "--flags has a quote that is not closed");
            shlex::split(flags).ok_or_else(refusal)
        };
        let flags = self.flags.as_deref().map(split).transpose()?;
        let text = Input::open(Some(path))?.read_text(MAX_SOURCE_BYTES)?;
        let companions = companions::find(path, &text, language, Links::Follow);
        let tool = self.compiler.as_deref();
        let source = Source { path, text, language, companions, tool, flags };
        terminal::note(format_args!("{}: {}", path.display(), source.file().recipe()));
        Ok(match source.file().compile(memory_bytes)? {
            Compiled::Program(program) => {
                Prepared::Ready(Runnable::Compiled(program, source).into())
            }
            Compiled::Rejected(messages) => Prepared::Rejected(messages),
        })
    }

    /// The words that name this subject again, at the end of a command line.
    pub fn words(&self) -> Vec<String> {
        let Some(source) = &self.source else {
            let command = self.command.iter().map(|word| word.to_string_lossy().into());
            return std::iter::once("--".into()).chain(command).collect();
        };
        let compiler =
            self.compiler.iter().flat_map(|it| ["--compiler".into(), it.display().to_string()]);
        let flags = self.flags.iter().flat_map(|flags| ["--flags".into(), flags.clone()]);
        compiler.chain(flags).chain([source.display().to_string()]).collect()
    }
}

/// The system would refuse such a file, or worse, have the shell read it.
fn refuse_source_as_command(task: Task, path: &Path) -> Result<(), Error> {
    let Some(mut file) = Language::of(path).and_then(|_| File::open(path).ok()) else {
        return Ok(());
    };
    let mut start = [0; 2];
    let may_run = file.metadata().is_ok_and(|data| data.permissions().mode() & 0o111 != 0);
    if may_run && file.read_exact(&mut start).is_ok() && matches!(&start, b"#!" | b"\x7fE") {
        return Ok(());
    }
    let message =
        format!("{} is a source file, and what follows `--` must be a program", path.display());
    let help =
        format!("to compile and test it, write `gridwright judge {task} {}`", path.display());
    Err(Error::new(ErrorKind::Usage, message).with_help(help))
}
