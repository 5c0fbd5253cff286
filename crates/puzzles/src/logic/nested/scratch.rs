//! The room in which branches are followed, one after another.

use super::board::{Board, Split};
use super::branch::Branch;
use super::closure::Closure;
use super::lanes::Lanes;
use super::shortest::Reach;

/// Room for every candidate once, or for every slot three times. As a power of two it spares the check of
/// an index.
const QUEUE_ROOM: usize = 1024;

/// A queue of candidates or slots.
pub struct Queue {
    items: [u16; QUEUE_ROOM],
    written: usize,
    read: usize,
}

impl Queue {
    pub const EMPTY: Queue = Queue { items: [0; QUEUE_ROOM], written: 0, read: 0 };

    #[inline(always)]
    pub fn clear(&mut self) {
        self.written = 0;
        self.read = 0;
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.read == self.written
    }

    #[inline(always)]
    pub fn push(&mut self, item: usize) {
        self.push_if(item, true);
    }

    /// This takes no jump, which the processor would often guess wrong.
    #[inline(always)]
    pub fn push_if(&mut self, item: usize, is_wanted: bool) {
        self.items[self.written % QUEUE_ROOM] = item as u16;
        self.written += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        self.read += 1;
        Some(self.items[(self.read - 1) % QUEUE_ROOM].into())
    }
}

/// What a branch needs while it is followed or measured. It serves one board.
pub struct Scratch<const W: usize> {
    /// The false candidates that have not yet left their slots.
    pub gone: Queue,
    /// The slots that have come down to three options or two, for locked candidates.
    pub narrowed: Queue,
    /// Those that have come down to two, for pairs and X-wings.
    pub paired: Queue,
    /// The same, for `closure`.
    pub linked: Queue,
    /// What the next round rules out, and the splits among its reasons.
    pub victims: Vec<usize>,
    pub splits: Vec<Split<W>>,
    pub closure: Closure<W>,
    pub lanes: Lanes,
    pub reach: Reach,
    inner: Option<Box<Inner<W>>>,
    /// The rounds that have been tried here, which is the unit of work.
    pub rounds_tried: usize,
}

/// The room for second assumptions.
pub struct Inner<const W: usize> {
    pub branch: Branch<W>,
    pub scratch: Scratch<W>,
}

impl<const W: usize> Scratch<W> {
    pub fn new() -> Self {
        Scratch {
            gone: Queue::EMPTY,
            narrowed: Queue::EMPTY,
            paired: Queue::EMPTY,
            linked: Queue::EMPTY,
            victims: Vec::new(),
            splits: Vec::new(),
            closure: Closure::new(),
            lanes: Lanes::default(),
            reach: Reach::new(),
            inner: None,
            rounds_tried: 0,
        }
    }

    pub fn inner(&mut self, board: &Board<W>) -> &mut Inner<W> {
        let new = || Box::new(Inner { branch: Branch::new(board), scratch: Scratch::new() });
        self.inner.get_or_insert_with(new)
    }

    /// The rounds that have been tried, under second assumptions too.
    pub fn work(&self) -> usize {
        self.rounds_tried + self.inner.as_ref().map_or(0, |inner| inner.scratch.work())
    }
}
