//! Work on all cores, without the interpreter's lock, and under Ctrl-C.

use crate::fault::{Fault, Outcome};
use gridwright::{Error, in_order};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const SIGNAL_POLL: Duration = Duration::from_millis(50);

/// 0 for one on each core.
static THREADS: AtomicUsize = AtomicUsize::new(0);

crate::register!(set_threads);

#[pyfunction]
fn set_threads(count: usize) {
    THREADS.store(count, Relaxed);
}

pub fn threads() -> NonZeroUsize {
    let asked = NonZeroUsize::new(THREADS.load(Relaxed));
    asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

/// How long an item takes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Slowness {
    Nanoseconds,
    Microseconds,
    Milliseconds,
    /// Even one item must heed Ctrl-C.
    Seconds,
}

impl Slowness {
    /// How many a thread gets at a time.
    fn items_per_job(self) -> usize {
        match self {
            Slowness::Nanoseconds => 2048,
            Slowness::Microseconds => 128,
            Slowness::Milliseconds => 8,
            Slowness::Seconds => 1,
        }
    }
}

/// Does `work` on another thread, while this one looks out for signals. A signal's exception sets
/// the flag, and is raised once the work has ended.
pub fn watched<T: Send>(py: Python<'_>, work: impl FnOnce(&AtomicBool) -> T + Send) -> PyResult<T> {
    let stop = &AtomicBool::new(false);
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, result) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || drop(sender.send(work(stop))))?;
            loop {
                match result.recv_timeout(SIGNAL_POLL) {
                    Ok(done) => return Ok(done),
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| stop.store(true, Relaxed))?,
                    Err(RecvTimeoutError::Disconnected) => panic!("the work has panicked"),
                }
            }
        })
    })
}

/// The item at which a batch ended.
struct Failed {
    index: usize,
    error: Error,
}

/// Sets each of `results` from its index. The error is that of the first item that has one.
pub fn fill<T: Send>(
    py: Python<'_>,
    results: &mut [T],
    slowness: Slowness,
    work: impl Fn(usize, &AtomicBool) -> Result<T, Error> + Sync,
) -> Outcome<()> {
    let count = results.len();
    let per_job = slowness.items_per_job();
    let fill_from = |first: usize, part: &mut [T], stop: &AtomicBool| {
        for (index, result) in (first..).zip(part) {
            *result = work(index, stop).map_err(|error| Failed { index, error })?;
        }
        Ok(())
    };
    let never = &AtomicBool::new(false);
    let outcome = if count == 1 && slowness <= Slowness::Microseconds {
        // Releasing the interpreter's lock would take longer than the work.
        fill_from(0, results, never)
    } else if count <= per_job && slowness < Slowness::Seconds {
        // It is over before anyone could press Ctrl-C.
        py.detach(|| fill_from(0, results, never))
    } else {
        watched(py, |stop| {
            let jobs = (0..).step_by(per_job).zip(results.chunks_mut(per_job));
            let jobs = jobs.take_while(|_| !stop.load(Relaxed));
            in_order(threads(), jobs, |(first, part)| fill_from(first, part, stop), |done| done)
        })?
    };
    outcome.map_err(|Failed { index, error }| Fault::of(&error, (count > 1).then_some(index)))
}

/// `count` results of N bytes each, one after another.
pub fn packed<const N: usize>(
    py: Python<'_>,
    count: usize,
    slowness: Slowness,
    work: impl Fn(usize, &AtomicBool) -> Result<[u8; N], Error> + Sync,
) -> Outcome<Bound<'_, PyByteArray>> {
    let length = count.checked_mul(N).filter(|&length| isize::try_from(length).is_ok());
    let length = length.ok_or_else(|| Fault::usage("the result would fit in no memory"))?;
    Ok(PyByteArray::new_with(py, length, |bytes| {
        Ok(fill(py, bytes.as_chunks_mut().0, slowness, work)?)
    })?)
}

/// A word for each item, filled up with spaces, for `str.split` to make a list of.
pub fn words(
    py: Python<'_>,
    count: usize,
    slowness: Slowness,
    work: impl Fn(usize, &AtomicBool) -> Result<String, Error> + Sync,
) -> Outcome<Bound<'_, PyByteArray>> {
    /// More than any word of a grid, or name of a technique, has.
    const WORD_BYTES: usize = 32;
    packed(py, count, slowness, |at, stop| {
        let word = work(at, stop)?;
        let mut filled = [b' '; WORD_BYTES];
        filled[..WORD_BYTES - 1][..word.len()].copy_from_slice(word.as_bytes());
        Ok(filled)
    })
}
