//! What a failed run should have printed.

use gridwright_base::Error;
use gridwright_judge::Task;
use gridwright_judge::suite::Case;
use gridwright_judge::trial::Trial;
use serde::Serialize;

#[derive(Serialize)]
pub struct Wanted {
    pub text: String,
    /// If not, it is one right answer of many.
    pub is_only_answer: bool,
    /// Of the only answer, the index of the first word that the output lacks.
    pub first_missed: Option<usize>,
}

impl Wanted {
    /// For the last run of `trial`.
    pub fn of(task: Task, case: &Case, trial: &Trial) -> Result<Wanted, Error> {
        let text = match (task, &trial.printed[..]) {
            (Task::Sudoku, [_, _]) => {
                let lines = case.input.lines().skip(1);
                let words = lines.filter_map(|line| line.split(' ').next_back());
                words.flat_map(|word| [word, "\n"]).collect()
            }
            (Task::Sandwich, _) => case.answer(task)?,
            (Task::Slime, _) if case.partial_check().is_some() => {
                case.answer(task)?.lines().next().unwrap_or_default().to_owned()
            }
            _ => {
                let text = case.answer(task)?;
                return Ok(Wanted { text, is_only_answer: false, first_missed: None });
            }
        };
        let mut printed = trial.printed.last().map_or("", String::as_str).split_ascii_whitespace();
        let first_missed =
            text.split_ascii_whitespace().position(|word| printed.next() != Some(word));
        Ok(Wanted { text, is_only_answer: true, first_missed })
    }
}
