//! Cells, sets of cells, and the 27 houses: the rows, columns and boxes.

use crate::model::box_of;
use gridwright_base::{Phrase, phrase};
use std::fmt;
use std::ops::SubAssign;

/// One of the 81 cells. It is displayed as in "row 1, column 9", counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// All cells, row by row.
    #[inline]
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..81).map(Cell)
    }

    /// Its place in [`Puzzle::cells`](super::Puzzle::cells): from 0 to 80, row by row.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 0.
    #[inline]
    pub fn row(self) -> usize {
        self.index() / 9
    }

    /// From 0.
    #[inline]
    pub fn column(self) -> usize {
        self.index() % 9
    }

    /// Its box, row and column.
    #[doc(hidden)]
    #[inline]
    pub fn houses(self) -> [House; 3] {
        [
            House::new(HouseKind::Box, box_of(self.index())),
            House::new(HouseKind::Row, self.row()),
            House::new(HouseKind::Column, self.column()),
        ]
    }

    /// The 20 other cells that share a house with this one.
    #[doc(hidden)]
    #[inline]
    pub fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

#[doc(hidden)]
impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Phrase {
        phrase!(
            "cell",
            "row {row}, column {column}",
            row = cell.row() + 1,
            column = cell.column() + 1
        )
    }
}

/// A set of cells, with a bit for each [`Cell::index`]. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Cells = Cells(0);
    pub const ALL: Cells = Cells((1 << 81) - 1);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn is_single(self) -> bool {
        self.0 != 0 && self.0 & (self.0 - 1) == 0
    }

    #[inline]
    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn has(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    /// Whether the two sets have a cell in common.
    #[inline]
    pub fn meets(self, other: Cells) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn first(mut self) -> Option<Cell> {
        self.next()
    }

    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(self) -> Cells {
        self.fold(Cells::ALL, |all, cell| all & cell.peers())
    }

    /// The houses that hold all of these cells.
    #[inline]
    pub fn houses(self) -> impl Iterator<Item = House> {
        let around = self.first().into_iter().flat_map(Cell::houses);
        around.filter(move |house| (self - house.cells()).is_empty())
    }
}

#[doc(hidden)]
impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }
}

#[doc(hidden)]
impl FromIterator<Cell> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |all, cell| all | cell.into())
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

gridwright_base::operators! { Cells:
    BitAnd bitand |a, b| Cells(a.0 & b.0);
    BitOr bitor |a, b| Cells(a.0 | b.0);
    Sub sub |a, b| Cells(a.0 & !b.0);
}

impl SubAssign for Cells {
    #[inline]
    fn sub_assign(&mut self, other: Cells) {
        *self = *self - other;
    }
}

/// A row, a column or a box. The nine of each kind are numbered together, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct House(u8);

const FIRST_ROW: u8 = 0;
const FIRST_COLUMN: u8 = 9;
const FIRST_BOX: u8 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl House {
    /// `place` counts from 0 in reading order.
    #[inline]
    pub fn new(kind: HouseKind, place: usize) -> House {
        debug_assert!(place < 9);
        let first = match kind {
            HouseKind::Row => FIRST_ROW,
            HouseKind::Column => FIRST_COLUMN,
            HouseKind::Box => FIRST_BOX,
        };
        House(first + place as u8)
    }

    /// The boxes first, since that is where people look first.
    #[inline]
    pub fn all() -> impl Iterator<Item = House> {
        (0..27).map(|at| House((FIRST_BOX + at) % 27))
    }

    /// Below 27.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn kind(self) -> HouseKind {
        [HouseKind::Row, HouseKind::Column, HouseKind::Box][self.index() / 9]
    }

    /// Which of its kind it is, from 0.
    #[inline]
    pub fn place(self) -> usize {
        self.index() % 9
    }

    #[inline]
    pub fn cells(self) -> Cells {
        HOUSES.as_flattened()[self.index()]
    }
}

/// The rows, the columns and the boxes, each in reading order.
static HOUSES: [[Cells; 9]; 3] = {
    let mut houses = [[Cells::NONE; 9]; 3];
    let mut cell = 0;
    while cell < 81 {
        houses[0][cell / 9].0 |= 1 << cell;
        houses[1][cell % 9].0 |= 1 << cell;
        houses[2][box_of(cell)].0 |= 1 << cell;
        cell += 1;
    }
    houses
};

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut cell = 0;
    while cell < 81 {
        let seen = HOUSES[0][cell / 9].0 | HOUSES[1][cell % 9].0 | HOUSES[2][box_of(cell)].0;
        peers[cell] = Cells(seen & !(1 << cell));
        cell += 1;
    }
    peers
};
