//! A grid as the tracks of its digits.
//!
//! In a band, a digit stands in a different row in each of the three boxes. Those rows, from left
//! to right, are its *track*: one of the six orders of 0, 1, 2. In a stack its track is its
//! columns, from top to bottom. A grid is thus six `Lanes` of tracks.
//!
//! ```text
//! . . . | 5 . . | . . .
//! . . . | . . . | . 5 .      the track of 5 in this band is 2, 0, 1
//! . . 5 | . . . | . . .
//! ```

use super::lanes::{Lanes, Shuffler};
use crate::sudoku::model::Grid;

/// A permutation of 0, 1, 2, by its number in dictionary order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Order(pub u8);

const IMAGES: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A lookup table whose entry `$index`, below `$length`, is `$value`.
macro_rules! table {
    ($index:ident < $length:expr => $value:expr) => {{
        let (mut table, mut $index) = (Lanes::ZERO, 0);
        while $index < $length {
            table.0[$index] = $value;
            $index += 1;
        }
        table
    }};
}

/// For each order, the tables of its products with the six tracks: on their left and their right.
const PRODUCTS: [[Lanes; 2]; 6] = {
    const fn product(outer: usize, inner: usize) -> u8 {
        let (outer, inner) = (IMAGES[outer], IMAGES[inner]);
        Order::starting(outer[inner[0] as usize], outer[inner[1] as usize]).0
    }
    let (mut products, mut order) = ([[Lanes::ZERO; 2]; 6], 0);
    while order < 6 {
        products[order][0] = table!(track < 6 => product(order, track));
        products[order][1] = table!(track < 6 => product(track, order));
        order += 1;
    }
    products
};

impl Order {
    pub const ALL: [Order; 6] = [Order(0), Order(1), Order(2), Order(3), Order(4), Order(5)];

    /// The order that takes 0 to `first` and 1 to `second`.
    pub const fn starting(first: u8, second: u8) -> Order {
        Order(2 * first + (first + 2 * second > 3) as u8)
    }

    #[inline(always)]
    pub fn of(self, index: usize) -> usize {
        usize::from(IMAGES[usize::from(self.0)][index])
    }

    #[inline(always)]
    pub fn inverse(self) -> Order {
        // The two rotations undo each other, and the rest undo themselves.
        Order([0, 1, 2, 4, 3, 5][usize::from(self.0)])
    }

    /// Moves what stood in row (or column) i of every box to row `self.of(i)`.
    #[inline(always)]
    pub fn move_lines(self, way: impl Shuffler, tracks: Lanes) -> Lanes {
        way.lookup(PRODUCTS[usize::from(self.0)][0], tracks)
    }

    /// Makes box i what box `self.of(i)` was.
    #[inline(always)]
    pub fn pick_boxes(self, way: impl Shuffler, tracks: Lanes) -> Lanes {
        way.lookup(PRODUCTS[usize::from(self.0)][1], tracks)
    }
}

/// The row (or column) of each digit in the box with the given index.
#[inline(always)]
pub fn lines_in(way: impl Shuffler, tracks: Lanes, index: usize) -> Lanes {
    const LINES: [Lanes; 3] = [
        table!(track < 6 => IMAGES[track][0]),
        table!(track < 6 => IMAGES[track][1]),
        table!(track < 6 => IMAGES[track][2]),
    ];
    way.lookup(LINES[index], tracks)
}

/// The digits that move two lines on from box to box, rather than one.
#[inline(always)]
pub fn long_steps(way: impl Shuffler, tracks: Lanes) -> usize {
    const STEPS: Lanes = table!(track < 6 => (3 + IMAGES[track][1] - IMAGES[track][0]) % 3);
    way.digits_with(way.lookup(STEPS, tracks), 2)
}

/// The tracks that start with the given lines.
#[inline(always)]
fn tracks_from(way: impl Shuffler, first: Lanes, second: Lanes) -> Lanes {
    const TRACKS: Lanes = table!(pair < 9 => Order::starting(pair as u8 / 3, pair as u8 % 3).0);
    way.lookup(TRACKS, way.add(way.add(first, first), way.add(first, second)))
}

/// The tracks of a whole grid.
#[derive(Default)]
pub struct Tracks {
    pub bands: [Lanes; 3],
    pub stacks: [Lanes; 3],
}

impl Tracks {
    #[inline(always)]
    pub fn of(way: impl Shuffler, grid: &Grid) -> Tracks {
        const ROWS: Lanes = table!(place < 9 => place as u8 / 3);
        const COLUMNS: Lanes = table!(place < 9 => place as u8 % 3);
        // For each place in a box and each digit, that place in the digit's lane. Adding these up
        // stays in registers; writing single bytes and reading them back as a vector would stall.
        const MARKS: [[Lanes; 16]; 9] = {
            let (mut marks, mut index) = ([[Lanes::ZERO; 16]; 9], 0);
            while index < 81 {
                marks[index / 9][index % 9 + 1].0[index % 9] = (index / 9) as u8;
                index += 1;
            }
            marks
        };
        // Where each digit stands in each box. Two boxes fix a track, so the last is not needed.
        let mut places = [Lanes::ZERO; 8];
        for (index, lanes) in places.iter_mut().enumerate() {
            let cells = &grid.digits()[index / 3 * 27 + index % 3 * 3..][..21];
            for place in 1..9 {
                let digit = usize::from(cells[place / 3 * 9 + place % 3]);
                *lanes = way.add(*lanes, MARKS[place][digit % 16]);
            }
        }
        let mut tracks = Tracks::default();
        for index in 0..3 {
            let (left, middle) = (places[3 * index], places[3 * index + 1]);
            tracks.bands[index] =
                tracks_from(way, way.lookup(ROWS, left), way.lookup(ROWS, middle));
            let (top, middle) = (places[index], places[index + 3]);
            tracks.stacks[index] =
                tracks_from(way, way.lookup(COLUMNS, top), way.lookup(COLUMNS, middle));
        }
        tracks
    }

    /// Assumes that no two digits share a cell.
    #[inline(always)]
    pub fn grid(&self, way: impl Shuffler) -> Grid {
        const ROW_STARTS: Lanes = table!(row < 3 => 9 * row as u8);
        let mut offsets = [Lanes::ZERO; 9];
        for (index, lanes) in offsets.iter_mut().enumerate() {
            let rows = lines_in(way, self.bands[index / 3], index % 3);
            let columns = lines_in(way, self.stacks[index % 3], index / 3);
            *lanes = way.add(way.lookup(ROW_STARTS, rows), columns);
        }
        // Room for any byte as an offset spares the bounds checks.
        let mut cells = [0; 81 + 256];
        for (index, lanes) in offsets.iter().enumerate() {
            for digit in 0..9 {
                cells[index / 3 * 27 + index % 3 * 3 + lanes.get(digit)] = digit as u8 + 1;
            }
        }
        let mut digits = [0; 81];
        digits.copy_from_slice(&cells[..81]);
        Grid::new_unchecked(digits)
    }
}
