//! The texts, pictures and programs of a task that `export` hands out.

mod tasks;

pub use tasks::material;

use gridwright_base::{Language, Term, phrase};
use gridwright_judge::trial::Verdict;
use gridwright_picture::Scene;

pub struct Material {
    /// A [`text`]: Markdown under a title. It ends with a section for each sample, which explains it.
    pub statement: &'static str,
    /// For the statement, if a step asks for only a part of the answer.
    pub partial_answer: Option<Term>,
    /// The contest that the task is from, if that is known.
    pub origin: Option<&'static str>,
    /// A [`text`]: hints, and then the solution. It links to `method` as `#method`.
    pub editorial: &'static str,
    pub method: Option<Excerpt>,
    /// What those three show as `figures/NAME.svg`.
    pub figures: &'static [Figure],
    /// The first in each language is the main one.
    pub solutions: &'static [Solution],
    /// Edits that make the first solution wrong; `solutions` has the format.
    pub mistakes: &'static str,
    /// C++ with the function `check`. `None` if comparing tokens will do.
    pub checker: Option<&'static str>,
    /// C++ with the function `validate`.
    pub validator: &'static str,
    /// What checks a package's answer files, where its checker cannot.
    pub answer_validator: Option<AnswerValidator>,
    /// A whole program that needs only `std`.
    pub rust_solution: &'static str,
    /// The same, but that it may declare the solution as a module with the task's name.
    pub rust_checker: Option<&'static str>,
}

/// Part of a page of the manual.
pub struct Excerpt {
    /// The [`text`] that takes its place in other languages.
    pub translation: &'static str,
    pub page: &'static str,
    /// The words with which it starts, and those before which it ends.
    pub from: &'static str,
    pub until: &'static str,
}

pub struct Figure {
    pub name: &'static str,
    pub draw: fn(Language) -> Scene,
}

/// A program in C++ or Python.
pub struct Solution {
    pub file: &'static str,
    pub text: &'static str,
    /// On the whole suite.
    pub verdict: Verdict,
    /// How many of the task's steps it earns.
    pub steps: usize,
    /// Whether it is one to learn from, and not one that only tries out a judge.
    pub is_offered: bool,
}

/// A file under `languages/CODE/documents/`.
pub fn text(language: Language, name: &str) -> &'static str {
    gridwright_languages::text(language, name).expect("every language has every text")
}

/// A file under `packages/`.
macro_rules! packaged {
    ($($part:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($part),+))
    };
}

/// A file under `packages/solutions/`, with its verdict and the steps that it earns.
macro_rules! solution {
    ($folder:literal / $file:literal, $verdict:ident, $steps:literal) => {
        $crate::material::Solution {
            file: $file,
            text: $crate::material::packaged!("solutions/", $folder, "/", $file),
            verdict: gridwright_judge::trial::Verdict::$verdict,
            steps: $steps,
            is_offered: true,
        }
    };
}

pub(crate) use packaged;
use solution;

/// A program in C++ or in the checktestdata language.
pub struct AnswerValidator {
    pub file: &'static str,
    pub text: &'static str,
}

impl Material {
    pub fn title(&self, language: Language) -> &'static str {
        text(language, self.statement).lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// A sentence on where the task is from. It is not for contestants.
    pub fn credit(&self, language: Language) -> String {
        language.say(match self.origin {
            Some(origin) => phrase!("credit", "The task is from the {origin}.", origin),
            None => {
                phrase!("credit-unknown", "The contest that the task is from is not known to us.")
            }
        })
    }
}
