//! Trays, cells and triangles.
//!
//! Rows run from north to south and columns from west to east. Both count from 0 in code and from
//! 1 in text. A triangle is named by the corner where its legs meet:
//!
//! ```text
//!     N: +-----+     Z: +-----+
//!        | \ NE|        |NW / |
//!        |SW \ |        | / SE|
//!        +-----+        +-----+
//! ```

use super::bits::{BitMatrix, WORD};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use std::fmt;

/// The most rows, and the most columns, of a tray.
pub const MAX_SIDE: usize = 10_000_000;
/// The most cells of a tray. Twice this, the largest answer, has nine digits and fits an `i32`.
pub const MAX_CELLS: usize = 100_000_000;
/// Stands for -1 among answers. It is larger than any other, so a minimum passes it over.
pub const IMPOSSIBLE: u32 = i32::MAX as u32;

/// The diagonal along which a cell is cut. There will never be others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cut {
    /// From top left to bottom right.
    N,
    /// From top right to bottom left.
    Z,
}

impl Cut {
    /// A tray stores a `Z` as a set bit.
    #[inline(always)]
    pub(crate) fn from_bit(bit: bool) -> Cut {
        if bit { Cut::Z } else { Cut::N }
    }
}

/// A place on a tray. It is displayed counting from 1, as in "row 2, column 3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub col: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

#[doc(hidden)]
impl From<Cell> for Phrase {
    fn from(Cell { row, col }: Cell) -> Phrase {
        phrase!(
            "cell",
            "row {row}, column {column}",
            row = row as u128 + 1,
            column = col as u128 + 1
        )
    }
}

/// Which way a line of cells runs. A cell's position in its line counts from the north or the west.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Column,
    Row,
}

impl Orientation {
    #[inline(always)]
    pub fn cell(self, line: usize, position: usize) -> Cell {
        match self {
            Orientation::Column => Cell { row: position, col: line },
            Orientation::Row => Cell { row: line, col: position },
        }
    }

    #[inline(always)]
    pub fn line_of(self, cell: Cell) -> usize {
        match self {
            Orientation::Column => cell.col,
            Orientation::Row => cell.row,
        }
    }

    #[inline(always)]
    pub fn position_of(self, cell: Cell) -> usize {
        match self {
            Orientation::Column => cell.row,
            Orientation::Row => cell.col,
        }
    }
}

/// A side of a cell or of the tray. Tables by side are in this order.
///
/// ```text
///                  bit 0 clear: near    bit 0 set: far
///     bit 1 clear       North               South          columns end here
///     bit 1 set         West                East           rows end here
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    South,
    West,
    East,
}

impl Side {
    const ALL: [Side; 4] = [Side::North, Side::South, Side::West, Side::East];
    const FAR_BIT: usize = 1;
    const ROW_BIT: usize = 2;

    pub fn opposite(self) -> Side {
        Side::ALL[self as usize ^ Side::FAR_BIT]
    }

    /// The other leg of the triangle that has a leg on this side of a cell with the given cut.
    pub fn other_leg(self, cut: Cut) -> Side {
        // In a `Z` both legs are near or both far. In an `N` there is one of each.
        let changed_bits = match cut {
            Cut::Z => Side::ROW_BIT,
            Cut::N => Side::ROW_BIT | Side::FAR_BIT,
        };
        Side::ALL[self as usize ^ changed_bits]
    }

    /// That of the lines which end on this side, and so of the rays that start there.
    pub fn orientation(self) -> Orientation {
        match self {
            Side::North | Side::South => Orientation::Column,
            Side::West | Side::East => Orientation::Row,
        }
    }

    /// Whether this is the side of the last row or the last column.
    pub fn is_far(self) -> bool {
        matches!(self, Side::South | Side::East)
    }

    /// Turns a position among `count` into its distance from this side, or such a distance back.
    #[inline(always)]
    pub fn count_from(self, index: usize, count: usize) -> usize {
        if self.is_far() { count - 1 - index } else { index }
    }
}

/// The corner of a cell that a triangle fills. There will never be others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    /// Top left, in a `Z`.
    NorthWest,
    /// Top right, in an `N`.
    NorthEast,
    /// Bottom left, in an `N`.
    SouthWest,
    /// Bottom right, in a `Z`.
    SouthEast,
}

impl Corner {
    /// The corner of the triangle that has a leg on `side` of a cell with the given cut.
    pub(crate) fn on(side: Side, cut: Cut) -> Corner {
        match (cut, side) {
            (Cut::Z, Side::North | Side::West) => Corner::NorthWest,
            (Cut::Z, Side::South | Side::East) => Corner::SouthEast,
            (Cut::N, Side::North | Side::East) => Corner::NorthEast,
            (Cut::N, Side::South | Side::West) => Corner::SouthWest,
        }
    }
}

/// A grid of cut cells: at most [`MAX_SIDE`] a side and [`MAX_CELLS`] in all. It takes one bit a
/// cell, and at most one more for padding.
///
/// `str::parse` reads the task's input format and `Display` writes it.
///
/// ```
/// use gridwright::sandwich::{Cell, Cut, Tray};
///
/// let mut tray: Tray = "2 3\nNZN\nZZN".parse()?;
/// assert_eq!(tray.cut(Cell { row: 0, col: 1 }), Cut::Z);
/// tray.flip(Cell { row: 0, col: 1 });
/// assert_eq!(tray.to_string(), "2 3\nNNN\nZZN\n");
/// # Ok::<(), gridwright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tray {
    /// A line for each row, and a 1 for each `Z`.
    pub(super) bits: BitMatrix,
}

impl Tray {
    /// A tray whose cuts come from `cut_of`, which is called once a cell in reading order.
    ///
    /// # Errors
    /// [`ErrorKind::Limit`] for an empty or oversized tray; [`ErrorKind::Memory`].
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut cut_of: impl FnMut(Cell) -> Cut,
    ) -> Result<Tray, Error> {
        check_size(rows, cols)?;
        let mut bits = BitMatrix::with_capacity(rows, cols)?;
        for row in 0..rows {
            bits.push_line(|words| {
                for col in 0..cols {
                    let is_z = cut_of(Cell { row, col }) == Cut::Z;
                    words[col / WORD] |= u64::from(is_z) << (col % WORD);
                }
                Ok(())
            })?;
        }
        Ok(Tray { bits })
    }

    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.bits.line_count()
    }

    /// The number of columns, at least 1.
    pub fn cols(&self) -> usize {
        self.bits.line_length()
    }

    /// The number of rows, or of columns.
    pub(crate) fn line_count(&self, orientation: Orientation) -> usize {
        match orientation {
            Orientation::Column => self.cols(),
            Orientation::Row => self.rows(),
        }
    }

    /// The number of cells in a row, or in a column.
    pub(crate) fn line_length(&self, orientation: Orientation) -> usize {
        match orientation {
            Orientation::Column => self.rows(),
            Orientation::Row => self.cols(),
        }
    }

    /// Whether the cell lies on this tray.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }

    /// The cut of a cell.
    ///
    /// # Panics
    /// If the cell is not on the tray.
    pub fn cut(&self, cell: Cell) -> Cut {
        assert!(self.contains(cell), "the cell is not on the tray");
        Cut::from_bit(self.bits.get(cell.row, cell.col))
    }

    /// Turns an `N` into a `Z`, or a `Z` into an `N`.
    ///
    /// # Panics
    /// If the cell is not on the tray.
    pub fn flip(&mut self, cell: Cell) {
        assert!(self.contains(cell), "the cell is not on the tray");
        self.bits.flip(cell.row, cell.col);
    }
}

#[derive(Clone, Copy)]
pub struct TraySize {
    pub rows: usize,
    pub cols: usize,
}

/// Refuses an empty or oversized tray.
pub fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    let fits = |side| (1..=MAX_SIDE).contains(&side);
    if fits(rows) && fits(cols) && rows <= MAX_CELLS / cols {
        return Ok(());
    }
    let message = phrase!(
        "tray-outside-limits",
        "a tray of {rows} x {cols} is outside the limits: 1 to {max_side} a side, and \
             {max_cells} cells in all",
        rows,
        cols,
        max_side = MAX_SIDE,
        max_cells = MAX_CELLS
    );
    Err(Error::new(ErrorKind::Limit, message))
}
