//! Work on a stream of items: on all cores, in input order and in constant memory.
//!
//! The calling thread reads items and deals them out in chunks. Whichever worker finishes the
//! chunk that is next in order writes it, and any later ones that were waiting for it.

use super::source::Source;
use crate::cli::report::{Failure, Outcome, Status};
use crate::cli::work::{Threads, lock};
use crate::cli::{output, terminal};
use crate::error::{Error, ErrorKind};
use indicatif::ProgressBar;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, PoisonError, mpsc};

/// The negative verdicts that are shown one by one. The rest are counted.
const SHOWN_VERDICTS: u64 = 100;
/// The chunks that may be under way or waiting to be written, for each thread.
const CHUNKS_PER_THREAD: usize = 16;

/// How long an item takes, which decides how many a thread gets at a time.
#[derive(Clone, Copy)]
pub enum Pace {
    /// Under a microsecond.
    Fast = 2048,
    /// Some microseconds, as solving does.
    Medium = 128,
    /// A millisecond or more, as making a puzzle does.
    Slow = 1,
}

pub struct Batch {
    /// For the progress bar, as in "solving".
    pub label: &'static str,
    pub pace: Pace,
    pub threads: Threads,
}

struct Chunk<T> {
    number: usize,
    items: Arc<Vec<T>>,
    range: Range<usize>,
    /// Where the progress bar stands after it.
    progress: u64,
}

#[derive(Default)]
struct Done {
    out: Vec<u8>,
    /// The first few verdicts, and how many there were.
    verdicts: Vec<Error>,
    negative: u64,
    fault: Option<Error>,
    progress: u64,
}

/// The output side, which the workers share.
#[derive(Default)]
struct Outbox {
    written: usize,
    waiting: BTreeMap<usize, Done>,
    negative: u64,
    fault: Option<Error>,
}

impl Batch {
    /// Calls `work` on every item, and sends what it appends to standard output.
    ///
    /// A verdict from `work` (see `ErrorKind::is_verdict`) is shown on standard error, and the
    /// batch goes on to end with `Status::Negative`; what `work` had appended for that item is
    /// kept. Any other error, or one of the source, ends the batch after the items before it.
    pub fn run<S: Source>(
        self,
        mut source: S,
        work: impl Fn(&S::Item, &mut Vec<u8>) -> Result<(), Error> + Sync,
    ) -> Outcome {
        let bar = terminal::progress(self.label, source.total());
        let (outbox, room) = (Mutex::new(Outbox::default()), Condvar::new());
        let process = |chunk: Chunk<S::Item>| {
            let done = chunk.process(&work);
            lock(&outbox).deliver(chunk.number, done, &bar);
            room.notify_one();
        };
        let (sender, receiver) = mpsc::channel();
        let receiver = Mutex::new(receiver);
        let receive = || lock(&receiver).recv().ok();
        let threads = self.threads.count().get();

        let read = std::thread::scope(|scope| {
            let (sender, mut workers) = (sender, 0);
            deal(&mut source, self.pace as usize, |chunk| {
                // Workers start as the work comes. Without any, this thread does it all.
                if threads > 1 && workers < threads {
                    let serve = || std::iter::from_fn(receive).for_each(process);
                    workers +=
                        usize::from(std::thread::Builder::new().spawn_scoped(scope, serve).is_ok());
                }
                let limit = chunk.number.saturating_sub(CHUNKS_PER_THREAD * threads);
                if workers == 0 {
                    process(chunk);
                } else {
                    sender.send(chunk).expect("the receiver outlives the scope");
                }
                let is_full =
                    |outbox: &mut Outbox| outbox.written < limit && outbox.fault.is_none();
                let outbox = room.wait_while(lock(&outbox), is_full);
                outbox.unwrap_or_else(PoisonError::into_inner).fault.is_none()
            })
        });

        bar.finish_and_clear();
        let Outbox { negative, fault, .. } = std::mem::take(&mut *lock(&outbox));
        if negative > SHOWN_VERDICTS {
            terminal::note(format_args!("{} more like these", negative - SHOWN_VERDICTS));
        }
        match fault {
            // The reader has had enough, but what it got may include a negative verdict.
            Some(error) if error.kind() == ErrorKind::ClosedPipe && negative > 0 => {}
            Some(error) => return Err(error.into()),
            None => read?,
        }
        Ok(if negative == 0 { Status::Done } else { Status::Negative })
    }
}

/// Cuts the source into chunks, for as long as `take` wants more.
fn deal<S: Source>(
    source: &mut S,
    size: usize,
    mut take: impl FnMut(Chunk<S::Item>) -> bool,
) -> Result<(), Failure> {
    let (mut number, mut before) = (0, 0);
    loop {
        let mut items = Vec::new();
        let more = source.read(&mut items);
        let (items, total) = (Arc::new(items), source.position());
        let span = total.map_or(items.len() as u64, |position| position - before);
        for start in (0..items.len()).step_by(size) {
            let range = start..items.len().min(start + size);
            let progress = before + span * range.end as u64 / items.len() as u64;
            if !take(Chunk { number, items: Arc::clone(&items), range, progress }) {
                return Ok(());
            }
            number += 1;
        }
        before += span;
        if !more? {
            return Ok(());
        }
    }
}

impl<T> Chunk<T> {
    fn process(&self, work: impl Fn(&T, &mut Vec<u8>) -> Result<(), Error>) -> Done {
        let out = Vec::with_capacity(82 * self.range.len());
        let mut done = Done { out, progress: self.progress, ..Done::default() };
        for item in &self.items[self.range.clone()] {
            let Err(error) = work(item, &mut done.out) else { continue };
            if !error.kind().is_verdict() {
                done.fault = Some(error);
                break;
            }
            done.negative += 1;
            if done.negative <= SHOWN_VERDICTS {
                done.verdicts.push(error);
            }
        }
        done
    }
}

impl Outbox {
    fn deliver(&mut self, number: usize, done: Done, bar: &ProgressBar) {
        self.waiting.insert(number, done);
        while self.fault.is_none()
            && let Some(done) = self.waiting.remove(&self.written)
        {
            let progress = done.progress;
            bar.suspend(|| self.write(done));
            bar.set_position(progress);
            self.written += 1;
        }
    }

    fn write(&mut self, done: Done) {
        self.fault = output::print(done.out).err().or(done.fault);
        let room = SHOWN_VERDICTS.saturating_sub(self.negative) as usize;
        done.verdicts.into_iter().take(room).for_each(|error| Failure::from(error).show());
        self.negative += done.negative;
    }
}
