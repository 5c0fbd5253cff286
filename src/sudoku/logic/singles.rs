//! The techniques that look at one digit or one cell: singles and locked candidates.

use super::marks::Marks;
use crate::sudoku::puzzle::cells::HOUSES;

pub fn hidden(marks: &mut Marks) -> bool {
    let before = marks.blanks();
    for digit in 0..9 {
        if marks.places(digit).is_empty() {
            continue;
        }
        for &house in HOUSES.as_flattened() {
            let places = marks.places(digit) & house;
            if places.is_single() {
                places.for_each(|cell| marks.fill(cell, digit));
            }
        }
    }
    marks.blanks() != before
}

pub fn naked(marks: &mut Marks) -> bool {
    let singles = marks.cells_with(1);
    for digit in 0..9 {
        (marks.places(digit) & singles).for_each(|cell| marks.fill(cell, digit));
    }
    !singles.is_empty()
}

/// A cell that sees all of a digit's places in a house cannot hold that digit.
pub fn locked(marks: &mut Marks) -> bool {
    let mut progress = false;
    for digit in 0..9 {
        for &house in HOUSES.as_flattened() {
            let places = marks.places(digit) & house;
            if let Some(seeing_all) = places.map(|cell| cell.peers()).reduce(|a, b| a & b) {
                progress |= marks.erase(digit, seeing_all);
            }
        }
    }
    progress
}
