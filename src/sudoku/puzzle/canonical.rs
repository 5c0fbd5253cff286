//! The least equivalent of a puzzle.
//!
//! The rows are chosen one by one, and all the arrangements that give the least rows so far are
//! kept. Digits are renamed in the order of their first appearance, which is the least renaming.
//! Columns that are blank so far can still change places, so they are not told apart until one of
//! them gets a clue. That keeps the arrangements few.

use super::model::Puzzle;
use super::solve::no_solution;
use crate::base::error::Error;

type Row = [u8; 9];
/// A puzzle's rows, and its columns as rows.
type Sides = [[Row; 9]; 2];

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
/// In place of a column or a position that is not yet chosen.
const OPEN: u8 = u8::MAX;

/// The start of an equivalent puzzle.
#[derive(Clone, Copy)]
struct Arrangement {
    side: u8,
    /// A bit for each row that is used, and the last of them.
    used: u16,
    last: u8,
    /// The column that stands at each position.
    columns: [u8; 9],
    /// How many columns at the front of each stack are blank so far.
    loose: [u8; 3],
    /// Each digit's new name, or 0, and the number of names given.
    names: [u8; 10],
    named: u8,
}

/// The least row so far, at four bits a cell, and the arrangements that end in it.
struct Least {
    row: u64,
    kept: Vec<Arrangement>,
}

/// The equivalent of a puzzle that comes first in reading order, with blanks as 0.
///
/// Puzzles are equivalent if one becomes the other by renaming digits, transposing, and reordering
/// bands, stacks, the rows of a band and the columns of a stack: 3,359,232 x 9! symmetries in all.
/// It takes microseconds.
///
/// # Errors
/// [`ErrorKind::NoSolution`](crate::ErrorKind::NoSolution) if two clues clash. Beyond that, any
/// number of solutions will do.
pub fn canonical(puzzle: &Puzzle) -> Result<Puzzle, Error> {
    if puzzle.has_clash() {
        return Err(no_solution(puzzle));
    }
    let side = |down: usize, across: usize| {
        std::array::from_fn(|row| {
            std::array::from_fn(|at| puzzle.cells()[row * down + at * across])
        })
    };
    let sides: Sides = [side(9, 1), side(1, 9)];
    let columns = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    let start = |side| Arrangement {
        side,
        used: 0,
        last: 0,
        columns,
        loose: [3; 3],
        names: [0; 10],
        named: 0,
    };
    let (mut least, mut before) =
        (Least { row: u64::MAX, kept: vec![start(0), start(1)] }, Vec::new());
    let (mut cells, mut first) = ([0; 81], 0);
    if puzzle.clue_count() == 81 {
        least.kept.clear();
        open_full_grid(&sides, [start(0), start(1)], &mut least);
        cells[..9].copy_from_slice(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
        cells[9..18].copy_from_slice(&least.cells());
        first = 2;
    }
    for number in first..9 {
        std::mem::swap(&mut before, &mut least.kept);
        least.row = u64::MAX;
        for arrangement in &before {
            let band = usize::from(arrangement.last) / 3 * 3;
            let rows = if number % 3 == 0 { 0..9 } else { band..band + 3 };
            for row in rows.filter(|row| arrangement.used >> row & 1 == 0) {
                let next = arrangement.with_row(row);
                next.order_stacks(&sides[usize::from(next.side)][row], &mut least);
            }
        }
        cells[9 * number..][..9].copy_from_slice(&least.cells());
    }
    Ok(Puzzle::new_unchecked(cells))
}

impl Least {
    /// Whether a row that begins with these `length` cells can still be the least.
    fn admits(&self, start: u64, length: usize) -> bool {
        start <= self.row >> (4 * (9 - length))
    }

    fn keep(&mut self, row: u64, arrangement: Arrangement) {
        if row < self.row {
            self.row = row;
            self.kept.clear();
        }
        self.kept.push(arrangement);
    }

    fn cells(&self) -> Row {
        std::array::from_fn(|at| (self.row >> (4 * (8 - at)) & 15) as u8)
    }
}

impl Arrangement {
    fn with_row(self, row: usize) -> Arrangement {
        Arrangement { used: self.used | 1 << row, last: row as u8, ..self }
    }

    fn name(&mut self, digit: u8) -> u64 {
        let name = &mut self.names[usize::from(digit)];
        if digit != 0 && *name == 0 {
            self.named += 1;
            *name = self.named;
        }
        (*name).into()
    }

    /// Tries the orders of the wholly blank stacks in which the row's emptier ones come first.
    fn order_stacks(self, row: &Row, least: &mut Least) {
        if self.loose[1] < 3 {
            return self.order_columns(row, 0, 0, least);
        }
        let stacks: [[u8; 3]; 3] = std::array::from_fn(|at| self.columns.as_chunks().0[at]);
        let clues =
            stacks.map(|stack| stack.iter().filter(|&&at| row[usize::from(at)] != 0).count());
        for order in ORDERS {
            let is_sorted = |at: usize| match [order[at], order[at + 1]] {
                [_, second] if self.loose[at + 1] < 3 => second == at + 1,
                [first, second] if clues[second] == 0 => clues[first] == 0 && first < second,
                [first, second] => clues[first] <= clues[second],
            };
            if is_sorted(0) && is_sorted(1) {
                let mut next = self;
                next.columns.copy_from_slice(order.map(|at| stacks[at]).as_flattened());
                next.order_columns(row, 0, 0, least);
            }
        }
    }

    /// Goes on from a stack, with its loose columns in each order that puts the blanks first.
    fn order_columns(self, row: &Row, stack: usize, start: u64, least: &mut Least) {
        if stack == 3 {
            return least.keep(start, self);
        }
        let (loose, columns) =
            (usize::from(self.loose[stack]), self.columns.as_chunks::<3>().0[stack]);
        let digits = columns.map(|column| row[usize::from(column)]);
        let blanks = digits[..loose].iter().filter(|&&digit| digit == 0).count();
        for order in &ORDERS[..[1, 1, 3, 6][loose]] {
            let is_sorted = |at: usize| match digits[order[at + 1]] {
                _ if at + 1 >= loose => order[at + 1] == at + 1,
                0 => digits[order[at]] == 0 && order[at] < order[at + 1],
                _ => true,
            };
            if !is_sorted(0) || !is_sorted(1) {
                continue;
            }
            let mut next = self;
            next.loose[stack] = blanks as u8;
            next.columns[3 * stack..][..3].copy_from_slice(&order.map(|at| columns[at]));
            let start = order.iter().fold(start, |start, &at| start << 4 | next.name(digits[at]));
            if least.admits(start, 3 * stack + 3) {
                next.order_columns(row, stack + 1, start, least);
            }
        }
    }
}

/// Chooses the first two rows of a full grid at once, since every arrangement ties on the first.
fn open_full_grid(sides: &Sides, starts: [Arrangement; 2], least: &mut Least) {
    for (start, rows) in starts.into_iter().zip(sides) {
        for (top, step) in (0..9).flat_map(|top| [(top, 1), (top, 2)]) {
            let second = top / 3 * 3 + (top + step) % 3;
            let mut column_of = [0; 10];
            (0..9)
                .zip(rows[top])
                .for_each(|(column, digit)| column_of[usize::from(digit)] = column);
            let opening = Opening {
                arrangement: Arrangement { loose: [0; 3], ..start.with_row(top).with_row(second) },
                top: rows[top],
                above: rows[second].map(|digit| column_of[usize::from(digit)]),
            };
            opening.go_on(Placing { columns: [OPEN; 9], positions: [OPEN; 9] }, 0, 0, least);
        }
    }
}

struct Opening {
    arrangement: Arrangement,
    top: Row,
    /// For each column, the one whose top digit it has in the second row. That one's position is
    /// the digit's name.
    above: [u8; 9],
}

/// Some columns at some positions, both ways round. Each stack fills from its front.
#[derive(Clone, Copy)]
struct Placing {
    columns: [u8; 9],
    positions: [u8; 9],
}

impl Placing {
    /// The first free position that a column can take.
    fn room_for(&self, column: u8) -> usize {
        let mut fronts = [0, 3, 6].into_iter();
        let front =
            fronts.find(|&at| self.columns[at] == OPEN || self.columns[at] / 3 == column / 3);
        (front.unwrap_or(0)..9).find(|&at| self.columns[at] == OPEN).unwrap_or(9)
    }

    fn position(&mut self, column: u8) -> u8 {
        if self.positions[usize::from(column)] == OPEN {
            let at = self.room_for(column);
            (self.columns[at], self.positions[usize::from(column)]) = (column, at as u8);
        }
        self.positions[usize::from(column)]
    }
}

impl Opening {
    fn go_on(&self, placing: Placing, at: usize, start: u64, least: &mut Least) {
        if at == 9 {
            let mut arrangement = Arrangement { columns: placing.columns, ..self.arrangement };
            for column in placing.columns {
                arrangement.name(self.top[usize::from(column)]);
            }
            return least.keep(start, arrangement);
        }
        let fits = |&column: &u8| match placing.columns[at] {
            OPEN => {
                placing.positions[usize::from(column)] == OPEN && placing.room_for(column) == at
            }
            placed => placed == column,
        };
        for column in (0..9).filter(fits) {
            let mut next = placing;
            next.position(column);
            let start = start << 4 | u64::from(next.position(self.above[usize::from(column)]) + 1);
            if least.admits(start, at + 1) {
                self.go_on(next, at + 1, start, least);
            }
        }
    }
}
