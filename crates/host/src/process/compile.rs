//! One source file to a program, in a scratch folder.

use super::companions::Companion;
use super::language::Language;
use super::sandbox::Sandbox;
use super::supervisor::{Confinement, Job, Role};
use super::{Invocation, java, no_scratch, scratch};
use gridwright_base::{Error, ErrorKind, Phrase, Term, term};
use gridwright_judge::limits::{Excess, Limits, MIB};
use gridwright_judge::trial::{Launch, Run};
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

pub(super) const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(120),
    memory_bytes: 2048 * MIB,
    output_bytes: MIB,
};
/// How compilers say that the fault is the scratch folder's.
const FULL_DISK: [&str; 2] = ["No space left on device", "Disk quota exceeded"];
/// These are the source's own fault in a sandbox, which sets that limit.
const FULL_FILE: [&str; 3] = ["File too large", "File size limit exceeded", "SIGXFSZ"];
/// The part of the scratch folder that holds the copies.
const SOURCES: &str = "sources";

#[derive(Clone)]
pub struct SourceFile<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub language: Language,
    pub companions: &'a [Companion],
    /// The compiler or interpreter, and its flags, if not the usual ones.
    pub tool: Option<&'a Path>,
    pub flags: Option<Vec<String>>,
    /// It holds the compiler, and then the program.
    pub sandbox: Option<&'a Sandbox>,
}

pub enum Compiled {
    Program(Program),
    /// What the compiler said.
    Rejected(Phrase),
}

/// It can be run for as long as this lives.
pub struct Program {
    folder: TempDir,
    pub(super) invocation: Invocation,
    /// What the compiler said, though it did not fail.
    pub warnings: String,
}

impl Program {
    /// The compiled file, or the interpreter.
    pub fn executable(&self) -> &Path {
        self.invocation.command[0].as_ref()
    }

    pub fn run(&self, launch: Launch<'_>) -> Result<Run, Error> {
        let mut run = self.invocation.run(launch)?;
        run.used.stderr = tidied(&run.used.stderr, self.folder.path());
        Ok(run)
    }
}

/// A message about the source, without the name of the scratch folder.
fn tidied(message: &str, folder: &Path) -> String {
    let folder = folder.display();
    message.replace(&format!("{folder}/{SOURCES}/"), "").replace(&format!("{folder}/"), "")
}

impl<'a> SourceFile<'a> {
    /// On its own, with the usual tool and flags and no sandbox.
    pub fn new(path: &'a Path, text: &'a str, language: Language) -> SourceFile<'a> {
        SourceFile { path, text, language, companions: &[], tool: None, flags: None, sandbox: None }
    }

    fn tool(&self) -> PathBuf {
        self.tool.unwrap_or(self.language.usual_tool(self.text).as_ref()).to_owned()
    }

    pub(super) fn flags(&self) -> Vec<String> {
        let usual = || self.language.usual_flags().iter().map(|&flag| flag.into()).collect();
        self.flags.clone().unwrap_or_else(usual)
    }

    /// The tool and its flags, for people.
    pub fn recipe(&self) -> String {
        [vec![self.tool().display().to_string()], self.flags()].concat().join(" ")
    }

    /// The name of its copy, which messages use.
    pub fn file_name(&self) -> String {
        self.language.file_name(self.path, self.text)
    }

    /// Compiles a copy in UTF-8. A Java program is told that it has `memory_bytes`.
    pub fn compile(&self, memory_bytes: u64) -> Result<Compiled, Error> {
        let folder = scratch()?;
        let file = self.copy_to(&folder.path().join(SOURCES)).map_err(no_scratch)?;
        let built = folder.path().join("built");
        let run = self.run_compiler(folder.path(), self.compile_command(&file, &built))?;
        let messages = tidied(&String::from_utf8_lossy(&run.output), folder.path());
        let rejected = |cause: Term| {
            let parts = [messages.as_str().into(), "\n".into(), Phrase::from(cause), "\n".into()];
            Ok(Compiled::Rejected(Phrase::joined(parts, "")))
        };
        match (run.used.excess(LIMITS), &run.used.crash) {
            (None, None) => {}
            (Some(Excess::Output), _) => {
                return rejected(term!("compiler-output", "the compiler printed too much"));
            }
            (Some(Excess::Memory), _) => {
                return rejected(term!("compiler-memory", "the compiler used too much memory"));
            }
            (Some(_), _) => return rejected(term!("compiler-time", "the compiler took too long")),
            (None, Some(crash)) => {
                self.refuse_lack_of_room(&format!("{messages}\n{}", crash.phrase()))?;
                return Ok(Compiled::Rejected(messages.into()));
            }
        }
        let command = match self.language {
            Language::C | Language::Cpp | Language::Rust => {
                // In a sandbox the linker may not. If it has made no file, the start will say so.
                let _ = fs::set_permissions(&built, fs::Permissions::from_mode(0o700));
                vec![built.into()]
            }
            Language::Python => {
                [vec![self.tool().into()], words(self.flags()), vec![file.into()]].concat()
            }
            Language::Java => match java::main_class(&built, &file) {
                Some(class) => self.java_command(&built, class, memory_bytes),
                None => return rejected(term!("no-main-method", "no class has a main method")),
            },
        };
        let sandbox = self.sandbox.map(|sandbox| sandbox.clone().reading(folder.path()));
        let invocation = Invocation { command, variables: Vec::new(), sandbox };
        Ok(Compiled::Program(Program { folder, invocation, warnings: messages }))
    }

    /// Gives the path of the source's own copy.
    fn copy_to(&self, folder: &Path) -> io::Result<PathBuf> {
        let own = folder.join(self.file_name());
        let companions = self.companions.iter().map(|it| (folder.join(&it.path), it.text.as_str()));
        for (path, text) in companions.chain([(own.clone(), self.text)]) {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        Ok(own)
    }

    fn run_compiler(&self, folder: &Path, command: Vec<OsString>) -> Result<Run, Error> {
        let confinement = Confinement {
            limits: LIMITS,
            role: Role::Compiler,
            // What an interrupted compiler leaves behind goes with the folder.
            variables: vec![("TMPDIR".into(), folder.into())],
            sandbox: self.sandbox.map(|sandbox| sandbox.clone().writing(folder)),
        };
        // The user's own flags may hold relative paths.
        let folder = if self.sandbox.is_some() { folder } else { Path::new(".") };
        let job = Job { confinement, folder: folder.into(), input: "/dev/null".into(), command };
        job.delegate().map_err(|error| match error.kind() {
            ErrorKind::Usage => error.with_help("install it, or name another with --compiler"),
            _ => error,
        })
    }

    fn refuse_lack_of_room(&self, said: &str) -> Result<(), Error> {
        let mut signs = FULL_DISK.iter().chain(FULL_FILE.iter().filter(|_| self.sandbox.is_none()));
        let sign = signs.find(|&&sign| said.contains(sign) && !self.text.contains(sign));
        sign.map_or(Ok(()), |&sign| Err(no_scratch(io::Error::other(sign))))
    }

    fn compile_command(&self, file: &Path, built: &Path) -> Vec<OsString> {
        let sources = vec!["-sourcepath".into(), file.with_file_name("").into()];
        let file = vec![file.into()];
        let flags = words(self.flags());
        let to = |option: &str| vec![option.into(), built.into()];
        let arguments = match self.language {
            // Libraries among the flags must follow the source.
            Language::C | Language::Cpp => [file, flags, to("-o"), words(["-lm"])].concat(),
            Language::Rust => [file, flags, to("-o"), words(["--crate-name", "solution"])].concat(),
            Language::Java => {
                let jvm = words(java::JVM_FLAGS.map(|flag| format!("-J{flag}")));
                [jvm, words(["-encoding", "UTF-8"]), sources, flags, to("-d"), file].concat()
            }
            // Isolated, so that no file in the current folder is taken for a module.
            Language::Python => [flags, words(["-I", "-m", "py_compile"]), file].concat(),
        };
        [vec![self.tool().into()], arguments].concat()
    }

    fn java_command(&self, classes: &Path, class: String, memory_bytes: u64) -> Vec<OsString> {
        let flags = [words(java::JVM_FLAGS), java::memory_flags(memory_bytes).into()].concat();
        let main = vec!["-cp".into(), classes.into(), class.into()];
        [vec![self.tool().with_file_name("java").into()], flags, main].concat()
    }
}

fn words(words: impl IntoIterator<Item: Into<OsString>>) -> Vec<OsString> {
    words.into_iter().map(Into::into).collect()
}
