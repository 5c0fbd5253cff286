//! Pencil marks: the candidates of the cells that are still blank.

use super::digits::{Digit, DigitSet};
use gridwright_sudoku::puzzle::Puzzle;
use gridwright_sudoku::puzzle::cells::{Cell, Cells, House};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Candidate {
    /// Where it stands.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// From 0.
    pub fn row(self) -> usize {
        self.cell.row()
    }

    /// From 0.
    pub fn column(self) -> usize {
        self.cell.column()
    }

    /// From 1 to 9.
    pub fn digit(self) -> u8 {
        self.digit.value()
    }

    /// The four slots that it would fill, its cell first.
    pub(crate) fn slots(self) -> [Slot; 4] {
        let [in_box, in_row, in_column] = self.cell.houses().map(|it| Slot::House(it, self.digit));
        [Slot::Cell(self.cell), in_box, in_row, in_column]
    }
}

/// One of the 324 constraints of Sudoku: something that exactly one candidate fills. The candidates
/// that still can are its *options*, and they are *rivals* of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// The digit of a cell.
    Cell(Cell),
    /// The place of a digit in a house.
    House(House, Digit),
}

impl Slot {
    pub const COUNT: usize = 81 + 27 * 9;

    /// Below [`Slot::COUNT`]: the cells first, and then each house with each digit.
    pub fn index(self) -> usize {
        match self {
            Slot::Cell(cell) => cell.index(),
            Slot::House(house, digit) => 81 + house.index() * 9 + digit.index(),
        }
    }

    #[cfg(feature = "pictures")]
    pub fn cells(self) -> Cells {
        match self {
            Slot::Cell(cell) => cell.into(),
            Slot::House(house, _) => house.cells(),
        }
    }
}

/// A puzzle part of the way to its solution.
#[derive(Clone, Debug)]
pub struct Marks {
    /// For each digit, where it is a candidate. Cells that have been filled may linger here, so
    /// every reader masks with `blanks`.
    places: [Cells; 9],
    blanks: Cells,
    written: [u8; 81],
}

impl Marks {
    pub fn new(puzzle: &Puzzle) -> Marks {
        let mut marks = Marks { places: [Cells::ALL; 9], blanks: Cells::ALL, written: [0; 81] };
        for (cell, &clue) in Cell::all().zip(puzzle.cells()) {
            if let Some(digit) = Digit::written(clue) {
                marks.fill(Candidate { cell, digit });
            }
        }
        marks
    }

    pub fn blanks(&self) -> Cells {
        self.blanks
    }

    /// The clues and the digits that have been filled in.
    pub fn written(&self) -> Puzzle {
        Puzzle::new_unchecked(self.written)
    }

    /// The blanks in which a digit is a candidate.
    pub fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()] & self.blanks
    }

    pub fn candidate_count(&self) -> usize {
        Digit::all().map(|digit| self.places(digit).size()).sum()
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.places(candidate.digit).has(candidate.cell)
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let cell = Cells::from(cell) & self.blanks;
        DigitSet::of(|digit| self.places[digit].meets(cell))
    }

    /// The candidates of every cell, by its index.
    pub fn candidates_by_cell(&self) -> [DigitSet; 81] {
        let mut table = [DigitSet::EMPTY; 81];
        for digit in Digit::all() {
            for cell in self.places(digit) {
                table[cell.index()] = table[cell.index()].with(digit.index());
            }
        }
        table
    }

    /// The candidates that these digits have in these cells.
    pub fn within(&self, cells: Cells, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        digits.digits().flat_map(move |digit| {
            (self.places(digit) & cells).map(move |cell| Candidate { cell, digit })
        })
    }

    /// The candidates that can fill a slot.
    pub fn options(&self, slot: Slot) -> impl Iterator<Item = Candidate> {
        match slot {
            Slot::Cell(cell) => self.within(cell.into(), self.candidates(cell)),
            Slot::House(house, digit) => self.within(house.cells(), digit.into()),
        }
    }

    /// Whether a slot has the same options in both.
    pub fn agrees_with(&self, other: &Marks, slot: Slot) -> bool {
        match slot {
            Slot::Cell(cell) => self.candidates(cell) == other.candidates(cell),
            Slot::House(house, digit) => {
                self.places(digit) & house.cells() == other.places(digit) & house.cells()
            }
        }
    }

    /// The cells that have exactly `count` candidates, for a count from 1 to 3.
    pub fn cells_with(&self, count: usize) -> Cells {
        debug_assert!((1..=3).contains(&count));
        // By a number, the cells that have at least so many of the digits so far.
        let mut at_least = [self.blanks, Cells::NONE, Cells::NONE, Cells::NONE, Cells::NONE];
        for places in self.places {
            for number in (1..at_least.len()).rev() {
                at_least[number] = at_least[number] | at_least[number - 1] & places;
            }
        }
        at_least[count] - at_least[count + 1]
    }

    /// Writes a digit, and rubs it out in the peers of its cell.
    pub fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.blanks -= cell.into();
        self.places[digit.index()] -= cell.peers();
        self.written[cell.index()] = digit.value();
    }

    /// Rubs out one candidate.
    pub fn erase(&mut self, Candidate { cell, digit }: Candidate) {
        self.places[digit.index()] -= cell.into();
    }
}
