//! The 44 classes of bands.
//!
//! A band's *gang* is the three partitions that its columns make. Relabelling the digits and
//! reordering the boxes changes neither the number of ways to fill the band nor the number of ways
//! to complete the grid, and three stored steps lead from any gang to one of 44 representatives:
//!
//! 1. Relabel so that the first partition is `PLAIN`.
//! 2. Keeping `PLAIN`, relabel so that the second is the first of its *kind*. There are five.
//! 3. The kind and the third partition make one of 1400 *nodes*, which knows the rest of the way.
//!
//! A symmetric gang has several ways to its representative. Any one will do, because ranking and
//! unranking take the same.

use super::lanes::{Lanes, Relabelling, Shuffler};
use super::partitions::{Course, PARTITIONS, PLAIN, Partitions};
use super::tracks::Order;

/// The partitions that cross `PLAIN`: those that the rows of a representative can start with.
const CROSSINGS: usize = 36;

/// Step 2, for one second partition.
#[derive(Clone, Copy)]
pub struct Second {
    pub kind: usize,
    /// Its index among the partitions of its kind.
    pub place: usize,
    pub relabelling: Relabelling,
}

/// How a gang maps to the representative of its class.
#[derive(Clone, Copy)]
pub struct Frame {
    pub class: usize,
    pub relabelling: Relabelling,
    /// Box i of the gang is box `boxes.of(i)` of the representative.
    pub boxes: Order,
}

impl Frame {
    /// The tracks of a band with this gang, as tracks of the representative.
    #[inline(always)]
    pub fn enter(&self, way: impl Shuffler, band: Lanes) -> Lanes {
        self.boxes.inverse().pick_boxes(way, self.relabelling.apply(way, band))
    }

    /// The inverse of `enter`.
    #[inline(always)]
    pub fn leave(&self, way: impl Shuffler, band: Lanes) -> Lanes {
        self.boxes.pick_boxes(way, self.relabelling.inverse().apply(way, band))
    }
}

/// A representative and its *fillings*: the bands with its columns, up to the order of the rows.
pub struct Class {
    pub gang: [usize; 3],
    /// As tracks, ascending by partition and then by split.
    pub fillings: Vec<Lanes>,
    /// For each crossing, the set of the splits that make a filling, and the fillings before them.
    splits: [u64; CROSSINGS],
    earlier: [u16; CROSSINGS],
}

pub struct Gangs {
    pub seconds: Vec<Second>,
    /// The partitions of each kind, ascending.
    pub kinds: Vec<Vec<usize>>,
    /// Step 3, by `PARTITIONS` x kind + third partition.
    pub nodes: Vec<Frame>,
    pub classes: Vec<Class>,
    /// The index of a partition among the crossings.
    crossings: [u8; PARTITIONS],
}

impl Gangs {
    #[inline(always)]
    pub fn build(way: impl Shuffler, partitions: &Partitions) -> Gangs {
        let (seconds, kinds, nodes, classes) = Default::default();
        let mut gangs = Gangs { seconds, kinds, nodes, classes, crossings: [0; PARTITIONS] };
        let symmetries = gangs.find_kinds(way, partitions);
        gangs.find_classes(way, partitions, &symmetries);
        gangs.find_fillings(way, partitions);
        gangs
    }

    /// Returns, for each kind, the relabellings that keep both `PLAIN` and its first partition.
    #[inline(always)]
    fn find_kinds(&mut self, way: impl Shuffler, partitions: &Partitions) -> Vec<Vec<Relabelling>> {
        let keepers: Vec<_> = (0..6 * 6 * 6 * 6).map(keeper_of_plain).collect();
        let mut seconds = vec![None; PARTITIONS];
        let mut symmetries = Vec::new();
        while let Some(first) = seconds.iter().position(Option::is_none) {
            let (kind, mut kept) = (symmetries.len(), Vec::new());
            for &keeper in &keepers {
                let image = partitions.image(way, keeper, first);
                seconds[image].get_or_insert(Second {
                    kind,
                    place: 0,
                    relabelling: keeper.inverse(),
                });
                if image == first {
                    kept.push(keeper);
                }
            }
            symmetries.push(kept);
        }
        self.seconds = seconds.into_iter().flatten().collect();
        self.kinds = vec![Vec::new(); symmetries.len()];
        for (partition, second) in self.seconds.iter_mut().enumerate() {
            second.place = self.kinds[second.kind].len();
            self.kinds[second.kind].push(partition);
        }
        symmetries
    }

    /// Takes the first node without a class as a representative, and finds all that it maps to.
    #[inline(always)]
    fn find_classes(
        &mut self,
        way: impl Shuffler,
        partitions: &Partitions,
        symmetries: &[Vec<Relabelling>],
    ) {
        let mut nodes = vec![None; self.kinds.len() * PARTITIONS];
        while let Some(node) = nodes.iter().position(Option::is_none) {
            let class = self.classes.len();
            let gang = [PLAIN, self.kinds[node / PARTITIONS][0], node % PARTITIONS];
            for &boxes in &Order::ALL {
                let sorting = partitions.sortings[gang[boxes.of(0)]];
                let second = self.seconds[partitions.image(way, sorting, gang[boxes.of(1)])];
                for &symmetry in &symmetries[second.kind] {
                    let there = sorting.then(way, second.relabelling).then(way, symmetry);
                    let third = partitions.image(way, there, gang[boxes.of(2)]);
                    let frame = Frame { class, relabelling: there.inverse(), boxes };
                    nodes[second.kind * PARTITIONS + third].get_or_insert(frame);
                }
            }
            let (splits, earlier) = ([0; CROSSINGS], [0; CROSSINGS]);
            self.classes.push(Class { gang, fillings: Vec::new(), splits, earlier });
        }
        self.nodes = nodes.into_iter().flatten().collect();
    }

    #[inline(always)]
    fn find_fillings(&mut self, way: impl Shuffler, partitions: &Partitions) {
        let crossers = |columns: usize| -> Vec<bool> {
            (0..PARTITIONS).map(|rows| partitions.cross(rows, columns)).collect()
        };
        let fits: Vec<_> = self
            .classes
            .iter()
            .map(|class| [crossers(class.gang[1]), crossers(class.gang[2])])
            .collect();
        let crossings = (0..PARTITIONS).filter(|&rows| partitions.cross(rows, PLAIN));
        for (crossing, partition) in crossings.enumerate() {
            self.crossings[partition] = crossing as u8;
            let successors = partitions.successors(way, partition);
            for (class, fits) in self.classes.iter_mut().zip(&fits) {
                class.earlier[crossing] = class.fillings.len() as u16;
                let later_boxes = successors.iter().zip(successors.iter().rev());
                for (split, (&second, &third)) in later_boxes.enumerate() {
                    if fits[0][usize::from(second)] & fits[1][usize::from(third)] {
                        class.splits[crossing] |= 1 << split;
                        let course = Course { partition, order: Order(0), split };
                        class.fillings.push(partitions.tracks(way, course));
                    }
                }
            }
        }
    }

    /// Step 2: the node of the gang `PLAIN`, `second`, `third`.
    #[inline(always)]
    pub fn node(
        &self,
        way: impl Shuffler,
        partitions: &Partitions,
        second: usize,
        third: usize,
    ) -> usize {
        let second = &self.seconds[second];
        second.kind * PARTITIONS + partitions.image(way, second.relabelling, third)
    }

    /// All three steps in one: `sorting` is step 1, and `second` what it made of that partition.
    #[inline(always)]
    pub fn frame(
        &self,
        way: impl Shuffler,
        sorting: Relabelling,
        second: usize,
        node: usize,
    ) -> Frame {
        let to_node = sorting.then(way, self.seconds[second].relabelling);
        let rest = self.nodes[node];
        Frame { relabelling: to_node.then(way, rest.relabelling), ..rest }
    }

    /// The index of a filling among those of its class.
    #[inline(always)]
    pub fn filling_number(&self, class: usize, filling: Course) -> usize {
        let (class, crossing) =
            (&self.classes[class], usize::from(self.crossings[filling.partition]));
        let lower_splits = class.splits[crossing] & ((1 << filling.split) - 1);
        usize::from(class.earlier[crossing]) + lower_splits.count_ones() as usize
    }
}

/// The relabellings that keep `PLAIN`. In base 6, `number` gives the order of the blocks and then
/// the order within each block.
fn keeper_of_plain(number: usize) -> Relabelling {
    let order = |weight: usize| Order::ALL[number / weight % 6];
    let (blocks, within) = (order(216), [order(36), order(6), order(1)]);
    Relabelling::new(Lanes::from_fn(|digit| {
        3 * blocks.of(digit / 3) + within[digit / 3].of(digit % 3)
    }))
}
