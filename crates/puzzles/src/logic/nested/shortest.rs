//! The shortest static chains that rule out one victim.
//!
//! Such chains can be read backwards, so one search from the victim finds them all. It goes breadth
//! first through what the victim would rule out, until a slot has lost every option. With two
//! options that is a forcing chain, and with more a cell or region chain.

use super::board::{Board, Seats, SlotId, State};
use super::depth::Depth;
use super::scratch::Queue;
use crate::logic::chains::graph::{CandidateId, CandidateSet};
use crate::logic::marks::Slot;
use gridwright_base::vector::{self, Kernel, Vector256};

/// The nodes of a case in which the option is itself a rival of the victim, and those of a hop.
const RIVAL_NODES: u16 = 2;
const HOP_NODES: u16 = 2;
/// The fewest nodes of the other two cases of a cell or region chain.
const OTHER_CASES_NODES: usize = 2 * RIVAL_NODES as usize;

/// How the search reached a candidate.
#[derive(Clone, Copy, Default)]
struct Arrival {
    /// The candidate before it, which is true if this one is false, and the other way round.
    from: u16,
    /// For a true one, the slot that forces it.
    slot: u16,
    /// For a false one, the nodes between the victim and it, both included.
    nodes: u16,
}

/// A strong link on the way to the victim: `near` is false, so `far` is true.
pub struct Hop {
    pub near: CandidateId,
    pub slot: SlotId,
    pub far: CandidateId,
}

/// A slot, each of whose options rules out the victim.
pub struct EmptiedSlot {
    pub slot: SlotId,
    /// Those of all the cases.
    pub nodes: usize,
}

/// What the latest search reached.
pub struct Reach {
    victim: CandidateId,
    /// By id.
    arrivals: Vec<Arrival>,
    gone: Queue,
}

impl Reach {
    pub fn new() -> Reach {
        Reach { victim: 0, arrivals: Vec::new(), gone: Queue::EMPTY }
    }

    /// The victim must fall to static chains of this depth, and to none of a lesser one.
    pub fn search<const W: usize>(
        &mut self,
        board: &Board<W>,
        state: &State<W>,
        victim: CandidateId,
        depth: Depth,
    ) -> EmptiedSlot {
        self.victim = victim;
        self.arrivals.resize(board.candidates.len(), Arrival::default());
        self.gone.clear();
        vector::run(Searching { reach: self, board, state, depth })
            .expect("the closure saw a chain")
    }

    /// The way from an option of the emptied slot to a rival of the victim.
    pub fn hops(&self, option: CandidateId) -> impl Iterator<Item = Hop> {
        let hop_from = |id: CandidateId| {
            let near = usize::from(self.arrivals[id].from);
            let Arrival { from, slot, .. } = self.arrivals[near];
            (near != self.victim).then_some(Hop { near, slot: slot.into(), far: from.into() })
        };
        std::iter::successors(hop_from(option), move |hop| hop_from(hop.far))
    }

    /// Takes the rivals of a true candidate out of `open`.
    #[inline(always)]
    fn rule_out_rivals<const W: usize>(
        &mut self,
        board: &Board<W>,
        open: &mut CandidateSet<W>,
        id: CandidateId,
        nodes: u16,
    ) {
        for rival in (board.rivals[id].0 & *open).ids() {
            self.arrivals[rival] = Arrival { from: id as u16, slot: 0, nodes };
            self.gone.push(rival);
        }
        *open = *open - board.rivals[id].0;
        open.remove(id);
    }
}

struct Searching<'a, const W: usize> {
    reach: &'a mut Reach,
    board: &'a Board<W>,
    state: &'a State<W>,
    depth: Depth,
}

impl<const W: usize> Kernel for Searching<'_, W> {
    type Output = Option<EmptiedSlot>;

    #[inline(always)]
    fn run<V: Vector256>(self) -> Option<EmptiedSlot> {
        let Searching { reach, board, state, depth } = self;
        let mut left: [Seats; Slot::COUNT] = state.left;
        let mut open = state.open;
        let mut shortest: Option<EmptiedSlot> = None;
        reach.rule_out_rivals(board, &mut open, reach.victim, RIVAL_NODES);
        while let Some(gone) = reach.gone.pop() {
            let nodes = reach.arrivals[gone].nodes;
            if shortest
                .as_ref()
                .is_some_and(|it| it.nodes <= usize::from(nodes) + OTHER_CASES_NODES)
            {
                break;
            }
            for seat in board.seats[gone] {
                let slot = seat.slot();
                let is_link = state.left[slot].count() == 2;
                left[slot] = left[slot].without(seat.bit);
                if left[slot].is_empty() && (is_link || depth == Depth::Cases) {
                    let cases = (board.options[slot] & state.open).ids();
                    let nodes = cases.map(|id| usize::from(reach.arrivals[id].nodes)).sum();
                    if is_link {
                        return Some(EmptiedSlot { slot, nodes });
                    } else if shortest.as_ref().is_none_or(|it| nodes < it.nodes) {
                        shortest = Some(EmptiedSlot { slot, nodes });
                    }
                } else if is_link {
                    let forced = board.first(slot, left[slot]);
                    if open.has(forced) {
                        reach.arrivals[forced] =
                            Arrival { from: gone as u16, slot: slot as u16, nodes };
                        reach.rule_out_rivals(board, &mut open, forced, nodes + HOP_NODES);
                    }
                }
            }
        }
        shortest
    }
}
