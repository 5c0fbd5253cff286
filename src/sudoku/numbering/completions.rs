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
use super::lanes::{Relabelling, Shuffler};
use super::partitions::{PARTITIONS, PLAIN, Partitions, SPLITS, opposite};

/// The first splits that are numbered.
pub const HALF: usize = SPLITS / 2;

/// The split of each stack of a representative.
pub type Splits = [usize; 3];

/// Step 1 towards the class of a lower band, for one first split.
struct Sorted {
    sorting: Relabelling,
    /// What `sorting` makes of each partition.
    images: [u16; PARTITIONS],
}

/// The running sums of one class. Each starts with 0 and ends with its total.
struct Sums {
    /// The lower band's second and third partition, by split.
    successors: [[u16; SPLITS]; 2],
    by_first: [u32; HALF + 1],
    by_second: Vec<[u32; SPLITS + 1]>,
}

pub struct Completions {
    sorted: Vec<Sorted>,
    /// Half the number of fillings of the gang `PLAIN`, a, b. The whole would not fit a byte.
    half_fillings: Vec<[u8; PARTITIONS]>,
    sums: Vec<Sums>,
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
    pub fn build(way: impl Shuffler, partitions: &Partitions, gangs: &Gangs) -> Completions {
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
        let mut half_fillings = vec![[0; PARTITIONS]; PARTITIONS];
        for second in 0..PARTITIONS {
            for third in 0..=second {
                let half = by_node[gangs.node(way, partitions, second, third)];
                half_fillings[second][third] = half;
                half_fillings[third][second] = half;
            }
        }

        let mut completions = Completions { sorted, half_fillings, sums: Vec::new() };
        for class in &gangs.classes {
            let seconds = partitions.successors(way, class.gang[1]);
            let sums = completions.add_up([seconds, partitions.successors(way, class.gang[2])]);
            completions.sums.push(sums);
        }
        completions
    }

    /// Nearly all the time of building the tables is spent here.
    fn add_up(&self, successors: [[u16; SPLITS]; 2]) -> Sums {
        // Second splits taken together, which share the work of finding each third partition.
        const GROUP: usize = 4;
        let mut by_first = [0; HALF + 1];
        let mut by_second = vec![[0; SPLITS + 1]; HALF];
        for (first, sums) in by_second.iter_mut().enumerate() {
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
                for (second, total) in (GROUP * group..).zip(&totals) {
                    sums[second + 1] = sums[second] + 4 * total;
                }
            }
            by_first[first + 1] = by_first[first] + sums[SPLITS];
        }
        Sums { successors, by_first, by_second }
    }

    /// The number of completions of a class, up to the order of the lower rows and bands.
    #[inline(always)]
    pub fn count(&self, class: usize) -> u32 {
        self.sums[class].by_first[HALF]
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
        let end = sums.by_first[first] + sums.by_second[first][second + usize::from(is_late)];
        if is_late { end - between } else { end + between }
    }

    /// The splits of a completion, and its index among those that have the same.
    #[inline(always)]
    pub fn find(&self, class: usize, number: u32) -> (Splits, u32) {
        let sums = &self.sums[class];
        let first = passed(&sums.by_first[1..], number);
        let (number, sums) = (number - sums.by_first[first], &sums.by_second[first]);
        let second = passed(&sums[1..], number);

        let (before, after) = (number - sums[second], sums[second + 1] - 1 - number);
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
        way: impl Shuffler,
        partitions: &Partitions,
        gangs: &Gangs,
        class: usize,
        splits: Splits,
    ) -> Frame {
        let (sorted, [seconds, thirds]) = (&self.sorted[splits[0]], &self.sums[class].successors);
        let second = sorted.images[usize::from(seconds[splits[1]])].into();
        let third = sorted.images[usize::from(thirds[splits[2]])].into();
        gangs.frame(way, sorted.sorting, second, gangs.node(way, partitions, second, third))
    }
}

/// How many of the sums are not above `number`. All are below 2^31, and signed compares vectorise.
#[inline(always)]
fn passed(sums: &[u32], number: u32) -> usize {
    sums.len() - sums.iter().map(|&sum| u32::from(sum as i32 > number as i32)).sum::<u32>() as usize
}
