//! Judging one submission, unless an earlier run has.

use super::cache::{Cache, Key};
use super::pupil::Entry;
use super::tools::Tools;
use crate::judge::diagnosis;
use gridwright_api::judging::{Counterexample, Judged};
use gridwright_base::{Error, ErrorKind, Language, Phrase};
use gridwright_host::interrupt;
use gridwright_host::process::compile::{Compiled, SourceFile};
use gridwright_judge::Task;
use gridwright_judge::output::Spacing;
use gridwright_judge::score::{self, Mark};
use gridwright_judge::suite::Case;
use gridwright_judge::terms::Terms;
use gridwright_judge::trial::{Contestant, Trial, Verdict};
use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

/// No try of the shrinker starts after this long. It has no say in the points.
const SHRINK_TIME: Duration = Duration::from_secs(3);
/// What the feedback calls the file in which a pupil saves the failing input.
pub const INPUT_FILE: &str = "input.txt";

pub struct Marker<'a> {
    terms: &'a Terms,
    suites: HashMap<Task, Suite>,
    tools: Tools,
    pub cache: Cache,
    /// That of the reports.
    language: Language,
}

struct Suite {
    cases: Vec<Case>,
    /// Of all that is the same for each submission to the task.
    key: Key,
}

impl Suite {
    fn new(task: Task, terms: &Terms, language: Language) -> Result<Suite, Error> {
        let cases = terms.suite(task)?;
        let judge = Key::default().with_program(&std::env::current_exe().unwrap_or_default());
        let version = env!("CARGO_PKG_VERSION");
        let key = judge.with(format!("{version} {task} {} {:?}", terms.scoring, terms.limits()));
        let key = cases
            .iter()
            .fold(key.with(language.code()), |key, case| key.with(&case.name).with(&case.input));
        Ok(Suite { cases, key })
    }
}

impl<'a> Marker<'a> {
    pub fn new(
        terms: &'a Terms,
        tools: Tools,
        cache: Cache,
        language: Language,
    ) -> Result<Marker<'a>, Error> {
        let suites = Task::ALL.iter().map(|&task| Ok((task, Suite::new(task, terms, language)?)));
        Ok(Marker { terms, suites: suites.collect::<Result<_, Error>>()?, tools, cache, language })
    }

    /// An error is never the pupil's fault.
    pub fn mark(&self, entry: &Entry) -> Result<Judged, Error> {
        interrupt::stop_if_interrupted()?;
        let Entry { task, ref file, language, ref companions, .. } = *entry;
        let text = match &entry.text {
            Ok(text) => text,
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                return Ok(self.uncompiled(task, format!("{file}: {error}\n").into()));
            }
            Err(error) => {
                return Err(Error::new(ErrorKind::Io, format!("cannot read {file}: {error}")));
            }
        };
        let tool = self.tools.for_source(language, text)?;
        let source = SourceFile {
            path: &entry.path,
            text,
            language,
            companions,
            tool: Some(&tool.toolchain.tool),
            flags: None,
            sandbox: tool.sandbox.as_ref(),
        };
        let key = self.suites[&task].key.clone().with_program(&tool.toolchain.tool);
        let key = key.with([u8::from(tool.sandbox.is_some())]).with(source.file_name()).with(text);
        let key = companions.iter().fold(key, |key, companion| {
            key.with(companion.path.as_os_str().as_encoded_bytes()).with(&companion.text)
        });
        if let Some(report) = self.cache.get(&key) {
            return Ok(report);
        }
        tool.try_out()?;
        let report = self.judge(task, &source)?;
        self.cache.put(&key, &report);
        Ok(report)
    }

    fn uncompiled(&self, task: Task, messages: Phrase) -> Judged {
        Judged::uncompiled(task, Some(self.terms.rubric(task)), messages, self.language)
    }

    fn judge(&self, task: Task, source: &SourceFile<'_>) -> Result<Judged, Error> {
        let limits = self.terms.limits();
        let rubric = self.terms.rubric(task);
        let program = match source.compile(limits.memory_bytes)? {
            Compiled::Program(program) => program,
            Compiled::Rejected(messages) => return Ok(self.uncompiled(task, messages)),
        };
        let spacing = Spacing::Free;
        let contestant = Contestant { task, limits, spacing, run: &|launch| program.run(launch) };
        let mut marks = Vec::new();
        for case in &self.suites[&task].cases {
            let trial = score::can_earn(rubric, case, &marks).then(|| contestant.test(case));
            marks.push(Mark { case: case.clone(), trial: trial.transpose()? });
        }
        let mut report = Judged::new(task, Some(rubric), limits, &marks, None, self.language);
        report.warnings = program.warnings.clone();
        if let Some((case, trial)) = score::first_failure(&marks) {
            report.failure =
                Some(counterexample(&contestant, source, case, trial.clone(), self.language)?);
        }
        Ok(report)
    }
}

fn counterexample(
    contestant: &Contestant<'_>,
    source: &SourceFile<'_>,
    case: &Case,
    mut trial: Trial,
    language: Language,
) -> Result<Counterexample, Error> {
    // Each try at a time-out could take the whole limit, and would teach little.
    let is_worth_it = trial.verdict != Verdict::TimeLimit;
    let started = Instant::now();
    let small =
        contestant.shrink(case, &mut trial, || is_worth_it && started.elapsed() < SHRINK_TIME);
    interrupt::stop_if_interrupted()?;
    diagnosis::examine(contestant, Some(source), &small, trial, Some(INPUT_FILE), language)
}
