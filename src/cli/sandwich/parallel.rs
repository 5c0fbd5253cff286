//! Printing the answers of a large tray on several threads.
//!
//! Each worker draws the next piece of answers, turns it into text, and writes that when the piece
//! before it has been written. Drawing and writing take turns; printing does not.

use crate::cli::work::lock;
use crate::error::Error;
use crate::sandwich::Tray;
use crate::sandwich::decimal::Printer;
use crate::sandwich::stream::Stream;
use indicatif::ProgressBar;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, PoisonError};

/// Answers in a piece. It and its text fit a core's own cache.
const PIECE: usize = 48 << 10;
/// Writing takes longer than printing, so further workers would only queue for it.
const MAX_WORKERS: usize = 8;

struct Shared<W> {
    stream: Mutex<Stream>,
    outlet: Mutex<Outlet<W>>,
    written_more: Condvar,
}

struct Outlet<W> {
    out: W,
    /// The number of answers written, or why writing stopped.
    written: io::Result<usize>,
}

/// Solves the tray and writes the same bytes as one thread would. `bar` counts answers.
pub fn write_answers(
    tray: &Tray,
    threads: usize,
    bar: &ProgressBar,
    out: impl Write + Send,
) -> Result<(), Error> {
    let shared = Shared {
        stream: Mutex::new(Stream::new(tray)?),
        outlet: Mutex::new(Outlet { out, written: Ok(0) }),
        written_more: Condvar::new(),
    };
    let printer = Printer::new(tray, PIECE)?;
    std::thread::scope(|scope| {
        // A worker that cannot have its memory or its thread is done without.
        for printer in (1..threads.min(MAX_WORKERS)).flat_map(|_| Printer::new(tray, PIECE)) {
            let _ = std::thread::Builder::new().spawn_scoped(scope, || shared.work(printer, bar));
        }
        shared.work(printer, bar);
    });
    shared.outlet.into_inner().unwrap_or_else(PoisonError::into_inner).written?;
    Ok(())
}

impl<W: Write> Shared<W> {
    fn work(&self, mut printer: Printer, bar: &ProgressBar) {
        loop {
            let piece = printer.draw_from(&mut lock(&self.stream));
            if piece.is_empty() {
                return;
            }
            let text = printer.print();
            let is_early =
                |outlet: &mut Outlet<W>| matches!(outlet.written, Ok(n) if n < piece.start);
            let turn = self.written_more.wait_while(lock(&self.outlet), is_early);
            let mut outlet = turn.unwrap_or_else(PoisonError::into_inner);
            if outlet.written.is_err() {
                return;
            }
            outlet.written = outlet.out.write_all(text).map(|()| piece.end);
            drop(outlet);
            self.written_more.notify_all();
            bar.inc(piece.len() as u64);
        }
    }
}
