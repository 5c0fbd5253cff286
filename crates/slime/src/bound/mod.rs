//! Admissible bounds: numbers of actions that every winning plan needs.
//!
//! All rest on one fact. Look at the last capture that ever happens on a square. Each neighbour
//! either holds a piece at that moment, a *guard*, or holds a slime afterwards and has its own last
//! capture later. So each side of a captured square is guarded once: both its ends hold a piece,
//! one of them just after its last capture. `docs/methods/slime-bounds.md` has the proofs in full.
//!
//! | Bound | For | Counts |
//! |---|---|---|
//! | `Position::halo` | any army | The squares on which a piece must land |
//! | `by_colour` | knights only | Those squares by their colour |
//! | `pairs` | any army | The sides of the slimes, each of which needs two pieces at once |
//! | `rim` | four pieces | The landings of a chase to the rim |
//! | `guards`, with `profile` | three pieces | The sides that must be guarded |
//! | `endings` | three pieces | The moves between last captures, by a backward search |

mod endings;
mod guards;
mod pairs;
mod profile;
mod rim;

use super::model::{Board, Obstacle};
use super::position::Position;
use super::squares::Squares;
pub use endings::{EndingGuide, Endings, Enumeration};

impl Board {
    /// A proven number of actions that every winning plan needs. It takes no search, and at most a
    /// few milliseconds. A [`Planner`](crate::Planner) may prove a higher one.
    ///
    /// # Errors
    /// Why the board cannot be won.
    pub fn lower_bound(&self) -> Result<usize, Obstacle> {
        match self.obstacle() {
            Some(obstacle) => Err(obstacle),
            None if self.is_won() => Ok(0),
            None => Ok(lower_bound(&Position::of(self))),
        }
    }
}

/// The best of all bounds for a winnable position. It takes a few milliseconds with three pieces.
pub fn lower_bound(position: &Position) -> usize {
    let guards = if position.pieces().len() == 3 { guards::by_profile(position) } else { 0 };
    quick_bound(position).max(guards).max(pairs::bound(position))
}

/// The best of the bounds that are cheap enough for each step of a search.
#[inline(always)]
pub fn quick_bound(position: &Position) -> usize {
    let halo = position.halo();
    let landings = match position.pieces().len() {
        3 => guards::by_one_slime(position).max(halo.len()),
        4 => halo.len() + rim::extra_landings(position),
        _ => halo.len(),
    };
    if position.rooks.is_empty() { landings.max(by_colour(position, halo)) } else { landings }
}

/// A knight lands on the two colours in turn, so all of them together can land on one colour only
/// as often as on the other, plus once for each knight that starts on the other.
#[inline(always)]
fn by_colour(position: &Position, halo: Squares) -> usize {
    let bound_for = |colour: Squares| {
        let landings = (halo & colour).len();
        let knights_on_other = (position.knights - colour).len();
        (2 * landings).saturating_sub(knights_on_other)
    };
    bound_for(Squares::LIGHT).max(bound_for(!Squares::LIGHT))
}

#[cfg(all(test, not(twins_only)))]
mod tests;
