//! `gridwright sudoku solve --all`. One puzzle's solutions may not fit in memory, so this streams
//! them on one thread.

use super::reading::Entries;
use super::source::Source;
use super::stand_in::stand_in;
use crate::report::{Failure, Outcome, Status};
use crate::{output, terminal};
use gridwright_base::Error;
use gridwright_sudoku::Layout;
use gridwright_sudoku::layout::Entry;
use gridwright_sudoku::nouns::PUZZLE;
use gridwright_sudoku::puzzle::{for_each_solution, no_solution};
use std::io::Write;
use std::ops::ControlFlow;

pub fn list(mut source: Entries, limit: u64, layout: Layout) -> Outcome {
    let mut out = output::stdout();
    let mut status = Status::Done;
    let mut has_more = true;
    while has_more {
        let mut entries = Vec::new();
        let read = source.read(&mut entries);
        for entry in &entries {
            if entry.index > 0 {
                writeln!(out).map_err(Error::from)?;
            }
            if write_all(entry, limit, layout, &mut out)? == 0 {
                let mut line = Vec::new();
                Failure::from(stand_in(entry, no_solution(&entry.puzzle), Layout::Line, &mut line))
                    .show();
                out.write_all(&line).map_err(Error::from)?;
                status = Status::Negative;
            }
        }
        out.flush().map_err(Error::from)?;
        has_more = read?;
    }
    source.faults().outcome(status)
}

/// Gives the number of solutions written.
fn write_all(
    entry: &Entry,
    limit: u64,
    layout: Layout,
    out: &mut impl Write,
) -> Result<u64, Error> {
    let mut count = 0;
    let mut text = Vec::new();
    let mut written = Ok(());
    for_each_solution(&entry.puzzle, |grid| {
        if count == limit {
            let puzzle = entry.name(PUZZLE);
            terminal::note(format_args!("{puzzle} has more solutions than --limit {limit}"));
            return ControlFlow::Break(());
        }
        text.clear();
        layout.write(grid.digits(), count, &mut text);
        count += 1;
        written = out.write_all(&text);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    Ok(count)
}
