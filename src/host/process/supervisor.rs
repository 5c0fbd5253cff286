//! Running a program once, under limits.
//!
//! The system adds a parent's memory to the peak that it reports for a child. So the judge, which
//! holds tests and outputs, starts a small second copy of this binary to be that parent. The copy
//! watches the program, prints a [`Measured`] as JSON, and ends the program's whole process group
//! when a limit is passed, on Ctrl-C, or when its standard input closes because the judge is gone.

use super::system::{self, Group};
use crate::base::error::{Error, ErrorKind};
use crate::host::interrupt::{catch_interrupt, stop_if_interrupted};
use crate::judge::limits::{Limits, Measured};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(10);
/// How much of the end of the program's standard error is kept.
const STDERR_BYTES: usize = 1024;

/// One run of a program.
pub struct Job {
    pub limits: Limits,
    pub folder: PathBuf,
    pub input: PathBuf,
    pub output: PathBuf,
    pub command: Vec<OsString>,
}

/// The supervisor's side: does the job that `delegate` put into the hidden command's `words`.
pub fn supervise(words: &[OsString]) -> Result<Measured, String> {
    let [limits, folder, input, output, _, ..] = words else { return Err("no job".into()) };
    let limits = serde_json::from_slice(limits.as_encoded_bytes()).map_err(|e| e.to_string())?;
    let [folder, input, output] = [folder, input, output].map(PathBuf::from);
    let job = Job { limits, folder, input, output, command: words[4..].to_vec() };
    job.watch().map_err(|error| error.to_string())
}

impl Job {
    /// The judge's side: has a fresh process do the run.
    pub fn delegate(&self) -> Result<Measured, Error> {
        let failed =
            |error: io::Error| Error::new(ErrorKind::Io, format!("cannot run the test: {error}"));
        let limits = serde_json::to_string(&self.limits).map_err(|error| failed(error.into()))?;
        let mut supervisor = Command::new(std::env::current_exe().map_err(failed)?)
            .args(["supervise", "--", &limits])
            .args([&self.folder, &self.input, &self.output])
            .args(&self.command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(failed)?;
        let mut lifeline = supervisor.stdin.take();
        let (sender, finished) = mpsc::channel();
        thread::spawn(move || sender.send(supervisor.wait_with_output()));
        let report = loop {
            if catch_interrupt().load(Ordering::Relaxed) {
                drop(lifeline.take());
            }
            if let Ok(report) = finished.recv_timeout(POLL) {
                break report.map_err(failed)?;
            }
        };
        stop_if_interrupted()?;
        let lost = |_| failed(io::Error::other(format!("its supervisor gave {}", report.status)));
        let measured: Result<_, String> = serde_json::from_slice(&report.stdout).map_err(lost)?;
        let (path, program) = (Path::new(&self.command[0]), self.command[0].display());
        measured.map_err(|cause| {
            let error = Error::new(ErrorKind::Usage, format!("cannot start {program}: {cause}"));
            match path.is_file() && path.components().count() == 1 {
                true => error.with_help(format!("write ./{program} for the file here")),
                false => error,
            }
        })
    }

    fn watch(&self) -> io::Result<Measured> {
        let (limits, stop) = (self.limits, catch_interrupt());
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            stop.store(true, Ordering::Relaxed);
        });
        // Files, unlike pipes, never block a program that ignores its input or talks too much.
        let (output, (stderr, stderr_writer)) = (File::create(&self.output)?, io::pipe()?);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(&self.folder);
        command.stdin(File::open(&self.input)?).stdout(output.try_clone()?).stderr(stderr_writer);
        system::confine(&mut command, limits.memory_bytes, limits.cpu.as_secs() + 2);

        let started = Instant::now();
        let group = Group::spawn(&mut command)?;
        drop(command);
        let stderr = Tail::follow(stderr);
        let (sender, finished) = mpsc::channel();
        thread::spawn(move || sender.send(group.wait()));
        let mut measured = Measured::default();
        let ended = loop {
            let ended = finished.recv_timeout(POLL);
            measured.wall = started.elapsed();
            measured.output_bytes = output.metadata().map_or(0, |data| data.len());
            if let Ok(ended) = ended {
                break ended;
            }
            #[cfg(target_os = "linux")]
            sample(group, &mut measured);
            if measured.excess(limits).is_some() || stop.load(Ordering::Relaxed) {
                group.kill();
            }
        };
        group.kill();
        let ended = ended?;
        Ok(Measured {
            cpu: measured.cpu.max(ended.cpu),
            peak_bytes: measured.peak_bytes.max(ended.peak_bytes),
            crash: (!ended.status.success()).then(|| ended.status.to_string()),
            stderr: stderr.finish(),
            ..measured
        })
    }
}

/// Takes in what the living processes of the group use now. Only Linux tells; elsewhere the limits
/// on time and memory are applied to the system's counts at the end.
#[cfg(target_os = "linux")]
fn sample(group: Group, measured: &mut Measured) {
    let processes = procfs::process::all_processes().into_iter().flatten().flatten();
    let (mut ticks, mut pages) = (0, 0);
    for stat in processes.flat_map(|process| process.stat()).filter(|it| it.pgrp == group.id()) {
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        pages += stat.rss;
    }
    measured.cpu =
        measured.cpu.max(Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()));
    measured.peak_bytes = measured.peak_bytes.max(pages * procfs::page_size());
}

/// The end of a stream that a thread keeps draining.
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Tail {
    fn follow(mut stream: io::PipeReader) -> Tail {
        let (bytes, (sender, closed)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let kept = Arc::clone(&bytes);
        thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let (Ok(read @ 1..), Ok(mut kept)) = (stream.read(&mut buffer), kept.lock()) {
                kept.extend_from_slice(&buffer[read.saturating_sub(STDERR_BYTES)..read]);
                let surplus = kept.len().saturating_sub(STDERR_BYTES);
                kept.drain(..surplus);
            }
            sender.send(())
        });
        Tail { bytes, closed }
    }

    fn finish(self) -> String {
        // A process that left the group may hold the stream open for ever.
        let _ = self.closed.recv_timeout(10 * POLL);
        self.bytes.lock().map(|bytes| String::from_utf8_lossy(&bytes).into()).unwrap_or_default()
    }
}
