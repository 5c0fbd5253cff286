//! All the candidates, in five vectors.

use super::layout::{BAND, Bit, EVERY_CELL, GUARDS, Plane, Planes, ROW, planes_by_clue};
use crate::base::vector::Whole;
use crate::sudoku::puzzle::Puzzle;

/// The planes, two digits to a vector.
#[derive(Clone, Copy)]
pub struct Board<V>(pub [V; 5]);

/// A board in memory. Vectors would need a slower, aligned allocation, and `Planes` are copied
/// through the integer registers.
#[derive(Default)]
pub struct Saved([[u32; 8]; 5]);

/// The cells that have at least one, two and three candidates, each in both halves of a vector.
pub struct Tally<V> {
    pub one: V,
    pub two: V,
    pub three: V,
}

impl<V: Whole> Board<V> {
    /// A clue's cell has that one candidate, and a blank has all nine.
    #[inline(always)]
    pub fn new(puzzle: &Puzzle) -> Self {
        let planes = planes_by_clue(puzzle);
        let from = |clue: usize| &planes[clue..].as_flattened().as_chunks().0[0];
        let mut board = Board([V::join([V::from_words(from(0)).split()[0]; 2]); 5]);
        for (index, pair) in board.0.iter_mut().enumerate() {
            *pair = *pair | V::from_words(from(2 * index + 1));
        }
        board.0[4] = board.0[4] & V::from_halves([EVERY_CELL, 0]);
        board
    }

    #[inline(always)]
    pub fn save(&self) -> Saved {
        let mut saved = Saved::default();
        for (words, pair) in saved.0.iter_mut().zip(self.0) {
            *words = pair.words();
        }
        saved
    }

    #[inline(always)]
    pub fn restore(&mut self, saved: &Saved) {
        for (pair, words) in self.0.iter_mut().zip(&saved.0) {
            *pair = V::from_words(words);
        }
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

    /// Whether every digit has a place in every row, column and box.
    #[inline(always)]
    pub fn fills_every_house(&self) -> bool {
        // A band's houses share a word: columns in its first row, boxes in the second, rows as guards.
        const HOUSES: Plane = (GUARDS | ROW | 0b111 << 10) as Plane * (1 | 1 << 32 | 1 << 64);
        let mut missing = V::splat(0);
        for (index, &places) in self.0.iter().enumerate() {
            let columns = (places | places.shr(10) | places.shr(20)) & V::splat(ROW);
            let boxes = (columns | columns.shr(3) | columns.shr(6)) & V::splat(0b111);
            let columns = columns | turn_bands(columns | turn_bands(columns));
            let rows = places.plus(V::splat(BAND)) & V::splat(GUARDS);
            let houses = V::from_halves([HOUSES, if index < 4 { HOUSES } else { 0 }]);
            missing = missing | houses.without(columns | boxes.shl(10) | rows);
        }
        missing.is_zero()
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

/// Every band takes the word of the next, counting round.
#[inline(always)]
pub fn turn_bands<V: Whole>(pair: V) -> V {
    pair.lookup(V::from_halves([0x0f0e_0d0c_0302_0100_0b0a_0908_0706_0504; 2]))
}

#[cfg(test)]
mod twins {
    use super::*;
    use crate::base::vector::{self, Job, twin::agreed};
    use crate::sudoku::reference::{Dice, is_solved};
    use crate::sudoku::{GRID_COUNT, unrank};

    struct Houses(Puzzle);

    impl Job for Houses {
        type Output = bool;

        #[inline(always)]
        fn run<V: Whole>(self) -> bool {
            Board::<V>::new(&self.0).fills_every_house()
        }
    }

    #[test]
    fn a_fault_in_only_rows_columns_or_boxes_is_found() {
        let mut dice = Dice(6);
        for round in 0..3000 {
            let mut digits = *unrank(dice.below(GRID_COUNT)).unwrap().digits();
            let (a, b) = (dice.below(81) as usize, dice.below(9) as usize);
            match round % 3 {
                0 => digits.swap(a, a / 27 * 27 + b % 3 * 9 + a % 9),
                1 => digits.swap(a, a / 3 * 3 + b % 3),
                _ => (0..9).for_each(|at| digits.swap(a / 9 * 9 + at, 9 * b + at)),
            }
            let puzzle = Puzzle::new(digits).unwrap();
            assert_eq!(agreed(|| vector::run(Houses(puzzle))), is_solved(&digits), "{puzzle:?}");
        }
    }
}
