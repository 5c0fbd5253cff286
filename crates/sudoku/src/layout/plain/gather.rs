//! Gathering rows until their block ends.
//!
//! An empty line ends a block, except in a grid that has one after every row or every band. In a
//! sheet it may also stray into a grid, whose parts must then have nine rows in all and no clash.

use super::block::{Block, Found, Grids, Placed};
use super::cut;
use super::row::{Doubt, Row};
use super::sequel::Sequels;
use crate::layout::entries::Findings;
use crate::layout::options::Format;
use crate::layout::symbol::{is_bracket, syntax};
use gridwright_base::text::Line;
use gridwright_base::{Error, phrase};

/// A block that has not ended after 64 grids is read so far, which keeps the memory constant.
const MAX_BLOCK_ROWS: usize = 64 * 9;
/// Its last grids wait, as witnesses: had a row been lost above, most of them would have a clash.
const WITNESSES: usize = 8;
/// With an empty line after each band but the last, two bands meet between two grids.
const MEETING_ROWS: usize = 2 * 3;

#[derive(Default)]
pub struct Gathered {
    pub rows: Vec<Placed>,
    /// The lines of the rows, one after the other.
    text: String,
    /// The first row below the latest empty line.
    paragraph: usize,
    follows_empty_line: bool,
    /// Where the grids go.
    pub sequels: Sequels,
}

impl Gathered {
    pub fn push(&mut self, line: &Line<'_>, row: Row, out: &mut Findings) {
        if self.rows.last().is_none_or(|last| last.line != line.number) {
            self.text += line.raw;
        }
        let span = self.text.len() - line.raw.len()..self.text.len();
        let follows_empty_line = std::mem::take(&mut self.follows_empty_line);
        self.rows.push(Placed { row, line: line.number, span, follows_empty_line });
        if self.rows.len() >= MAX_BLOCK_ROWS {
            self.settle(self.rows.len(), true, out);
        }
    }

    pub fn empty_line(&mut self, out: &mut Findings) {
        if self.paragraph_stands_alone() {
            self.close(out);
        }
        self.paragraph = self.rows.len();
        self.follows_empty_line = true;
    }

    /// Whether the latest paragraph is more than a part of a sheet's grid, or than the two bands
    /// that meet between two other grids.
    fn paragraph_stands_alone(&self) -> bool {
        if self.rows.get(self.paragraph).is_some_and(|it| cut::is_sheet_row(self.line(it).raw)) {
            return self.rows.len() - self.paragraph >= 9;
        }
        let rows = |doubt| {
            self.rows.iter().skip(self.paragraph).filter(|it| it.row.doubt == doubt).count()
        };
        rows(None) > MEETING_ROWS || rows(None) + rows(Some(Doubt::Title)) >= 9
    }

    pub fn close(&mut self, out: &mut Findings) {
        if self.paragraph_stands_alone() {
            self.settle(self.paragraph, false, out);
        }
        self.settle(self.rows.len(), false, out);
    }

    pub fn line(&self, row: &Placed) -> Line<'_> {
        Line::new(row.line, &self.text[row.span.clone()])
    }

    /// Reads the first `length` rows, and takes them out. With `is_open` the witnesses stay.
    fn settle(&mut self, length: usize, is_open: bool, out: &mut Findings) {
        if length == 0 {
            return;
        }
        let is_flush = out.format == Some(Format::Csv);
        let block = Block { rows: &self.rows[..length], text: &self.text, is_open, is_flush };
        let mut done = length;
        match block.grids().and_then(|grids| witnessed(grids, &block, &mut done)) {
            Ok(grids) => {
                let is_taken = |at: &usize| grids.iter().any(|grid| grid.nine.contains(at));
                let doubtful = (0..done).filter(|&at| block.rows[at].row.doubt.is_some());
                doubtful.filter(|at| !is_taken(at)).for_each(|at| out.pass(&block.line(at)));
                for Found { nine, game } in grids {
                    let line = block.line(nine[0]);
                    let written = match out.format {
                        Some(Format::Json) if line.raw.contains(is_bracket) => Format::Json,
                        Some(Format::Csv) if line.raw.contains(cut::DELIMITERS) => Format::Csv,
                        _ => Format::Rows,
                    };
                    self.sequels.add(game, line.number, written, false, out);
                }
            }
            Err(error) => self.sequels.fault(error, out),
        }
        self.rows.drain(..done);
        self.paragraph = self.paragraph.saturating_sub(done).min(self.rows.len());
        let start = self.rows.first().map_or(self.text.len(), |row| row.span.start);
        self.text.drain(..start);
        self.rows.iter_mut().for_each(|it| it.span = it.span.start - start..it.span.end - start);
    }
}

/// The grids of a block without its witnesses, at whose first row `done` is left.
fn witnessed(mut grids: Grids, block: &Block<'_>, done: &mut usize) -> Result<Grids, Error> {
    if block.is_open && grids.len() > WITNESSES {
        let witnesses = &grids[grids.len() - WITNESSES..];
        let clashes = witnesses.iter().filter(|grid| grid.game.clues.has_clash()).count();
        if clashes > WITNESSES / 2 {
            let line = block.line(0);
            let error = syntax(phrase!(
                "rest-does-not-divide",
                "the rows from here on do not divide into grids of nine"
            ));
            return Err(line.blame(line.text, error));
        }
        *done = witnesses[0].nine[0];
        grids.retain(|grid| grid.nine[0] < *done);
    }
    Ok(grids)
}
