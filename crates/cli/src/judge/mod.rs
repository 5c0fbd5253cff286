//! `gridwright judge`: a program against the suite, the user's own tests, or fresh ones.

pub mod diagnosis;
pub mod excerpt;
mod exhibits;
mod failure;
mod keeping;
mod selection;
mod subject;
mod table;
mod terms;

pub use table::painted;

use super::report::{Outcome, Status};
use super::{output, terminal};
use crate::choices::one_of;
use gridwright_api::judging::{Counterexample, Judged, Stress, TestRow};
use gridwright_base::task::Rubric;
use gridwright_base::{Error, Language};
use gridwright_host::{interrupt, process};
use gridwright_judge::Task;
use gridwright_judge::limits::{Limits, MIB};
use gridwright_judge::score::{self, Mark};
use gridwright_judge::stress::{Drawn, Rounds};
use gridwright_judge::suite::Case;
use gridwright_judge::trial::{Contestant, Trial, Verdict};
use selection::Tests;
use std::io::Write;
use std::time::{Duration, Instant};
use subject::{Prepared, Runnable};
use table::Table;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridwright judge sandwich solution.cpp
  gridwright judge slime solution.py --stress 60
  gridwright judge sudoku --time-limit 10 -- ./solution")]
pub struct Judge {
    #[arg(ignore_case = true, value_parser = one_of::<Task>())]
    task: Task,
    #[command(flatten)]
    subject: subject::Subject,
    #[command(flatten)]
    selection: selection::Selection,
    /// Stop at the first test that fails
    #[arg(long, conflicts_with = "keep_going")]
    fail_fast: bool,
    /// Run every test, even after three time-outs
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    terms: terms::LimitFlags,
    #[command(flatten)]
    keeping: keeping::Keeping,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

impl Judge {
    pub fn run(self) -> Outcome {
        let task = self.task;
        let terms = self.terms.contest.terms(&[task])?;
        let limits = self.terms.limits(&terms);
        let tests = self.selection.tests(task, &terms)?;
        let rubric = self.selection.is_whole_suite().then(|| terms.rubric(task));
        interrupt::survive_writing();
        process::catch_quit();
        let program = match self.subject.prepare(task, limits.memory_bytes)? {
            Prepared::Ready(program) => program,
            Prepared::Rejected(messages) => {
                return self.conclude(&Judged::uncompiled(
                    task,
                    rubric,
                    messages,
                    Language::ENGLISH,
                ));
            }
        };
        warn_of_small_stack(limits);

        let spacing = self.terms.spacing.chosen();
        let contestant = Contestant { task, limits, spacing, run: &|launch| program.run(launch) };
        let (marks, stress) = match tests {
            Tests::Fixed(cases) => (self.go_through(&contestant, rubric, cases)?, None),
            Tests::Fresh { families, time, seed } => {
                let (marks, inputs) =
                    self.hunt(&contestant, Rounds::new(task, &families, seed), time)?;
                (marks, Some(Stress { seed, inputs }))
            }
        };
        let mut report = Judged::new(task, rubric, limits, &marks, stress, Language::ENGLISH);
        report.warnings = program.warnings().into();
        if let Some((case, trial)) = score::first_failure(&marks) {
            report.failure =
                Some(self.counterexample(&contestant, &program, case, trial.clone())?);
        }
        self.conclude(&report)
    }

    fn go_through(
        &self,
        contestant: &Contestant<'_>,
        rubric: Option<Rubric>,
        cases: Vec<Case>,
    ) -> Result<Vec<Mark>, Error> {
        let table = Table::of(self.task, cases.iter());
        let mut marks = Vec::new();
        let mut is_over = false;
        for case in cases {
            let is_worth_it = self.keep_going || score::is_worth_running(rubric, &case, &marks);
            let is_wanted = !is_over && is_worth_it;
            let trial = is_wanted.then(|| contestant.test(&case)).transpose()?;
            if marks.is_empty() {
                self.say(table.heading())?;
            }
            let mark = Mark { case, trial };
            if !is_over {
                self.say(table.line(&TestRow::of(&mark, Language::ENGLISH)))?;
            }
            is_over |= self.fail_fast && !mark.is_passed();
            marks.push(mark);
        }
        Ok(marks)
    }

    /// The slowest test of each family, then one that failed; and how many were run.
    fn hunt(
        &self,
        contestant: &Contestant<'_>,
        mut rounds: Rounds<'_>,
        time: Duration,
    ) -> Result<(Vec<Mark>, usize), Error> {
        let started = Instant::now();
        let progress = terminal::progress("fresh inputs", None);
        let mut slowest = std::collections::BTreeMap::<usize, Mark>::new();
        let mut inputs = 0;
        let cpu = |mark: &Mark| mark.trial.as_ref().map(|trial| trial.used.cpu);
        let failed = 'hunt: loop {
            for Drawn { family, case } in rounds.draw()? {
                let mark = Mark { trial: Some(contestant.test(&case)?), case };
                inputs += 1;
                progress.inc(1);
                if !mark.is_passed() {
                    break 'hunt Some(mark);
                } else if slowest.get(&family).is_none_or(|known| cpu(known) < cpu(&mark)) {
                    slowest.insert(family, mark);
                }
                if started.elapsed() >= time {
                    break 'hunt None;
                }
            }
        };
        drop(progress);
        let marks: Vec<Mark> = slowest.into_values().chain(failed).collect();
        let table = Table::of(self.task, marks.iter().map(|mark| &mark.case));
        self.say(format_args!("The slowest input of each family:\n{}", table.heading()))?;
        marks
            .iter()
            .try_for_each(|mark| self.say(table.line(&TestRow::of(mark, Language::ENGLISH))))?;
        Ok((marks, inputs))
    }

    /// Shrinks and saves a failing test. The one input of `--input` is left as it is.
    fn counterexample(
        &self,
        contestant: &Contestant<'_>,
        program: &Runnable<'_>,
        case: &Case,
        mut trial: Trial,
    ) -> Result<Counterexample, Error> {
        let mut case = case.clone();
        let mut file = None;
        if self.selection.one_input().is_none() {
            case = self.keeping.shrink(contestant, &case, &mut trial)?;
            let saved = self.keeping.save(self.task, &case.input);
            file = saved.inspect_err(|error| terminal::note(error)).ok();
        }
        let given = self.selection.one_input().and_then(|path| path.to_str());
        let holder = file.as_deref().or(given);
        let found = diagnosis::examine(
            contestant,
            program.source().as_ref(),
            &case,
            trial,
            holder,
            Language::ENGLISH,
        )?;
        let repeat = file.as_deref().map(|file| self.command_with("--input", file));
        Ok(Counterexample { file, repeat, ..found })
    }

    fn conclude(&self, report: &Judged) -> Outcome {
        let is_accepted = report.verdict == Verdict::Accepted;
        let stress = (is_accepted && self.selection.is_whole_suite())
            .then(|| self.command_with("--stress", "60"));
        self.say(table::summary(report, stress.as_deref()))?;
        if self.json {
            output::unless_closed(output::print_json(report))?;
        }
        Ok(if is_accepted { Status::Done } else { Status::Negative })
    }

    /// Prints a line of the table. The tests go on without a reader, so that the exit code is true.
    fn say(&self, line: impl std::fmt::Display) -> Result<(), Error> {
        if self.json {
            return Ok(());
        }
        output::unless_closed(writeln!(anstream::stdout(), "{line}").map_err(Error::from))
    }

    /// The command that judges the same program on the same terms, on other tests.
    fn command_with(&self, option: &str, value: &str) -> String {
        let program = gridwright_host::identity::name();
        let start = vec![program.to_string_lossy().into(), "judge".into(), self.task.to_string()];
        let words =
            [start, self.terms.words(), vec![option.into(), value.into()], self.subject.words()]
                .concat();
        // Quoting fails only on a zero byte, which no argument can hold.
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}

pub fn warn_of_small_stack(limits: Limits) {
    if process::allowed_stack_bytes() < limits.memory_bytes {
        terminal::note(format_args!(
            "this system allows a stack of only {} MB (`ulimit -Hs`), not {} MB, so deep recursion may crash here and not on a judge",
            process::allowed_stack_bytes() as f64 / MIB as f64,
            limits.memory_bytes / MIB
        ));
    }
}
