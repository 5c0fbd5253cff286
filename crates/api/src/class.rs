//! The document of `class score`. No route gives it.

use crate::judging::Judged;
use gridwright_base::choice::Choice;
use gridwright_base::{Error, Phrase, phrase};
use gridwright_judge::Task;
use gridwright_judge::trial::Verdict;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// It holds no time or memory, so that every run gives the same.
#[derive(Serialize)]
pub struct Standings {
    /// The best first.
    pub contestants: Vec<Standing>,
    /// On files that were not judged.
    remarks: Vec<String>,
    confined: bool,
}

#[derive(Serialize)]
pub struct Standing {
    /// Equal totals share one.
    pub rank: usize,
    pub name: String,
    pub total: u32,
    /// For every task, handed in or not.
    pub tasks: BTreeMap<&'static str, TaskResult>,
}

#[derive(Default, Serialize)]
pub struct TaskResult {
    pub points: u32,
    pub verdict: Option<Verdict>,
    pub file: Option<String>,
    /// Further files for the same task.
    pub other_files: Vec<String>,
    pub near_time_limit: bool,
    /// Why a file has no verdict.
    pub not_judged: Option<String>,
    #[serde(skip)]
    pub report: Option<Judged>,
}

impl Standings {
    /// Contestants with equal totals keep their order.
    pub fn new(
        contestants: impl Iterator<Item = (String, Vec<(Task, TaskResult)>)>,
        remarks: Vec<String>,
        confined: bool,
    ) -> Standings {
        let mut contestants: Vec<Standing> =
            contestants.map(|(name, results)| Standing::new(name, results)).collect();
        contestants.sort_by_key(|standing| Reverse(standing.total));
        let mut rank = 1;
        for tied in contestants.chunk_by_mut(|a, b| a.total == b.total) {
            tied.iter_mut().for_each(|standing| standing.rank = rank);
            rank += tied.len();
        }
        Standings { contestants, remarks, confined }
    }
}

impl Standing {
    fn new(name: String, results: Vec<(Task, TaskResult)>) -> Standing {
        let missing = Task::ALL.iter().map(|&task| (task, TaskResult::default()));
        let mut tasks = BTreeMap::new();
        tasks.extend(missing.chain(results).map(|(task, result)| (task.name(), result)));
        Standing { rank: 0, name, total: tasks.values().map(|it| it.points).sum(), tasks }
    }

    /// In the usual order of the tasks.
    pub fn results(&self) -> impl Iterator<Item = (Task, &TaskResult)> {
        Task::ALL.iter().map(|&task| (task, &self.tasks[task.name()]))
    }
}

impl TaskResult {
    pub fn new(file: String, other_files: Vec<String>, outcome: Result<Judged, Error>) -> Self {
        let handed_in = TaskResult { file: Some(file), other_files, ..TaskResult::default() };
        match outcome {
            Ok(report) => TaskResult {
                points: report.points.unwrap_or(0),
                verdict: Some(report.verdict),
                near_time_limit: report.near_time_limit,
                report: Some(report),
                ..handed_in
            },
            Err(error) => TaskResult { not_judged: Some(error.to_string()), ..handed_in },
        }
    }

    /// The verdict's code, or why there is none.
    pub fn outcome(&self) -> Phrase {
        match (self.verdict, &self.file) {
            (Some(verdict), _) => verdict.code().into(),
            (None, Some(_)) => phrase!("not-judged", "not judged"),
            (None, None) => phrase!("not-handed-in", "missing"),
        }
    }
}
