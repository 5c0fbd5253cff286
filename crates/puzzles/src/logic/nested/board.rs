//! The candidates of one position, laid out for following many assumptions.

use crate::logic::chains::graph::{CandidateGraph, CandidateId, CandidateSet};
use crate::logic::marks::{Candidate, Marks, Slot};

/// A slot's index, as [`Slot::index`] gives it.
pub type SlotId = usize;

/// A set in a table, where it must not straddle two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Row<const W: usize>(pub CandidateSet<W>);

/// Some options of a slot: a bit for each digit of a cell, or each cell of a house.
#[derive(Clone, Copy, PartialEq)]
pub struct Seats(u16);

impl Seats {
    /// A filled slot has so many bits above the nine that it never seems to have few options.
    pub const FILLED: Seats = Seats(0xf000);

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn without(self, seats: Seats) -> Seats {
        Seats(self.0 & !seats.0)
    }

    #[inline(always)]
    fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    #[inline(always)]
    fn last(self) -> usize {
        (self.0 | 1).ilog2() as usize
    }

    #[inline(always)]
    fn rest(self) -> Seats {
        Seats(self.0 & self.0.wrapping_sub(1))
    }
}

/// A candidate's place in one of its four slots.
#[derive(Clone, Copy)]
pub struct Seat {
    slot: u16,
    pub bit: Seats,
}

impl Seat {
    #[inline(always)]
    pub fn slot(self) -> SlotId {
        self.slot.into()
    }
}

/// Where the candidates stand under some assumptions.
#[derive(Clone)]
pub struct State<const W: usize> {
    /// The candidates that are neither true nor false.
    pub open: CandidateSet<W>,
    pub true_ones: CandidateSet<W>,
    /// By slot.
    pub left: [Seats; Slot::COUNT],
}

/// Slots with the same number of options.
pub struct SlotGroup {
    pub size: usize,
    /// For each slot, its id and then those of its options.
    pub entries: Vec<u16>,
}

/// Runs the body for each slot of the groups, with its id and those of its options. It is compiled
/// once more for each usual size, so that a loop over the options is unrolled.
macro_rules! for_each_slot {
    ($groups:expr, |$slot:ident, $options:ident| $body:block) => {
        for group in $groups {
            match group.size {
                2 => for_each_slot!(@ group, 2, $slot, $options, $body),
                3 => for_each_slot!(@ group, 3, $slot, $options, $body),
                4 => for_each_slot!(@ group, 4, $slot, $options, $body),
                5 => for_each_slot!(@ group, 5, $slot, $options, $body),
                size => for_each_slot!(@ group, size, $slot, $options, $body),
            }
        }
    };
    (@ $group:ident, $size:expr, $slot:ident, $options:ident, $body:block) => {
        for entry in $group.entries.chunks_exact(1 + $size) {
            let $slot = usize::from(entry[0]);
            let $options = &entry[1..];
            $body
        }
    };
}
pub(super) use for_each_slot;

/// A slot, and the candidates that each of its options rules out.
pub struct Split<const W: usize> {
    pub slot: SlotId,
    pub victims: CandidateSet<W>,
}

pub struct Board<const W: usize> {
    /// By id, like `rivals` and `seats`.
    pub candidates: Vec<Candidate>,
    pub rivals: Vec<Row<W>>,
    pub seats: Vec<[Seat; 4]>,
    /// By slot.
    pub options: [CandidateSet<W>; Slot::COUNT],
    /// By slot and seat.
    seated: [[u16; 9]; Slot::COUNT],
    pub groups: Vec<SlotGroup>,
    /// Before any assumption.
    pub start: State<W>,
}

impl<const W: usize> Board<W> {
    /// `None` if the marks hold a single, which branches take to be placed.
    pub fn new(marks: &Marks) -> Option<Self> {
        let graph = CandidateGraph::<W>::new(marks);
        if graph.option_count.contains(&1) {
            return None;
        }
        let mut start = State {
            open: CandidateSet::NONE,
            true_ones: CandidateSet::NONE,
            left: [Seats(0); Slot::COUNT],
        };
        let mut seated = [[0; 9]; Slot::COUNT];
        let mut seats = Vec::with_capacity(graph.vertices.len());
        for (id, vertex) in graph.vertices.iter().enumerate() {
            let places = places_in_slots(vertex.candidate);
            for (slot, place) in vertex.slots.map(usize::from).into_iter().zip(places) {
                seated[slot][place] = id as u16;
                start.left[slot].0 |= 1 << place;
            }
            let seat =
                |kind: usize| Seat { slot: vertex.slots[kind], bit: Seats(1 << places[kind]) };
            seats.push(std::array::from_fn(seat));
            start.open.insert(id);
        }
        let mut groups: Vec<_> =
            (0..=9).map(|size| SlotGroup { size, entries: Vec::new() }).collect();
        for (slot, left) in start.left.iter_mut().enumerate() {
            if left.is_empty() {
                *left = Seats::FILLED;
                continue;
            }
            let entries = &mut groups[usize::from(graph.option_count[slot])].entries;
            entries.push(slot as u16);
            entries.extend(graph.options[slot].ids().map(|id| id as u16));
        }
        groups.retain(|group| !group.entries.is_empty());
        Some(Board {
            candidates: graph.vertices.iter().map(|it| it.candidate).collect(),
            rivals: graph.vertices.iter().map(|it| Row(it.cell_rivals | it.digit_rivals)).collect(),
            seats,
            options: graph.options,
            seated,
            groups,
            start,
        })
    }

    pub fn id(&self, candidate: Candidate) -> Option<CandidateId> {
        self.candidates.binary_search(&candidate).ok()
    }

    /// The first of the options that a slot has left.
    #[inline(always)]
    pub fn first(&self, slot: SlotId, left: Seats) -> CandidateId {
        self.seated[slot][left.first()].into()
    }

    /// The two options that a slot has left, in the order of their seats.
    #[inline(always)]
    pub fn pair(&self, slot: SlotId, left: Seats) -> [CandidateId; 2] {
        [self.first(slot, left), self.seated[slot][left.last()].into()]
    }

    /// The rivals that two or three options have in common.
    #[inline(always)]
    pub fn common_rivals(&self, slot: SlotId, left: Seats) -> CandidateSet<W> {
        let [first, last] = self.pair(slot, left);
        let second = self.first(slot, left.rest());
        self.rivals[first].0 & self.rivals[second].0 & self.rivals[last].0
    }

    /// Adds the splits that have a victim, given the row of what each open candidate rules out.
    /// The rows of the others are overwritten.
    #[inline(always)]
    pub fn find_splits(
        &self,
        ruled_out: &mut [Row<W>],
        state: &State<W>,
        splits: &mut Vec<Split<W>>,
    ) {
        // A false option stands in the way of no victim, and a true one in the way of all.
        for id in (self.start.open - state.open).ids() {
            ruled_out[id].0 = if state.true_ones.has(id) { CandidateSet::NONE } else { state.open };
        }
        for_each_slot!(&self.groups, |slot, options| {
            let mut victims = state.open;
            for &option in options {
                victims = victims & ruled_out[usize::from(option)].0;
            }
            if !victims.is_empty() {
                splits.push(Split { slot, victims });
            }
        });
    }

    /// The slot with this id, which must have an option.
    pub fn slot(&self, id: SlotId) -> Slot {
        let slots = self.candidates[self.first(id, self.start.left[id])].slots();
        slots.into_iter().find(|slot| slot.index() == id).expect("an option is in its slot")
    }
}

/// In the order of `Candidate::slots`.
fn places_in_slots(candidate: Candidate) -> [usize; 4] {
    let row = candidate.row();
    let column = candidate.column();
    [candidate.digit.index(), row % 3 * 3 + column % 3, column, row]
}
