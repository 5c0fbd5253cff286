//! Guessing where deduction ends.

use super::Visitor;
use super::lanes::Lanes;
use super::layout::{PEERS, Solution, planes_of};
use super::propagate::{Board, Progress};
use crate::sudoku::puzzle::model::Puzzle;

#[inline(always)]
pub fn search<L: Lanes>(puzzle: &Puzzle, visit: &mut Visitor) {
    let mut board = Board::<L>::new(&planes_of(puzzle));
    let mut untried = Vec::new();
    loop {
        match board.propagate() {
            Progress::Stuck => {
                let [_, two, three] = board.tally();
                let open = two.halves()[0];
                let pairs = two.without(three).halves()[0];
                let mut rest = if pairs != 0 { pairs } else { open };
                let mut best = 0;
                while rest != 0 {
                    let bit = rest.trailing_zeros();
                    rest &= rest - 1;
                    best = best.max((PEERS[bit as usize] & open).count_ones() << 7 | bit);
                }
                let cell = 1u128 << (best & 127);
                let mut planes = board.planes();
                let digit = planes.iter().position(|p| p & cell != 0).unwrap();
                planes[digit] ^= cell;
                untried.push(Board::new(&planes));
                for p in &mut planes {
                    *p &= !cell;
                }
                planes[digit] |= cell;
                board = Board::new(&planes);
                continue;
            }
            Progress::Solved if visit(&Solution(board.planes())).is_break() => return,
            _ => {}
        }
        let Some(other) = untried.pop() else { return };
        board = other;
    }
}
