//! From a number to its grid and back.
//!
//! A grid is a sequence of free choices, and its number is those choices in mixed radix, most
//! significant first:
//!
//! ```text
//! shape     the top band's node           1400, each with its own weight
//!           its second partition          those of the node's kind
//!           its filling                   those of the node's class
//!           the three splits below it     28 x 56 x 56, each with its own weight
//!           the two lower fillings        those of their classes
//! dressing  the top band's first partition, 280
//!           the column orders 6^3, the row orders 6^3, and whether the lower bands are swapped
//! ```
//!
//! Everything after the second partition is chosen in the frame of the top band's representative.

use super::completions::{Completions, HALF, Splits};
use super::gangs::{Frame, Gangs};
use super::lanes::{Lanes, Shuffler};
use super::partitions::{Course, PARTITIONS, Partitions, opposite};
use super::tracks::{self, Order, Tracks};
use crate::sudoku::model::Grid;

/// The grids that have one shape: 9! x 72.
pub const DRESSINGS: u64 = PARTITIONS as u64 * 216 * 216 * 2;
/// A shape's number without its last this many bits says where to look for its node.
const GUIDE_SHIFT: u32 = 35;

/// The choices that relabel and reorder a grid, whatever its shape.
#[derive(Default)]
struct Dressing {
    first_partition: usize,
    /// By stack of the representative.
    column_orders: [Order; 3],
    /// Of the top band and of the two lower ones before any swap.
    row_orders: [Order; 3],
    is_swapped: bool,
}

impl Dressing {
    #[inline(always)]
    fn from_number(number: u32) -> Dressing {
        let orders =
            |n: u32| [Order((n / 36) as u8), Order((n / 6 % 6) as u8), Order((n % 6) as u8)];
        Dressing {
            first_partition: (number / (2 * 216 * 216)) as usize,
            column_orders: orders(number / (2 * 216) % 216),
            row_orders: orders(number / 2 % 216),
            is_swapped: number % 2 == 1,
        }
    }

    #[inline(always)]
    fn number(&self) -> u32 {
        let append = |number: u32, order: &Order| 6 * number + u32::from(order.0);
        let number = self.column_orders.iter().fold(self.first_partition as u32, append);
        2 * self.row_orders.iter().fold(number, append) + u32::from(self.is_swapped)
    }
}

/// All the tables: about 0.6 MB, built in a few milliseconds.
pub struct Numbering {
    pub partitions: Partitions,
    pub gangs: Gangs,
    pub completions: Completions,
    /// The first shape of each node, and last the number of shapes.
    pub starts: Vec<u64>,
    /// The node of every 2^`GUIDE_SHIFT`th shape.
    guide: Vec<u16>,
}

impl Numbering {
    #[inline(always)]
    pub fn build(way: impl Shuffler) -> Numbering {
        let partitions = Partitions::build(way);
        let gangs = Gangs::build(way, &partitions);
        let completions = Completions::build(way, &partitions, &gangs);
        let (mut starts, mut guide) = (vec![0], Vec::new());
        for (node, frame) in gangs.nodes.iter().enumerate() {
            let bands =
                gangs.kinds[node / PARTITIONS].len() * gangs.classes[frame.class].fillings.len();
            let end = starts[node] + bands as u64 * u64::from(completions.count(frame.class));
            starts.push(end);
            guide.resize(((end - 1) >> GUIDE_SHIFT) as usize + 1, node as u16);
        }
        Numbering { partitions, gangs, completions, starts, guide }
    }

    /// Panics unless `number` is below the number of grids.
    #[inline(always)]
    pub fn unrank(&self, way: impl Shuffler, number: u128) -> Grid {
        let Numbering { partitions, gangs, completions, .. } = self;
        // With the factor's twos taken out, the division fits 64 bits.
        const TWOS: u32 = DRESSINGS.trailing_zeros();
        let shape = (number >> TWOS) as u64 / (DRESSINGS >> TWOS);
        let dressing = (number as u64).wrapping_sub(shape.wrapping_mul(DRESSINGS));
        let dressing = Dressing::from_number(dressing as u32);

        let mut node = usize::from(self.guide[(shape >> GUIDE_SHIFT) as usize]);
        while self.starts[node + 1] <= shape {
            node += 1;
        }
        let class = gangs.nodes[node].class;
        let (rest, count) = (shape - self.starts[node], u64::from(completions.count(class)));
        let (splits, lower_fillings) = completions.find(class, (rest % count) as u32);
        let (place, top_filling) = self.take_filling(class, (rest / count) as u32);
        let second = gangs.kinds[node / PARTITIONS][place as usize];
        let top = gangs.frame(way, partitions.sortings[dressing.first_partition], second, node);

        let [middle, bottom] = self.lower_frames(way, class, splits);
        let (rest, bottom_filling) = self.take_filling(bottom.class, lower_fillings);
        let middle_filling = gangs.classes[middle.class].fillings[rest as usize];
        let [top_order, middle_order, bottom_order] = dressing.row_orders;
        let lower_bands = [
            middle.leave(way, middle_order.move_lines(way, middle_filling)),
            bottom.leave(way, bottom_order.move_lines(way, bottom_filling)),
        ];

        let (mut tracks, swap) = (Tracks::default(), usize::from(dressing.is_swapped));
        tracks.bands[0] = top.leave(way, top_order.move_lines(way, top_filling));
        tracks.bands[1] = top.leave(way, lower_bands[swap]);
        tracks.bands[2] = top.leave(way, lower_bands[1 - swap]);
        let splits = opposite_if(dressing.is_swapped, splits);
        for (stack, tracks) in tracks.stacks.iter_mut().enumerate() {
            let stack = top.boxes.of(stack);
            let (partition, order) =
                (gangs.classes[class].gang[stack], dressing.column_orders[stack]);
            let course = Course { partition, order, split: splits[stack] };
            *tracks = top.relabelling.inverse().apply(way, partitions.tracks(way, course));
        }
        tracks.grid(way)
    }

    /// Takes the steps of `unrank` backwards.
    #[inline(always)]
    pub fn rank(&self, way: impl Shuffler, grid: &Grid) -> u128 {
        let Numbering { partitions, gangs, completions, .. } = self;
        let (Tracks { bands, stacks }, mut dressing) = (Tracks::of(way, grid), Dressing::default());

        dressing.first_partition = partitions.identify(way, tracks::lines_in(way, stacks[0], 0));
        let sorting = partitions.sortings[dressing.first_partition];
        let second =
            partitions.identify(way, tracks::lines_in(way, sorting.apply(way, stacks[1]), 0));
        let third =
            partitions.identify(way, tracks::lines_in(way, sorting.apply(way, stacks[2]), 0));
        let node = gangs.node(way, partitions, second, third);
        let top = gangs.frame(way, sorting, second, node);

        let mut splits = [0; 3];
        for (stack, split) in splits.iter_mut().enumerate() {
            let tracks = top.relabelling.apply(way, stacks[top.boxes.inverse().of(stack)]);
            let course = partitions.course(way, tracks);
            dressing.column_orders[stack] = course.order;
            *split = course.split;
        }
        dressing.is_swapped = splits[0] >= HALF;
        let (splits, swap) =
            (opposite_if(dressing.is_swapped, splits), usize::from(dressing.is_swapped));

        let [middle, bottom] = self.lower_frames(way, top.class, splits);
        let top_band = partitions.course(way, top.enter(way, bands[0]));
        let middle_band =
            partitions.course(way, middle.enter(way, top.enter(way, bands[1 + swap])));
        let bottom_band =
            partitions.course(way, bottom.enter(way, top.enter(way, bands[2 - swap])));
        dressing.row_orders = [top_band.order, middle_band.order, bottom_band.order];

        let upper = self.put_filling(top.class, gangs.seconds[second].place, top_band);
        let lower = gangs.filling_number(middle.class, middle_band);
        let lower = self.put_filling(bottom.class, lower, bottom_band);
        let shape = self.starts[node]
            + upper as u64 * u64::from(completions.count(top.class))
            + u64::from(completions.start(top.class, splits))
            + lower as u64;
        u128::from(shape) * u128::from(DRESSINGS) + u128::from(dressing.number())
    }

    /// The frames of the middle and the bottom band.
    #[inline(always)]
    fn lower_frames(&self, way: impl Shuffler, class: usize, splits: Splits) -> [Frame; 2] {
        let Numbering { partitions, gangs, completions, .. } = self;
        [
            completions.frame(way, partitions, gangs, class, splits),
            completions.frame(way, partitions, gangs, class, opposite_if(true, splits)),
        ]
    }

    /// Takes a filling off the low end of a mixed-radix number, and returns the rest with it.
    #[inline(always)]
    fn take_filling(&self, class: usize, number: u32) -> (u32, Lanes) {
        let fillings = &self.gangs.classes[class].fillings;
        let count = fillings.len() as u32;
        (number / count, fillings[(number % count) as usize])
    }

    /// The inverse of `take_filling`.
    #[inline(always)]
    fn put_filling(&self, class: usize, rest: usize, filling: Course) -> usize {
        rest * self.gangs.classes[class].fillings.len() + self.gangs.filling_number(class, filling)
    }
}

#[inline(always)]
fn opposite_if(condition: bool, splits: Splits) -> Splits {
    let split = |stack: usize| if condition { opposite(splits[stack]) } else { splits[stack] };
    [split(0), split(1), split(2)]
}
