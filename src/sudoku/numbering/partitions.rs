//! The ways in which the digits can run through one band or stack, seen alone.
//!
//! The columns of a stack's first box cut the digits into three *blocks*. That is one of 280
//! *partitions*, whose blocks are numbered by their least digit, and an `Order` that says which
//! column each block takes. Every digit then steps one or two blocks on in the second box, and
//! takes the remaining one in the third. The columns stay full exactly when equally many digits
//! of each block take the long step, which leaves 56 *splits*. Bands are the same, with rows.

use super::lanes::{Lanes, Relabelling, Shuffler};
use super::tracks::{self, Order};

pub const PARTITIONS: usize = 280;
pub const SPLITS: usize = 56;
/// The number of the partition 123|456|789.
pub const PLAIN: usize = 0;
/// The sets of three digits.
const TRIPLES: usize = 84;

/// The split in which every digit takes the other step. It swaps the second and third box.
#[inline(always)]
pub fn opposite(split: usize) -> usize {
    SPLITS - 1 - split
}

/// The tracks of a band or stack, as numbers.
#[derive(Clone, Copy, Default)]
pub struct Course {
    pub partition: usize,
    pub order: Order,
    pub split: usize,
}

pub struct Partitions {
    /// The block of each digit. Partitions are numbered in the dictionary order of these.
    pub blocks: Vec<Lanes>,
    /// What makes each partition `PLAIN`: it sorts the digits by block, and then by value.
    pub sortings: Vec<Relabelling>,
    /// Numbers the sets of three digits.
    triples: [u8; 512],
    /// 8 x partition + order, by the triples in lines 1 and 2 of a box.
    arrangements: Vec<[u16; TRIPLES]>,
    /// The tracks of each split of `PLAIN`. Splits ascend by their sets of long steps.
    split_tracks: Vec<Lanes>,
    /// The split, by its set of long steps.
    splits: [u8; 512],
}

impl Partitions {
    #[inline(always)]
    pub fn build(way: impl Shuffler) -> Partitions {
        let mut blocks = Vec::new();
        list_partitions(Lanes::ZERO, [0; 3], &mut blocks);
        let sortings = blocks.iter().map(sorting).collect();

        let mut triples = [0; 512];
        for (number, set) in (0..512usize).filter(|set| set.count_ones() == 3).enumerate() {
            triples[set] = number as u8;
        }
        let mut arrangements = vec![[0; TRIPLES]; TRIPLES];
        for (partition, &blocks) in blocks.iter().enumerate() {
            for &order in &Order::ALL {
                let second = triples[way.digits_with(blocks, order.inverse().of(1) as u8)];
                let third = triples[way.digits_with(blocks, order.inverse().of(2) as u8)];
                arrangements[usize::from(second)][usize::from(third)] =
                    8 * partition as u16 + u16::from(order.0);
            }
        }

        let (mut split_tracks, mut splits) = (Vec::new(), [0; 512]);
        for (set, split) in splits.iter_mut().enumerate() {
            let in_block = |block: usize| (set >> (3 * block) & 7).count_ones();
            if in_block(0) == in_block(1) && in_block(1) == in_block(2) {
                *split = split_tracks.len() as u8;
                split_tracks.push(Lanes::from_fn(|digit| {
                    let (block, step) = (digit / 3, 1 + (set >> digit & 1));
                    Order::starting(block as u8, (block + step) as u8 % 3).0.into()
                }));
            }
        }
        Partitions { blocks, sortings, triples, arrangements, split_tracks, splits }
    }

    #[inline(always)]
    fn arrangement(&self, way: impl Shuffler, lines: Lanes) -> usize {
        let second = usize::from(self.triples[way.digits_with(lines, 1)]);
        let third = usize::from(self.triples[way.digits_with(lines, 2)]);
        self.arrangements[second][third].into()
    }

    /// The partition that the lines of a box make, given the line of each digit.
    #[inline(always)]
    pub fn identify(&self, way: impl Shuffler, lines: Lanes) -> usize {
        self.arrangement(way, lines) / 8
    }

    /// What a relabelling turns a partition into.
    #[inline(always)]
    pub fn image(&self, way: impl Shuffler, relabelling: Relabelling, partition: usize) -> usize {
        self.identify(way, relabelling.apply(way, self.blocks[partition]))
    }

    /// The partition of the second box, by split.
    #[inline(always)]
    pub fn successors(&self, way: impl Shuffler, partition: usize) -> [u16; SPLITS] {
        let mut successors = [0; SPLITS];
        for (split, successor) in successors.iter_mut().enumerate() {
            let tracks = self.tracks(way, Course { partition, order: Order(0), split });
            *successor = self.identify(way, tracks::lines_in(way, tracks, 1)) as u16;
        }
        successors
    }

    /// Whether rows and columns with these partitions put exactly one digit in each cell.
    pub fn cross(&self, rows: usize, columns: usize) -> bool {
        let cell = |digit| 3 * self.blocks[rows].get(digit) + self.blocks[columns].get(digit);
        (0..9).fold(0, |cells, digit| cells | 1 << cell(digit)) == 0x1ff
    }

    #[inline(always)]
    pub fn tracks(&self, way: impl Shuffler, course: Course) -> Lanes {
        let unsorting = self.sortings[course.partition].inverse();
        course.order.move_lines(way, unsorting.apply(way, self.split_tracks[course.split]))
    }

    /// The inverse of `tracks`.
    #[inline(always)]
    pub fn course(&self, way: impl Shuffler, tracks: Lanes) -> Course {
        let arrangement = self.arrangement(way, tracks::lines_in(way, tracks, 0));
        let (partition, order) = (arrangement / 8, Order(arrangement as u8 % 8));
        // Steps count in blocks, not in lines: an odd order would turn short steps into long ones.
        let plain = self.sortings[partition].apply(way, order.inverse().move_lines(way, tracks));
        Course { partition, order, split: self.splits[tracks::long_steps(way, plain)].into() }
    }
}

/// Lists every way to finish a partition whose blocks have the given sizes so far.
fn list_partitions(mut blocks: Lanes, sizes: [usize; 3], found: &mut Vec<Lanes>) {
    let digit: usize = sizes.iter().sum();
    if digit == 9 {
        return found.push(blocks);
    }
    for block in (0..3).filter(|&block| sizes[block] < 3 && (block == 0 || sizes[block - 1] > 0)) {
        let mut sizes = sizes;
        sizes[block] += 1;
        blocks.0[digit] = block as u8;
        list_partitions(blocks, sizes, found);
    }
}

fn sorting(blocks: &Lanes) -> Relabelling {
    let mut next_names = [0, 3, 6];
    Relabelling::new(Lanes::from_fn(|digit| {
        next_names[blocks.get(digit)] += 1;
        next_names[blocks.get(digit)] - 1
    }))
}
