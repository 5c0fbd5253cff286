//! Gathering rows into grids.
//!
//! Some lines are rows only if the rest says so: `---------` is a rule or a row of blanks,
//! `,,,,,,,,` a spacer or a row of blanks, `1 2 3 4 5 6 7 8 9` a heading or a row. So rows are held
//! back until their run ends, and are then taken in the way that makes whole grids of all of them.

use super::marks::{self, EMPTY};
use crate::base::error::{Error, ErrorKind};
use crate::base::text::{Line, count};
use crate::sudoku::model::Grid;
use std::ops::Range;

/// The rows held back before the earliest of them are settled, and the fewest that stay even then.
const MAX_HELD: usize = 2048;
const KEPT: usize = 18;
/// The bytes of a line that are kept for an error message.
const EXCERPT_BYTES: usize = 200;

/// How the cells of a line become nine.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// They are nine, all written out.
    Exact,
    /// They are nine from an array literal, and so a row beyond doubt.
    Listed,
    /// Some may be `EMPTY`, and there may be margins or a column of row numbers.
    Fields,
    /// Nine for each of several grids side by side.
    Abreast,
}

/// The cells of a grid, and the line of its first row.
pub struct Gathered {
    pub cells: [u8; 81],
    pub line: usize,
}

struct Row {
    shape: Shape,
    /// Into `Rows::cells` and `Rows::text`.
    cells: Range<usize>,
    text: Range<usize>,
    line: usize,
    follows_gap: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Row,
    Gap,
    Doubtful,
}

/// Which doubtful lines count as rows. The others count as gaps.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    None,
    /// Those that are neither the first nor the last row of a grid.
    Inner,
    All,
}

/// A line that counts as a row.
#[derive(Clone, Copy)]
struct Taken {
    index: usize,
    follows_gap: bool,
}

#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    cells: Vec<u8>,
    text: String,
    after_gap: bool,
}

impl Rows {
    /// The line of the latest row, if any is held.
    pub fn last_line(&self) -> Option<usize> {
        self.rows.last().map(|row| row.line)
    }

    pub fn gap(&mut self) {
        self.after_gap = true;
    }

    /// Adds a row, and returns any grids that need not be held back any longer.
    pub fn push(
        &mut self,
        line: &Line<'_>,
        shape: Shape,
        cells: &[u8],
    ) -> Result<Vec<Gathered>, Error> {
        let (cells_start, text_start) = (self.cells.len(), self.text.len());
        self.cells.extend_from_slice(cells);
        let fits = |&end: &usize| line.raw.is_char_boundary(end);
        let end = (0..=line.raw.len().min(EXCERPT_BYTES)).rfind(fits).unwrap_or(0);
        self.text.push_str(&line.raw[..end]);
        self.rows.push(Row {
            shape,
            cells: cells_start..self.cells.len(),
            text: text_start..self.text.len(),
            line: line.number,
            follows_gap: std::mem::take(&mut self.after_gap),
        });
        if self.rows.len() < MAX_HELD { Ok(Vec::new()) } else { self.settle(KEPT) }
    }

    /// Ends the run of rows.
    pub fn finish(&mut self) -> Result<Vec<Gathered>, Error> {
        self.settle(0)
    }

    /// Makes grids of the rows. If `kept` is not 0, more will come, and that many or more stay.
    fn settle(&mut self, kept: usize) -> Result<Vec<Gathered>, Error> {
        let roles = self.roles();
        let attempt = |reading: Reading| {
            let taken = self.take(&roles, reading);
            let settled = match kept {
                0 => taken.len(),
                _ => taken.partition_point(|row| row.index < self.rows.len() - kept) / 9 * 9,
            };
            let mut last_rows = taken.iter().skip(8).step_by(9);
            if reading == Reading::Inner && last_rows.any(|r| roles[r.index] != Role::Row) {
                return Err(self.miscount(&taken, 0));
            }
            let end = taken.get(settled).map_or(self.rows.len(), |row| row.index);
            Ok((self.gather(&taken, settled)?, end))
        };
        let (grids, end) = attempt(Reading::None).or_else(|error| {
            const HELP: &str = "an empty row may be a spacer or a row of blanks; write blanks as 0";
            let retry = |reading| roles.contains(&Role::Doubtful).then(|| attempt(reading));
            let inner = retry(Reading::Inner).filter(Result::is_ok);
            let last = || retry(Reading::All).map(|all| all.map_err(|error| error.with_help(HELP)));
            inner.or_else(last).unwrap_or(Err(error))
        })?;
        // Rows that stay at the front for ever, with only doubtful lines after them, are no grid.
        if end == 0 && kept > 0 {
            return Err(self.miscount(&self.take(&roles, Reading::None), 0));
        }
        self.forget(end);
        Ok(grids)
    }

    fn forget(&mut self, end: usize) {
        self.rows.drain(..end);
        let first = self.rows.first().map(|row| (row.cells.start, row.text.start));
        let (cells, text) = first.unwrap_or((self.cells.len(), self.text.len()));
        self.cells.drain(..cells);
        self.text.drain(..text);
        for row in &mut self.rows {
            row.cells = row.cells.start - cells..row.cells.end - cells;
            row.text = row.text.start - text..row.text.end - text;
        }
    }

    fn cells_of(&self, row: &Row) -> &[u8] {
        &self.cells[row.cells.clone()]
    }

    fn roles(&self) -> Vec<Role> {
        let text = |row: &Row| &self.text[row.text.clone()];
        let has_clue = |row: &Row| self.cells_of(row).iter().any(|cell| cell % EMPTY > 0);
        let mut marks_in_use = std::collections::HashMap::new();
        let role = |(index, row): (usize, &Row)| {
            let cells = self.cells_of(row);
            if row.shape == Shape::Listed {
                return Role::Row;
            }
            if has_clue(row) {
                // A heading is set off by a rule, by row numbers below it, or by starting at 0.
                let counts_up = cells.iter().filter(|&&cell| cell != EMPTY).copied();
                let sets_off =
                    |next: &Row| next.follows_gap || next.cells.len() > 9 || !has_clue(next);
                let is_heading = counts_up.clone().eq(0..9)
                    || counts_up.eq(1..10) && self.rows.get(index + 1).is_some_and(sets_off);
                return if is_heading { Role::Doubtful } else { Role::Row };
            }
            let mark = text(row).chars().find(|&c| marks::cell(c) == Some(0));
            let uses_mark = |other: &Row| match mark {
                Some(mark) => text(other).contains(mark),
                None => self.cells_of(other).contains(&EMPTY),
            };
            let is_in_use = || self.rows.iter().any(|other| has_clue(other) && uses_mark(other));
            match mark {
                Some('.' | '0') => Role::Row,
                _ if *marks_in_use.entry(mark).or_insert_with(is_in_use) => Role::Doubtful,
                _ => Role::Gap,
            }
        };
        self.rows.iter().enumerate().map(role).collect()
    }

    fn take(&self, roles: &[Role], reading: Reading) -> Vec<Taken> {
        let (mut taken, mut follows_gap) = (Vec::with_capacity(roles.len()), true);
        for (index, (row, &role)) in self.rows.iter().zip(roles).enumerate() {
            let counts =
                reading == Reading::All || reading == Reading::Inner && taken.len() % 9 > 0;
            let is_row = role == Role::Row || role == Role::Doubtful && counts;
            if is_row {
                taken.push(Taken { index, follows_gap: follows_gap || row.follows_gap });
            }
            follows_gap = !is_row;
        }
        taken
    }

    /// The grids in the first `settled` rows.
    fn gather(&self, taken: &[Taken], settled: usize) -> Result<Vec<Gathered>, Error> {
        let mut grids = Vec::with_capacity(settled / 9);
        for start in (0..settled).step_by(9) {
            let nine = taken.get(start..start + 9).ok_or_else(|| self.miscount(taken, start))?;
            // Gaps elsewhere than between bands suggest the ends of two damaged grids.
            let gap_before = |row: usize| taken.get(start + row).is_none_or(|row| row.follows_gap);
            let is_regular = !(1..9).any(|row| row % 3 > 0 && gap_before(row));
            let is_set_off = gap_before(0) && gap_before(9);
            self.assemble(std::array::from_fn(|row| &self.rows[nine[row].index]), &mut grids)?;
            let is_solved = || grids.last().is_some_and(|grid| Grid::checked(grid.cells).is_ok());
            if !is_regular && !is_set_off && !is_solved() {
                return Err(self.miscount(taken, start));
            }
        }
        Ok(grids)
    }

    /// Adds the grid, or the grids side by side, that nine rows make.
    fn assemble(&self, nine: [&Row; 9], grids: &mut Vec<Gathered>) -> Result<(), Error> {
        let widest = nine.into_iter().max_by_key(|row| row.cells.len()).unwrap_or(nine[0]);
        let too_wide = || {
            let message = format!("this row has {} cells, not 9", widest.cells.len());
            self.error(widest, message)
        };
        let is_alike =
            |row: &Row| row.shape == widest.shape && row.cells.len() == widest.cells.len();
        let offsets = match widest.shape {
            _ if widest.cells.len() == 9 => 0..1,
            Shape::Abreast if nine.into_iter().all(is_alike) => 0..widest.cells.len(),
            Shape::Fields
                if nine.into_iter().all(|row| is_alike(row) || row.shape == Shape::Exact) =>
            {
                let wide: Vec<_> = nine.into_iter().filter(|row| is_alike(row)).collect();
                let offset = self.margin(&wide).ok_or_else(|| {
                    too_wide().with_help("leave exactly nine columns, or write the blanks as 0")
                })?;
                offset..offset + 1
            }
            _ => return Err(too_wide()),
        };
        for offset in offsets.step_by(9) {
            let mut cells = [0; 81];
            for (cells, row) in cells.chunks_exact_mut(9).zip(nine) {
                let offset = if row.shape == Shape::Exact { 0 } else { offset };
                cells.copy_from_slice(&self.cells_of(row)[offset..][..9]);
            }
            cells.iter_mut().filter(|cell| **cell == EMPTY).for_each(|cell| *cell = 0);
            grids.push(Gathered { cells, line: nine[0].line });
        }
        Ok(())
    }

    /// The number of fields left of the grid in equally wide rows, if only one number fits.
    fn margin(&self, rows: &[&Row]) -> Option<usize> {
        let column = |index: usize| rows.iter().map(move |row| self.cells_of(row)[index]);
        let first = usize::from(column(0).eq(0..9) || column(0).eq(1..10));
        let width = rows[0].cells.len();
        let is_empty = |index: usize| column(index).all(|cell| cell == EMPTY);
        let mut fits =
            (first..=width - 9).filter(|&left| (first..left).chain(left + 9..width).all(is_empty));
        fits.next().filter(|_| fits.next().is_none())
    }

    /// The error for rows that make no grid from `start` on.
    #[cold]
    fn miscount(&self, taken: &[Taken], start: usize) -> Error {
        let opens_grid = |&row: &usize| row % 9 == 0 && taken[row].follows_gap;
        let first = (0..=start).rfind(opens_grid).unwrap_or(0);
        // A damaged grid most likely ends at the gap that is nearest to its ninth row.
        let is_end = |&row: &usize| taken.get(row).is_none_or(|row| row.follows_gap);
        let ends = (start + 1..=taken.len()).filter(|&row| row % 9 > 0 || row == taken.len());
        let end =
            ends.filter(is_end).min_by_key(|end| end.abs_diff(first + 9)).unwrap_or(taken.len());
        let (rows, last_line) = (end - first, self.rows[taken[end - 1].index].line);
        let message = if rows < 18 && rows != 9 {
            format!(
                "the grid that starts here has {} and so {} cells, not 81",
                count(rows, "row"),
                9 * rows
            )
        } else {
            format!(
                "the {rows} rows from here to line {last_line} do not divide into grids of nine"
            )
        };
        self.error(&self.rows[taken[first].index], message)
    }

    fn error(&self, row: &Row, message: String) -> Error {
        let line = Line::new(row.line, &self.text[row.text.clone()]);
        line.error(line.text, ErrorKind::Syntax, message)
    }
}
