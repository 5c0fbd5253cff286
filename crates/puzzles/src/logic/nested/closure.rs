//! What each candidate rules out along static chains, kept up to date as strong links appear.
//!
//! A static chain can be read backwards, so the relation is symmetric: the row of a candidate also
//! lists those that rule it out. A new strong link `p === q` therefore takes no search. Whatever
//! rules out `p` makes `q` true, and so gains the row of `q`; and the other way round. Whatever
//! rules out both is refuted.
//!
//! A row may keep what it gained through a link that has since been decided. That does no harm: the
//! singles have then decided all of it.

use super::board::{Board, Row, SlotId, Split, State};
use crate::logic::chains::graph::CandidateSet;
use crate::logic::marks::Slot;

pub struct Closure<const W: usize> {
    now: Table<W>,
    /// That before the assumption, which many branches share.
    start: Table<W>,
    /// The candidates that are open in it. On one board, those tell one state from another.
    open_at_start: CandidateSet<W>,
}

struct Table<const W: usize> {
    /// By id.
    ruled_out: Vec<Row<W>>,
    /// The candidates that rule themselves out.
    refuted: CandidateSet<W>,
}

impl<const W: usize> Table<W> {
    const EMPTY: Self = Table { ruled_out: Vec::new(), refuted: CandidateSet::NONE };

    #[inline(always)]
    fn set(&mut self, rows: &[Row<W>], refuted: CandidateSet<W>) {
        rows.clone_into(&mut self.ruled_out);
        self.refuted = refuted;
    }

    #[inline(always)]
    fn link(&mut self, board: &Board<W>, state: &State<W>, slot: SlotId) {
        if state.left[slot].count() != 2 {
            return;
        }
        let rows = &mut self.ruled_out[..];
        let [one, other] = board.pair(slot, state.left[slot]);
        let against_one = rows[one].0 & state.open;
        let against_other = rows[other].0 & state.open;
        self.refuted = self.refuted | against_one & against_other;
        for id in against_one.ids() {
            rows[id].0 = rows[id].0 | against_other;
        }
        for id in against_other.ids() {
            rows[id].0 = rows[id].0 | against_one;
        }
    }
}

impl<const W: usize> Closure<W> {
    pub fn new() -> Self {
        Closure { now: Table::EMPTY, start: Table::EMPTY, open_at_start: CandidateSet::NONE }
    }

    /// Goes back to the links that there are in `from`.
    #[inline(always)]
    pub fn restart(&mut self, board: &Board<W>, from: &State<W>) {
        if self.open_at_start != from.open {
            self.open_at_start = from.open;
            self.start.set(&board.rivals, CandidateSet::NONE);
            for slot in 0..Slot::COUNT {
                self.start.link(board, from, slot);
            }
        }
        self.now.set(&self.start.ruled_out, self.start.refuted);
    }

    /// Takes in a slot, if it has two options left.
    #[inline(always)]
    pub fn link(&mut self, board: &Board<W>, state: &State<W>, slot: SlotId) {
        self.now.link(board, state, slot);
    }

    /// The victims of forcing chains.
    #[inline(always)]
    pub fn refuted(&self, state: &State<W>) -> CandidateSet<W> {
        self.now.refuted & state.open
    }

    /// Adds the cell and region chains.
    #[inline(always)]
    pub fn find_splits(&mut self, board: &Board<W>, state: &State<W>, splits: &mut Vec<Split<W>>) {
        board.find_splits(&mut self.now.ruled_out, state, splits);
    }
}
