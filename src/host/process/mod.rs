//! Starting the program under test.

mod paths;
pub mod supervisor;
#[allow(unsafe_code, reason = "process control")]
mod system;

pub use system::ignore_file_size_signal;

use crate::base::error::{Error, ErrorKind};
use crate::judge::trial::{Launch, Run};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use supervisor::Job;

/// Each run has a scratch folder of its own, which is gone before the next run starts.
pub fn run(command: &[OsString], launch: Launch<'_>) -> Result<Run, Error> {
    let failed = |error| {
        let message = format!("cannot write {}: {error}", std::env::temp_dir().display());
        Error::new(ErrorKind::Io, message)
    };
    let scratch = tempfile::Builder::new().prefix("gridwright-judge").tempdir().map_err(failed)?;
    let [input, output, work] = ["input", "output", "work"].map(|name| scratch.path().join(name));
    let Launch { limits, .. } = launch;
    let mut job = Job { limits, folder: ".".into(), input, output, command: command.to_vec() };
    fs::write(&job.input, launch.input).map_err(failed)?;
    // Opened first, so that it can be read whatever the program does to its name.
    fs::write(&job.output, "").map_err(failed)?;
    let output_file = File::open(&job.output).map_err(failed)?;
    if launch.is_isolated {
        fs::create_dir(&work).map_err(failed)?;
        job.folder = work;
        job.command = paths::anchored(command, &std::env::current_dir().map_err(failed)?);
    }
    let (used, mut output) = (job.delegate()?, Vec::new());
    if used.excess(limits).is_none() {
        output_file.take(limits.output_bytes).read_to_end(&mut output).map_err(failed)?;
    }
    Ok(Run { used, output })
}
