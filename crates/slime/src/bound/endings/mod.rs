//! A bound for three pieces, by a backward (retrograde) search from the win.
//!
//! Keep of a plan only its *finishes*, the last capture on each square. A finish has a guard on
//! every neighbour that is not finished later, and there are only two guards. So an *ending*, the
//! last few finishes of a plan, grows backwards from the corners in few ways:
//!
//! ```text
//! last finish    the one before    and before that     *  the finish
//!  * G . .         # * G .           # # . .           G  its guards
//!  G . . .         . G . .           * G . .           #  finished later
//!  . . . .         . . . .           G . . .
//! ```
//!
//! Each finish places nearly all pieces, so `travel` knows nearly how long the way to the next one
//! is. An ending divides a plan in two, and both parts have an admissible bound:
//!
//! ```text
//! start ......... first finish ... finish ... finish = win
//! |<------- lead ----------->|<-------- rest ------>|
//!    bounded by `lead`          a sum of travels
//! ```
//!
//! The search adds one finish at a time to the front, as a dynamic programme over endings. It drops
//! those whose lead and rest are too long for the plans in question. An ending is *whole* once its
//! squares hold all slimes, and no plan is shorter than the best whole ending with the travel to
//! it. If that refutes nothing, the endings that are left still `guide` the complete search.
//!
//! `docs/methods/slime-bounds.md` has the proofs, and a worked example that a test confirms.

mod costs;
mod finish;
mod guide;
mod lead;
#[cfg(all(test, not(twins_only)))]
mod tests;
mod travel;

use crate::position::Position;
use crate::squares::Squares;
use crate::work::{BATCH_WORK, Spend};
use costs::RoleCosts;
use finish::Finish;
pub use guide::EndingGuide;
use lead::{GuardCounts, LeadBound};
use travel::{Lineup, Travel};

/// The most endings that are kept: 128 MiB.
const MAX_ENDINGS: usize = 1 << 22;
/// The work of extending one ending.
const ENDING_WORK: u64 = 3;

/// All ways to finish some squares that begin with the same finish.
#[derive(Clone, Copy)]
struct Ending {
    squares: Squares,
    first: Finish,
    /// The fewest actions after the first finish.
    rest: RoleCosts,
    counts: GuardCounts,
}

impl Ending {
    /// If the ending is whole, the actions from `start` up to and with its first finish.
    fn lead_if_whole(&self, start: &Position, travel: &mut Travel) -> Option<RoleCosts> {
        let is_whole = self.squares.has_all(start.slimes);
        is_whole.then(|| travel.towards(Lineup::of(start), self.first))
    }
}

/// How far the enumeration of endings has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enumeration {
    /// All are listed, and no plan is shorter than `bound`.
    Complete {
        bound: usize,
    },
    Interrupted,
    /// They do not fit into memory.
    TooMany,
}

/// The endings that a plan of at most `max_length` actions can have.
pub struct Endings {
    start: Position,
    travel: Travel,
    leads: LeadBound,
    max_length: usize,
    /// Layer `i` has the endings of `i + 1` squares, sorted by their squares. The enumeration is
    /// complete when the last layer is empty.
    layers: Vec<Vec<Ending>>,
    /// The layer in the making, from the first `extended` endings of the last one.
    next_layer: Vec<Ending>,
    extended: usize,
    /// The least length of a whole ending together with the travel to it, or `max_length + 1`.
    shortest: usize,
}

impl Endings {
    /// For a position with slimes and three pieces. The maximum length is 0.
    pub fn new(start: Position) -> Endings {
        debug_assert!(start.pieces().len() == 3 && !start.slimes.is_empty());
        let mut travel = Travel::new(&start);
        let leads = LeadBound::new(&start, &mut travel);
        Endings {
            start,
            travel,
            leads,
            max_length: 0,
            layers: vec![Vec::new()],
            next_layer: Vec::new(),
            extended: 0,
            shortest: 1,
        }
    }

    pub fn max_length(&self) -> usize {
        self.max_length
    }

    /// Starts afresh, for plans of at most `max_length` actions.
    pub fn restart(&mut self, max_length: usize) {
        let win_on = |corner| Ending {
            squares: Squares::of(corner),
            first: Finish::before(corner, Squares::NONE),
            rest: RoleCosts::ZERO,
            counts: self.leads.before(corner, Squares::NONE, GuardCounts::default()).counts,
        };
        let corners = Finish::squares_before(Squares::NONE);
        self.layers = vec![corners.iter().map(win_on).collect()];
        self.next_layer = Vec::new();
        self.extended = 0;
        self.max_length = max_length;
        self.shortest = max_length + 1;
    }

    /// Lists endings for as long as `spend` allows. Another call goes on from there.
    pub fn enumerate(&mut self, spend: &mut Spend) -> Enumeration {
        // The layers are taken out so that the last can be read while `self` changes.
        let mut layers = std::mem::take(&mut self.layers);
        let enumeration = loop {
            let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) else {
                break Enumeration::Complete { bound: self.shortest };
            };
            let listed = layers.iter().map(Vec::len).sum::<usize>() + self.next_layer.len();
            if listed > MAX_ENDINGS {
                break Enumeration::TooMany;
            }
            let work = self.extend_batch(layer);
            if self.extended == layer.len() {
                self.next_layer.sort_unstable_by_key(|ending| ending.squares);
                self.next_layer.shrink_to_fit();
                layers.push(std::mem::take(&mut self.next_layer));
                self.extended = 0;
            }
            if !spend(work) {
                break Enumeration::Interrupted;
            }
        };
        self.layers = layers;
        enumeration
    }

    /// Does one batch of work on the last layer, and says how much it was.
    fn extend_batch(&mut self, layer: &[Ending]) -> u64 {
        let mut work = 0;
        for group in layer[self.extended..].chunk_by(|a, b| a.squares == b.squares) {
            for ending in group {
                if let Some(lead) = ending.lead_if_whole(&self.start, &mut self.travel) {
                    self.shortest = self.shortest.min(lead.least_total(ending.rest));
                }
            }
            // Whole endings are extended too: a plan may spread the slimes before it clears them.
            self.extend(group);
            self.extended += group.len();
            work += ENDING_WORK * group.len() as u64;
            if work >= BATCH_WORK {
                break;
            }
        }
        work
    }

    /// Puts each possible finish before a group of endings with the same squares.
    fn extend(&mut self, group: &[Ending]) {
        let Ending { squares: later, counts, .. } = group[0];
        debug_assert!(
            group.iter().all(|ending| ending.squares == later && ending.counts == counts)
        );
        let least_rest =
            group.iter().map(|ending| ending.rest.least()).fold(usize::MAX, usize::min);
        for square in Finish::squares_before(later).iter() {
            let lead = self.leads.before(square, later, counts);
            // The travel from the new finish to the old first one takes at least an action.
            let may_fit = |old_rest: usize| lead.actions + old_rest < self.max_length;
            if !may_fit(least_rest) {
                continue;
            }
            let first = Finish::before(square, later);
            let mut rest = RoleCosts::INFINITE;
            for ending in group.iter().filter(|ending| may_fit(ending.rest.least())) {
                rest = rest.min(self.travel.between(first, ending.first).followed_by(ending.rest));
            }
            if lead.actions + rest.least() <= self.max_length {
                let squares = later | Squares::of(square);
                self.next_layer.push(Ending { squares, first, rest, counts: lead.counts });
            }
        }
    }
}
