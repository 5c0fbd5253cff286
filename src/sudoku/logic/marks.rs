//! Pencil marks: the candidates of the cells that are still blank. Digits count from 0 here.

use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::puzzle::cells::{Cell, Cells};

/// A set of numbers below 9: digits, or positions in a house. It iterates upwards.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Nine(u16);

impl Nine {
    pub fn of(mut has: impl FnMut(usize) -> bool) -> Nine {
        Nine((0..9).fold(0, |bits, member| bits | u16::from(has(member)) << member))
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    pub fn with(self, member: usize) -> Nine {
        Nine(self.0 | 1 << member)
    }

    pub fn union(self, other: Nine) -> Nine {
        Nine(self.0 | other.0)
    }

    pub fn common(self, other: Nine) -> Nine {
        Nine(self.0 & other.0)
    }
}

impl Iterator for Nine {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

pub struct Marks {
    /// For each digit, where it is a candidate. Only the blanks among these cells count.
    places: [Cells; 9],
    blanks: Cells,
}

impl Marks {
    pub fn new(puzzle: &Puzzle) -> Marks {
        let mut marks = Marks { places: [Cells::ALL; 9], blanks: Cells::ALL };
        for (cell, &clue) in Cell::all().zip(puzzle.cells()) {
            if clue != 0 {
                marks.fill(cell, usize::from(clue - 1));
            }
        }
        marks
    }

    pub fn blanks(&self) -> Cells {
        self.blanks
    }

    pub fn places(&self, digit: usize) -> Cells {
        self.places[digit] & self.blanks
    }

    pub fn candidates(&self, cell: Cell) -> Nine {
        let cell = Cells::from(cell);
        Nine::of(|digit| self.places(digit).meets(cell))
    }

    /// The cells that have exactly `count` candidates, for a count from 1 to 3.
    pub fn cells_with(&self, count: usize) -> Cells {
        let mut at_least = [self.blanks, Cells::NONE, Cells::NONE, Cells::NONE, Cells::NONE];
        for places in self.places {
            for number in (1..at_least.len()).rev() {
                at_least[number] = at_least[number] | at_least[number - 1] & places;
            }
        }
        at_least[count] - at_least[count + 1]
    }

    pub fn fill(&mut self, cell: Cell, digit: usize) {
        self.blanks -= cell.into();
        self.places[digit] -= cell.peers();
    }

    /// Rubs a digit out of some cells, and says whether it stood in any of them.
    pub fn erase(&mut self, digit: usize, cells: Cells) -> bool {
        let stood = self.places(digit).meets(cells);
        self.places[digit] -= cells;
        stood
    }
}
