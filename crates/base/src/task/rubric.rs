//! How a task's tests earn its points.

use super::accepted::Accepted;
use super::problem::Family;
use crate::Phrase;
use crate::error::Error;

/// What a task is worth.
pub const FULL_POINTS: u32 = 100;

/// Takes an input and an output. A `WrongAnswer` is about the output, any other error not.
pub type Check = fn(&str, &str) -> Result<Accepted, Error>;

#[derive(Clone, Copy, Debug)]
pub enum Rubric {
    /// Each test but the examples earns an equal share.
    EachTest,
    /// Each earns its points if its tests pass, and those of all before it.
    Subtasks(&'static [Subtask]),
}

impl Rubric {
    /// The points are earned by passing every test.
    pub const ALL_OR_NOTHING: Rubric = Rubric::Subtasks(&[Subtask::WHOLE]);

    pub fn subtasks(self) -> &'static [Subtask] {
        match self {
            Rubric::EachTest => &[],
            Rubric::Subtasks(subtasks) => subtasks,
        }
    }

    /// Whether a program can earn some of the points and not all.
    pub fn is_partial(self) -> bool {
        self.subtasks().len() != 1
    }
}

#[derive(Debug)]
pub struct Subtask {
    pub points: u32,
    /// For the statement, so it gives nothing away: "at most 50 rows and 50 columns".
    pub about: &'static str,
    /// A nudge toward the shortest solution that earns it.
    pub hint: Option<&'static str>,
    /// Whether an input in the statement's format is within its limits.
    pub fits: fn(&str) -> bool,
    /// Each family that misses the subtask gives a further test, of so many rows and columns.
    pub side: Option<usize>,
    /// Families of its own, at its limits. Their tests belong to it whether they fit or not.
    pub families: &'static [Family],
    /// In place of the task's checker, where the subtask asks for only a part of the answer.
    pub partial_check: Option<Check>,
}

impl Subtask {
    /// The whole task. Other subtasks are written as their differences from it.
    pub const WHOLE: Subtask = Subtask {
        points: FULL_POINTS,
        about: "no further limits",
        hint: None,
        fits: |_| true,
        side: None,
        families: &[],
        partial_check: None,
    };

    pub fn about_phrase(&self) -> Phrase {
        Phrase::listed("subtask", self.about)
    }

    pub fn hint_phrase(&self) -> Option<Phrase> {
        self.hint.map(|hint| Phrase::listed("hint", hint))
    }
}
