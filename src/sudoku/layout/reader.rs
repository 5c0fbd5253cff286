//! The reader itself: lines in, puzzles out, in constant memory.

use super::line::{self, Content};
use super::lists::{Found, Lists};
use super::quick;
use super::rows::{Gathered, Rows, Shape};
use crate::base::error::{Error, ErrorKind};
use crate::base::text::{Line, Lines, count};
use crate::sudoku::model::Grid;
use crate::sudoku::puzzle::Puzzle;

/// The most text that may pass without a puzzle. It ends an endless stream of something else.
const MAX_IDLE_BYTES: usize = 16 << 20;
const MAX_IDLE_LINES: usize = 1_000_000;
/// More lines than this of a few digits each are no title, but a grid whose blanks are spaces.
const MAX_NUMBER_LINES: usize = 3;

/// A puzzle, and where it stood.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub puzzle: Puzzle,
    /// How many came before it.
    pub index: u64,
    /// The line of its first row.
    pub line: usize,
}

impl Entry {
    /// The entry as a solved grid.
    pub fn grid(&self) -> Result<Grid, Error> {
        let cells = self.puzzle.cells();
        Grid::checked(*cells).map_err(|fault| {
            match cells.iter().filter(|&&cell| cell == 0).count() {
                0 => fault.error,
                blanks => {
                    let message =
                        format!("expected a solved grid, but it has {}", count(blanks, "blank"));
                    Error::new(ErrorKind::Rule, message).with_help("solve it first")
                }
            }
        })
    }

    /// Makes an error say which entry it is about, as in "grid 3 (line 19): ...".
    pub fn blame(&self, noun: &str, error: Error) -> Error {
        error.within(format_args!("{noun} {} (line {})", self.index + 1, self.line))
    }
}

/// Reads a text in pieces. The puzzles and errors do not depend on where it is cut.
#[derive(Default)]
pub struct Reader {
    rows: Rows,
    lists: Lists,
    found: u64,
    last_line: usize,
    idle_bytes: usize,
    idle_lines: usize,
    /// The lines of `Content::Number` since the last words or cells.
    number_lines: usize,
}

impl Reader {
    /// Reads whole lines, and adds the puzzles that are now certain, even if it then fails.
    pub fn feed(&mut self, mut lines: Lines<'_>, entries: &mut Vec<Entry>) -> Result<(), Error> {
        while let Some(line) = lines.next_raw() {
            self.last_line = line.number;
            self.idle_bytes += line.raw.len();
            self.idle_lines += 1;
            self.read_line(&line, entries)?;
            if self.idle_bytes > MAX_IDLE_BYTES || self.idle_lines > MAX_IDLE_LINES {
                let message = format!("no grid in the last {}", count(self.idle_lines, "line"));
                return Err(line.error(line.text, ErrorKind::Limit, message));
            }
        }
        Ok(())
    }

    /// Ends the text, which must have held a puzzle.
    pub fn finish(&mut self, entries: &mut Vec<Entry>) -> Result<(), Error> {
        let end = Line::new(self.last_line, "");
        self.lists.abandon(&end, end.text)?;
        self.end_rows(entries)?;
        if self.found == 0 {
            return Err(Error::new(ErrorKind::Syntax, "the input holds no grid").with_help(
                "write 81 cells on one line or nine on each of nine, with `.` or `0` for a blank",
            ));
        }
        Ok(())
    }

    fn read_line(&mut self, line: &Line<'_>, entries: &mut Vec<Entry>) -> Result<(), Error> {
        if !self.lists.is_open() {
            if let Some(cells) = quick::plain(line.text) {
                self.end_rows(entries)?;
                self.emit(Gathered { cells, line: line.number }, entries);
                return Ok(());
            }
            if let Some(cells) = quick::row(line.text) {
                return self.add_rows(line, Shape::Exact, [&cells[..]], entries);
            }
        }
        if line.raw.is_empty() || quick::is_rule(line.text) || line::is_comment(line) {
            self.rows.gap();
            return Ok(());
        }
        if let Some(content) = line::whole_puzzles(line)? {
            self.lists.abandon(line, line.text)?;
            return self.add(line, content, entries);
        }
        let Some(lists) = self.lists.scan(line)? else {
            return self.add(line, line::classify(line)?, entries);
        };
        for found in lists {
            match found {
                Found::Rows(cells) => {
                    self.add_rows(line, Shape::Listed, cells.chunks(9), entries)?
                }
                Found::Gap => self.rows.gap(),
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        line: &Line<'_>,
        content: Content,
        entries: &mut Vec<Entry>,
    ) -> Result<(), Error> {
        match content {
            Content::Gap => self.rows.gap(),
            Content::Words => {
                self.number_lines = 0;
                self.end_rows(entries)?;
            }
            Content::Number => {
                // Right below too few rows, it is more likely a row that has lost some cells.
                let is_adjacent = self.rows.last_line() == Some(line.number - 1);
                let blame = |error| if is_adjacent { line::damage(line, line.text) } else { error };
                self.end_rows(entries).map_err(blame)?;
                self.number_lines += 1;
                if self.number_lines > MAX_NUMBER_LINES {
                    return Err(line::damage(line, line.text));
                }
            }
            Content::Puzzles(puzzles) => {
                self.end_rows(entries)?;
                for cells in puzzles {
                    self.emit(Gathered { cells, line: line.number }, entries);
                }
            }
            Content::Row(shape, cells) => self.add_rows(line, shape, [&cells[..]], entries)?,
            Content::Band(cells) => self.add_rows(line, Shape::Exact, cells.chunks(9), entries)?,
        }
        Ok(())
    }

    fn add_rows<'a>(
        &mut self,
        line: &Line<'_>,
        shape: Shape,
        rows: impl IntoIterator<Item = &'a [u8]>,
        entries: &mut Vec<Entry>,
    ) -> Result<(), Error> {
        for cells in rows {
            self.rows
                .push(line, shape, cells)?
                .into_iter()
                .for_each(|grid| self.emit(grid, entries));
        }
        Ok(())
    }

    fn end_rows(&mut self, entries: &mut Vec<Entry>) -> Result<(), Error> {
        if self.rows.last_line().is_some() {
            self.rows.finish()?.into_iter().for_each(|grid| self.emit(grid, entries));
        }
        Ok(())
    }

    fn emit(&mut self, Gathered { cells, line }: Gathered, entries: &mut Vec<Entry>) {
        entries.push(Entry { puzzle: Puzzle::new_unchecked(cells), index: self.found, line });
        self.found += 1;
        (self.idle_bytes, self.idle_lines, self.number_lines) = (0, 0, 0);
    }
}
