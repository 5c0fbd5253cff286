//! A folder of a user's own tests, as `--tests` and `--add-tests` read it.
//!
//! It may hold the inputs of several tasks, and much else. A file that is meant as an input must be
//! a valid one. Any other is passed over, with a note.

use crate::input::Input;
use crate::report::Failure;
use crate::terminal;
use gridwright_base::text::{Lines, count};
use gridwright_base::{Error, ErrorKind};
use gridwright_judge::Task;
use gridwright_judge::suite::Case;
use gridwright_judge::terms::OwnTest;
use std::path::{Path, PathBuf};

/// The folder's files and subfolders, and the bytes of its inputs.
const MAX_ENTRIES: usize = 100_000;
const MAX_BYTES: usize = 1 << 30;
/// The most files that a note names.
const NAMED_FILES: usize = 5;

const RULE: &str = "an input ends in .in or .txt, or has no extension, and needs no answer";
/// A word of a file's name which shows that it is prose or an answer, unless it ends in `.in`.
const STRAY_WORDS: [&str; 7] = ["readme", "license", "notes", "out", "output", "ans", "answer"];

pub struct Listed {
    /// Its path from the folder.
    pub name: String,
    path: PathBuf,
}

/// The files in and below a folder, but for hidden ones.
pub fn list(folder: &Path) -> Result<Vec<Listed>, Error> {
    let refusal = |kind, what: &str| Error::new(kind, format!("{} {what}", folder.display()));
    if folder.is_file() {
        let help = "name the folder that holds it; `judge --input` takes one file";
        return Err(refusal(ErrorKind::Usage, "is not a folder").with_help(help));
    }
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let entries: Result<Vec<_>, _> =
        walk.into_iter().filter_entry(is_shown).take(MAX_ENTRIES + 1).collect();
    let entries =
        entries.map_err(|error| refusal(ErrorKind::Io, &format!("cannot be read: {error}")))?;
    if entries.len() > MAX_ENTRIES {
        return Err(refusal(ErrorKind::Limit, &format!("holds more than {MAX_ENTRIES} files")));
    }
    let listed = |path: PathBuf| {
        let name = path.strip_prefix(folder).unwrap_or(&path).display().to_string();
        Listed { name, path }
    };
    let files = entries.into_iter().filter(|entry| entry.file_type().is_file());
    Ok(files.map(|entry| listed(entry.into_path())).collect())
}

/// The tests of these tasks among the files of a folder. It must hold an input of some task.
pub fn read(folder: &Path, files: Vec<Listed>, tasks: &[Task]) -> Result<Vec<OwnTest>, Failure> {
    let mut tests = Vec::new();
    let mut strays = Vec::new();
    let mut of_other_tasks = 0;
    let mut bytes = 0;
    for file in files {
        match file.test(tasks)? {
            Some(test) if tasks.contains(&test.task) => {
                bytes += test.case.input.len();
                tests.push(test);
            }
            Some(_) => of_other_tasks += 1,
            None => strays.push(file.name),
        }
        if bytes > MAX_BYTES {
            let message = format!("the inputs in {} are past the limit of 1 GiB", folder.display());
            return Err(Error::new(ErrorKind::Limit, message).into());
        }
    }
    if !strays.is_empty() {
        let files = count(strays.len(), "file");
        let names = strays[..strays.len().min(NAMED_FILES)].join(", ");
        let more = if strays.len() > NAMED_FILES { " and more" } else { "" };
        terminal::note(format_args!("passed over {files} with no input: {names}{more}"));
    }
    if of_other_tasks > 0 {
        let inputs = count(of_other_tasks, "input");
        terminal::note(format_args!("passed over {inputs} for another task"));
    } else if tests.is_empty() {
        let message = format!("{} holds no input", folder.display());
        return Err(Error::new(ErrorKind::Usage, message).with_help(RULE).into());
    }
    Ok(tests)
}

impl Listed {
    /// `None` for a stray file.
    fn test(&self, wanted: &[Task]) -> Result<Option<OwnTest>, Failure> {
        let ends_in =
            |ending| self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
        let is_declared = ends_in("in");
        let may_be_input = ends_in("txt") || self.path.extension().is_none();
        let file_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let is_named_stray = STRAY_WORDS.iter().any(|word| has_word(&file_name, word));
        if !is_declared && (!may_be_input || is_named_stray) {
            return Ok(None);
        }

        let mut file = Input::open(Some(&self.path))?;
        let limit = Task::ALL.iter().map(|task| task.problem().max_input_bytes).max();
        let text = file.read_text(limit.unwrap_or(0))?;
        let task = self.task_of(&text, wanted);
        match Case::new(task, self.name.clone(), &text) {
            Ok(case) => Ok(Some(OwnTest { task, case })),
            Err(_) if !is_declared && resembled(&text).is_none() => Ok(None),
            Err(error) => Err(blame(&file, &self.path, error.within(format!("as a {task} test")))),
        }
    }

    /// The task that its path names; or else one that it is valid for; or else one that it resembles.
    /// Between equals, a wanted task comes first.
    fn task_of(&self, text: &str, wanted: &[Task]) -> Task {
        let likelihood = |&task: &Task| {
            let is_named = has_word(&self.name, task.problem().name);
            let is_valid = (task.problem().canonical_input)(text).is_ok();
            (is_named, is_valid, resembled(text) == Some(task), wanted.contains(&task))
        };
        Task::ALL.iter().copied().max_by_key(likelihood).expect("there are tasks")
    }
}

fn has_word(name: &str, word: &str) -> bool {
    name.split(|c: char| !c.is_alphabetic()).any(|part| part.eq_ignore_ascii_case(word))
}

/// The task whose inputs open as this text does.
fn resembled(text: &str) -> Option<Task> {
    let mut lines = Lines::new(text);
    let first = lines.next()?;
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    if first.words().count() == 2 && first.words().all(is_number) {
        let has_length = lines.next()?.words().next().is_some_and(is_number);
        return Some(if has_length { Task::Sudoku } else { Task::Sandwich });
    }
    first.text.chars().all(|square| ".SCM ".contains(square)).then_some(Task::Slime)
}

/// One file, which must be an input of this task.
#[cfg(unix)]
pub fn read_one(task: Task, path: &Path) -> Result<Case, Failure> {
    let mut file = Input::open(Some(path))?;
    let text = file.read_text(task.problem().max_input_bytes)?;
    Case::new(task, path.display().to_string(), &text).map_err(|error| blame(&file, path, error))
}

fn blame(file: &Input, path: &Path, error: Error) -> Failure {
    match error.place() {
        Some(_) => file.blame(error),
        None => error.within(path.display().to_string()).into(),
    }
}
