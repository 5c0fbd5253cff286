//! All the candidates, in five vectors.

use super::layout::{Bit, EVERY_CELL, Plane, Planes};
use crate::base::vector::Whole;

/// The planes, two digits to a vector.
#[derive(Clone, Copy)]
pub struct Board<V>(pub [V; 5]);

/// The cells that have at least one, two and three candidates, each in both halves of a vector.
pub struct Tally<V> {
    pub one: V,
    pub two: V,
    pub three: V,
}

impl<V: Whole> Board<V> {
    #[inline(always)]
    pub fn new(planes: &Planes) -> Self {
        let mut board = Board([V::splat(0); 5]);
        for (pair, &halves) in board.0.iter_mut().zip(planes.as_chunks().0) {
            *pair = V::from_halves(halves);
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
    pub fn tally(&self) -> Tally<V> {
        let [mut one, mut two, mut three] = [V::splat(0); 3];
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
        let mut sharing = V::splat(0);
        for pair in self.0 {
            sharing = sharing | pair.without(lacking(pair, cell));
        }
        (sharing | sharing.swap_halves()).halves()[0]
    }

    /// Takes the candidates of `cell` from all its peers.
    #[inline(always)]
    pub fn clear_around(&mut self, cell: Bit) {
        let peers = V::from_halves([cell.peers(); 2]);
        for pair in &mut self.0 {
            *pair = pair.without(peers.without(lacking(*pair, cell)));
        }
    }

    /// Leaves `cell` its lowest candidate, and returns the board where it has all the others.
    #[inline(always)]
    pub fn split(&mut self, cell: Bit) -> Self {
        let cell = V::from_halves([cell.plane(); 2]);
        let upper_half = V::from_halves([0, EVERY_CELL]);
        let (mut rest, mut seen) = (*self, V::splat(0));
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

/// All ones in each half of `pair` that lacks `cell`, and 0 in the others.
#[inline(always)]
fn lacking<V: Whole>(pair: V, cell: Bit) -> V {
    let (byte, bit) = cell.byte_and_mask();
    (pair.lookup(V::splat(byte)) & V::splat(bit)).equals(V::splat(0))
}

/// Every band takes the word of the one `STEPS` further down, counting round.
#[inline(always)]
pub fn turn_bands<const STEPS: usize, V: Whole>(pair: V) -> V {
    let word = |band: usize| 0x0302_0100 + band as u128 * 0x0404_0404;
    let order = word(STEPS % 3) | word((STEPS + 1) % 3) << 32 | word((STEPS + 2) % 3) << 64;
    pair.lookup(V::from_halves([order | word(3) << 96; 2]))
}
