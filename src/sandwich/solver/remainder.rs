//! What stays on the tray when a cell is emptied, in eight numbers.
//!
//! A **state** is a cell with the triangle that goes first. That triangle needs the cells behind
//! both its legs gone, in turn, as far as the border. Whatever the tray, what then stays is a box
//! with a notch at the state's corner, and a chain of rectangles off each corner of the box:
//!
//! ```text
//!     a . . . . . . . . . . .       s  the state, NW, and here all of its notch
//!     a . . . . . . . . . . .       #  the rest of the box
//!     . . . . . . . . . . b b       a, b, c, d  the four chains
//!     . . a a a . . . . . . .       .  gone
//!     . . . . . s # # . . . .
//!     . . . . . # # # . . . .
//!     . c . . . . . . . . . .
//!     . c . . . . . . . . . .
//!     . . . . . . . . d d . .
//! ```
//!
//! A state's box is the common part of the boxes of the two states it needs. Of their two chains in
//! a corner, one holds the other and is the state's own. So four margins and four counts of cells
//! are enough, and they combine by a maximum. `docs/sandwich-method.md` has the proof.

use crate::sandwich::model::{Corner, Side};

/// The box and the chains of a state. The default is a full tray.
#[derive(Clone, Copy, Default)]
pub struct Remainder {
    /// By side: the number of rows or columns between the box and that border.
    margins: [i32; 4],
    /// By corner: the number of cells in the chain.
    chains: [i32; 4],
}

impl Remainder {
    #[inline(always)]
    pub fn margin(&self, side: Side) -> usize {
        self.margins[side as usize] as usize
    }

    /// What stays when all that either needs is gone.
    #[inline(always)]
    pub fn meet(&self, other: &Remainder) -> Remainder {
        let larger = |a: &[i32; 4], b: &[i32; 4]| std::array::from_fn(|i| a[i].max(b[i]));
        Remainder {
            margins: larger(&self.margins, &other.margins),
            chains: larger(&self.chains, &other.chains),
        }
    }

    /// Whether meeting this would leave `other` as it is.
    #[inline(always)]
    pub fn includes(&self, other: &Remainder) -> bool {
        let larger =
            |i: usize| (self.margins[i] > other.margins[i]) | (self.chains[i] > other.chains[i]);
        !(larger(0) | larger(1) | larger(2) | larger(3))
    }

    /// Moves a side of the box in, to leave `margin` lines outside it.
    #[inline(always)]
    pub fn cut_off(&mut self, side: Side, margin: usize) {
        self.margins[side as usize] = margin as i32;
    }

    /// Adds a rectangle of `cells` to a chain.
    #[inline(always)]
    pub fn lengthen(&mut self, corner: Corner, cells: usize) {
        self.chains[corner as usize] += cells as i32;
    }

    /// The number of cells in neither the box nor a chain.
    #[inline(always)]
    pub fn gone_outside(&self, rows: usize, cols: usize) -> usize {
        let height = rows - self.margin(Side::North) - self.margin(Side::South);
        let width = cols - self.margin(Side::West) - self.margin(Side::East);
        rows * cols - height * width - self.chains.iter().sum::<i32>() as usize
    }
}
