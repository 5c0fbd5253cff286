//! Where each candidate's bit lies.
//!
//! A *plane* is a set of cells in 128 bits: a 32-bit word for each band of three rows, and an empty
//! fourth word. A word holds its rows ten bits apart. Within a row the three boxes are interleaved:
//!
//! ```text
//! bit of the row    9    8  7  6    5  4  3    2  1  0
//! column          guard  9  6  3    8  5  2    7  4  1
//! box               -    C  B  A    C  B  A    C  B  A
//! ```
//!
//! So shifts by 3 fold a row onto its three boxes, and shifts by 10 fold a band onto its nine
//! columns. The guard bit is always clear and catches the carry of a sum over the row.

use crate::sudoku::puzzle::model::Puzzle;

/// A set of cells.
pub type Plane = u128;

/// For each digit the cells where it may stand. A tenth, empty plane fills the last vector.
pub type Planes = [Plane; 10];

/// The lowest bit of each row of a word.
pub const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
/// One row's cells.
pub const ROW: u32 = (1 << 9) - 1;
/// A word's cells.
pub const BAND: u32 = ROW * ROW_STARTS;
pub const GUARDS: u32 = ROW_STARTS << 9;
pub const EVERY_CELL: Plane = BAND as Plane * (1 | 1 << 32 | 1 << 64);

/// The bit of a plane that stands for a cell, given its place in reading order.
const fn bit_of(cell: usize) -> usize {
    let (row, column) = (cell / 9, cell % 9);
    row / 3 * 32 + row % 3 * 10 + column % 3 * 3 + column / 3
}

/// For each bit, the cells that share a house with it.
pub static PEERS: [Plane; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box) {
            peers[bit_of(a)] |= 1 << bit_of(b);
        }
        pair += 1;
    }
    peers
};

/// A clue's cell has that one candidate, and a blank has all nine.
#[inline(always)]
pub fn planes_of(puzzle: &Puzzle) -> Planes {
    let mut words = [[0u32; 4]; 16];
    for place in 0..27 {
        for band in 0..3 {
            let digit = puzzle.cells()[band * 27 + place] & 15;
            words[usize::from(digit)][band] |= 1 << bit_of(place);
        }
    }
    let plane = |[a, b, c, _]: [u32; 4]| a as Plane | (b as Plane) << 32 | (c as Plane) << 64;
    std::array::from_fn(
        |index| if index < 9 { plane(words[index + 1]) | plane(words[0]) } else { 0 },
    )
}

/// Planes that hold each cell exactly once, and obey the rules.
pub struct Solution(pub(super) Planes);

impl Solution {
    /// The digits row by row.
    pub fn digits(&self) -> [u8; 81] {
        let mut digits = [0; 81];
        for (cell, digit) in digits.iter_mut().enumerate() {
            *digit = 1 + self.0.iter().position(|p| p >> bit_of(cell) & 1 == 1).unwrap() as u8;
        }
        digits
    }
}
