//! Options and signals that steer long work: threads, seeds, time budgets and Ctrl-C.

use crate::error::{Error, ErrorKind};
use crate::random::Rng;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

const MAX_THREADS: i64 = 1024;
const MAX_SECONDS: f64 = 1e6;

static RAISED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// The most threads to use [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
}

impl Threads {
    /// Asking the system reads several files, so leave this until the work is known to be large.
    pub fn count(self) -> NonZeroUsize {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        asked.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    pub fn pool(self) -> Result<rayon::ThreadPool, Error> {
        rayon::ThreadPoolBuilder::new().num_threads(self.count().get()).build().map_err(|error| {
            Error::new(ErrorKind::Memory, format!("cannot start the threads: {error}"))
        })
    }
}

/// Locks what workers share, even after one has panicked: their scope passes that panic on.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The generator for a `--seed`, or the system's randomness without one.
pub fn rng(seed: Option<u64>) -> Result<Rng, Error> {
    seed.map_or_else(Rng::from_system, |seed| Ok(Rng::from_seed(seed)))
}

/// Parses a time budget for clap.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let value = text.parse::<f64>().ok().filter(|value| (0.0..=MAX_SECONDS).contains(value));
    let refusal = || format!("expected seconds from 0 to {MAX_SECONDS}, such as 2 or 0.5");
    value.map(Duration::from_secs_f64).ok_or_else(refusal)
}

/// From this call on, Ctrl-C and requests to terminate raise the flag and do not end the process.
pub fn catch_interrupt() -> &'static AtomicBool {
    static INSTALL: Once = Once::new();
    // Where no handler can be installed, Ctrl-C keeps its usual meaning.
    INSTALL.call_once(|| drop(ctrlc::set_handler(|| RAISED.store(true, Ordering::Relaxed))));
    &RAISED
}

/// An error if Ctrl-C has come since [`catch_interrupt`], so that the command unwinds and tidies up.
pub fn stop_if_interrupted() -> Result<(), Error> {
    match RAISED.load(Ordering::Relaxed) {
        true => Err(Error::new(ErrorKind::Interrupted, "interrupted")),
        false => Ok(()),
    }
}
