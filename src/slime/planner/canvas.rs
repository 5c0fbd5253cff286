//! The network's sums for one view, kept up to date square by square.
//!
//! A change on one square touches only the window around it, and the effect of one last change can
//! be read off without writing anything. So all quiet moves of a piece cost one pass each over a
//! window, once the piece has been lifted.
//!
//! No lane overflows: a kernel weight fits a byte, so a window changes a lane's total by less than
//! 49 x 256, and the tuner keeps biases below 2^12.

use super::network::{CHANNELS, Head, Lanes, Network, REACH, SIDE, THINGS};
use super::view::{Thing, View};
use crate::slime::model::{COLUMNS, ROWS, SQUARES, Square};

type Kernel = [Lanes; SIDE * SIDE];

/// A network made ready for one army.
pub struct Judge {
    /// What replacing one thing by another adds, at `old * (THINGS + 1) + new`.
    changes: Vec<Kernel>,
    /// The sums of the empty board.
    blank: Box<[Lanes; SQUARES]>,
    head: Head,
}

impl Judge {
    pub fn new(network: &Network, head: usize) -> Judge {
        let head = network.heads[head].clone();
        let nothing = [Lanes::ZERO; SIDE * SIDE];
        let kernels = || network.kernels.iter().chain([&nothing]);
        let change = |old: &Kernel, new: &Kernel| -> Kernel {
            std::array::from_fn(|at| Lanes(std::array::from_fn(|i| new[at].0[i] - old[at].0[i])))
        };
        let changes = kernels().flat_map(|old| kernels().map(|new| change(old, new))).collect();
        let biased = |at: usize| std::array::from_fn(|i| network.biases[at].0[i] + head.shift.0[i]);
        Judge { changes, blank: Box::new(std::array::from_fn(|at| Lanes(biased(at)))), head }
    }

    #[inline(always)]
    fn change(&self, old: Thing, new: Thing) -> &Kernel {
        &self.changes[old as usize * (THINGS + 1) + new as usize]
    }

    #[inline(always)]
    fn read_out(&self, lanes: &[i16; CHANNELS]) -> i32 {
        let products = lanes.iter().zip(&self.head.readout.0);
        products.fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
    }
}

/// The rows of the window around a square, cut to the board.
pub struct Window {
    /// The first square, and its index in a kernel.
    pub square: usize,
    pub weight: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Window {
    #[inline(always)]
    pub fn around(square: Square) -> Window {
        let (row, column) = (square.row() - 1, square.column() - 1);
        let (top, left) = (row.saturating_sub(REACH), column.saturating_sub(REACH));
        Window {
            square: top * COLUMNS + left,
            weight: (top + REACH - row) * SIDE + left + REACH - column,
            rows: (row + REACH + 1).min(ROWS) - top,
            columns: (column + REACH + 1).min(COLUMNS) - left,
        }
    }
}

pub struct Canvas<'a> {
    judge: &'a Judge,
    sums: Box<[Lanes; SQUARES]>,
    shown: View,
    /// The estimate of `shown`, without its debt.
    total: i32,
    /// The passes over a window so far: the planner's unit of work.
    pub passes: u64,
}

impl<'a> Canvas<'a> {
    pub fn new(judge: &'a Judge) -> Canvas<'a> {
        let active = judge.blank.iter().map(|sums| judge.read_out(&sums.0.map(|sum| sum.max(0))));
        let total = active.fold(judge.head.constant, i32::wrapping_add);
        Canvas { judge, sums: judge.blank.clone(), shown: View::default(), total, passes: 0 }
    }

    #[cfg(feature = "tune")]
    pub fn sums(&self) -> &[Lanes; SQUARES] {
        &self.sums
    }

    /// Brings the sums to `view` and returns its estimate.
    #[inline(always)]
    pub fn show(&mut self, view: &View) -> i32 {
        for square in self.shown.differences(view).iter() {
            let kernel = self.judge.change(self.shown.thing(square), view.thing(square));
            let window = Window::around(square);
            let mut gain = [0i16; CHANNELS];
            for row in 0..window.rows {
                let sums = &mut self.sums[window.square + row * COLUMNS..][..window.columns];
                for (sums, weights) in sums.iter_mut().zip(&kernel[window.weight + row * SIDE..]) {
                    *sums = add(*sums, weights, &mut gain);
                }
            }
            self.total = self.total.wrapping_add(self.judge.read_out(&gain));
            self.passes += 1;
        }
        self.shown = *view;
        self.total + view.debt * self.judge.head.per_debt
    }

    /// The estimate of the view shown, with `new` on `square` and with the given debt.
    #[inline(always)]
    pub fn probe(&mut self, square: Square, new: Thing, debt: i32) -> i32 {
        let kernel = self.judge.change(self.shown.thing(square), new);
        let window = Window::around(square);
        let mut gain = [0i16; CHANNELS];
        for row in 0..window.rows {
            let sums = &self.sums[window.square + row * COLUMNS..][..window.columns];
            for (sums, weights) in sums.iter().zip(&kernel[window.weight + row * SIDE..]) {
                add(*sums, weights, &mut gain);
            }
        }
        self.passes += 1;
        self.total.wrapping_add(self.judge.read_out(&gain)) + debt * self.judge.head.per_debt
    }
}

/// Adds `weights` to `sums`, and to `gain` what that does to their positive parts.
#[inline(always)]
fn add(mut sums: Lanes, weights: &Lanes, gain: &mut [i16; CHANNELS]) -> Lanes {
    for ((sum, &weight), gain) in sums.0.iter_mut().zip(&weights.0).zip(gain) {
        let new = sum.wrapping_add(weight);
        *gain = gain.wrapping_add(new.max(0).wrapping_sub((*sum).max(0)));
        *sum = new;
    }
    sums
}
