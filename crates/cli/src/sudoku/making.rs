//! `gridwright sudoku puzzle`.

use super::LayoutFlag;
use super::batch::{Batch, ItemCost};
use super::reading::Reading;
use super::source::Listed;
use crate::choices::one_of;
use crate::report::Outcome;
use crate::terminal;
use crate::work::Threads;
use clap::builder::ArgPredicate::IsPresent;
use gridwright_base::{Error, Rng};
use gridwright_puzzles::{
    Level, Order, Rating, Stars, Strategy, Symmetry, make_to_order, mixed_with,
};
use gridwright_sudoku::nouns::GRID;
use gridwright_sudoku::{Grid, random_grids};
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Solved grids in any layout; standard input if left out or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Make N puzzles on fresh random grids, and read no input
    #[arg(long, short = 'n', value_name = "N", conflicts_with_all = ["file", "from", "field", "keep_going"])]
    count: Option<u64>,
    /// From 1 to 5 stars, going round a list: 1,1,2,3,3,4,5 is a week
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "difficulty")]
    stars: Vec<Stars>,
    /// A range of ratings, such as 3.0..4.5, 7.. or 2.3
    #[arg(long, value_name = "A..B", value_parser = Rating::parse_range)]
    rating: Option<RangeInclusive<Rating>>,
    /// The hardest technique, as `rate` names it
    #[arg(long, value_name = "T", ignore_case = true, value_parser = one_of::<Strategy>())]
    technique: Option<Strategy>,
    /// The exact number of clues
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    /// For scripts: the level, as `grade` gives it; with one of the four flags above, any
    #[arg(long, value_name = "D", ignore_case = true, value_parser = one_of::<Level>(), default_value = "medium")]
    #[arg(default_value_ifs = ["stars", "rating", "technique", "clues"].map(|flag| (flag, IsPresent, None)))]
    difficulty: Option<Level>,
    /// The pattern of the clues
    #[arg(long, ignore_case = true, value_parser = one_of::<Symmetry>(), default_value_t)]
    symmetry: Symmetry,
    /// Makes the puzzles repeatable [default: the system's randomness]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    layout: LayoutFlag,
    #[command(flatten)]
    threads: Threads,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let mut order = Order::default();
        order.stars = self.stars;
        order.level = self.difficulty;
        order.rating = self.rating;
        order.strategy = self.technique;
        order.clues = self.clues;
        order.symmetry = self.symmetry;
        order.check()?;
        let rng = Rng::from_seed_or_system(self.seed)?;
        let layout = self.layout.chosen();
        let batch = Batch { label: "making", cost: ItemCost::Milliseconds, threads: self.threads };
        let make = |grid: Grid, index, mut rng: Rng, out: &mut Vec<u8>| -> Result<(), Error> {
            layout.write(make_to_order(&grid, &order.nth(index), &mut rng)?.cells(), index, out);
            Ok(())
        };
        let Some(count) = self.count else {
            if self.file.is_none() && io::stdin().is_terminal() {
                terminal::note(format_args!("this reads solved grids; --count N makes new ones"));
            }
            return batch.run(self.reading.open(self.file)?, |entry, out| {
                let made =
                    entry.grid().and_then(|it| make(it, entry.index, rng.stream(entry.index), out));
                made.map_err(|error| entry.blame(GRID, error))
            });
        };
        batch.run(Listed(0..count), |&index, out| {
            let grid = random_grids(&rng, index).next().expect("the grids have no end");
            let mut rng = rng.stream(index);
            // An order of stars does this itself.
            if order.stars.is_empty() {
                rng = mixed_with(&grid, &mut rng);
            }
            make(grid, index, rng, out)
                .map_err(|it| it.within(format_args!("puzzle {}", index + 1)))
        })
    }
}
