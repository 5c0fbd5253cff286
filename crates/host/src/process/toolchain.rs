//! Finding where a compiler or an interpreter is installed, so that a sandbox can let it run.
//!
//! What the PATH leads to may be a version manager's stand-in, which reads the user's own files.
//! So the tool is asked where it really is, and the sandbox starts that.

use super::compile::{Compiled, LIMITS, SourceFile};
use super::language::Language;
use super::sandbox::Sandbox;
use gridwright_base::{Error, ErrorKind};
use gridwright_judge::trial::Launch;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Prints the interpreter, its two prefixes, and our own package if that is installed for it.
const ASK_PYTHON: &str = "import importlib.util, sys
ours = importlib.util.find_spec('gridwright')
print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')
print(*(ours and ours.submodule_search_locations or []), sep='\\n')";

pub struct Toolchain {
    language: Language,
    pub tool: PathBuf,
    /// The folders that it is installed in, such as `/usr`.
    prefixes: Vec<PathBuf>,
    /// What in them would solve the tasks.
    solvers: Vec<PathBuf>,
}

impl Toolchain {
    /// `name` is the language's tool, as the PATH has it.
    pub fn locate(language: Language, name: &str) -> Result<Toolchain, Error> {
        let refusal = |what: &str| Error::new(ErrorKind::Io, format!("{name} {what}"));
        let listed = on_path(name).next().ok_or_else(|| refusal("is not installed"))?;
        let toolchain = Toolchain::ask(language, listed).filter(|it| it.tool.is_file());
        toolchain.ok_or_else(|| refusal("does not say where it is installed"))
    }

    fn ask(language: Language, listed: PathBuf) -> Option<Toolchain> {
        let answer = |arguments: &[&str]| {
            let output =
                Command::new(&listed).args(arguments).stdin(Stdio::null()).output().ok()?;
            let stream = if language == Language::Java { output.stderr } else { output.stdout };
            String::from_utf8(stream).ok().filter(|_| output.status.success())
        };
        let within = |prefix: &Path, tool: PathBuf| {
            Some(Toolchain { language, tool, prefixes: vec![prefix.into()], solvers: Vec::new() })
        };
        match language {
            Language::C | Language::Cpp => {
                within(listed.canonicalize().ok()?.ancestors().nth(2)?, listed.clone())
            }
            Language::Rust => {
                let prefix = PathBuf::from(answer(&["--print", "sysroot"])?.trim());
                within(&prefix, prefix.join("bin/rustc"))
            }
            Language::Java => {
                let settings = answer(&["-J-XshowSettings:properties", "-J-version"])?;
                let prefix = Path::new(settings.split_once("java.home = ")?.1.lines().next()?);
                within(prefix, prefix.join("bin/javac"))
            }
            Language::Python => {
                let answer = answer(&["-I", "-c", ASK_PYTHON])?;
                let mut paths = answer.lines().filter(|line| !line.is_empty()).map(PathBuf::from);
                let tool = paths.next()?;
                let prefixes = paths.by_ref().take(2).collect();
                Some(Toolchain { language, tool, prefixes, solvers: paths.collect() })
            }
        }
    }

    /// One in which it works, and which shows neither `private` nor Gridwright itself.
    pub fn sandbox(&self, private: &[PathBuf]) -> Sandbox {
        let ours = on_path("gridwright").chain(crate::identity::own_executable());
        let hidden = ours.chain(self.solvers.iter().chain(private).cloned());
        Sandbox::new(&self.prefixes, hidden)
    }

    /// Compiles and runs a program that cannot be at fault, so that no submission is blamed for a
    /// tool that does not work here.
    pub fn try_out(&self, sandbox: Option<&Sandbox>) -> Result<(), Error> {
        let (name, text) = self.language.idle_program();
        let usual = SourceFile::new(name.as_ref(), text, self.language);
        let source = SourceFile { tool: Some(&self.tool), sandbox, ..usual };
        let complaint = match source.compile(LIMITS.memory_bytes)? {
            Compiled::Rejected(messages) => messages.to_string(),
            Compiled::Program(program) => {
                let run = program.run(Launch { input: "", limits: LIMITS, is_isolated: true })?;
                let Some(crash) = run.used.crash else { return Ok(()) };
                format!("{}\n{}", run.used.stderr, crash.phrase())
            }
        };
        let place = if sandbox.is_some() { " in the sandbox" } else { "" };
        let complaint = complaint.trim().lines().next().unwrap_or_default();
        let message = format!("{} does not work{place}: {complaint}", self.tool.display());
        Err(Error::new(ErrorKind::Io, message))
    }
}

fn on_path(name: &str) -> impl Iterator<Item = PathBuf> {
    let folders: Vec<_> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let paths = folders.into_iter().flat_map(move |folder| std::path::absolute(folder.join(name)));
    paths.filter(|path| path.is_file())
}
