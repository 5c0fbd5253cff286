//! Deduction on the whole grid at once. For every digit, a round does this:
//!
//! 1. A cell with no other candidate takes the digit out of the rest of its row.
//! 2. In a band the digit pairs the three rows with the three boxes. It leaves each meeting of a
//!    row and a box that no such pairing uses.
//! 3. The same in a stack, with its three columns.
//! 4. If the digit has one place left in a row, the other digits leave that cell.
//!
//! Steps 2 and 3 are all of locked candidates. They also carry step 1 on to boxes and columns, and
//! turn a digit's last place in a box or a column into its last place in a row, for step 4.

use super::board::{Board, Tally, turn_bands};
use super::layout::{BAND, EVERY_CELL, GUARDS, ROW, ROW_STARTS};
use crate::base::vector::Whole;

/// Where deduction ends.
pub enum Progress {
    Solved,
    Impossible,
    Stuck,
}

/// Runs rounds until one settles no further cell.
#[inline(always)]
pub fn propagate<V: Whole>(board: &mut Board<V>) -> Progress {
    let mut open = board.tally().two;
    loop {
        // Each step goes through all five vectors, whose work the processor then overlaps.
        for pair in &mut board.0 {
            *pair = pair.without(beside_singles(*pair, open));
        }
        for pair in &mut board.0 {
            *pair = *pair & band_support(*pair);
        }
        for pair in &mut board.0 {
            *pair = *pair & stack_support(*pair);
        }
        let (mut placed, mut taken) = ([V::splat(0); 5], V::splat(0));
        for (pair, placed) in board.0.iter().zip(&mut placed) {
            *placed = alone_in_row(*pair);
            // Two digits that both need a cell cancel here, and so both lose it below.
            taken = taken ^ *placed;
        }
        taken = taken ^ taken.swap_halves();
        let [a, b, c, d, ninth] = board.0;
        let least = a.min(b).min(c.min(d)).min(ninth | V::from_halves([0, EVERY_CELL]));
        for (pair, placed) in board.0.iter_mut().zip(placed) {
            *pair = pair.without(taken ^ placed);
        }

        // Every cell needs a digit, and every digit a place in each band.
        let Tally { one, two, .. } = board.tally();
        if !V::from_halves([EVERY_CELL; 2])
            .without(one.without(least.equals(V::splat(0))))
            .is_zero()
        {
            return Progress::Impossible;
        }
        // If no cell was open before this round, it removed nothing. So every digit has a pairing
        // in each band and stack, that is a place in each house; and 81 places leave just one.
        if (open ^ two).is_zero() {
            return if open.is_zero() { Progress::Solved } else { Progress::Stuck };
        }
        open = two;
    }
}

/// The whole rows that hold any of `cells`: only in those does adding a full row carry.
#[inline(always)]
fn rows_meeting<V: Whole>(cells: V) -> V {
    let carries = cells.plus(V::splat(BAND)) & V::splat(GUARDS);
    carries.minus(carries.shr(9))
}

/// The places that a digit loses because it is the only candidate of a cell in their row.
#[inline(always)]
fn beside_singles<V: Whole>(places: V, open: V) -> V {
    let singles = places.without(open);
    // Adding a full row takes away 1, which of a row's singles clears only the first. The later
    // ones clash with it, so they go too, and leave their cells empty.
    rows_meeting(singles) & (open | singles.plus(V::splat(BAND)))
}

/// The places that have a row to themselves. An empty row borrows from the next and spoils the
/// result, but then there is no solution to lose.
#[inline(always)]
fn alone_in_row<V: Whole>(places: V) -> V {
    let all_but_first = places & places.minus(V::splat(ROW_STARTS));
    places.without(rows_meeting(all_but_first))
}

/// The meetings of a row and a box for which the other two rows can take the other two boxes.
#[inline(always)]
fn band_support<V: Whole>(places: V) -> V {
    let first_three = V::splat(0b111 * ROW_STARTS);
    let boxes = (places | places.shr(3) | places.shr(6)) & first_three;
    // Written twice over, a row's boxes rotate by a plain shift.
    let boxes = boxes | boxes.shl(3);
    let next = boxes.shr(10) | boxes.shl(20);
    let previous = boxes.shr(20) | boxes.shl(10);
    let supported = (next & previous.shr(1) | previous & next.shr(1)).shr(1);
    (supported & first_three).times(V::splat(0b001_001_001))
}

/// The meetings of a column and a box for which the other two bands can take the other two columns.
#[inline(always)]
fn stack_support<V: Whole>(places: V) -> V {
    let columns = (places | places.shr(10) | places.shr(20)) & V::splat(ROW);
    let columns = columns | columns.shl(9);
    let (next, previous) = (turn_bands::<1, V>(columns), turn_bands::<2, V>(columns));
    let supported = (next & previous.shr(3) | previous & next.shr(3)).shr(3);
    (supported & V::splat(ROW)).times(V::splat(ROW_STARTS))
}
