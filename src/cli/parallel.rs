//! Work on all cores, with results in order and in bounded memory.
//!
//! Each worker draws the next job, does it, and hands in the result. Whoever hands in the one that
//! is next in order emits it, and any later ones that were waiting for it. Drawing and emitting
//! take turns; the work does not.

use crate::base::error::Error;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, Scope};

/// A window, for each thread, in which a slow job holds up no other.
pub const JOBS_PER_THREAD: usize = 16;

/// Calls `emit` on the result of `work` for each job, in order, until it fails. At most `window`
/// jobs are drawn and not yet emitted.
pub fn in_order<Job, Done: Send>(
    threads: usize,
    window: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    emit: impl FnMut(Done) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let (jobs, freed) = (Mutex::new(jobs.fuse().enumerate()), Condvar::new());
    let outbox = Mutex::new(Outbox { emit, next: 0, waiting: BTreeMap::new(), free: Ok(window) });
    // Does one job, and says whether there may be more. `hire` starts another worker.
    let take_turn = |hire: &dyn Fn()| {
        let waited = freed.wait_while(lock(&outbox), |outbox| matches!(outbox.free, Ok(0)));
        match &mut waited.unwrap_or_else(PoisonError::into_inner).free {
            Ok(free) => *free -= 1,
            Err(_) => return false,
        }
        let job = lock(&jobs).next();
        let has_job = job.is_some();
        if job.as_ref().is_some_and(|(number, _)| number + 1 < threads.min(window)) {
            hire();
        }
        let done = job.map(|(number, job)| (number, work(job)));
        lock(&outbox).hand_in(done);
        freed.notify_all();
        has_job
    };
    std::thread::scope(|scope| serve(scope, &take_turn));
    outbox.into_inner().unwrap_or_else(PoisonError::into_inner).free.map(drop)
}

fn serve<'a>(scope: &'a Scope<'a, '_>, take_turn: &'a (dyn Fn(&dyn Fn()) -> bool + Sync)) {
    // Workers start as the jobs come. One that the system refuses is done without.
    let hire = || drop(Builder::new().spawn_scoped(scope, move || serve(scope, take_turn)));
    while take_turn(&hire) {}
}

struct Outbox<Done, Emit> {
    emit: Emit,
    /// The number of the result to emit next.
    next: usize,
    waiting: BTreeMap<usize, Done>,
    /// The places left in the window, or why emitting stopped.
    free: Result<usize, Error>,
}

impl<Done, Emit: FnMut(Done) -> Result<(), Error>> Outbox<Done, Emit> {
    /// Without a result, the worker only gives back its place.
    fn hand_in(&mut self, done: Option<(usize, Done)>) {
        if let (None, Ok(free)) = (&done, &mut self.free) {
            *free += 1;
        }
        self.waiting.extend(done);
        while let Ok(free) = self.free
            && let Some(done) = self.waiting.remove(&self.next)
        {
            (self.next, self.free) = (self.next + 1, (self.emit)(done).map(|()| free + 1));
        }
    }
}

/// Locks what workers share, even after one has panicked: their scope passes that panic on.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    #[test]
    fn results_keep_their_order_and_their_window_until_one_fails() {
        for (threads, window) in [(1, 1), (2, 1), (2, 2), (3, 40), (9, 4)] {
            for (total, last) in [(0, 9), (1, 9), (500, 500), (usize::MAX, 300)] {
                let (drawn, mut seen) = (AtomicUsize::new(0), Vec::new());
                let jobs = (0..total).inspect(|_| _ = drawn.fetch_add(1, SeqCst));
                let work = |job: usize| {
                    (0..job * job % 7).for_each(|_| std::thread::yield_now());
                    job
                };
                let result = in_order(threads, window, jobs, work, |job| {
                    assert!(drawn.load(SeqCst) <= job + window);
                    seen.push(job);
                    if job == last { Err(Error::new(ErrorKind::Io, "full")) } else { Ok(()) }
                });
                assert_eq!(result.is_err(), last < total);
                assert!(seen.into_iter().eq(0..total.min(last + 1)));
            }
        }
    }
}
