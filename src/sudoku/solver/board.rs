//! All the candidates, in five vectors.

use super::lanes::Lanes;
use super::layout::{Bit, EVERY_CELL, Plane, Planes};

/// The planes, two digits to a vector.
#[derive(Clone, Copy)]
pub struct Board<L>(pub [L; 5]);

/// The cells that have at least one, two and three candidates, each in both halves of a vector.
pub struct Tally<L> {
    pub one: L,
    pub two: L,
    pub three: L,
}

impl<L: Lanes> Board<L> {
    #[inline(always)]
    pub fn new(planes: &Planes) -> Self {
        let mut board = Board([L::splat(0); 5]);
        for (pair, &halves) in board.0.iter_mut().zip(planes.as_chunks().0) {
            *pair = L::from_halves(halves);
        }
        board
    }

    #[inline(always)]
    pub fn planes(&self) -> Planes {
        let mut planes = [0; 10];
        for (halves, pair) in planes.as_chunks_mut().0.iter_mut().zip(self.0) {
            *halves = pair.halves();
        }
        planes
    }

    #[inline(always)]
    pub fn tally(&self) -> Tally<L> {
        let [mut one, mut two, mut three] = [L::splat(0); 3];
        for pair in self.0 {
            three = three | two & pair;
            two = two | one & pair;
            one = one | pair;
        }
        let (other_one, other_two) = (one.swap_halves(), two.swap_halves());
        Tally {
            one: one | other_one,
            two: two | other_two | one & other_one,
            three: three | three.swap_halves() | two & other_one | one & other_two,
        }
    }

    /// The cells that have a candidate in common with `cell`.
    #[inline(always)]
    pub fn sharing_with(&self, cell: Bit) -> Plane {
        let cell = L::from_halves([cell.plane(); 2]);
        let mut sharing = L::splat(0);
        for pair in self.0 {
            let absent = (pair & cell).zero_lanes();
            sharing = sharing | pair.without(absent & absent.next_band() & absent.previous_band());
        }
        (sharing | sharing.swap_halves()).halves()[0]
    }

    /// Leaves `cell` its lowest candidate, and returns the board where it has all the others.
    #[inline(always)]
    pub fn split(&mut self, cell: Bit) -> Self {
        let cell = L::from_halves([cell.plane(); 2]);
        let upper_half = L::from_halves([0, EVERY_CELL]);
        let (mut rest, mut seen) = (*self, L::splat(0));
        for (pair, other) in self.0.iter_mut().zip(&mut rest.0) {
            let here = *pair & cell;
            let across = here.swap_halves();
            let higher = here & (seen | across & upper_half);
            *pair = *pair ^ higher;
            *other = *other ^ here ^ higher;
            seen = seen | here | across;
        }
        rest
    }
}
