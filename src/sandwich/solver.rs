//! Finds every possible state and its cost, in time linear in the cells.
//!
//! A state with a west leg needs every cell to its west, each in the state with a west leg. So the
//! possible states with that leg are a prefix of their row, and likewise for the other sides. Such
//! a prefix is a **ray**; it starts empty at the border and grows inward. Each state belongs to two
//! rays, one for each leg, and is settled when both have come up to its cell:
//!
//! 1. Meet the [`Remainder`]s at the two tips. If the cell is outside the box, the state needs its
//!    own cell and is impossible.
//! 2. Where the letter changes along a ray, that side of the box moves up to the cell. Where it
//!    changes along both, the corner that is cut off joins a chain.
//! 3. The cost is all that is outside the box and the chains, and the notch.
//!
//! Along a run of one letter the remainder seldom changes, and while it does not, the costs are an
//! arithmetic progression. Such a **strip** of states is settled at once, and all the rays that
//! end in it share one tip.

use super::bits::BitMatrix;
use super::memory;
use super::model::{Cell, Corner, Cut, Side, Tray};
use super::remainder::Remainder;
use crate::error::Error;

/// The longest strip. It bounds how far a step looks ahead, and so keeps the time linear.
const MAX_STRIP: usize = 1024;

/// Possible states side by side, with the same corner and costs in arithmetic progression.
#[derive(Clone, Copy)]
pub struct Strip {
    /// Its cell nearest the top left.
    pub start: Cell,
    pub length: usize,
    /// Whether it lies in one row, rather than in one column.
    pub in_row: bool,
    /// Whether its states have an east leg, rather than a west leg.
    pub east_leg: bool,
    /// The cost at `start`, in triangles.
    pub first: u32,
    /// What each further cell adds to the cost, modulo 2^32.
    pub step: u32,
}

/// The states with a leg on `side`, in row or column `line`.
#[derive(Clone, Copy)]
struct Ray {
    side: Side,
    line: u32,
}

/// The last state of all the rays that end in one strip.
#[derive(Clone, Copy)]
struct Tip {
    remainder: Remainder,
    /// The length of the rays in columns, and of those in rows.
    lengths: [u32; 2],
    cut: Cut,
    /// How many rays end here. At zero the slot is free.
    rays: u32,
}

impl Tip {
    fn length(&self, side: Side) -> usize {
        self.lengths[usize::from(side.ends_rows())] as usize
    }
}

/// A ray, and the length that it should reach.
#[derive(Clone, Copy)]
struct Goal {
    ray: Ray,
    length: u32,
}

enum Step {
    Grew(Strip),
    /// The next state lacks its other ray.
    Waits(Goal),
    /// The ray has crossed the tray, or its next state needs its own cell.
    Ended,
}

/// What all states of a strip have in common.
struct Pattern {
    /// The side of their cross rays, and how many cells they have before them on those.
    cross: Side,
    beside: usize,
    cut: Cut,
    remainder: Remainder,
}

impl Pattern {
    /// Whether a cross ray with this tip is ready, and would leave the remainder as it is.
    #[inline(always)]
    fn fits(&self, tip: &Tip) -> bool {
        tip.length(self.cross) == self.beside
            && (tip.cut == self.cut || self.remainder.margin(self.cross) == self.beside)
            && tip.remainder.includes(&self.remainder)
    }
}

struct Rays<'a> {
    /// The tray's bits by columns, and by rows.
    letters: [&'a BitMatrix; 2],
    /// By side and line: the index of the ray's tip.
    tip_of: [Vec<u32>; 4],
    tips: Vec<Tip>,
    free_tips: Vec<u32>,
}

/// Hands `record` each possible state exactly once, as part of a strip.
pub fn find_strips(
    tray: &Tray,
    mut record: impl FnMut(Strip) -> Result<(), Error>,
) -> Result<(), Error> {
    let (rows, cols) = (tray.rows(), tray.cols());
    let by_columns = tray.bits.transposed()?;
    let rays_in_all = 2 * (rows + cols) as u32;
    let border =
        Tip { remainder: Remainder::default(), lengths: [0; 2], cut: Cut::N, rays: rays_in_all };
    let mut rays = Rays {
        letters: [&by_columns, &tray.bits],
        tip_of: per_ray(tray, 0)?,
        tips: vec![border],
        free_tips: Vec::new(),
    };
    // Set for good on a ray that cannot grow, and for the time being on one that is waiting.
    let mut stuck = per_ray(tray, false)?;
    let mut goals = Vec::new();

    // Every state has a ray of each direction, so it is enough to drive the longer kind.
    let (side, lines, length) =
        if rows <= cols { (Side::West, rows, cols) } else { (Side::North, cols, rows) };
    let whole =
        |side, line: usize| Goal { ray: Ray { side, line: line as u32 }, length: length as u32 };
    let forward = (0..lines).map(|line| whole(side, line));
    for goal in forward.chain((0..lines).rev().map(|line| whole(side.opposite(), line))) {
        // Each goal on the stack waits for the one above it. If the top one fails, or needs one
        // that is waiting, then none of them can ever be met, and their rays stay stuck.
        let mut wanted = Some(goal);
        while let Some(goal) = wanted.take() {
            let Ray { side, line } = goal.ray;
            if std::mem::replace(&mut stuck[side as usize][line as usize], true) {
                break;
            }
            memory::push(&mut goals, goal)?;
            while let Some(&Goal { ray, length }) = goals.last() {
                match rays.step(ray)? {
                    Step::Grew(strip) => record(strip)?,
                    _ if rays.tip(ray.side, ray.line as usize).length(ray.side)
                        >= length as usize =>
                    {
                        stuck[ray.side as usize][ray.line as usize] = false;
                        goals.pop();
                    }
                    Step::Waits(goal) => {
                        wanted = Some(goal);
                        break;
                    }
                    Step::Ended => break,
                }
            }
        }
        goals.clear();
    }
    Ok(())
}

/// An item for each ray, by side and line.
pub fn per_ray<T: Copy>(tray: &Tray, item: T) -> Result<[Vec<T>; 4], Error> {
    let per = |lines| memory::filled(lines, item);
    Ok([per(tray.cols())?, per(tray.cols())?, per(tray.rows())?, per(tray.rows())?])
}

impl Rays<'_> {
    #[inline(always)]
    fn tip(&self, side: Side, line: usize) -> &Tip {
        &self.tips[self.tip_of[side as usize][line] as usize]
    }

    /// Grows a ray by one strip, if it can. Each side and cut gets its own copy of the work, in
    /// which all mirroring is done at compile time.
    #[inline(always)]
    fn step(&mut self, ray: Ray) -> Result<Step, Error> {
        match ray.side {
            Side::North => self.step_from(Side::North, ray.line as usize),
            Side::South => self.step_from(Side::South, ray.line as usize),
            Side::West => self.step_from(Side::West, ray.line as usize),
            Side::East => self.step_from(Side::East, ray.line as usize),
        }
    }

    #[inline(always)]
    fn step_from(&mut self, side: Side, line: usize) -> Result<Step, Error> {
        let letters = self.letters[usize::from(side.ends_rows())];
        let behind = self.tip(side, line).length(side);
        if behind == letters.length() {
            return Ok(Step::Ended);
        }
        let at = if side.is_far() { letters.length() - 1 - behind } else { behind };
        if letters.get(line, at) {
            self.step_onto(side, line, at, Cut::Z)
        } else {
            self.step_onto(side, line, at, Cut::N)
        }
    }

    /// The ray's next cell is number `at` of its line, and has the given cut.
    #[inline(always)]
    fn step_onto(&mut self, side: Side, line: usize, at: usize, cut: Cut) -> Result<Step, Error> {
        let letters = self.letters[usize::from(side.ends_rows())];
        let own = self.tip(side, line);
        // The next cell has `behind` cells before it on this ray, and `beside` on its other ray.
        let behind = own.length(side);
        let cross = side.other_leg(cut);
        let beside = if cross.is_far() { letters.lines() - 1 - line } else { line };
        let other = self.tip(cross, at);
        if other.length(cross) != beside {
            let ray = Ray { side: cross, line: at as u32 };
            return Ok(Step::Waits(Goal { ray, length: beside as u32 }));
        }

        let mut remainder = own.remainder.meet(&other.remainder);
        let room = letters.length().saturating_sub(behind + remainder.margin(side.opposite()));
        if room == 0 || beside + remainder.margin(cross.opposite()) >= letters.lines() {
            return Ok(Step::Ended);
        }
        if own.cut != cut && other.cut != cut {
            let cells = (behind - remainder.margin(side)) * (beside - remainder.margin(cross));
            remainder.lengthen(Corner::on(side, cut), cells);
        }
        if own.cut != cut {
            remainder.cut_off(side, behind);
        }
        if other.cut != cut {
            remainder.cut_off(cross, beside);
        }

        // The strip goes on over further cross rays while they are ready and change nothing.
        let notch_depth = beside + 1 - remainder.margin(cross);
        let pattern = Pattern { cross, beside, cut, remainder };
        let goes_on =
            room > 1 && pattern.fits(self.tip(cross, if side.is_far() { at - 1 } else { at + 1 }));
        let limit =
            if goes_on { letters.run(line, at, side.is_far(), room.min(MAX_STRIP)) } else { 1 };
        let span = |length| if side.is_far() { at + 1 - length..at + 1 } else { at..at + length };
        let mut length = 0;
        while length < limit {
            let ahead = &self.tip_of[cross as usize][span(limit)];
            let ahead = if side.is_far() { &ahead[..limit - length] } else { &ahead[length..] };
            let index = if side.is_far() { ahead[ahead.len() - 1] } else { ahead[0] };
            if length > 0 && !pattern.fits(&self.tips[index as usize]) {
                break;
            }
            let sharing = count_equal(ahead, index, side.is_far());
            self.release(index, sharing)?;
            length += sharing;
        }
        self.release(self.tip_of[side as usize][line], 1)?;
        let (along, across) = ((behind + length) as u32, beside as u32 + 1);
        let lengths = if side.ends_rows() { [across, along] } else { [along, across] };
        let index = self.free_slot()?;
        self.tips[index as usize] = Tip { remainder, lengths, cut, rays: length as u32 + 1 };
        self.tip_of[side as usize][line] = index;
        self.tip_of[cross as usize][span(length)].fill(index);

        let notch_width = behind - remainder.margin(side) + if side.is_far() { length } else { 1 };
        let outside = remainder.gone_outside(self.letters[1].lines(), self.letters[1].length());
        let (start, step) = (span(length).start, 2 * notch_depth as u32);
        let (row, col) = if side.ends_rows() { (line, start) } else { (start, line) };
        Ok(Step::Grew(Strip {
            start: Cell { row, col },
            length,
            in_row: side.ends_rows(),
            east_leg: side == Side::East || cross == Side::East,
            first: 2 * (outside + notch_width * notch_depth) as u32,
            step: if side.is_far() { step.wrapping_neg() } else { step },
        }))
    }

    #[inline(always)]
    fn release(&mut self, index: u32, rays: usize) -> Result<(), Error> {
        let tip = &mut self.tips[index as usize];
        tip.rays -= rays as u32;
        if tip.rays == 0 { memory::push(&mut self.free_tips, index) } else { Ok(()) }
    }

    #[inline(always)]
    fn free_slot(&mut self) -> Result<u32, Error> {
        if let Some(index) = self.free_tips.pop() {
            return Ok(index);
        }
        let filler = self.tips[0];
        memory::push(&mut self.tips, filler)?;
        Ok(self.tips.len() as u32 - 1)
    }
}

/// How many items at the start, or at the end, equal `wanted`.
#[inline(always)]
fn count_equal(items: &[u32], wanted: u32, from_end: bool) -> usize {
    // A block is tested without early exit, which the compiler turns into vector compares.
    const BLOCK: usize = 16;
    let all_equal = |block: &&[u32; BLOCK]| block.iter().fold(0, |any, i| any | (i ^ wanted)) == 0;
    let equal = |item: &&u32| **item == wanted;
    if from_end {
        let run = BLOCK * items.as_rchunks().1.iter().rev().take_while(all_equal).count();
        run + items[..items.len() - run].iter().rev().take_while(equal).count()
    } else {
        let run = BLOCK * items.as_chunks().0.iter().take_while(all_equal).count();
        run + items[run..].iter().take_while(equal).count()
    }
}
