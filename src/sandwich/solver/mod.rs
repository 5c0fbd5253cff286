//! Finds every possible state and its cost, in time linear in the cells.
//!
//! A state with a west leg needs every cell to its west, each in the state with a west leg. So the
//! possible states with that leg are a prefix of their row, and likewise for the other sides. Such
//! a prefix is a **ray**; it starts empty at the border and grows inward. Each state belongs to two
//! rays, one for each leg, and is settled when both have come up to its cell:
//!
//! 1. Meet the remainders at the two tips. If the cell is outside the box, the state needs its
//!    own cell and is impossible.
//! 2. Where the letter changes along a ray, that side of the box moves up to the cell. Where it
//!    changes along both, the corner that is cut off joins a chain.
//! 3. The cost is all that is outside the box and the chains, and the notch.
//!
//! Along a run of one letter the remainder seldom changes, and while it does not, the costs are an
//! arithmetic progression. Such a **strip** of states is settled at once, and all the rays that
//! end in it share one tip.

mod rays;
mod remainder;

use self::rays::{Goal, Ray, Rays, Step};
use super::memory;
use super::model::{Cell, Side, Tray};
use crate::base::error::Error;

/// Possible states side by side, with the same corner and costs in arithmetic progression.
#[derive(Clone, Copy)]
pub struct Strip {
    /// Its cell nearest the top left.
    pub start: Cell,
    pub length: usize,
    /// Whether it lies in one row, rather than in one column.
    pub in_row: bool,
    /// Whether its states have an east leg, rather than a west leg.
    pub east_leg: bool,
    /// The cost at `start`, in triangles.
    pub first: u32,
    /// What each further cell adds to the cost, modulo 2^32.
    pub step: u32,
}

/// Hands `record` each possible state exactly once, as part of a strip.
pub fn find_strips(
    tray: &Tray,
    mut record: impl FnMut(Strip) -> Result<(), Error>,
) -> Result<(), Error> {
    let (rows, cols) = (tray.rows(), tray.cols());
    let by_columns = tray.bits.transposed()?;
    let mut rays = Rays::new(tray, &by_columns)?;
    // Set for good on a ray that cannot grow, and for the time being on one that is waiting.
    let mut stuck = per_ray(tray, false)?;
    let mut goals = Vec::new();

    // Every state has a ray of each direction, so it is enough to drive the longer kind.
    let (side, lines, length) =
        if rows <= cols { (Side::West, rows, cols) } else { (Side::North, cols, rows) };
    let whole =
        |side, line: usize| Goal { ray: Ray { side, line: line as u32 }, length: length as u32 };
    let forward = (0..lines).map(|line| whole(side, line));
    for goal in forward.chain((0..lines).rev().map(|line| whole(side.opposite(), line))) {
        // Each goal on the stack waits for the one above it. If the top one fails, or needs one
        // that is waiting, then none of them can ever be met, and their rays stay stuck.
        let mut wanted = Some(goal);
        while let Some(goal) = wanted.take() {
            let Ray { side, line } = goal.ray;
            if std::mem::replace(&mut stuck[side as usize][line as usize], true) {
                break;
            }
            memory::push(&mut goals, goal)?;
            while let Some(&Goal { ray, length }) = goals.last() {
                match rays.step(ray)? {
                    Step::Grew(strip) => record(strip)?,
                    _ if rays.length(ray) >= length as usize => {
                        stuck[ray.side as usize][ray.line as usize] = false;
                        goals.pop();
                    }
                    Step::Waits(goal) => {
                        wanted = Some(goal);
                        break;
                    }
                    Step::Ended => break,
                }
            }
        }
        goals.clear();
    }
    Ok(())
}

/// An item for each ray, by side and line.
pub fn per_ray<T: Copy>(tray: &Tray, item: T) -> Result<[Vec<T>; 4], Error> {
    let per = |lines| memory::filled(lines, item);
    Ok([per(tray.cols())?, per(tray.cols())?, per(tray.rows())?, per(tray.rows())?])
}
