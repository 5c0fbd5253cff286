//! The results of a suite: which tests are still worth running, the verdict and the points.

use super::suite::Case;
use super::trial::{Trial, Verdict};
use gridwright_base::task::{FULL_POINTS, Rubric, Subtask};
use gridwright_base::{Phrase, phrase};

/// After this many time-outs in a subtask, the rest of it may be skipped.
const MAX_TIME_OUTS: usize = 3;

/// A skipped test has no trial.
pub struct Mark {
    pub case: Case,
    pub trial: Option<Trial>,
}

impl Mark {
    pub fn verdict(&self) -> Option<Verdict> {
        self.trial.as_ref().map(|trial| trial.verdict)
    }

    pub fn is_passed(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }
}

/// Whether `case` can still earn points, or else is likely to end in time.
pub fn is_worth_running(rubric: Option<Rubric>, case: &Case, marks: &[Mark]) -> bool {
    rubric.is_some_and(|rubric| can_earn(rubric, case, marks)) || !is_hopeless(case, marks)
}

/// Whether `case` would most likely time out too.
fn is_hopeless(case: &Case, marks: &[Mark]) -> bool {
    let alike = marks.iter().filter(|mark| mark.case.subtask == case.subtask);
    alike.filter(|mark| mark.verdict() == Some(Verdict::TimeLimit)).count() >= MAX_TIME_OUTS
}

/// Whether `case` can still change the points, after these marks.
pub fn can_earn(rubric: Rubric, case: &Case, marks: &[Mark]) -> bool {
    matches!(rubric, Rubric::EachTest) || all_pass_up_to(case.subtask, marks)
}

fn all_pass_up_to(subtask: usize, marks: &[Mark]) -> bool {
    marks.iter().all(|mark| mark.case.subtask > subtask || mark.is_passed())
}

/// Its verdict is that of the whole suite.
pub fn first_failure(marks: &[Mark]) -> Option<(&Case, &Trial)> {
    let mut failed = marks.iter().filter(|mark| !mark.is_passed());
    failed.find_map(|mark| Some((&mark.case, mark.trial.as_ref()?)))
}

/// What a program has earned of a task's 100 points.
pub struct Score {
    /// One for each subtask, or a single one if the task has none.
    pub parts: Vec<Part>,
    /// For the first step that was not earned.
    pub next_hint: Option<Phrase>,
}

pub struct Part {
    pub about: Phrase,
    pub earned: u32,
    pub points: u32,
}

impl Score {
    /// `marks` has one for each test of the suite, or none if the program never ran.
    pub fn of(rubric: Rubric, marks: &[Mark]) -> Score {
        let Rubric::Subtasks(subtasks) = rubric else { return Score::by_each_test(marks) };
        let is_earned = |index| !marks.is_empty() && all_pass_up_to(index, marks);
        let first_missed = (0..subtasks.len()).take_while(|&index| is_earned(index)).count();
        let part = |(index, subtask): (usize, &Subtask)| Part {
            about: subtask.about_phrase(),
            earned: if index < first_missed { subtask.points } else { 0 },
            points: subtask.points,
        };
        Score {
            parts: subtasks.iter().enumerate().map(part).collect(),
            next_hint: subtasks.get(first_missed).and_then(Subtask::hint_phrase),
        }
    }

    /// Rounded down, so that only a program that passes them all gets full points.
    fn by_each_test(marks: &[Mark]) -> Score {
        let counted = || marks.iter().filter(|mark| !mark.case.is_sample());
        let passed = counted().filter(|mark| mark.is_passed()).count();
        let earned = (FULL_POINTS as usize * passed).checked_div(counted().count()).unwrap_or(0);
        let about = phrase!("equal-share", "an equal share for each test");
        let part = Part { about, earned: earned as u32, points: FULL_POINTS };
        Score { parts: vec![part], next_hint: None }
    }

    pub fn total(&self) -> u32 {
        self.parts.iter().map(|part| part.earned).sum()
    }
}
