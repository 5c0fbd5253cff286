//! Building C and C++ so that undefined behaviour is reported, and finding its line in the report.

use super::compile::{Compiled, Program, SourceFile};
use super::language::Language;
use gridwright_base::{Error, Phrase, phrase};
use gridwright_judge::limits::{Limits, MIB};
use gridwright_judge::trial::Finding;

/// They follow the program's own flags, and so override them.
const FLAGS: [&str; 6] = [
    "-g",
    "-O0",
    "-w",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// A leak loses no points. An abort is how the library's own checks and `assert` end a program.
const ASAN_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0";
const UBSAN_OPTIONS: &str = "print_stacktrace=1";
/// What the checks may add: a multiple of the time, and this much memory.
const SLOWDOWN: u32 = 3;
const EXTRA_BYTES: u64 = 512 * MIB;
/// How the C++ library words its check of an index.
const INDEX_CHECK: &str = "__n < this->size()";

/// `None` for other languages, and where the compiler has no sanitizers.
pub fn compile(source: &SourceFile<'_>) -> Result<Option<Program>, Error> {
    if !matches!(source.language, Language::C | Language::Cpp) {
        return Ok(None);
    }
    let flags = Some([source.flags(), FLAGS.map(String::from).into()].concat());
    let sanitized = SourceFile { flags, ..source.clone() };
    let Compiled::Program(mut program) = sanitized.compile(0)? else { return Ok(None) };
    let options = [("ASAN_OPTIONS", ASAN_OPTIONS), ("UBSAN_OPTIONS", UBSAN_OPTIONS)];
    program.invocation.variables = options.map(|(name, value)| (name.into(), value.into())).into();
    Ok(Some(program))
}

/// The limits for such a build of a program that has these.
pub fn widened(limits: Limits) -> Limits {
    Limits {
        cpu: SLOWDOWN * limits.cpu,
        wall: SLOWDOWN * limits.wall,
        memory_bytes: limits.memory_bytes + EXTRA_BYTES,
        ..limits
    }
}

/// The fault that a run's standard error reports, at the innermost line that is the source's own.
pub fn finding(
    source: &SourceFile<'_>,
    stderr: &str,
    reader: gridwright_base::Language,
) -> Option<Finding> {
    let fault = reader.say(fault(stderr)?);
    let companions = source.companions.iter().map(|it| (it.path.display().to_string(), &*it.text));
    let files: Vec<_> = [(source.file_name(), source.text)].into_iter().chain(companions).collect();
    let mut frames = stderr.lines().filter(|line| line.trim_start().starts_with('#'));
    frames.find_map(|frame| {
        files.iter().find_map(|(file, text)| {
            let place = frame.rsplit_once(&format!(" {file}:"))?.1;
            let line: usize = place.split(':').next()?.parse().ok()?;
            let code = text.lines().nth(line.checked_sub(1)?)?.trim().into();
            Some(Finding { fault: fault.clone(), file: file.clone(), line, code })
        })
    })
}

/// An abort has an earlier line that says why, and AddressSanitizer's own comes last.
fn fault(stderr: &str) -> Option<Phrase> {
    let after = |start: &str| stderr.split_once(start)?.1.lines().next();
    let assertion = |said: &str| match said.contains(INDEX_CHECK) {
        true => phrase!("sanitizer-index", "an index out of range"),
        false => phrase!("sanitizer-assertion", "assertion {said}", said),
    };
    let exception =
        |said: &str| phrase!("sanitizer-exception", "an uncaught exception, {said}", said);
    (after("runtime error: ").map(Phrase::from))
        .or_else(|| after("Assertion ").map(assertion))
        .or_else(|| after("what():  ").map(exception))
        .or_else(|| after("SUMMARY: AddressSanitizer: ")?.split(' ').next().map(Phrase::from))
}
