//! The singles of every second assumption at once.
//!
//! Each open candidate is assumed in a *lane* of its own, which is one bit of a vector register. So
//! one instruction does the same thing for 256 assumptions. A turn takes every lane one single
//! further, and has no jump that depends on the lanes:
//!
//! 1. For each slot, the lanes in which it has several options. One with none has clashed.
//! 2. A candidate is true in the lanes in which one of its slots has no other.
//! 3. For each slot, the lanes in which it is filled. One that fills it twice has clashed.
//! 4. A candidate is false in the lanes in which another has filled one of its slots.

use super::board::{Board, Row, Seat, SlotGroup, Split, State, for_each_slot};
use crate::logic::chains::graph::{CandidateId, CandidateSet};
use crate::logic::marks::Slot;
use gridwright_base::vector::{self, Kernel, Vector256};

/// The words of a set of candidates that fill a register.
const BLOCK_WORDS: usize = 4;

/// A set of lanes: those of 256 candidates in a row, which are a *block*.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct LaneSet([u32; 2 * BLOCK_WORDS]);

impl LaneSet {
    #[inline(always)]
    fn of<const W: usize>(set: CandidateSet<W>, block: usize) -> LaneSet {
        let half = |at: usize| (set.word(BLOCK_WORDS * block + at / 2) >> (at % 2 * 32)) as u32;
        LaneSet(std::array::from_fn(half))
    }

    fn ids(self, block: usize) -> impl Iterator<Item = CandidateId> {
        let word = |at: usize| u64::from(self.0[2 * at]) | u64::from(self.0[2 * at + 1]) << 32;
        let lanes = CandidateSet::<BLOCK_WORDS>::from_words(std::array::from_fn(word));
        lanes.ids().map(move |lane| 64 * BLOCK_WORDS * block + lane)
    }

    #[inline(always)]
    fn load<V: Vector256>(&self) -> V {
        V::from_words(&self.0)
    }
}

#[derive(Default)]
pub struct Lanes {
    /// Block after block: for each candidate, the lanes in which it is not false.
    possible: Vec<LaneSet>,
    /// For each candidate, the lanes of the current block in which it is true.
    certain: Vec<LaneSet>,
    /// What steps 1 and 3 give.
    by_slot: Vec<LaneSet>,
}

impl Lanes {
    /// Adds the open candidates whose singles clash, those first that do so soonest.
    pub fn follow_all<const W: usize>(
        &mut self,
        board: &Board<W>,
        &State { open, true_ones, .. }: &State<W>,
        refuted: &mut Vec<CandidateId>,
    ) {
        let count = board.candidates.len();
        self.possible.clear();
        self.possible.resize(count * count.div_ceil(64 * BLOCK_WORDS), LaneSet::default());
        self.by_slot.resize(Slot::COUNT, LaneSet::default());
        for (block, possible) in self.possible.chunks_exact_mut(count).enumerate() {
            let all = LaneSet::of(open, block);
            self.certain.clear();
            self.certain.resize(count, LaneSet::default());
            for id in open.ids() {
                possible[id] = LaneSet::of(open - board.rivals[id].0, block);
            }
            for id in all.ids(block) {
                self.certain[id].0[id / 32 % (2 * BLOCK_WORDS)] = 1 << (id % 32);
            }
            for id in true_ones.ids() {
                possible[id] = all;
                self.certain[id] = all;
            }
            vector::run_with_avx512(Turns {
                groups: &board.groups,
                seats: &board.seats,
                possible,
                certain: &mut self.certain,
                by_slot: self.by_slot.as_mut_slice().try_into().expect("it has every slot"),
                all,
                block,
                refuted,
            });
        }
    }

    /// Adds the dynamic cell and region chains, after a `follow_all` that has refuted nothing.
    pub fn find_splits<const W: usize>(
        &self,
        board: &Board<W>,
        state: &State<W>,
        splits: &mut Vec<Split<W>>,
    ) {
        let count = board.candidates.len();
        let mut ruled_out = vec![Row(CandidateSet::NONE); count];
        for (block, possible) in self.possible.chunks_exact(count).enumerate() {
            let all = LaneSet::of(state.open, block);
            for victim in state.open.ids() {
                let against =
                    LaneSet(std::array::from_fn(|at| all.0[at] & !possible[victim].0[at]));
                against.ids(block).for_each(|lane| ruled_out[lane].0.insert(victim));
            }
        }
        board.find_splits(&mut ruled_out, state, splits);
    }
}

/// The turns of one block, until every lane has clashed or come to rest.
struct Turns<'a> {
    groups: &'a [SlotGroup],
    seats: &'a [[Seat; 4]],
    possible: &'a mut [LaneSet],
    certain: &'a mut [LaneSet],
    by_slot: &'a mut [LaneSet; Slot::COUNT],
    /// The lanes in use.
    all: LaneSet,
    block: usize,
    refuted: &'a mut Vec<CandidateId>,
}

/// The lanes in which a slot has at least one of some kind of option, and at least two.
#[derive(Clone, Copy)]
struct Counted<V> {
    any: V,
    several: V,
}

impl<V: Vector256> Counted<V> {
    #[inline(always)]
    fn of(table: &[LaneSet], options: &[u16]) -> Self {
        let mut counted = Counted { any: V::splat(0), several: V::splat(0) };
        for &option in options {
            let lanes: V = table[usize::from(option)].load();
            counted.several = counted.several | counted.any & lanes;
            counted.any = counted.any | lanes;
        }
        counted
    }
}

impl Kernel for Turns<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector256>(self) {
        let Turns { groups, seats, possible, certain, by_slot, all, block, refuted } = self;
        let mut running: V = all.load();
        let mut clashed = V::splat(0);
        loop {
            for_each_slot!(groups, |slot, options| {
                let left = Counted::<V>::of(possible, options);
                clashed = clashed | running.without(left.any);
                by_slot[slot].0 = left.several.words();
            });
            refuted.extend(LaneSet((clashed & running).words()).ids(block));
            running = running.without(clashed);

            let mut moved = V::splat(0);
            for ((seats, possible), certain) in seats.iter().zip(&*possible).zip(&mut *certain) {
                let mut contested = running;
                for seat in seats {
                    contested = contested & by_slot[seat.slot()].load();
                }
                let placed = (running & possible.load()).without(contested | certain.load());
                certain.0 = (placed | certain.load()).words();
                moved = moved | placed;
            }
            if moved.is_zero() {
                return;
            }
            running = moved;

            for_each_slot!(groups, |slot, options| {
                let placed = Counted::<V>::of(certain, options);
                clashed = clashed | placed.several;
                by_slot[slot].0 = placed.any.words();
            });

            for ((seats, possible), certain) in seats.iter().zip(&mut *possible).zip(&*certain) {
                let mut filled = V::splat(0);
                for seat in seats {
                    filled = filled | by_slot[seat.slot()].load();
                }
                possible.0 = possible.load::<V>().without(filled.without(certain.load())).words();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::board::Board;
    use super::super::branch::Branch;
    use super::super::depth::Depth;
    use super::super::scratch::Scratch;
    use crate::logic::marks::Marks;
    use gridwright_base::vector::twin::agreed;

    #[test]
    fn every_kind_of_register_refutes_what_one_branch_after_another_does() {
        // Arto Inkala's puzzle of 2012.
        let puzzle =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
        let board = Board::<4>::new(&Marks::new(&puzzle.parse().unwrap())).unwrap();
        let follow = |from, id| {
            let mut branch = Branch::new(&board);
            branch.follow(&board, &mut Scratch::new(), from, id, Depth::Singles);
            branch
        };
        let outer: Vec<_> =
            board.start.open.ids().step_by(9).map(|id| follow(&board.start, id)).collect();
        let mut compared = 0;
        for Branch { state, .. } in &outer {
            let mut refuted = agreed(|| {
                let mut refuted = Vec::new();
                super::Lanes::default().follow_all(&board, state, &mut refuted);
                refuted
            });
            refuted.sort();
            let one_by_one = state.open.ids().filter(|&id| follow(state, id).clash.is_some());
            assert_eq!(refuted, Vec::from_iter(one_by_one));
            compared += refuted.len();
        }
        assert!(compared > 100, "{compared}");
    }
}
