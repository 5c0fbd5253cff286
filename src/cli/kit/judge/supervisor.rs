//! Running a program once, under limits.
//!
//! The system adds a parent's memory to the peak that it reports for a child. So the judge, which
//! holds tests and outputs, starts a small second copy of this binary to be that parent. The copy
//! watches the program, prints a [`Measured`] as JSON, and ends the program's whole process group
//! when a limit is passed, on Ctrl-C, or when its standard input closes because the judge is gone.

use super::system::{self, Group};
use crate::cli::report::{Outcome, Status};
use crate::cli::{output, work};
use crate::error::{Error, ErrorKind};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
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

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Measured {
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    pub output_bytes: u64,
    /// How the program ended, if not with status 0.
    pub crash: Option<String>,
    pub stderr: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Excess {
    Output,
    Memory,
    Cpu,
    Wall,
}

impl Measured {
    pub fn excess(&self, limits: Limits) -> Option<Excess> {
        let passed = [
            (Excess::Output, self.output_bytes > limits.output_bytes),
            (Excess::Memory, self.peak_bytes > limits.memory_bytes),
            (Excess::Cpu, self.cpu > limits.cpu),
            (Excess::Wall, self.wall > limits.wall),
        ];
        passed.into_iter().find_map(|(excess, is_passed)| is_passed.then_some(excess))
    }
}

/// One run of a program. These are also the arguments of the hidden `supervise` command.
#[derive(clap::Args)]
pub struct Supervise {
    #[arg(value_parser = |text: &str| serde_json::from_str::<Limits>(text))]
    pub limits: Limits,
    pub folder: PathBuf,
    pub input: PathBuf,
    pub output: PathBuf,
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

impl Supervise {
    /// The judge's side: has a fresh process do the run.
    pub fn delegate(&self) -> Result<Measured, Error> {
        let failed =
            |error: io::Error| Error::new(ErrorKind::Io, format!("cannot run the test: {error}"));
        let limits = serde_json::to_string(&self.limits).map_err(|error| failed(error.into()))?;
        let mut supervisor = Command::new(std::env::current_exe().map_err(failed)?)
            .args(["supervise", &limits])
            .args([&self.folder, &self.input, &self.output])
            .arg("--")
            .args(&self.command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(failed)?;
        let mut lifeline = supervisor.stdin.take();
        let (sender, finished) = mpsc::channel();
        thread::spawn(move || sender.send(supervisor.wait_with_output()));
        let report = loop {
            if work::catch_interrupt().load(Ordering::Relaxed) {
                drop(lifeline.take());
            }
            if let Ok(report) = finished.recv_timeout(POLL) {
                break report.map_err(failed)?;
            }
        };
        work::stop_if_interrupted()?;
        serde_json::from_slice::<Result<Measured, String>>(&report.stdout)
            .map_err(|_| {
                failed(io::Error::other(format!("its supervisor ended with {}", report.status)))
            })?
            .map_err(|cause| {
                let program = Path::new(&self.command[0]);
                let error = Error::new(
                    ErrorKind::Usage,
                    format!("cannot start {}: {cause}", program.display()),
                );
                match program.is_file() && program.components().count() == 1 {
                    true => {
                        error.with_help(format!("write ./{} for the file here", program.display()))
                    }
                    false => error,
                }
            })
    }

    /// The supervisor's side.
    pub fn run(self) -> Outcome {
        output::print_json(&self.watch().map_err(|error| error.to_string()))?;
        Ok(Status::Done)
    }

    fn watch(&self) -> io::Result<Measured> {
        let (limits, stop) = (self.limits, work::catch_interrupt());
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
            measured.sample(group);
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

impl Measured {
    /// Takes in what the living processes of the group use now. Without `/proc` it sees nothing,
    /// and the limits on time and memory are applied to the system's counts at the end.
    fn sample(&mut self, group: Group) {
        let [ticks_per_second, page_bytes] = system::proc_units();
        let (mut ticks, mut pages) = (0, 0);
        for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
            if !entry.file_name().as_encoded_bytes()[0].is_ascii_digit() {
                continue;
            }
            let Ok(stat) = fs::read(entry.path().join("stat")) else { continue };
            // The fields of proc_pid_stat(5) that follow the name, which is field 2.
            let stat = String::from_utf8_lossy(&stat);
            let fields: Vec<&str> =
                stat.rsplit(')').next().unwrap_or_default().split(' ').collect();
            let field = |number: usize| fields.get(number - 2).and_then(|text| text.parse().ok());
            let (process_group, own_and_childrens_times, resident) = (5, 14..=17, 24);
            if field(process_group) == Some(group.id() as u64) {
                ticks += own_and_childrens_times.filter_map(field).sum::<u64>();
                pages += field(resident).unwrap_or(0);
            }
        }
        self.cpu = self.cpu.max(Duration::from_millis(ticks * 1000 / ticks_per_second));
        self.peak_bytes = self.peak_bytes.max(pages * page_bytes);
    }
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
