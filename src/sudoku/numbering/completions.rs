//! The ways to complete a grid below the representative of a class.
//!
//! One split per stack fixes the gang of the middle band, and the opposite splits that of the
//! bottom band. The two are then filled independently, so a triple of splits weighs the product of
//! their numbers of fillings. The opposite triple swaps the two bands, so only first splits in the
//! lower half are numbered.
//!
//! Running sums over all triples would take 15 MB. They are stored for the first two splits only,
//! and the third is found by adding weights from the nearer end, 14 of them on average.

use super::gangs::{Frame, Gangs};
use super::lanes::{Relabelling, Way};
use super::partitions::{PARTITIONS, PLAIN, Partitions, SPLITS, opposite};
use super::table::Table;
use crate::base::vector::Whole;

/// The first splits that are numbered.
pub const HALF: usize = SPLITS / 2;

/// The pairs of a first and a second split.
const PAIRS: usize = HALF * SPLITS;
/// A completion's number has 27 bits. Without the last this many it says where to look for its
/// pair, which is nearly always within `STEPS` from there.
const GUIDE_SHIFT: u32 = 18;
const STEPS: usize = 8;

/// The split of each stack of a representative.
pub type Splits = [usize; 3];

/// Step 1 towards the class of a lower band, for one first split.
#[derive(Debug)]
pub struct Sorted {
    pub sorting: Relabelling,
    /// What `sorting` makes of each partition.
    pub images: [u16; PARTITIONS],
}

/// The running sums of one class.
#[derive(Debug)]
pub struct Sums {
    /// The lower band's second and third partition, by split.
    pub successors: [[u16; SPLITS]; 2],
    /// The first completion of each pair of splits, and from there on the number of them all.
    pub starts: [u32; PAIRS + STEPS],
    /// The pair of every 2^`GUIDE_SHIFT`th completion.
    pub guide: [u16; 1 << (27 - GUIDE_SHIFT)],
}

#[derive(Debug)]
pub struct Completions {
    pub sorted: Table<Sorted>,
    /// Half the number of fillings of the gang `PLAIN`, a, b. The whole would not fit a byte.
    pub half_fillings: Table<[u8; PARTITIONS]>,
    pub sums: Table<Sums>,
}

/// The weights of the triples that share their first two splits.
struct Weights<'a> {
    thirds: &'a [u16; SPLITS],
    /// These two are for the middle and the bottom band.
    images: [&'a [u16; PARTITIONS]; 2],
    half_fillings: [&'a [u8; PARTITIONS]; 2],
}

impl Weights<'_> {
    #[inline(always)]
    fn of(&self, third: usize) -> u32 {
        let half = |band: usize, split: usize| {
            let image = self.images[band][usize::from(self.thirds[split])];
            u32::from(self.half_fillings[band][usize::from(image)])
        };
        4 * half(0, third) * half(1, opposite(third))
    }
}

impl Completions {
    #[inline(always)]
    pub fn build(way: Way<impl Whole>, partitions: &Partitions, gangs: &Gangs) -> Completions {
        let mut sorted = Vec::with_capacity(SPLITS);
        for &first in &partitions.successors(way, PLAIN) {
            let (sorting, mut images) = (partitions.sortings[usize::from(first)], [0; PARTITIONS]);
            for (partition, image) in images.iter_mut().enumerate() {
                *image = partitions.image(way, sorting, partition) as u16;
            }
            sorted.push(Sorted { sorting, images });
        }

        let half = |node: &Frame| (gangs.classes[node.class].fillings.len() / 2) as u8;
        let by_node: Vec<u8> = gangs.nodes.iter().map(half).collect();
        let halves = |nodes: &[u16; PARTITIONS]| nodes.map(|node| by_node[usize::from(node)]);
        let half_fillings: Vec<_> = gangs.node_of.iter().map(halves).collect();

        let (sorted, half_fillings) = (sorted.into(), half_fillings.into());
        let completions = Completions { sorted, half_fillings, sums: Table(&[]) };
        let mut sums = Vec::with_capacity(gangs.classes.len());
        for class in gangs.classes.iter() {
            let seconds = partitions.successors(way, class.gang[1]);
            sums.push(completions.add_up([seconds, partitions.successors(way, class.gang[2])]));
        }
        Completions { sums: sums.into(), ..completions }
    }

    /// Nearly all the time of building the tables is spent here.
    fn add_up(&self, successors: [[u16; SPLITS]; 2]) -> Sums {
        // Second splits taken together, which share the work of finding each third partition.
        const GROUP: usize = 4;
        let mut starts = [0; PAIRS + STEPS];
        for first in 0..HALF {
            // The middle and the bottom band's partition in one of the later stacks, by split.
            let images = |successors: &[u16; SPLITS]| -> [[usize; 2]; SPLITS] {
                let image = |first: usize, split: usize| {
                    usize::from(self.sorted[first].images[usize::from(successors[split])])
                };
                std::array::from_fn(|split| {
                    [image(first, split), image(opposite(first), opposite(split))]
                })
            };
            let (seconds, thirds) = (images(&successors[0]), images(&successors[1]));
            for (group, seconds) in seconds.chunks_exact(GROUP).enumerate() {
                let rows: [_; GROUP] = std::array::from_fn(|index| {
                    [&self.half_fillings[seconds[index][0]], &self.half_fillings[seconds[index][1]]]
                });
                let mut totals = [0; GROUP];
                for &[middle, bottom] in &thirds {
                    for (total, rows) in totals.iter_mut().zip(&rows) {
                        *total += u32::from(rows[0][middle]) * u32::from(rows[1][bottom]);
                    }
                }
                for (pair, total) in (SPLITS * first + GROUP * group..).zip(&totals) {
                    starts[pair + 1] = starts[pair] + 4 * total;
                }
            }
        }
        let (total, mut pair) = (starts[PAIRS], 0);
        starts[PAIRS..].fill(total);
        let guide = std::array::from_fn(|at| {
            while pair + 1 < PAIRS && starts[pair + 1] <= (at as u32) << GUIDE_SHIFT {
                pair += 1;
            }
            pair as u16
        });
        Sums { successors, starts, guide }
    }

    /// The number of completions of a class, up to the order of the lower rows and bands.
    #[inline(always)]
    pub fn count(&self, class: usize) -> u32 {
        self.sums[class].starts[PAIRS]
    }

    #[inline(always)]
    fn weights(&self, class: usize, first: usize, second: usize) -> Weights<'_> {
        let [seconds, thirds] = &self.sums[class].successors;
        let images = [&self.sorted[first].images, &self.sorted[opposite(first)].images];
        let row = |band: usize, split: usize| {
            &self.half_fillings[usize::from(images[band][usize::from(seconds[split])])]
        };
        Weights { thirds, images, half_fillings: [row(0, second), row(1, opposite(second))] }
    }

    /// The number of the first completion with these splits.
    #[inline(always)]
    pub fn start(&self, class: usize, [first, second, third]: Splits) -> u32 {
        let (sums, weights) = (&self.sums[class], self.weights(class, first, second));
        let is_late = third >= HALF;
        let between = if is_late { third..SPLITS } else { 0..third };
        let between: u32 = between.map(|split| weights.of(split)).sum();
        let end = sums.starts[SPLITS * first + second + usize::from(is_late)];
        if is_late { end - between } else { end + between }
    }

    /// The splits of a completion, and its index among those that have the same.
    #[inline(always)]
    pub fn find(&self, class: usize, number: u32) -> (Splits, u32) {
        let Sums { starts, guide, .. } = &self.sums[class];
        let mut pair = usize::from(guide[(number >> GUIDE_SHIFT) as usize]);
        let ahead = &starts[pair + 1..][..STEPS];
        pair += ahead.iter().map(|&start| usize::from(start <= number)).sum::<usize>();
        while starts[pair + 1] <= number {
            pair += 1;
        }
        let (first, second) = (pair / SPLITS, pair % SPLITS);

        let (before, after) = (number - starts[pair], starts[pair + 1] - 1 - number);
        let is_late = after < before;
        let (mut third, step) = if is_late { (SPLITS - 1, -1) } else { (0, 1) };
        let (weights, mut distance) = (self.weights(class, first, second), before.min(after));
        loop {
            let weight = weights.of(third);
            if distance < weight {
                let index = if is_late { weight - 1 - distance } else { distance };
                return ([first, second, third], index);
            }
            distance -= weight;
            third = third.wrapping_add_signed(step);
        }
    }

    /// The frame of the lower band that the splits give, seen from the representative above it.
    #[inline(always)]
    pub fn frame(
        &self,
        way: Way<impl Whole>,
        gangs: &Gangs,
        class: usize,
        splits: Splits,
    ) -> Frame {
        let (sorted, [seconds, thirds]) = (&self.sorted[splits[0]], &self.sums[class].successors);
        let second = usize::from(sorted.images[usize::from(seconds[splits[1]])]);
        let third = usize::from(sorted.images[usize::from(thirds[splits[2]])]);
        gangs.frame(way, sorted.sorting, second, gangs.node_of[second][third].into())
    }
}
