//! The tests that `judge` runs and `export` writes: the statement's examples, then every family.

use super::Task;
use crate::error::Error;
use crate::sandwich::generate::Shape;
use crate::text::Lines;

/// The seconds and mebibytes a program may use: one judge's limits for Sandwich, and our choice
/// for the other two, whose statements give none.
pub const TIME_LIMIT_SECONDS: u64 = 5;
pub const MEMORY_LIMIT_MIB: u64 = 256;

/// The longest side of a tray in Sandwich's first subtask.
const SMALL_SIDE: usize = 50;

/// Seeds per family. A slime test is one board, so it takes more of them.
fn seeds(task: Task) -> u64 {
    if task == Task::Slime { 3 } else { 2 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subtask {
    /// Trays of up to 50 x 50.
    Small,
    /// No further limits: every test of every task belongs to it.
    Full,
}

impl Subtask {
    /// Sandwich's points for passing every test up to this subtask.
    #[cfg(unix)]
    pub fn points(self) -> u32 {
        match self {
            Subtask::Small => 35,
            Subtask::Full => 65,
        }
    }
}

pub struct Case {
    pub name: String,
    /// In exactly the statement's format.
    pub input: String,
    pub is_sample: bool,
    /// The first subtask that the test belongs to.
    pub subtask: Subtask,
}

impl Case {
    /// Refuses an input outside the statement's limits.
    pub fn new(task: Task, name: String, input: &str) -> Result<Case, Error> {
        let input = task.canonical_input(input)?;
        let fits = |side: &str| side.parse().is_ok_and(|side: usize| side <= SMALL_SIDE);
        let is_small = task == Task::Sandwich
            && Lines::new(&input).next().is_some_and(|header| header.words().all(fits));
        let subtask = if is_small { Subtask::Small } else { Subtask::Full };
        Ok(Case { name, input, is_sample: false, subtask })
    }
}

/// The inputs of the statement's examples.
pub fn samples(task: Task) -> &'static [&'static str] {
    match task {
        Task::Sudoku => &[include_str!("../../examples/sudoku.txt")],
        Task::Slime => {
            &[include_str!("../../examples/slime.txt"), include_str!("../../examples/slime-2.txt")]
        }
        Task::Sandwich => &[
            include_str!("../../examples/sandwich.txt"),
            include_str!("../../examples/sandwich-2.txt"),
            include_str!("../../examples/sandwich-3.txt"),
        ],
    }
}

/// The whole suite, small tests first. `FAMILY-N` is what `gen --family FAMILY --seed N` prints,
/// and `FAMILY-50x50` what it prints for that size and seed 1.
pub fn suite(task: Task) -> Result<Vec<Case>, Error> {
    let mut cases = Vec::new();
    for (number, input) in (1..).zip(samples(task)) {
        cases.push(Case { is_sample: true, ..Case::new(task, format!("sample-{number}"), input)? });
    }
    for family in task.families() {
        let case = |label: &str, seed: u64, shape: Shape| {
            let input = task.generate(Some(family.name), seed, shape)?;
            Case::new(task, format!("{}-{label}", family.name), &input)
        };
        let seeded = (1..=seeds(task)).map(|seed| case(&seed.to_string(), seed, Shape::default()));
        let mut fresh = seeded.collect::<Result<Vec<Case>, Error>>()?;
        if task == Task::Sandwich && fresh.iter().all(|case| case.subtask == Subtask::Full) {
            let shape = Shape { rows: Some(SMALL_SIDE), cols: Some(SMALL_SIDE) };
            fresh.push(case(&format!("{SMALL_SIDE}x{SMALL_SIDE}"), 1, shape)?);
        }
        for case in fresh {
            if cases.iter().all(|known| known.input != case.input) {
                cases.push(case);
            }
        }
    }
    cases.sort_by_key(|case| case.subtask);
    Ok(cases)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_answer_passes_every_test_strictly() {
        for task in [Task::Sudoku, Task::Slime, Task::Sandwich] {
            let cases = suite(task).unwrap();
            assert!(cases.len() > task.families().len());
            for case in cases {
                let answer = task.answer(&case.input).unwrap();
                assert_eq!(
                    task.check(&case.input, &answer).unwrap().canonical,
                    answer,
                    "{}",
                    case.name
                );
            }
        }
    }
}
