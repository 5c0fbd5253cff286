//! The texts, pictures and programs of a task that `export` hands out.

use crate::picture::Scene;

pub struct Material {
    /// Markdown under a title. It ends with a section `Example N` for each sample, which explains it.
    pub statement: &'static str,
    /// The contest that the task is from, if that is known.
    pub origin: Option<&'static str>,
    /// Markdown, with a link to `method`.
    pub editorial: &'static str,
    pub method: Excerpt,
    /// What those three show as `figures/NAME.svg`.
    pub figures: &'static [Figure],
    /// The first in each language is the main one.
    pub solutions: &'static [Solution],
    /// Edits that make the first solution wrong; `judge::export::solutions` has the format.
    pub mistakes: &'static str,
    /// C++ with the function `check`. `None` if comparing tokens will do.
    pub checker: Option<&'static str>,
    /// C++ with the function `validate`.
    pub validator: &'static str,
    /// What checks a package's answer files, where its checker cannot.
    pub answer_validator: Option<AnswerValidator>,
    /// The files behind `contest::answer`, and those that `problem/check.rs` needs besides.
    pub solving: &'static [&'static [Source]],
    pub checking: &'static [Source],
    /// What is abbreviated in those files, where they would else be too long for a submission.
    pub long_words: Option<LongWords>,
}

/// Words that one module uses in its own names alone: not in a message, nor in a name that another
/// module declares or uses. Each starts with another two letters.
pub struct LongWords {
    /// Its path under `src/`.
    pub module: &'static str,
    /// In lower case, parted by spaces.
    pub words: &'static str,
}

/// Part of a page of the manual.
pub struct Excerpt {
    /// As the editorial links to it.
    pub link: &'static str,
    pub page: &'static str,
    /// The words with which it starts, and those before which it ends.
    pub from: &'static str,
    pub until: &'static str,
}

pub struct Figure {
    pub name: &'static str,
    pub draw: fn() -> Scene,
}

/// A program to learn from, in C++ or Python.
pub struct Solution {
    pub file: &'static str,
    pub text: &'static str,
    pub earns: Earns,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Earns {
    Everything,
    /// It is too slow for the others.
    FirstSubtask,
    TimeLimit,
    WrongAnswer,
}

/// A file of this library, named by its path under `src/`.
#[derive(Clone, Copy)]
pub struct Source {
    pub path: &'static str,
    pub text: &'static str,
}

/// The files `NAME.rs` of one folder.
macro_rules! sources {
    ($folder:literal: $($name:literal)*) => {
        &[$($crate::task::material::Source {
            path: concat!($folder, "/", $name, ".rs"),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $folder, "/", $name, ".rs")),
        }),*]
    };
}

/// What a task lists among its sources if it uses vectors. Beyond x86-64 it gets the portable ones.
pub const VECTORS: &[Source] = sources!("base": "operators" "vector/mod" "vector/avx2" "vector/pair"
    "vector/portable" "vector/register" "vector/sse" "vector/usual");

/// A file under `packages/`.
macro_rules! packaged {
    ($($part:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/packages/", $($part),+))
    };
}

/// The files of one folder under `packages/solutions/`, each with what it earns.
macro_rules! solutions {
    ($folder:literal: $($file:literal $earns:ident),*) => {
        &[$($crate::task::material::Solution {
            file: $file,
            text: $crate::task::material::packaged!("solutions/", $folder, "/", $file),
            earns: $crate::task::material::Earns::$earns,
        }),*]
    };
}

/// Of the page `docs/NAME`, between two headings.
macro_rules! excerpt {
    ($name:literal, $from:literal, $until:literal) => {
        $crate::task::material::Excerpt {
            link: concat!("../../docs/", $name),
            page: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/", $name)),
            from: $from,
            until: $until,
        }
    };
}

pub(crate) use {excerpt, packaged, solutions, sources};

/// A program in C++ or in the checktestdata language.
pub struct AnswerValidator {
    pub file: &'static str,
    pub text: &'static str,
}

impl super::Problem {
    pub fn material(&self) -> &'static Material {
        let at = crate::TASKS.iter().position(|task| std::ptr::eq(*task, self));
        crate::MATERIALS[at.expect("every task is listed")]
    }
}
