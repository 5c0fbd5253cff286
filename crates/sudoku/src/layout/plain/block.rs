//! A block of rows to grids.
//!
//! Some lines are rows only if the rest says so: `,,,,,,,,` is a spacer or a row of blanks, and
//! `1 2 3 4 5 6 7 8 9` a heading or a row. A *division* picks the nine rows of each grid, and may
//! leave out only such lines. If exactly one division that does so gives sound grids, it holds; if
//! none does, every line is a row; if several do, the block is refused.

use super::row::{Doubt, Row};
use super::{cut, sheet};
use crate::game::Game;
use crate::layout::symbol::{Symbol, damage, game, stray_sign, symbols, syntax};
use gridwright_base::text::Line;
use gridwright_base::{Error, ErrorKind, phrase};
use std::ops::Range;

/// More doubtful lines together than this are no title: four are a small Sudoku.
const MAX_TITLE_ROWS: usize = 3;
/// The most grids side by side: nine would look like a puzzle on each line.
pub const MAX_ABREAST: usize = 8;
/// Fewer rows than those of two grids are reported as one grid of the wrong height.
const TWO_GRIDS_ROWS: usize = 2 * 9;

/// A row, and the line on which it ends.
pub struct Placed {
    pub row: Row,
    pub line: usize,
    /// Where that line lies in the text of the block.
    pub span: Range<usize>,
    pub follows_empty_line: bool,
}

/// The rows of one grid, as indices into the block.
pub type Nine = [usize; 9];

/// A grid, and the rows that it was read from.
pub struct Found {
    pub nine: Nine,
    pub game: Game,
}

/// The grids of a division.
pub type Grids = Vec<Found>;

pub struct Block<'a> {
    pub rows: &'a [Placed],
    pub text: &'a str,
    /// Whether more rows follow, so that the last few may belong to a later grid.
    pub is_open: bool,
    /// Whether a sheet has no margin on the left and, where that is in doubt, none on top.
    pub is_flush: bool,
}

impl Block<'_> {
    pub fn line(&self, index: usize) -> Line<'_> {
        Line::new(self.rows[index].line, &self.text[self.rows[index].span.clone()])
    }

    fn doubt(&self, index: usize) -> Option<Doubt> {
        self.rows[index].row.doubt
    }

    fn is_blank(&self, index: usize) -> bool {
        self.doubt(index) == Some(Doubt::Rule)
    }

    /// A line of blanks that is written like no other row is a rule, whatever the count of rows.
    fn is_rule(&self, index: usize) -> bool {
        let sign = self.rows[index].row.sign();
        let length = |at: usize| self.line(at).text.chars().count();
        let is_alike = |other: usize| {
            !self.is_blank(other)
                && self.rows[other].row.sign() == sign
                && (sign == Some(Symbol::Empty) || length(other) == length(index))
        };
        self.is_blank(index) && !(0..self.rows.len()).any(is_alike)
    }

    pub fn grids(&self) -> Result<Grids, Error> {
        let all: Vec<_> = (0..self.rows.len()).collect();
        let sure: Vec<_> = all.iter().copied().filter(|&at| self.doubt(at).is_none()).collect();
        if sure.len() == all.len() {
            return self.read(&all);
        }
        let rows: Vec<_> = all.iter().copied().filter(|&at| !self.is_rule(at)).collect();
        let written = rows.iter().filter(|&&at| !self.is_blank(at)).count();
        if sure.is_empty() && written <= MAX_TITLE_ROWS {
            return Ok(Vec::new());
        } else if sure.len() == rows.len() {
            return self.read(&rows);
        }
        let sound = |taken: &[usize]| self.read(taken).ok().filter(|it| self.is_sound(it, &rows));
        let mut divisions = self.uneven_divisions(&rows);
        let plainest = divisions[0].clone();
        divisions.retain(|taken| !self.may_take_spacer(taken, &rows));
        for taken in self.even_divisions(&rows) {
            let is_known = |it: &Vec<usize>| *it == taken || self.is_open && it.starts_with(&taken);
            if !divisions.iter().any(is_known) {
                divisions.push(taken);
            }
        }
        let others = divisions
            .iter()
            .filter(|taken| !rows.starts_with(taken) || !self.is_open && taken.len() < rows.len());
        let mut readings: Vec<_> = others.filter_map(|taken| sound(taken)).collect();
        let starts_on_top = |grids: &Grids| grids[0].nine[0] == rows[0];
        if self.is_flush && readings.iter().any(starts_on_top) {
            readings.retain(starts_on_top);
        }
        let mut readings = readings.into_iter();
        let first = readings.next().or_else(|| sound(&rows));
        // In an open block, two sound readings differ only in grids that will be read again.
        let second = if self.is_open { None } else { readings.next() };
        match (first, second) {
            (Some(grids), None) if !self.may_double_empty_row(&grids, &rows) => Ok(grids),
            (Some(_), _) => Err(self.ambiguity(&rows, written)),
            (None, _) if divisions.iter().any(|it| !it.is_empty() && self.read(it).is_ok()) => {
                Err(self.ambiguity(&rows, written))
            }
            (None, _) => Err(match self.read(&plainest) {
                Err(error) if !plainest.is_empty() => error,
                _ => self.read(&rows).err().unwrap_or_else(|| self.ambiguity(&rows, written)),
            }),
        }
    }

    /// The rows that remain if doubtful lines between grids are left out: with the titles or without
    /// them, and with the empty rows between bands or without.
    fn uneven_divisions(&self, rows: &[usize]) -> Vec<Vec<usize>> {
        let mut divisions = Vec::new();
        for kept in [None, Some(Doubt::Title)] {
            for spacer_period in [9, 3] {
                let mut taken = Vec::new();
                for &at in rows {
                    let period = if self.is_blank(at) { spacer_period } else { 9 };
                    let is_inside = !taken.len().is_multiple_of(period);
                    if is_inside || [None, kept].contains(&self.doubt(at)) {
                        taken.push(at);
                    }
                }
                if !divisions.contains(&taken) {
                    divisions.push(taken);
                }
            }
        }
        divisions
    }

    /// The rows of grids that lie evenly spaced, in every way that they can.
    fn even_divisions(&self, rows: &[usize]) -> Vec<Vec<usize>> {
        let settled = rows.len().saturating_sub(if self.is_open { 9 } else { 0 });
        let used: Vec<_> = (0..settled).filter(|&at| self.doubt(rows[at]).is_none()).collect();
        let nines = |starts: Vec<usize>| starts.into_iter().flat_map(|at| &rows[at..at + 9]);
        let coverings = sheet::coverings(&used, 0..rows.len());
        coverings.into_iter().map(|starts| nines(starts).copied().collect()).collect()
    }

    /// Whether a division fills up a grid with an empty row, where such rows are also left out. Only
    /// even spacing can show that this is no spacer in the place of a lost row.
    fn may_take_spacer(&self, taken: &[usize], rows: &[usize]) -> bool {
        let is_spacer = |at: &usize| self.is_blank(*at) && taken.binary_search(at).is_err();
        taken.iter().skip(8).step_by(9).any(|&at| self.is_blank(at)) && rows.iter().any(is_spacer)
    }

    /// Whether grids that rest on a choice about doubtful lines can be believed. A wrong choice
    /// shifts rows, which shows as a clash, or makes room for a row that stands twice.
    fn is_sound(&self, grids: &Grids, rows: &[usize]) -> bool {
        let taken: Vec<_> = grids.iter().flat_map(|grid| grid.nine).collect();
        // Until a block has ended, its last rows are not left out but merely unread.
        let is_left_out = |at: &usize| !self.is_open && !taken.contains(at);
        let mut titles =
            rows.split(|at| self.doubt(*at).is_none() || self.is_blank(*at) || !is_left_out(at));
        if grids.is_empty() || titles.any(|title| title.len() > MAX_TITLE_ROWS) {
            return false;
        }
        let leaves_out =
            |doubt| rows.iter().any(|at| self.doubt(*at) == Some(doubt) && is_left_out(at));
        let leaves_row = [Doubt::Rule, Doubt::Heading, Doubt::Title].into_iter().any(leaves_out);
        let is_sound = |Found { nine, game }: &Found| {
            let cells = |at: usize| &self.rows[at].row.cells;
            let mut twins = nine.windows(2).filter(|pair| cells(pair[0]) == cells(pair[1]));
            let has_twins = twins.any(|pair| cells(pair[0]).iter().any(|it| it.has_digit()));
            let takes = |doubt| nine.iter().any(|&at| self.doubt(at) == Some(doubt));
            // A lone grid may have a clash of its own, as a player's attempt does.
            let may_clash =
                grids.len() == 1 && !takes(Doubt::Title) && !(leaves_row && takes(Doubt::Heading));
            let left_out_above = |row: usize| nine[row] - nine[row - 1];
            game.clues.clue_count() > 0
                && left_out_above(3) == left_out_above(6)
                && !(leaves_row && has_twins)
                && (may_clash || !game.clues.has_clash())
        };
        grids.iter().all(is_sound)
    }

    /// Whether a grid has two empty rows together, of which one may have pushed out its edge row.
    fn may_double_empty_row(&self, grids: &Grids, rows: &[usize]) -> bool {
        let is_taken = |at: &usize| grids.iter().any(|grid| grid.nine.contains(at));
        let mut pairs = grids.iter().flat_map(|grid| grid.nine.windows(2));
        !self.is_open
            && pairs.any(|pair| pair.iter().all(|&at| self.is_blank(at)))
            && rows.iter().any(|at| self.is_blank(*at) && !is_taken(at))
    }

    /// The grids of these rows, nine at a time.
    fn read(&self, taken: &[usize]) -> Result<Grids, Error> {
        let (nines, rest) = taken.as_chunks::<9>();
        if !rest.is_empty() && !self.is_open {
            return Err(self.miscount(taken));
        }
        let mut grids = Vec::with_capacity(nines.len());
        for nine in nines {
            let gaps = nine.map(|at| self.rows[at].follows_empty_line);
            // Empty lines may stand between all bands or none, and likewise between their rows.
            let is_regular = (1..9).all(|at| gaps[at] == gaps[if at % 3 == 0 { 3 } else { 1 }]);
            let parted = || self.miscount(&nine[..(1..9).find(|&at| gaps[at]).unwrap_or(9)]);
            if !is_regular && !nine.iter().all(|&at| cut::is_sheet_row(self.line(at).raw)) {
                return Err(parted());
            }
            let rows = nine.map(|at| &self.rows[at].row.cells[..]);
            let cells = sheet::grids(rows, self.is_flush).ok_or_else(|| self.misfit(nine))?;
            if cells.len() > MAX_ABREAST * 81 {
                return Err(too_many_abreast(&self.line(nine[0])));
            }
            for cells in cells.chunks(81) {
                let game =
                    game(cells).map_err(|error| self.slip(nine, stray_sign(cells), error))?;
                if !is_regular && game.clues.has_clash() {
                    return Err(parted());
                }
                grids.push(Found { nine: *nine, game });
            }
        }
        Ok(grids)
    }

    fn damage(&self, at: usize) -> Error {
        let line = self.line(at);
        let part = cut::between_words(line.text).map_or(line.text, str::trim);
        let cells = self.rows[at].row.cells.len();
        damage(&line, part, if cells == 0 { symbols(part).len() } else { cells })
    }

    /// Points at the row whose length is out of step with the others.
    #[cold]
    fn misfit(&self, nine: &Nine) -> Error {
        let width = |at: usize| self.rows[at].row.cells.len();
        let alike = |&&at: &&usize| {
            nine.iter().filter(|&&other| width(other) == width(at) && width(at) >= 9).count()
        };
        let culprit = *nine.iter().min_by_key(alike).expect("there are nine");
        match alike(&&culprit) {
            9 => self.damage(culprit).with_help(phrase!(
                "nine-columns-help",
                "leave exactly nine columns, write the blanks as 0, or pass --from csv"
            )),
            _ => self.damage(culprit),
        }
    }

    /// Points at the stray sign, or else at the first row.
    #[cold]
    fn slip(&self, nine: &Nine, sign: Option<char>, error: Error) -> Error {
        let has_sign = |&&at: &&usize| {
            sign.is_some_and(|it| self.rows[at].row.cells.contains(&Symbol::Odd(it)))
        };
        let line = self.line(*nine.iter().find(has_sign).unwrap_or(&nine[0]));
        line.blame(sign.and_then(|it| line.text.matches(it).next()).unwrap_or(line.text), error)
    }

    #[cold]
    fn miscount(&self, taken: &[usize]) -> Error {
        let first = self.line(taken[0]);
        let last = self.rows[taken[taken.len() - 1]].line;
        let message = match taken.len() {
            1 if self.rows[taken[0]].row.cells.len() != 9 => return self.damage(taken[0]),
            rows @ TWO_GRIDS_ROWS.. => {
                phrase!(
                    "rows-do-not-divide",
                    "the {rows} rows from here to line {last} do not divide into grids of nine",
                    rows,
                    last
                )
            }
            rows => phrase!(
                "grid-rows-cells",
                "the grid that starts here has {rows} {rows|row|rows} and so {cells} cells, not 81",
                rows,
                cells = 9 * rows
            ),
        };
        let help = phrase!(
            "grid-end-help",
            "an empty line or a title ends a grid; write a row of blanks with `.` or `0`, and \
             start a title of digits with `# `"
        );
        first.blame(first.text, syntax(message).with_help(help))
    }

    #[cold]
    fn ambiguity(&self, rows: &[usize], written: usize) -> Error {
        let line =
            self.line(*rows.iter().find(|&&at| self.doubt(at).is_some()).expect("one is in doubt"));
        let message = phrase!(
            "ambiguous-line",
            "this line is ambiguous: among {rows} {rows|row|rows} with digits, it may be a row \
             of a grid, or an empty row or a title beside one",
            rows = written
        );
        let help = phrase!(
            "ambiguous-line-help",
            "write the blanks of an empty row as 0, and part the grids by empty lines; or pass \
             --from csv if the first grid starts in the first row"
        );
        line.blame(line.raw, syntax(message).with_help(help))
    }
}

pub fn too_many_abreast(line: &Line<'_>) -> Error {
    let message = phrase!(
        "too-many-abreast",
        "more than the limit of {max_abreast} grids stand side by side",
        max_abreast = MAX_ABREAST
    );
    line.error(line.text, ErrorKind::Limit, message)
}
