//! `encode`, `decode`, `rank`, `unrank` and `random`.

use super::LayoutFlag;
use super::batch::{Batch, ItemCost};
use super::reading::Reading;
use super::source::{Listed, Parsed};
use crate::input::Input;
use crate::report::Outcome;
use crate::work::Threads;
use gridwright_base::Rng;
use gridwright_base::text::Line;
use gridwright_sudoku::codec::{is_remark, read_number};
use gridwright_sudoku::model::Word;
use gridwright_sudoku::nouns::{GRID, PUZZLE};
use gridwright_sudoku::numbering::{unrank_unchecked, words};
use gridwright_sudoku::puzzle::solve;
use gridwright_sudoku::{format, random_grids, rank};
use std::io::Write;
use std::path::PathBuf;

/// The grids that `random` draws as one item of its batch.
const GRIDS_PER_ITEM: u64 = 16;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Turn words of 1 to 15 letters into solved grids
    #[command(after_help = "Example:\n  gridwright sudoku encode meet at dawn")]
    Encode {
        /// The words; read from standard input if there are none, or only `-`
        #[arg(value_name = "WORD")]
        words: Vec<String>,
        #[command(flatten)]
        layout: LayoutFlag,
        #[command(flatten)]
        threads: Threads,
    },
    /// Turn grids from `encode`, or puzzles made of them, back into words, one a line
    #[command(
        after_help = "Example:\n  gridwright sudoku encode meet at dawn | gridwright sudoku decode"
    )]
    Decode {
        /// Grids or puzzles in any layout; standard input if left out or `-`
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        threads: Threads,
    },
    /// Give each solved grid its number, from 0 to 6670903752021072936959
    #[command(after_help = "Example:\n  gridwright sudoku rank examples/sudoku-2.txt")]
    Rank {
        /// Solved grids in any layout; standard input if left out or `-`
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        threads: Threads,
    },
    /// Give each number its solved grid
    #[command(after_help = "Example:\n  echo 1000000000000000000000 | gridwright sudoku unrank")]
    Unrank {
        /// Decimal numbers, one a line; standard input if left out or `-`
        file: Option<PathBuf>,
        #[command(flatten)]
        layout: LayoutFlag,
        #[command(flatten)]
        threads: Threads,
    },
    /// Draw solved grids, exactly uniformly from all of them
    #[command(
        after_help = "Example:\n  gridwright sudoku random --count 1000000 --seed 7 > grids.txt"
    )]
    Random {
        /// How many grids
        #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
        count: u64,
        /// Makes the grids repeatable [default: the system's randomness]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        layout: LayoutFlag,
        #[command(flatten)]
        threads: Threads,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let batch = |label, threads| Batch { label, cost: ItemCost::Nanoseconds, threads };
        match self {
            Command::Encode { words, layout, threads } => {
                encode(&words, layout, batch("encoding", threads))
            }
            Command::Decode { file, reading, threads } => {
                batch("decoding", threads).run(reading.open(file)?, |entry, out| {
                    let (noun, grid) = match entry.grid() {
                        Err(_) if entry.puzzle.clue_count() < 81 => (PUZZLE, solve(&entry.puzzle)),
                        grid => (GRID, grid),
                    };
                    let blame = |error| entry.blame(noun, error);
                    let word = words::decode(&grid.map_err(blame)?);
                    Ok(format::write_word(&word.ok_or_else(|| blame(words::no_word("it")))?, out)?)
                })
            }
            Command::Rank { file, reading, threads } => {
                batch("ranking", threads).run(reading.open(file)?, |entry, out| {
                    let grid = entry.grid().map_err(|error| entry.blame(GRID, error))?;
                    Ok(writeln!(out, "{}", rank(&grid))?)
                })
            }
            Command::Unrank { file, layout, threads } => {
                unrank(Input::open(file.as_deref())?, layout, batch("unranking", threads))
            }
            Command::Random { count, seed, layout, threads } => {
                let rng = Rng::from_seed_or_system(seed)?;
                let layout = layout.chosen();
                let starts = (0..count).step_by(GRIDS_PER_ITEM as usize);
                let batch = Batch { label: "drawing", cost: ItemCost::Microseconds, threads };
                batch.run(Listed(starts), |&start, out| {
                    let indices = (start..count).take(GRIDS_PER_ITEM as usize);
                    for (index, grid) in indices.zip(random_grids(&rng, start)) {
                        layout.write(grid.digits(), index, out);
                    }
                    Ok(())
                })
            }
        }
    }
}

fn encode(arguments: &[String], layout: LayoutFlag, batch: Batch) -> Outcome {
    let layout = layout.chosen();
    let mut indices = 0..;
    let mut has_noted = false;
    let write = |&(index, word): &(u64, Word), out: &mut Vec<u8>| {
        layout.write(words::encode(word).digits(), index, out);
        Ok(())
    };
    let mut note_capitals = |text: &str| {
        if !has_noted && text.bytes().any(|byte| byte.is_ascii_uppercase()) {
            has_noted = true;
            super::note_capitals();
        }
    };
    if arguments.is_empty() || arguments == ["-"] {
        let parse = |line: &Line<'_>, items: &mut Vec<_>| {
            for (text, index) in line.words().zip(&mut indices) {
                let word = Word::new(text).map_err(|fault| line.blame(fault.part, fault.error))?;
                items.push((index, word));
            }
            note_capitals(line.text);
            Ok(())
        };
        return batch.run(Parsed::new(Input::open(None)?, "word", parse), write);
    }
    let words = arguments.iter().map(|text| Word::new(text).map_err(|fault| fault.error));
    let words = words.collect::<Result<Vec<_>, _>>().map_err(|error| match error.help() {
        Some(_) => error,
        None => error.with_help("for any other text, use `gridwright sudoku hide`"),
    })?;
    arguments.iter().for_each(|text| note_capitals(text));
    batch.run(Listed(indices.zip(words)), write)
}

fn unrank(input: Input, layout: LayoutFlag, batch: Batch) -> Outcome {
    let layout = layout.chosen();
    let mut index = 0;
    let parse = |line: &Line<'_>, items: &mut Vec<_>| {
        if !is_remark(line, index == 0) {
            items.push((index, read_number(line)?));
            index += 1;
        }
        Ok(())
    };
    batch.run(Parsed::new(input, "number", parse), |&(index, number), out| {
        layout.write(unrank_unchecked(number).digits(), index, out);
        Ok(())
    })
}
