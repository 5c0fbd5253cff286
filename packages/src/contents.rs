//! What every package holds, whatever the judge.

use super::File;
use super::editorial::editorial;
use super::statement::{Exchange, exchanges, statement};
use crate::material::{material, text};
use gridwright_base::task::{FULL_POINTS, Rubric};
use gridwright_base::{Error, Language, Phrase};
use gridwright_judge::Task;
use gridwright_judge::suite::Case;
use gridwright_judge::terms::Terms;
use std::time::Duration;

/// A task under a contest's terms, as far as one judge can keep them.
#[derive(Clone)]
pub struct Edition<'a> {
    pub task: Task,
    pub terms: &'a Terms,
    /// That of the papers, and of the statement where a judge shows only one.
    pub language: Language,
    /// As in "5 s".
    pub time: Phrase,
    /// Whether the times of two runs are added up, or each run has the limit.
    pub adds_runs: bool,
    /// Whether the judge gives partial points.
    pub has_points: bool,
}

pub struct Test {
    pub case: Case,
    /// Those of a right program.
    pub runs: Vec<Exchange>,
}

impl Test {
    /// The outputs of all runs. So a judge that ignores the checker of a task with two runs accepts
    /// nothing, and the checker finds the second run's answer in it.
    pub fn answer(&self) -> String {
        self.runs.iter().map(|run| run.output.as_str()).collect()
    }
}

/// The tests of a subtask that no earlier one has.
pub struct Group<'a> {
    /// From 1.
    pub number: usize,
    pub points: u32,
    /// The place of the first in the suite, from 0.
    pub start: usize,
    pub tests: &'a [Test],
}

impl<'a> Edition<'a> {
    /// For a judge that keeps all the terms, as ours does.
    pub fn new(task: Task, terms: &'a Terms, language: Language) -> Edition<'a> {
        let time = in_seconds(terms.time_limit);
        Edition { task, terms, language, time, adds_runs: true, has_points: true }
    }

    /// The same edition in every language, for a judge that shows several statements.
    pub fn translations(&self) -> impl Iterator<Item = Edition<'a>> {
        gridwright_languages::languages().map(|language| Edition { language, ..self.clone() })
    }

    pub fn title(&self) -> &'static str {
        material(self.task).title(self.language)
    }

    /// A long text in the edition's language.
    pub fn text(&self, name: &str) -> &'static str {
        text(self.language, name)
    }

    pub fn rubric(&self) -> Rubric {
        self.terms.rubric(self.task)
    }

    pub fn seconds(&self) -> f64 {
        self.terms.time_limit.as_secs_f64()
    }

    /// Where a test asks only for the verdict, its answer is that one line. The checker goes by this.
    pub fn tests(&self) -> Result<Vec<Test>, Error> {
        let test = |case: Case| {
            let mut answer = case.answer(self.task)?;
            if self.has_points && case.partial_check().is_some() {
                answer = answer.split_inclusive('\n').take(1).collect();
            }
            Ok(Test { runs: exchanges(self.task, &case.input, &answer)?, case })
        };
        self.terms.suite(self.task)?.into_iter().map(test).collect()
    }

    /// One for each subtask, and so none if each test earns its own points.
    pub fn groups<'t>(&self, tests: &'t [Test]) -> Vec<Group<'t>> {
        let start = |index: usize| tests.partition_point(|test| test.case.subtask < index);
        let subtasks = self.rubric().subtasks().iter().enumerate();
        let groups = subtasks.map(|(index, subtask)| Group {
            number: index + 1,
            points: subtask.points,
            start: start(index),
            tests: &tests[start(index)..start(index + 1)],
        });
        groups.collect()
    }

    /// What is for people: the statement as `STEM.html` and `STEM.pdf`, the editorial and the
    /// README, which has the text `usage`.
    pub fn papers(&self, stem: &str, usage: &str) -> Result<Vec<File>, Error> {
        let statement = statement(self, true)?;
        let readme = self
            .text("readme.md")
            .replace("{title}", self.title())
            .replace("{credit}", &material(self.task).credit(self.language))
            .replace("{stem}", stem)
            .replace("{usage}", usage.trim_end());
        Ok(vec![
            File::new(format!("{stem}.pdf"), statement.pdf()?),
            File::new(format!("{stem}.html"), statement.html()?),
            File::new("editorial.html", editorial(self.task, self.language).html()?),
            File::new("README.md", readme),
        ])
    }
}

pub fn in_seconds(time: Duration) -> Phrase {
    Phrase::joined([Phrase::decimal(time.as_secs_f64()), "s".into()], " ")
}

/// What `test` is worth where each of `tests` earns its own points.
pub fn share(test: &Test, tests: &[Test]) -> f64 {
    let counted = tests.iter().filter(|test| !test.case.is_sample()).count();
    if test.case.is_sample() { 0.0 } else { f64::from(FULL_POINTS) / counted as f64 }
}
