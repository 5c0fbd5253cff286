//! Deduction on the whole grid at once.

use super::lanes::Lanes;
use super::layout::{BAND, EVERY_CELL, GUARDS, Planes, ROW, ROW_STARTS};

/// The planes, two digits to a vector.
#[derive(Clone, Copy)]
pub struct Board<L>(pub [L; 5]);

/// Where deduction ends.
pub enum Progress {
    Solved,
    Impossible,
    Stuck,
}

impl<L: Lanes> Board<L> {
    #[inline(always)]
    pub fn new(p: &Planes) -> Self {
        let mut board = Board([L::splat(0); 5]);
        for i in 0..5 {
            board.0[i] = L::from_halves([p[2 * i], p[2 * i + 1]]);
        }
        board
    }

    #[inline(always)]
    pub fn planes(&self) -> Planes {
        let mut p = [0; 10];
        for i in 0..5 {
            [p[2 * i], p[2 * i + 1]] = self.0[i].halves();
        }
        p
    }

    #[inline(always)]
    pub fn tally(&self) -> [L; 3] {
        let [mut one, mut two, mut three] = [L::splat(0); 3];
        for pair in self.0 {
            three = three | two & pair;
            two = two | one & pair;
            one = one | pair;
        }
        let (a, b, c) = (one.swap_halves(), two.swap_halves(), three.swap_halves());
        [one | a, two | b | one & a, three | c | two & a | one & b]
    }

    #[inline(always)]
    pub fn propagate(&mut self) -> Progress {
        let every_cell = L::from_halves([EVERY_CELL; 2]);
        let [_, mut open, _] = self.tally();
        loop {
            let mut placed = [L::splat(0); 5];
            let mut taken = L::splat(0);
            for i in 0..5 {
                let mut pair = self.0[i];
                let singles = pair.without(open);
                pair = pair
                    .without(rows_meeting(singles) & (open | singles.wrapping_add(L::splat(BAND))));
                pair = pair & band_support(pair);
                pair = pair & stack_support(pair);
                placed[i] =
                    pair.without(rows_meeting(pair & pair.wrapping_sub(L::splat(ROW_STARTS))));
                taken = taken ^ placed[i];
                self.0[i] = pair;
            }
            taken = taken ^ taken.swap_halves();
            let mut least = self.0[4] | L::from_halves([0, EVERY_CELL]);
            for i in 0..4 {
                least = least.min(self.0[i]);
            }
            for i in 0..5 {
                self.0[i] = self.0[i].without(taken ^ placed[i]);
            }
            let [filled, still_open, _] = self.tally();
            if !(every_cell.without(filled.without(least.zero_lanes()))).is_zero() {
                return Progress::Impossible;
            }
            if (open ^ still_open).is_zero() {
                return if open.is_zero() { Progress::Solved } else { Progress::Stuck };
            }
            open = still_open;
        }
    }
}

#[inline(always)]
fn rows_meeting<L: Lanes>(cells: L) -> L {
    let carries = cells.wrapping_add(L::splat(BAND)) & L::splat(GUARDS);
    carries.wrapping_sub(carries.shr::<9>())
}

#[inline(always)]
fn band_support<L: Lanes>(cells: L) -> L {
    let first_three = L::splat(0b111 * ROW_STARTS);
    let boxes = (cells | cells.shr::<3>() | cells.shr::<6>()) & first_three;
    let boxes = boxes | boxes.shl::<3>();
    let next = boxes.shr::<10>() | boxes.shl::<20>();
    let last = boxes.shr::<20>() | boxes.shl::<10>();
    let supported = (next & last.shr::<1>() | last & next.shr::<1>()).shr::<1>();
    (supported & first_three).wrapping_mul(0b001_001_001)
}

#[inline(always)]
fn stack_support<L: Lanes>(cells: L) -> L {
    let columns = (cells | cells.shr::<10>() | cells.shr::<20>()) & L::splat(ROW);
    let columns = columns | columns.shl::<9>();
    let (next, last) = (columns.next_band(), columns.previous_band());
    let supported = (next & last.shr::<3>() | last & next.shr::<3>()).shr::<3>();
    (supported & L::splat(ROW)).wrapping_mul(ROW_STARTS)
}
