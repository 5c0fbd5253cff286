//! The tests that `judge` runs and `export` writes: the statement's examples, then every family.

use crate::base::error::Error;
use crate::task::{Shape, Task};

pub struct Case {
    pub name: String,
    /// In exactly the statement's format.
    pub input: String,
    pub is_sample: bool,
    /// The index of the first subtask that the test belongs to; 0 if the task has none.
    pub subtask: usize,
}

impl Case {
    /// Refuses an input outside the statement's limits.
    pub fn new(task: Task, name: String, input: &str) -> Result<Case, Error> {
        let input = (task.canonical_input)(input)?;
        let subtask = task.subtasks.iter().take_while(|it| !(it.fits)(&input, it.side)).count();
        Ok(Case { name, input, is_sample: false, subtask })
    }
}

/// The whole suite, by subtasks. `FAMILY-N` is what `gen --family FAMILY --seed N` prints. A family
/// that misses a subtask gets a test such as `FAMILY-50x50`, of that size and seed 1.
pub fn suite(task: Task) -> Result<Vec<Case>, Error> {
    let mut cases = Vec::new();
    for (number, input) in (1..).zip(task.samples) {
        cases.push(Case { is_sample: true, ..Case::new(task, format!("sample-{number}"), input)? });
    }
    for family in task.families {
        let case = |label: &str, seed: u64, shape: Shape| {
            let input = task.generate(Some(family.name), seed, shape)?;
            Case::new(task, format!("{}-{label}", family.name), &input)
        };
        let seeded = (1..=task.seeds).map(|seed| case(&seed.to_string(), seed, Shape::default()));
        let mut fresh = seeded.collect::<Result<Vec<Case>, Error>>()?;
        for (index, side) in task.subtasks.iter().map(|subtask| subtask.side).enumerate() {
            if fresh.iter().all(|case| case.subtask > index) {
                let shape = Shape { rows: Some(side), cols: Some(side) };
                fresh.push(case(&format!("{side}x{side}"), 1, shape)?);
            }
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
        for task in crate::TASKS {
            let cases = suite(task).unwrap();
            assert!(cases.len() > task.families.len());
            for case in cases {
                let answer = task.answer(&case.input).unwrap();
                assert_eq!(
                    (task.check)(&case.input, &answer).unwrap().canonical,
                    answer,
                    "{}",
                    case.name
                );
            }
        }
    }
}
