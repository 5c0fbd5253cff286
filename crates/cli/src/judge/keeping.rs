//! Making a failing input small, and saving it.

use crate::overwrite::Overwrite;
use crate::terminal;
use gridwright_base::Error;
use gridwright_host::interrupt;
use gridwright_judge::Task;
use gridwright_judge::suite::Case;
use gridwright_judge::trial::{Contestant, SHRINK_TIME, Trial};
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Keeping {
    /// Save a failing test as it is
    #[arg(long)]
    no_shrink: bool,
    /// The folder in which a failing input is saved
    #[arg(long, value_name = "DIR", default_value = ".")]
    save_in: PathBuf,
}

impl Keeping {
    /// The test to keep, whose trial `trial` then is.
    pub fn shrink(
        &self,
        contestant: &Contestant<'_>,
        case: &Case,
        trial: &mut Trial,
    ) -> Result<Case, Error> {
        let started = Instant::now();
        let progress = terminal::progress("shrinking", None);
        let smallest = contestant.shrink(case, trial, || {
            progress.inc(1);
            !self.no_shrink && started.elapsed() < SHRINK_TIME
        });
        interrupt::stop_if_interrupted().map(|()| smallest)
    }

    /// Saves under the first name that is free or holds this very input.
    pub fn save(&self, task: Task, input: &str) -> Result<String, Error> {
        let mut number = 1;
        loop {
            let path = self.save_in.join(format!("{task}-failure-{number}.txt"));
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
}
