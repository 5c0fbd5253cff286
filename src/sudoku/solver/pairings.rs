//! Locked candidates. In a band, a digit pairs the three rows with the three boxes, and in a stack
//! the three columns. It leaves each *meeting* of a line and a box that no such pairing uses.
//!
//! The three cells of a meeting lie in the three *fields* of a word. Their union fills only one
//! field, so the meetings of three vectors fit in one, and are worked on together.

use super::board::{Board, turn_bands};
use super::layout::{ROW, ROW_STARTS};
use crate::base::vector::Whole;

/// Where a word has its meetings. The nine of a band or stack form a square, one side of which runs
/// *across* the bits of a field, and the other *along* the rows or bands.
pub trait Direction {
    /// The first field, and the bits from one field to the next.
    const FIELD: u32;
    const STRIDE: u32;
    /// Across: the meetings that come first, in all three fields, and the bits to the next ones.
    const FIRST: u32;
    const STEP: u32;

    /// Every meeting takes the value of the next one along, counting round.
    fn along<V: Whole>(meetings: V) -> V;
}

pub struct Bands;

impl Direction for Bands {
    const FIELD: u32 = 0b111 * ROW_STARTS;
    const STRIDE: u32 = 3;
    const FIRST: u32 = 0b001_001_001 * ROW_STARTS;
    const STEP: u32 = 1;

    #[inline(always)]
    fn along<V: Whole>(meetings: V) -> V {
        meetings.shr(10) | meetings.shl(20)
    }
}

pub struct Stacks;

impl Direction for Stacks {
    const FIELD: u32 = ROW;
    const STRIDE: u32 = 10;
    const FIRST: u32 = 0b111 * ROW_STARTS;
    const STEP: u32 = 3;

    #[inline(always)]
    fn along<V: Whole>(meetings: V) -> V {
        turn_bands(meetings)
    }
}

#[inline(always)]
pub fn keep_pairings<D: Direction, V: Whole>(board: &mut Board<V>) {
    let [a, b, c, d, e] = board.0;
    let first = paired::<D, V>(fold::<0, D, V>(a) | fold::<1, D, V>(b) | fold::<2, D, V>(c));
    let second = paired::<D, V>(fold::<1, D, V>(d) | fold::<2, D, V>(e));
    board.0 = [
        a & unfold::<0, D, V>(first),
        b & unfold::<1, D, V>(first),
        c & unfold::<2, D, V>(first),
        d & unfold::<1, D, V>(second),
        e & unfold::<2, D, V>(second),
    ];
}

/// The union of the three fields, in the field `TO`.
#[inline(always)]
fn fold<const TO: u32, D: Direction, V: Whole>(places: V) -> V {
    smear::<D, V>(places, TO) & V::splat(D::FIELD << (TO * D::STRIDE))
}

/// The field `FROM`, in all three.
#[inline(always)]
fn unfold<const FROM: u32, D: Direction, V: Whole>(meetings: V) -> V {
    smear::<D, V>(meetings & V::splat(D::FIELD << (FROM * D::STRIDE)), 2 - FROM)
}

/// Adds two shifted copies, so that three lie a field apart. `up` of them lie above the original.
#[inline(always)]
fn smear<D: Direction, V: Whole>(bits: V, up: u32) -> V {
    bits | match up {
        0 => bits.shr(D::STRIDE) | bits.shr(2 * D::STRIDE),
        1 => bits.shr(D::STRIDE) | bits.shl(D::STRIDE),
        _ => bits.shl(D::STRIDE) | bits.shl(2 * D::STRIDE),
    }
}

/// The meetings for which the other two lines can take the other two boxes.
#[inline(always)]
fn paired<D: Direction, V: Whole>(meetings: V) -> V {
    let (first, last) = (V::splat(D::FIRST), V::splat(D::FIRST << (2 * D::STEP)));
    // Bits outside the fields may get set, but none of them reaches a field.
    let next = meetings.shr(D::STEP).without(last) | meetings.shl(2 * D::STEP) & last;
    let previous = meetings.shl(D::STEP).without(first) | meetings.shr(2 * D::STEP) & first;
    D::along(next & D::along(previous) | previous & D::along(next))
}
