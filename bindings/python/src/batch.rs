//! Work on all cores, without the interpreter's lock, and under Ctrl-C.
//!
//! The threads last for one call. A pool that outlived it would be missing after a fork.

use crate::fault::{Fault, Outcome};
use gridwright::Error;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, mpsc};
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

/// How long an item takes. The value is how many a thread gets at a time.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Nanoseconds = 2048,
    Microseconds = 128,
    Milliseconds = 8,
    /// Even one item must heed Ctrl-C.
    Seconds = 1,
}

/// Runs `work` on up to `count` threads. A signal's exception sets the flag, and is then raised.
pub fn watched(py: Python<'_>, count: usize, work: impl Fn(&AtomicBool) + Sync) -> PyResult<()> {
    let (stop, work) = (&AtomicBool::new(false), &work);
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let start = |alive| {
                thread::Builder::new().spawn_scoped(scope, move || {
                    work(stop);
                    drop(alive);
                })
            };
            // Fewer threads will do, but not none.
            (1..count).for_each(|_| drop(start(alive.clone())));
            let mut outcome = start(alive).map(drop).map_err(PyErr::from);
            while outcome.is_ok()
                && ended.recv_timeout(SIGNAL_POLL) == Err(mpsc::RecvTimeoutError::Timeout)
            {
                outcome = Python::attach(|py| py.check_signals());
            }
            stop.store(true, Relaxed);
            outcome
        })
    })
}

/// Sets each of `results` from its index. The error is that of the first item that has one.
pub fn fill<T: Send>(
    py: Python<'_>,
    results: &mut [T],
    pace: Pace,
    work: impl Fn(usize, &AtomicBool) -> Result<T, Error> + Sync,
) -> Outcome<()> {
    let (count, size) = (results.len(), pace as usize);
    let run = |first: usize, chunk: &mut [T], stop: &AtomicBool| {
        (first..).zip(chunk).try_for_each(|(index, result)| {
            *result = work(index, stop).map_err(|error| (index, error))?;
            Ok(())
        })
    };
    let mut alone = || run(0, results, &AtomicBool::new(false));
    let outcome = if count == 1 && size >= Pace::Microseconds as usize {
        alone()
    } else if count <= size && pace != Pace::Seconds {
        py.detach(alone)
    } else {
        let shared = Mutex::new(((0..).step_by(size).zip(results.chunks_mut(size)), Vec::new()));
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        watched(py, threads().get().min(count.div_ceil(size)), |stop| {
            let next =
                || Some(lock()).filter(|it| it.1.is_empty() && !stop.load(Relaxed))?.0.next();
            while let Some((first, chunk)) = next() {
                let fault = run(first, chunk, stop).err();
                fault.into_iter().for_each(|fault| lock().1.push(fault));
            }
        })?;
        lock().1.drain(..).min_by_key(|(index, _)| *index).map_or(Ok(()), Err)
    };
    outcome.map_err(|(index, error)| Fault::of(&error, (count > 1).then_some(index)))
}

/// `count` results of N bytes each, one after another.
pub fn packed<const N: usize>(
    py: Python<'_>,
    count: usize,
    pace: Pace,
    work: impl Fn(usize, &AtomicBool) -> Result<[u8; N], Error> + Sync,
) -> Outcome<Bound<'_, PyByteArray>> {
    let length = count.checked_mul(N).filter(|&length| isize::try_from(length).is_ok());
    let length = length.ok_or_else(|| Fault::usage("the result would fit in no memory"))?;
    Ok(PyByteArray::new_with(py, length, |bytes| {
        Ok(fill(py, bytes.as_chunks_mut().0, pace, work)?)
    })?)
}

pub fn listed<T: Clone + Default + Send>(
    py: Python<'_>,
    count: usize,
    pace: Pace,
    work: impl Fn(usize, &AtomicBool) -> Result<T, Error> + Sync,
) -> Outcome<Vec<T>> {
    let mut results = vec![T::default(); count];
    fill(py, &mut results, pace, work)?;
    Ok(results)
}
