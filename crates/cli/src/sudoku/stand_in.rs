//! What stands in the output for a puzzle without a result.

use gridwright_base::{Error, ErrorKind};
use gridwright_sudoku::nouns::PUZZLE;
use gridwright_sudoku::{Entry, Layout};

/// Writes a line in place of a puzzle's result, so that later results keep their places.
pub fn stand_in(entry: &Entry, error: Error, layout: Layout, out: &mut Vec<u8>) -> Error {
    if layout != Layout::Line && entry.index > 0 {
        out.push(b'\n');
    }
    out.extend_from_slice(match error.kind() {
        ErrorKind::ManySolutions => b"several solutions\n",
        _ => b"no solution\n",
    });
    entry.blame(PUZZLE, error)
}
