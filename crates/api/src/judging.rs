//! The documents of `check` and `judge`.

use gridwright_base::task::Accepted;
use gridwright_base::task::Rubric;
use gridwright_base::{Error, Language, Phrase};
use gridwright_judge::Task;
use gridwright_judge::limits::{Limits, MIB};
use gridwright_judge::score::{self, Mark, Part, Score};
use gridwright_judge::trial::{Finding, Verdict};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Serialize)]
pub struct CheckReport<'a> {
    verdict: Verdict,
    message: &'a str,
    line: Option<usize>,
    column: Option<usize>,
}

impl<'a> CheckReport<'a> {
    pub fn of(finding: Result<&'a Accepted, &'a Error>) -> Self {
        let (verdict, message, place) = match finding {
            Ok(accepted) => (Verdict::Accepted, accepted.summary.as_str(), None),
            Err(error) => (Verdict::WrongAnswer, error.message(), error.place()),
        };
        CheckReport {
            verdict,
            message,
            line: place.map(|at| at.line),
            column: place.map(|at| at.column),
        }
    }
}

/// One test. A skipped one has no verdict.
#[derive(Serialize, Deserialize)]
pub struct TestRow {
    pub name: String,
    pub verdict: Option<Verdict>,
    pub seconds: f64,
    pub megabytes: f64,
    pub reason: String,
    /// Of a right plan: its length, and what no plan can be shorter than.
    pub actions: Option<usize>,
    pub lower_bound: Option<usize>,
}

impl TestRow {
    pub fn of(mark: &Mark, language: Language) -> Self {
        let trial = mark.trial.as_ref();
        let length = trial.and_then(|trial| trial.length);
        TestRow {
            name: mark.case.name.clone(),
            verdict: mark.verdict(),
            seconds: trial.map_or(0.0, |trial| seconds(trial.used.cpu)),
            megabytes: trial.map_or(0.0, |trial| (trial.used.peak_bytes * 10 / MIB) as f64 / 10.0),
            reason: trial.map(|trial| language.say(&trial.reason)).unwrap_or_default(),
            actions: length.map(|length| length.actions),
            lower_bound: length.map(|length| length.lower_bound),
        }
    }
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

#[derive(Serialize, Deserialize)]
pub struct SubtaskRow {
    pub about: String,
    pub earned: u32,
    pub points: u32,
}

impl SubtaskRow {
    pub fn of(&Part { ref about, earned, points }: &Part, language: Language) -> Self {
        SubtaskRow { about: language.say(about), earned, points }
    }
}

/// The first failure, made small.
#[derive(Serialize, Deserialize)]
pub struct Counterexample {
    pub input: String,
    pub reason: String,
    /// What was printed, what was wanted, and the like.
    pub panels: Vec<Panel>,
    pub stderr: String,
    pub sanitizer: Option<Finding>,
    /// Where the input is saved and the command that repeats the failure, if it could be saved.
    pub file: Option<String>,
    pub repeat: Option<String>,
    /// A command that shows more of it.
    pub explain: Option<String>,
}

/// A few short lines, to stand beside others.
#[derive(Serialize, Deserialize)]
pub struct Panel {
    pub title: String,
    pub lines: Vec<String>,
    /// The index of the line to look at.
    pub marked: Option<usize>,
}

/// A hunt through fresh inputs.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stress {
    pub seed: u64,
    /// How many were run, a failing one included.
    pub inputs: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Judged {
    task: String,
    pub verdict: Verdict,
    pub passed: usize,
    pub points: Option<u32>,
    /// How the points were earned.
    pub subtasks: Vec<SubtaskRow>,
    /// For the first step that was not.
    pub hint: Option<String>,
    pub tests: Vec<TestRow>,
    pub failure: Option<Counterexample>,
    pub stress: Option<Stress>,
    /// Why the source file does not compile.
    pub compile_error: Option<String>,
    /// What the compiler said of one that does.
    pub warnings: String,
    /// Whether a test ended so near the time limit that the machine may have decided it.
    pub near_time_limit: bool,
    /// The longest that a test waited for a processor, which no limit counts.
    pub waited_seconds: f64,
}

impl Judged {
    /// Without a `rubric` there are no points.
    pub fn new(
        task: Task,
        rubric: Option<Rubric>,
        limits: Limits,
        marks: &[Mark],
        stress: Option<Stress>,
        language: Language,
    ) -> Self {
        let passed = marks.iter().filter(|mark| mark.is_passed()).count();
        // A hunt keeps the marks of only a few of the tests that passed.
        let unmarked = stress.map_or(0, |stress| stress.inputs - marks.len());
        let score = rubric.map(|rubric| Score::of(rubric, marks));
        let used = || marks.iter().flat_map(|mark| &mark.trial).map(|trial| &trial.used);
        Judged {
            task: task.to_string(),
            verdict: score::first_failure(marks).map_or(Verdict::Accepted, |(_, it)| it.verdict),
            passed: passed + unmarked,
            points: score.as_ref().map(Score::total),
            subtasks: score
                .iter()
                .flat_map(|score| &score.parts)
                .map(|part| SubtaskRow::of(part, language))
                .collect(),
            hint: score.and_then(|score| score.next_hint).map(|hint| language.say(hint)),
            tests: marks.iter().map(|mark| TestRow::of(mark, language)).collect(),
            failure: None,
            stress,
            compile_error: None,
            warnings: String::new(),
            near_time_limit: used().any(|used| limits.is_close_call(used.cpu)),
            waited_seconds: seconds(used().map(|used| used.waited).max().unwrap_or_default()),
        }
    }

    pub fn uncompiled(
        task: Task,
        rubric: Option<Rubric>,
        messages: Phrase,
        language: Language,
    ) -> Self {
        Judged {
            verdict: Verdict::CompileError,
            compile_error: Some(language.say(messages)),
            ..Judged::new(task, rubric, Limits::default(), &[], None, language)
        }
    }
}
