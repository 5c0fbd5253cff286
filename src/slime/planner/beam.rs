//! Beam search: of all positions after the same number of actions, keep those with the best
//! estimates and go on from them.

use super::canvas::Judge;
use super::expand::{Expander, Sink};
use super::vector::Vectors;
use crate::slime::geometry::staircase;
use crate::slime::model::Action;
use crate::slime::position::Position;
use crate::slime::squares::Squares;

/// A search gives up after this many layers without a new least estimate.
const PATIENCE: usize = 40;
/// A narrow beam doubles after each so many such layers, up to `RESCUE_WIDTH`.
const STALL: usize = 5;
const RESCUE_WIDTH: usize = 256;
/// The number of positions expanded between two questions whether to stop.
const BATCH: usize = 64;

/// One search, towards the top left corner where direction matters.
pub struct Beam<'a> {
    pub judge: &'a Judge,
    pub start: Position,
    /// Slimes to be left alone. They are not in `start`.
    pub fenced: Squares,
    pub width: usize,
    /// Only plans of at most this many actions are wanted.
    pub limit: usize,
}

/// A position of a layer, as the way to it from the layer before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    action: Action,
}

#[derive(Clone, Copy)]
struct Candidate {
    estimate: i32,
    link: Link,
    /// Of candidates with equal keys only the best is kept.
    key: u64,
}

/// A set of fingerprints that forgets an old one when a new one needs its slot.
struct Recent(Vec<u64>);

impl Recent {
    fn new(slots: usize) -> Recent {
        Recent(vec![0; slots.next_power_of_two()])
    }

    #[inline(always)]
    fn slot(&mut self, key: u64) -> &mut u64 {
        let mask = self.0.len() - 1;
        &mut self.0[key as usize & mask]
    }
}

/// Collects the best children of a layer.
struct Selection {
    width: usize,
    is_trio: bool,
    parent: u32,
    /// The actions that a child may still take.
    allowance: usize,
    cutoff: i32,
    candidates: Vec<Candidate>,
    win: Option<Link>,
    /// The positions kept in earlier layers.
    kept: Recent,
    /// The positions offered to this layer, with `allowance` mixed in.
    offered: Recent,
    asked: u64,
}

impl Sink for Selection {
    #[inline(always)]
    fn wants(&mut self, child: &Position) -> bool {
        self.asked += 1;
        if child.halo().len() > self.allowance {
            return false;
        }
        let key = child.fingerprint();
        let stamped = key ^ self.allowance as u64;
        std::mem::replace(self.offered.slot(stamped), stamped) != stamped
    }

    #[inline(always)]
    fn cutoff(&self) -> i32 {
        self.cutoff
    }

    #[inline(always)]
    fn take(&mut self, action: Action, child: &Position, estimate: i32) {
        let link = Link { parent: self.parent, action };
        if child.slimes.is_empty() {
            self.win = Some(link);
        } else if estimate < self.cutoff {
            let exact = child.fingerprint();
            if *self.kept.slot(exact) == exact {
                return;
            }
            // For three pieces the holes in a staircase matter too little to fill a beam with.
            let outline = || Position { slimes: staircase(child.slimes), ..*child }.fingerprint();
            let key = if self.is_trio { outline() } else { exact };
            self.candidates.push(Candidate { estimate, link, key });
            if self.candidates.len() >= 2 * self.width {
                self.trim();
            }
        }
    }
}

impl Selection {
    /// Keeps the best `width` candidates. Both orders are total, so that the result does not depend
    /// on how the standard library sorts.
    fn trim(&mut self) {
        let origin = |link: Link| (link.parent, link.action.from(), link.action.to());
        self.candidates.sort_unstable_by_key(|c| (c.key, c.estimate, origin(c.link)));
        self.candidates.dedup_by_key(|c| c.key);
        if self.candidates.len() > self.width {
            let by_merit = |c: &Candidate| (c.estimate, c.key);
            self.cutoff =
                self.candidates.select_nth_unstable_by_key(self.width, by_merit).1.estimate;
            self.candidates.truncate(self.width);
        }
    }
}

impl Beam<'_> {
    /// The plan found, if any. `spend` is told of all work done, and ends the search by refusing.
    pub fn run(&self, spend: &mut dyn FnMut(u64) -> bool) -> Option<Vec<Action>> {
        let vectors = Vectors::detect();
        vectors.run(
            #[inline(always)]
            || self.run_with(vectors, spend),
        )
    }

    #[inline(always)]
    pub fn run_with(
        &self,
        vectors: Vectors,
        spend: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Vec<Action>> {
        let pieces = self.start.pieces().len();
        let mut expander = Expander::new(self.judge, vectors, pieces, self.fenced);
        let mut selection = Selection {
            width: self.width,
            is_trio: pieces == 3,
            parent: 0,
            allowance: 0,
            cutoff: i32::MAX,
            candidates: Vec::new(),
            win: None,
            kept: Recent::new(32 * self.width.max(RESCUE_WIDTH / 4)),
            offered: Recent::new(32 * self.width.max(RESCUE_WIDTH / 4)),
            asked: 0,
        };
        let mut layer = vec![self.start];
        let mut history: Vec<Vec<Link>> = Vec::new();
        let (mut least, mut least_at) = (i32::MAX, 0);
        while !layer.is_empty() && history.len() < self.limit.min(least_at + PATIENCE) {
            selection.allowance = self.limit - history.len() - 1;
            selection.cutoff = i32::MAX;
            let doubled = self.width << ((history.len() - least_at) / STALL);
            selection.width = doubled.min(RESCUE_WIDTH).max(self.width);
            for (index, position) in layer.iter().enumerate() {
                selection.parent = index as u32;
                expander.expand(position, &mut selection);
                if (index + 1) % BATCH == 0 || index + 1 == layer.len() {
                    let work = expander.canvas.passes + selection.asked / 2;
                    (expander.canvas.passes, selection.asked) = (0, 0);
                    if !spend(work) {
                        return None;
                    }
                }
                if let Some(last) = selection.win {
                    return Some(trace(&history, last));
                }
            }
            selection.trim();
            let best = selection.candidates.iter().map(|candidate| candidate.estimate).min()?;
            if best < least {
                (least, least_at) = (best, history.len());
            }
            let child =
                |link: Link| (expander.after(&layer[link.parent as usize], link.action), link);
            let mut next: Vec<_> = selection.candidates.drain(..).map(|c| child(c.link)).collect();
            // Like positions side by side leave the canvas little to redraw.
            next.sort_unstable_by_key(|&(position, _)| position);
            for (position, _) in &next {
                let key = position.fingerprint();
                *selection.kept.slot(key) = key;
            }
            let links;
            (layer, links) = next.into_iter().unzip();
            history.push(links);
        }
        None
    }
}

fn trace(history: &[Vec<Link>], mut link: Link) -> Vec<Action> {
    let mut actions = vec![link.action];
    for links in history.iter().rev() {
        link = links[link.parent as usize];
        actions.push(link.action);
    }
    actions.reverse();
    actions
}
