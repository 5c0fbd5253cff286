//! Guessing where deduction ends.
//!
//! The usual guess is a cell with two candidates that sees many others like it, so that either
//! digit sets off a chain. That goes badly wrong on a nearly empty grid with a contradiction hidden
//! in one corner: the search fills the rest in every possible way, and fails in that corner each
//! time. So after a long run of failures it guesses where guesses have lately failed, which refutes
//! the corner before anything else is filled.

use super::Visitor;
use super::board::{Board, Tally};
use super::lanes::Lanes;
use super::layout::{Bit, Plane, Planes, Solution, planes_of};
use super::propagate::{Progress, propagate};
use crate::sudoku::puzzle::Puzzle;

/// The failures in a row after which their record steers the search. The record is halved each
/// time that so many more have come.
const PATIENCE: u64 = 256;

#[inline(always)]
pub fn search<L: Lanes>(puzzle: &Puzzle, visit: &mut Visitor) {
    let mut board = Board::<L>::new(&planes_of(puzzle));
    // The other side of each guess under way, with its cell.
    let mut untried: Vec<(Planes, Bit)> = Vec::new();
    let mut guessed = Bit::default();
    let mut failures = Failures { in_a_row: 0, by_cell: [0; 128] };
    loop {
        match propagate(&mut board) {
            Progress::Stuck => {
                guessed = choose(&board, &failures);
                untried.push((board.split(guessed).planes(), guessed));
                continue;
            }
            Progress::Solved if visit(&Solution(board.planes())).is_break() => return,
            Progress::Solved => failures.in_a_row = 0,
            Progress::Impossible => failures.record(guessed),
        }
        let Some((planes, cell)) = untried.pop() else { return };
        (board, guessed) = (Board::new(&planes), cell);
    }
}

struct Failures {
    /// Since the last solution.
    in_a_row: u64,
    /// How often a guess at each bit has failed at once.
    by_cell: [u16; 128],
}

impl Failures {
    #[inline(always)]
    fn record(&mut self, cell: Bit) {
        self.by_cell[cell.index()] = self.by_cell[cell.index()].saturating_add(1);
        self.in_a_row += 1;
        if self.in_a_row.is_multiple_of(PATIENCE) {
            self.by_cell.iter_mut().for_each(|count| *count /= 2);
        }
    }
}

/// The open cell to guess at.
#[inline(always)]
fn choose<L: Lanes>(board: &Board<L>, failures: &Failures) -> Bit {
    let Tally { two, three, .. } = board.tally();
    let (open, pairs) = (two.halves()[0], two.without(three).halves()[0]);
    let is_patient = failures.in_a_row < PATIENCE;
    let mut best = Best::default();
    if is_patient && pairs != 0 {
        for cell in Bit::all_in(pairs) {
            best.offer(cell, (board.sharing_with(cell) & cell.peers() & pairs).count_ones());
        }
        return best.cell();
    }
    let planes = board.planes();
    for cell in Bit::all_in(open) {
        let holds = |plane: &&Plane| *plane & cell.plane() != 0;
        let candidates = planes.iter().filter(holds).count() as u32;
        let weight = if is_patient { 1 } else { 1 + u32::from(failures.by_cell[cell.index()]) };
        best.offer(cell, weight * 256 / candidates.pow(2));
    }
    best.cell()
}

/// The highest score so far, below 2^25, with its cell in the seven bits beneath it.
#[derive(Default)]
struct Best(u32);

impl Best {
    #[inline(always)]
    fn offer(&mut self, cell: Bit, score: u32) {
        self.0 = self.0.max(score << 7 | cell.index() as u32);
    }

    #[inline(always)]
    fn cell(&self) -> Bit {
        Bit::from_low_bits(self.0)
    }
}
