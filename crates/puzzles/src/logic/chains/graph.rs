//! The candidates and their rivals. They are numbered without gaps, in reading order, so that a set
//! of them takes few words.

use crate::logic::marks::{Candidate, Marks, Slot};
use gridwright_sudoku::puzzle::cells::Cell;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Range, Sub};

/// A candidate's number in a graph.
pub type CandidateId = usize;

/// A set of candidates in W words, with a bit for each id. It iterates upwards.
#[derive(Clone, Copy, PartialEq)]
pub struct CandidateSet<const W: usize>([u64; W]);

impl<const W: usize> CandidateSet<W> {
    pub const NONE: Self = CandidateSet([0; W]);

    pub fn only(id: CandidateId) -> Self {
        CandidateSet(from_fn(|word| u64::from(word == id / 64) << (id % 64)))
    }

    pub fn from_words(words: [u64; W]) -> Self {
        CandidateSet(words)
    }

    /// The 64 ids from `64 * at`, as bits. Past the last word there are none.
    pub fn word(&self, at: usize) -> u64 {
        self.0.get(at).copied().unwrap_or(0)
    }

    pub fn insert(&mut self, id: CandidateId) {
        self.0[id / 64] |= 1 << (id % 64);
    }

    pub fn remove(&mut self, id: CandidateId) {
        self.0[id / 64] &= !(1 << (id % 64));
    }

    pub fn has(&self, id: CandidateId) -> bool {
        self.0[id / 64] >> (id % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    pub fn first(self) -> Option<CandidateId> {
        if self.is_empty() { None } else { self.ids().next() }
    }

    pub fn size(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn ids(self) -> impl Iterator<Item = CandidateId> {
        let mut word = 0;
        let mut bits = self.0[0];
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let id = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(id)
        })
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const W: usize> $operator for CandidateSet<W> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                CandidateSet(from_fn(|at| {
                    let $a = self.0[at];
                    let $b = other.0[at];
                    $word
                }))
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}

/// Parts of [`Vertex::slots`]: all four, the cell's, and the three houses'.
pub const ALL_SLOTS: Range<usize> = 0..4;
pub const CELL_SLOT: Range<usize> = 0..1;
pub const HOUSE_SLOTS: Range<usize> = 1..4;

/// A candidate with its links.
pub struct Vertex<const W: usize> {
    pub candidate: Candidate,
    /// The indices of its slots, in the order of `Candidate::slots`.
    pub slots: [u16; 4],
    /// The other digits of its cell.
    pub cell_rivals: CandidateSet<W>,
    /// Its own digit in the cells that it sees.
    pub digit_rivals: CandidateSet<W>,
}

pub struct CandidateGraph<'a, const W: usize> {
    pub marks: &'a Marks,
    /// By id.
    pub vertices: Vec<Vertex<W>>,
    /// By a slot's index.
    pub options: [CandidateSet<W>; Slot::COUNT],
    /// The size of each of those sets.
    pub option_count: [u8; Slot::COUNT],
}

impl<'a, const W: usize> CandidateGraph<'a, W> {
    pub fn new(marks: &'a Marks) -> Self {
        let mut options = [CandidateSet::NONE; Slot::COUNT];
        let mut option_count = [0; Slot::COUNT];
        let mut vertices = Vec::with_capacity(64 * W);
        for (cell, digits) in Cell::all().zip(marks.candidates_by_cell()) {
            for candidate in digits.digits().map(|digit| Candidate { cell, digit }) {
                let slots = candidate.slots().map(|slot| slot.index() as u16);
                for slot in slots.map(usize::from) {
                    options[slot].insert(vertices.len());
                    option_count[slot] += 1;
                }
                vertices.push(Vertex {
                    candidate,
                    slots,
                    cell_rivals: CandidateSet::NONE,
                    digit_rivals: CandidateSet::NONE,
                });
            }
        }
        // With the slots complete, the rivals are the other options of those.
        for (id, vertex) in vertices.iter_mut().enumerate() {
            let [cell, in_box, in_row, in_column] = vertex.slots.map(|it| options[usize::from(it)]);
            vertex.cell_rivals = cell - CandidateSet::only(id);
            vertex.digit_rivals = (in_box | in_row | in_column) - CandidateSet::only(id);
        }
        CandidateGraph { marks, vertices, options, option_count }
    }

    pub fn candidate(&self, id: CandidateId) -> Candidate {
        self.vertices[id].candidate
    }

    /// The slots that have at least so many options, each with those.
    pub fn slots(&self, least: u8) -> impl Iterator<Item = (Slot, CandidateSet<W>)> {
        let all = self.vertices.iter().enumerate().flat_map(|(id, vertex)| {
            vertex.candidate.slots().map(|slot| (id, slot, self.options[slot.index()]))
        });
        all.filter_map(move |(id, slot, options)| {
            // Every option leads to its slot. Let only the first count.
            let is_new =
                self.option_count[slot.index()] >= least && options.ids().next() == Some(id);
            is_new.then_some((slot, options))
        })
    }
}
