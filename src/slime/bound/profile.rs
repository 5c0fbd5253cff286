//! The fewest sides that three pieces must guard, by dynamic programming over the board.

use crate::slime::model::{COLUMNS, SQUARES, Square};
use crate::slime::squares::Squares;

/// What a side between a square and a later one, in reading order, is charged to: the end whose
/// last capture it guards.
const NEITHER: usize = 0;
const EARLIER: usize = 1;
const LATER: usize = 2;
const IMPOSSIBLE: u8 = u8::MAX;
const STATES: usize = 3usize.pow(COLUMNS as u32 + 1);

/// The fewest sides that touch a set of squares which holds `slimes`, and whose sides can be
/// charged to its members, at most two to each.
pub fn fewest_sides(slimes: Squares) -> usize {
    let mut profile = Profile::new();
    Square::all().for_each(|square| profile.take(square, slimes.has(square)));
    profile.0[all(LATER)].into()
}

/// For each square, `fewest_sides` with one more slime there.
///
/// The squares after it are those before it on the board turned half round, so one pass from each
/// end serves for all.
pub fn fewest_sides_with_each(slimes: Squares) -> [u8; SQUARES] {
    let (mut profile, mut rests) = (Profile::new(), Vec::new());
    for square in Square::all() {
        profile.enter(square);
        rests.push(profile.clone());
        profile.cross(square, slimes.has(Square::at(SQUARES - 1 - square.index())));
    }
    // Seen from the other end a state has its digits reversed, and earlier is later.
    let turn = |state: usize| {
        let digits = (0..=COLUMNS as u32).map(|place| state / 3usize.pow(place) % 3);
        digits.fold(0, |turned, digit| 3 * turned + [NEITHER, LATER, EARLIER][digit])
    };
    let turned: Vec<usize> = (0..STATES).map(turn).collect();
    let (mut profile, mut fewest) = (Profile::new(), [0; SQUARES]);
    for (square, rest) in Square::all().zip(rests.iter().rev()) {
        let mut captured = profile.clone();
        captured.take(square, true);
        let totals = captured.0.iter().zip(&turned).map(|(a, &b)| a.saturating_add(rest.0[b]));
        fewest[square.index()] = totals.fold(IMPOSSIBLE, u8::min);
        profile.take(square, slimes.has(square));
    }
    fewest
}

/// The least cost of the squares taken so far, in reading order, for each state.
///
/// A state says, in base 3, what each side between the squares taken and the rest is charged to: a
/// digit for each column, and among them, just before the next square's column, one for the side on
/// its left. The sides of the board's rim count as charged to the outside, which is free.
#[derive(Clone)]
struct Profile(Vec<u8>);

/// The state with `digit` in every place.
fn all(digit: usize) -> usize {
    digit * (STATES - 1) / 2
}

impl Profile {
    fn new() -> Profile {
        let mut costs = vec![IMPOSSIBLE; STATES];
        costs[all(EARLIER)] = 0;
        Profile(costs)
    }

    fn take(&mut self, square: Square, is_slime: bool) {
        self.enter(square);
        self.cross(square, is_slime);
    }

    /// At a new row the last digit, on the right rim, leaves, and a first, on the left, comes in.
    fn enter(&mut self, square: Square) {
        if square.column() == 1 && square.row() > 1 {
            let ended = &self.0[LATER * STATES / 3..];
            self.0 = ended.iter().flat_map(|&cost| [IMPOSSIBLE, cost, IMPOSSIBLE]).collect();
        }
    }

    fn cross(&mut self, square: Square, is_slime: bool) {
        let stride = 3usize.pow(square.column() as u32 - 1);
        for block in self.0.chunks_exact_mut(9 * stride) {
            take_square(block, stride, is_slime);
        }
    }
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
