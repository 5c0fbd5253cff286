//! Three pieces need an action for each side that must be guarded.
//!
//! A capture has at most two guards. Before one with two, no two pieces are neighbours, so the
//! action before it guarded nothing. Hence n actions guard at most n sides, or n + 1 if the first
//! of them has two guards.

use crate::slime::model::{COLUMNS, ROWS, Square};
use crate::slime::position::Position;
use crate::slime::squares::Squares;

/// The bound from the fewest sides that any plan must guard.
pub fn by_profile(position: &Position) -> usize {
    fewest_sides(position.slimes).saturating_sub(head_start(position))
}

/// The bound from the sides that the costliest slime would need on its own.
#[inline(always)]
pub fn by_one_slime(position: &Position) -> usize {
    let sides = position.slimes.iter().map(sides_alone).max();
    sides.map_or(0, |sides| sides - head_start(position))
}

/// `fewest_sides` of one slime: two for each square of its rectangle to the nearest corner.
#[inline(always)]
pub fn sides_alone(slime: Square) -> usize {
    2 * slime.row().min(ROWS + 1 - slime.row()) * slime.column().min(COLUMNS + 1 - slime.column())
}

/// 1 if the next action can be a capture with two guards, else 0.
#[inline(always)]
fn head_start(position: &Position) -> usize {
    let is_ready = |from: Square| {
        let guards = (position.pieces() - Squares::of(from)).iter();
        let beside = guards.fold(position.slimes, |all, at| all & Squares::of(at).neighbours());
        !beside.is_empty() && !(beside & position.targets(from, Squares::NONE)).is_empty()
    };
    usize::from(position.pieces().iter().any(is_ready))
}

/// What a side between a square and a later one, in reading order, is charged to: the end whose
/// last capture it guards.
const NEITHER: usize = 0;
const EARLIER: usize = 1;
const LATER: usize = 2;
const IMPOSSIBLE: u8 = u8::MAX;

/// The fewest sides that touch a set of squares which holds `slimes`, and whose sides can be
/// charged to its members, at most two to each.
///
/// The squares are taken in reading order. A state says, in base 3, what each side between the
/// squares taken and the rest is charged to: a digit for each column, and among them, just before
/// the next square's column, one for the side on its left. The sides of the board's rim count as
/// charged to the outside, which is free.
pub fn fewest_sides(slimes: Squares) -> usize {
    let states = 3usize.pow(COLUMNS as u32 + 1);
    let all = |digit: usize| digit * (states - 1) / 2;
    let mut costs = vec![IMPOSSIBLE; states];
    costs[all(EARLIER)] = 0;
    for square in Square::all() {
        let stride = 3usize.pow(square.column() as u32 - 1);
        for block in costs.chunks_exact_mut(9 * stride) {
            take_square(block, stride, slimes.has(square));
        }
        if square.column() == COLUMNS && square.row() < ROWS {
            // The last digit, on the right rim, leaves; a first one, on the left rim, comes in.
            let ended = costs.split_off(LATER * states / 3);
            costs = ended.iter().flat_map(|&cost| [IMPOSSIBLE, cost, IMPOSSIBLE]).collect();
        }
    }
    costs[all(LATER)].into()
}

/// Turns the two digits for a square's left and upper sides into those for its lower and right.
fn take_square(block: &mut [u8], stride: usize, is_slime: bool) {
    for rest in 0..stride {
        let at = |first: usize, second: usize| (first + 3 * second) * stride + rest;
        let cost = |first, second| block[at(first, second)];
        // The least costs if the square is captured, by the number of sides charged to it so far.
        let none = cost(EARLIER, EARLIER);
        let one = cost(EARLIER, LATER).min(cost(LATER, EARLIER)).saturating_add(1);
        let two = cost(LATER, LATER).saturating_add(2);
        let untouched = cost(NEITHER, NEITHER).min(cost(NEITHER, EARLIER));
        let spared =
            if is_slime { IMPOSSIBLE } else { untouched.min(cost(EARLIER, NEITHER)).min(none) };
        let one_more = none.min(one).saturating_add(1);
        for (first, second, cost) in [
            (NEITHER, NEITHER, spared),
            (NEITHER, LATER, spared),
            (LATER, NEITHER, spared),
            (LATER, LATER, spared.min(none).min(one).min(two)),
            (EARLIER, LATER, one_more),
            (LATER, EARLIER, one_more),
            (EARLIER, EARLIER, none.saturating_add(2)),
            (NEITHER, EARLIER, IMPOSSIBLE),
            (EARLIER, NEITHER, IMPOSSIBLE),
        ] {
            block[at(first, second)] = cost;
        }
    }
}
