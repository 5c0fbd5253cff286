//! `gridwright judge`: a program against the whole suite.

mod table;

use super::check::SpacingFlag;
use super::input::Input;
use super::output;
use super::overwrite::Overwrite;
use super::report::{Failure, Outcome, Status};
use super::{terminal, work};
use crate::api::judging::{Counterexample, Judged, Row};
use crate::base::error::{Error, ErrorKind};
use crate::host::{interrupt, process};
use crate::judge::limits::{Limits, MEMORY_LIMIT_MIB, MIB, OUTPUT_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::judge::score::{self, Mark};
use crate::judge::suite::{Case, suite};
use crate::judge::trial::{Contestant, Trial, Verdict};
use crate::task::Task;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// No try of the shrinker starts after this long.
const SHRINK_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridwright judge sandwich -- ./solution
  gridwright judge sudoku --time-limit 10 -- python3 solution.py")]
pub struct Judge {
    #[arg(ignore_case = true)]
    task: Task,
    /// CPU time for a test; the wall clock allows twice that and a second [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = work::seconds)]
    time_limit: Option<Duration>,
    /// Memory for a test, which is also the size of the stack
    #[arg(long, value_name = "MB", default_value_t = MEMORY_LIMIT_MIB, value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: u64,
    /// Standard output of one run
    #[arg(long, value_name = "MB", default_value_t = OUTPUT_LIMIT_MIB, value_parser = clap::value_parser!(u64).range(1..=256))]
    output_limit: u64,
    #[command(flatten)]
    spacing: SpacingFlag,
    /// Run this one input and not the suite
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Run every test, even after three time-outs
    #[arg(long)]
    keep_going: bool,
    /// Save a failing test as it is
    #[arg(long)]
    no_shrink: bool,
    /// The folder in which a failing input is saved
    #[arg(long, value_name = "DIR", default_value = ".")]
    save_in: PathBuf,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Judge {
    pub fn run(self) -> Outcome {
        let cases = self.cases()?;
        interrupt::catch_interrupt();
        let cpu = self.time_limit.unwrap_or(Duration::from_secs(TIME_LIMIT_SECONDS));
        let limits = Limits {
            cpu,
            wall: 2 * cpu + Duration::from_secs(1),
            memory_bytes: self.memory_limit * MIB,
            output_bytes: self.output_limit * MIB,
        };
        let contestant = Contestant {
            task: self.task,
            limits,
            spacing: self.spacing.chosen(),
            run: &|launch| process::run(&self.command, launch),
        };

        let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0).max(4);
        let mut marks = Vec::new();
        for case in &cases {
            let is_wanted = self.keep_going || !score::is_hopeless(case, &marks);
            let trial = is_wanted.then(|| contestant.test(&case.input)).transpose()?;
            if marks.is_empty() {
                self.say(table::heading(width))?;
            }
            let mark = Mark { case, trial };
            self.say(table::line(&Row::of(&mark), width))?;
            marks.push(mark);
        }

        let subtasks = if self.input.is_none() { self.task.subtasks } else { &[] };
        let mut report = Judged::new(self.task, subtasks, &marks);
        if let Some((case, trial)) = score::first_failure(&marks) {
            report.failure = Some(self.counterexample(&contestant, case, trial.clone())?);
        }
        self.say(table::summary(&report, subtasks, &score::points(subtasks, &marks)))?;
        if self.json {
            output::unless_closed(output::print_json(&report))?;
        }
        Ok(if report.verdict == Verdict::Accepted { Status::Done } else { Status::Negative })
    }

    /// Prints a line of the table. The tests go on without a reader, so that the exit code is true.
    fn say(&self, line: impl std::fmt::Display) -> Result<(), Error> {
        if self.json {
            return Ok(());
        }
        output::unless_closed(writeln!(anstream::stdout(), "{line}").map_err(Error::from))
    }

    fn cases(&self) -> Result<Vec<Case>, Failure> {
        let Some(path) = &self.input else { return Ok(suite(self.task)?) };
        let mut file = Input::open(Some(path))?;
        let text = file.read_text(self.task.max_input_bytes)?;
        let case = Case::new(self.task, path.display().to_string(), &text)
            .map_err(|error| file.blame(error))?;
        if let Some([first, second]) = self.task.second_pass_of(&case.input).map(|it| it.names) {
            let message = format!("this input is for {second}, but a test starts with {first}");
            return Err(Error::new(ErrorKind::Usage, message).into());
        }
        Ok(vec![case])
    }

    /// Shrinks and saves a failing test of the suite. The user's own input is left as it is.
    fn counterexample(
        &self,
        contestant: &Contestant<'_>,
        case: &Case,
        mut trial: Trial,
    ) -> Result<Counterexample, Error> {
        let (mut input, mut file) = (case.input.clone(), None);
        if self.input.is_none() {
            let (started, progress) = (Instant::now(), terminal::progress("shrinking", None));
            input = contestant.shrink(&case.input, &mut trial, || {
                progress.inc(1);
                !self.no_shrink && started.elapsed() < SHRINK_TIME
            });
            drop(progress);
            interrupt::stop_if_interrupted()?;
            file = self.save(&input).inspect_err(|error| terminal::note(error)).ok();
        }
        let repeat = file.as_deref().map(|file| self.repeat_command(file));
        Ok(Counterexample { input, reason: trial.reason, stderr: trial.used.stderr, file, repeat })
    }

    /// Saves under the first name that is free or holds this very input.
    fn save(&self, input: &str) -> Result<String, Error> {
        let mut number = 1;
        loop {
            let path = self.save_in.join(format!("{}-failure-{number}.txt", self.task));
            let Ok(taken) = path.symlink_metadata() else {
                Overwrite { force: false }.write(&path, input.as_bytes())?;
                return Ok(path.display().to_string());
            };
            if taken.len() == input.len() as u64
                && std::fs::read(&path).is_ok_and(|held| held == input.as_bytes())
            {
                return Ok(path.display().to_string());
            }
            number += 1;
        }
    }

    fn repeat_command(&self, file: &str) -> String {
        let program = std::env::args_os().next().unwrap_or_else(|| "gridwright".into());
        let mut words =
            vec![program.to_string_lossy().into(), "judge".into(), self.task.to_string()];
        let unusual = |limit: u64, usual| (limit != usual).then(|| limit.to_string());
        let options = [
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", unusual(self.memory_limit, MEMORY_LIMIT_MIB)),
            ("--output-limit", unusual(self.output_limit, OUTPUT_LIMIT_MIB)),
            ("--input", Some(file.to_owned())),
        ];
        for (option, value) in options {
            words.extend(value.into_iter().flat_map(|value| [option.to_owned(), value]));
        }
        words.extend(self.spacing.strict.then(|| "--strict".to_owned()));
        words.push("--".into());
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        // Quoting fails only on a zero byte, which no argument can hold.
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}
