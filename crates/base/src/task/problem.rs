//! The description of a task.

use super::accepted::Accepted;
use super::rubric::{Check, Rubric, Subtask};
use crate::error::{Error, ErrorKind};
use crate::text::quote;
use crate::{Phrase, Rng, phrase};
use std::fmt;

/// It is displayed as its name.
pub struct Problem {
    /// On the command line.
    pub name: &'static str,
    pub about: &'static str,
    pub samples: &'static [Sample],
    pub max_input_bytes: usize,
    /// The input in exactly the statement's format, if it keeps the statement's limits.
    pub canonical_input: fn(&str) -> Result<String, Error>,
    pub write_answer: fn(&str, &mut Vec<u8>) -> Result<(), Error>,
    /// Judges one output alone.
    pub check: Check,
    /// The first is the default.
    pub families: &'static [Family],
    /// The tests that a suite draws from each family.
    pub seeds: u64,
    /// Refuses a size that the families cannot make. `None` if there is no size to choose.
    pub check_shape: Option<fn(Shape) -> Result<(), Error>>,
    /// The statement's.
    pub rubric: Rubric,
    /// Our own subtasks, which give a beginner something to earn.
    pub steps: &'static [Subtask],
    pub second_pass: Option<SecondPass>,
    pub shrinking: Shrinking,
    /// For a task whose right answers are plans: takes an input and such an answer.
    pub length: Option<fn(&str, &Accepted) -> Option<PlanLength>>,
}

/// An example of the statement.
pub struct Sample {
    pub input: &'static str,
    pub output: &'static str,
}

/// How long a plan is, and what no plan can be shorter than.
#[derive(Clone, Copy)]
pub struct PlanLength {
    pub actions: usize,
    pub lower_bound: usize,
}

/// A named kind of test input, aimed at one mistake.
#[derive(Debug)]
pub struct Family {
    /// As `gridwright gen --family` takes it.
    pub name: &'static str,
    /// What its inputs look like and which mistake they catch, in one line.
    pub about: &'static str,
    /// A valid input, in time linear in its size.
    #[doc(hidden)]
    pub make: fn(&mut Rng, Shape) -> String,
}

impl Family {
    #[doc(hidden)]
    pub fn about_phrase(&self) -> Phrase {
        Phrase::listed("family", self.about)
    }
}

/// The size asked of a family. What is left open, the family chooses inside the statement's limits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    /// The rows of a sandwich tray.
    pub rows: Option<usize>,
    /// Its columns.
    pub cols: Option<usize>,
}

/// A second run of the program, as a fresh process, on what the first run printed.
pub struct SecondPass {
    /// What the two passes do, as in "encoding".
    pub names: [&'static str; 2],
    /// Of the first pass. It asks only for what the second needs, and leaves the verdict to that.
    pub check_first: Check,
    pub input_from: fn(&Accepted) -> String,
    pub is_input: fn(&str) -> bool,
    /// The tokens to print for such an input. The second text lists them, or is the first input.
    pub expected: fn(&str, &str) -> Result<Vec<String>, Error>,
    pub check: fn(&[String], &str) -> Result<Accepted, Error>,
}

impl SecondPass {
    pub fn name_phrases(&self) -> [Phrase; 2] {
        self.names.map(|name| Phrase::listed("pass", name))
    }
}

/// How an input gets smaller. It is taken as rows of letters, each the last word of its line.
pub enum Shrinking {
    /// Rows and columns go. The function writes the rest under its one line of header.
    Crop(fn(&[String]) -> String),
    /// There is no header and the size is fixed, so letters turn into this one.
    Clear(char),
}

impl Shrinking {
    /// The letters of an input that shrinking could take away.
    pub fn size(&self, input: &str) -> usize {
        match self {
            Shrinking::Crop(_) => input.matches(char::is_alphabetic).count(),
            Shrinking::Clear(empty) => {
                input.matches(|c: char| c != *empty && !c.is_whitespace()).count()
            }
        }
    }
}

impl Problem {
    /// Our own output for an input.
    pub fn answer(&self, input: &str) -> Result<String, Error> {
        let mut out = Vec::new();
        (self.write_answer)(input, &mut out)?;
        Ok(String::from_utf8(out).expect("answers are ASCII"))
    }

    /// The second pass, if `input` is one for it.
    pub fn second_pass_of(&self, input: &str) -> Option<&SecondPass> {
        self.second_pass.as_ref().filter(|pass| (pass.is_input)(input))
    }

    /// An input of the named family, which may be one of a step's, or of the default one.
    pub fn generate(&self, family: Option<&str>, seed: u64, shape: Shape) -> Result<String, Error> {
        let wanted = family.unwrap_or(self.families[0].name);
        let mut all = self.families.iter().chain(self.steps.iter().flat_map(|step| step.families));
        let family = all.find(|family| family.name.eq_ignore_ascii_case(wanted));
        let family = family.ok_or_else(|| {
            let names: Vec<&str> = self.families.iter().map(|family| family.name).collect();
            Error::new(
                ErrorKind::Usage,
                phrase!(
                    "no-family",
                    "{task} has no family {family}",
                    task = self.name,
                    family = quote(wanted)
                ),
            )
            .with_help(phrase!(
                "no-family-help",
                "its families are {names}",
                names = names.join(", ")
            ))
        })?;
        if shape.rows.or(shape.cols).is_some() {
            let refusal = || {
                Error::new(
                    ErrorKind::Usage,
                    phrase!("no-size", "{task} has no size to choose", task = self.name),
                )
            };
            self.check_shape.ok_or_else(refusal)?(shape)?;
        }
        Ok((family.make)(&mut Rng::from_seed(seed), shape))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
