//! Finds every possible state and its cost, in time linear in the cells.
//!
//! # The insight
//!
//! A state is a cell with the triangle that leaves it first. It needs two other states, one behind
//! each leg ([`crate::ray`] draws this), and costs two triangles for every cell that it needs,
//! directly or not. The costs of those two cannot be added, since their needs overlap. So count
//! what *stays* instead. That always has a shape which eight numbers describe, the state's
//! [`remainder`], and these follow from the numbers of the two needed states by a maximum.
//!
//! ```text
//!     the tray     what stays of s
//!      Z N N           c . .          s  the state NW in row 1, column 1
//!      N Z Z           . s #          #  the box, in which s is the notch
//!      N Z Z           . # #          c  the north-west chain      .  gone
//!
//!     cost = 2 x (9 cells - 4 in the box + 1 in the notch - 1 in chains) = 10
//! ```
//!
//! # The steps
//!
//! The possible states of a ray are a prefix of it, and only the last of them, the **tip**, is ever
//! read again. All rays start empty and grow inward. To grow one, look at its next state:
//!
//! 1. If the cross ray has not come up to that cell, **wait**: grow the cross ray first. Rays that
//!    wait for each other in a loop can never grow again.
//! 2. Take the **maximum** of the remainders at the two tips. If the cell is outside that box, the
//!    state needs its own cell and is impossible.
//! 3. **Narrow** the box: where the cut differs from that at a tip, that side moves up to the cell.
//!    If both sides move, the corner that they cut off joins a chain.
//! 4. **Price** the state by the formula above. It is now **settled**, and the tip of both rays.
//!
//! Along a run of one cut the remainder seldom changes, and while it does not, the costs are an
//! arithmetic progression. Such a **strip** of states is settled at once. Where the remainder
//! changes at every cell, a **stretch** of states is settled with vector instructions.
//!
//! # An example
//!
//! In the tray above, the west ray of row 1 has one state, and s is next. `tests.rs` follows this.
//!
//! ```text
//!     ray                 finds
//!     west of row 1       s needs a state of the north ray of column 1: wait
//!     north of column 1   NE at (0, 1) needs a state of the east ray of row 0: wait
//!     east of row 0       a strip: NE at (0, 2) and (0, 1), which cost 2 and 4
//!     west of row 1       both tips are an N with nothing but zeros, and s is in a Z. So the north
//!                         and west margins become 1, and cell (0, 0) a chain. The next cell
//!                         changes nothing: a strip, NW at (1, 1) and (1, 2), which cost 10 and 12
//! ```
//!
//! # Where things are
//!
//! This file has the order of work and step 1, and `next_state` steps 2 to 4. `rays` applies them
//! to a strip, and `stretch` to a stretch. `tips` stores the tips, and `settled` has what comes
//! out. `docs/methods/sandwich.md` has the proofs; it counts rows and columns from 1, and the code
//! from 0.

mod next_state;
mod one_line;
mod rays;
mod remainder;
mod settled;
mod stretch;
#[cfg(all(test, not(twins_only)))]
mod tests;
mod tips;

pub use self::settled::{MAX_STRIP, RowLeg, Settled, StateRun, Stretch, Strip};

use self::rays::{RayStep, Rays};
use self::stretch::{SHORT_STRIP, StretchBuffers};
use crate::model::{Side, Tray};
use crate::ray::{Goal, GoalStack, Ray};
use gridwright_base::Error;

/// From this many rows and columns on, a table of answers (4 MB) outgrows the cache, and the order
/// in which it is written matters.
const LEAST_SIDE_FOR_EASY_PASSES: usize = 1024;

/// Hands `record` each possible state exactly once, as part of a strip or a stretch.
pub fn settle_states(
    tray: &Tray,
    mut record: impl FnMut(Settled) -> Result<(), Error>,
) -> Result<(), Error> {
    if tray.rows() == 1 || tray.cols() == 1 {
        return one_line::settle_states(tray, record);
    }
    let by_columns = tray.bits.transposed()?;
    let mut rays = Rays::new(tray, &by_columns)?;
    let mut goals = GoalStack::new(tray)?;
    let mut buffers = StretchBuffers::new();

    for root in root_goals(tray) {
        goals.push(root);
        // Invariant: every state of a ray up to its tip is possible and has been recorded, and no
        // other has. Each turn settles states, or pushes a ray that will grow or die, or pops one.
        while let Some(goal) = goals.top() {
            match rays.step(goal.ray)? {
                // A ray grows for as long as it can, even past its goal: that keeps strips long.
                RayStep::Grew(strip) => {
                    record(Settled::Strip(strip))?;
                    if strip.run.length < SHORT_STRIP
                        && let Some(stretch) = rays.grow_by_stretch(goal.ray, &mut buffers)?
                    {
                        record(Settled::Stretch(stretch))?;
                    }
                }
                _ if goal.is_met_by(rays.length(goal.ray)) => goals.pop(),
                RayStep::WaitsFor(need) => goals.push(need),
                RayStep::Ended => goals.give_up(),
            }
        }
    }
    Ok(())
}

/// The goals that, pursued in turn, settle every possible state.
fn root_goals(tray: &Tray) -> impl Iterator<Item = Goal> {
    // Every state has a ray in a row and one in a column, so it is enough to grow all rays of one
    // kind. The longer kind makes longer strips.
    let near = if tray.rows() <= tray.cols() { Side::West } else { Side::North };
    let far = near.opposite();
    let line_count = tray.line_count(near.orientation());
    let line_length = tray.line_length(near.orientation());

    // In an easy pass the goals are met from the start, so each ray grows as far as it can without
    // waiting. Only speed depends on it: a pass forward, one back and one more forward settle most
    // of a tray with few turns line by line, and so write a table of answers in order.
    let is_large = line_count >= LEAST_SIDE_FOR_EASY_PASSES;
    let forward = if is_large { 0..line_count } else { 0..0 };
    let backward = forward.clone().rev();
    let easy_lines = forward.clone().chain(backward).chain(forward);
    let easy_rays = easy_lines.flat_map(move |line| [Ray::new(near, line), Ray::new(far, line)]);
    let easy_goals = easy_rays.map(|ray| Goal::new(ray, 0));

    let near_rays = (0..line_count).map(move |line| Ray::new(near, line));
    let far_rays = (0..line_count).rev().map(move |line| Ray::new(far, line));
    let full_goals = near_rays.chain(far_rays).map(move |ray| Goal::new(ray, line_length));
    easy_goals.chain(full_goals)
}
