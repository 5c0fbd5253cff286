//! `hide` and `reveal`.

use super::LayoutFlag;
use super::batch::{Batch, ItemCost};
use super::passphrase::Passphrase;
use super::reading::Reading;
use super::source::Listed;
use crate::choices::one_of;
use crate::input::{Input, or_stdin};
use crate::report::{Failure, Outcome, Status};
use crate::work::Threads;
use crate::{output, terminal};
use gridwright_base::Error;
use gridwright_base::text::count;
use gridwright_puzzles::message::{
    MAX_MESSAGE_BYTES, MessagePuzzles, Recovered, Unopened, left_out_note, noun_for, open_solved,
    solution,
};
use gridwright_puzzles::{Level, Order, Rating, Stars};
use gridwright_sudoku::layout::Entry;
use gridwright_sudoku::nouns::PUZZLE;
use gridwright_sudoku::{Grid, Puzzle};
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

/// More than twice the grids of the longest message.
const MAX_GRIDS: usize = 250_000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Turn any bytes, up to 1 MiB, into grids or puzzles
    ///
    /// Each grid carries nine bytes, or seven with --spare. Without a passphrase, anyone with this program can read them.
    #[command(
        after_help = "Examples:\n  echo 'Meet at dawn.' | gridwright sudoku hide --stars 2\n  \
        gridwright sudoku hide letter.txt --stars 1,1,2,3,3,4,5 --spare 5"
    )]
    Hide {
        /// The message; standard input if left out or `-`
        file: Option<PathBuf>,
        /// Write puzzles of 1 to 5 stars instead of solved grids, going round a list such as 1,2,3
        #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "difficulty")]
        stars: Vec<Stars>,
        /// For scripts: write puzzles of this level, as `grade` gives it
        #[arg(long, value_name = "D", ignore_case = true, value_parser = one_of::<Level>())]
        difficulty: Option<Level>,
        /// Write puzzles in this range of ratings, such as 3.0..4.5
        #[arg(long, value_name = "A..B", value_parser = Rating::parse_range)]
        rating: Option<RangeInclusive<Rating>>,
        /// Add N puzzles, so that any N may be missing and the order does not matter. For up to
        /// 1024 bytes; even with a passphrase, others can then tell that there is a message
        #[arg(long, value_name = "N")]
        spare: Option<usize>,
        /// Chooses the clues, never the salt [default: 0, or with a passphrase a random one]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        passphrase: Passphrase,
        #[command(flatten)]
        layout: LayoutFlag,
        #[command(flatten)]
        threads: Threads,
    },
    /// Turn the grids or puzzles from `hide` back into the bytes
    #[command(after_help = "Example:\n  gridwright sudoku reveal puzzles.txt --ask-passphrase")]
    Reveal {
        /// The grids or puzzles, as text or pictures, and without spares all of them in order; standard input if left out or `-`
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        reading: Reading,
        /// Give the message despite one mistyped clue, and name that clue
        #[arg(long)]
        repair: bool,
        #[command(flatten)]
        passphrase: Passphrase,
        #[command(flatten)]
        threads: Threads,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Hide {
                file,
                stars,
                difficulty,
                rating,
                spare,
                seed,
                passphrase,
                layout,
                threads,
            } => {
                passphrase.check_apart_from(file.as_deref())?;
                let mut order = Order::default();
                order.stars = stars;
                order.level = difficulty;
                order.rating = rating;
                order.check()?;
                let message = Input::open(file.as_deref())?.read_bytes(MAX_MESSAGE_BYTES)?;
                let passphrase = passphrase.read(&["Passphrase: ", "Once more: "])?;
                let passphrase = passphrase.as_deref().map(String::as_str);
                let has_blanks = order != Order::default();
                let cost = if has_blanks { ItemCost::Milliseconds } else { ItemCost::Nanoseconds };
                let hidden = match spare {
                    None => MessagePuzzles::new(&message, passphrase, order, seed),
                    Some(spare) => {
                        MessagePuzzles::with_spares(&message, passphrase, spare, order, seed)
                    }
                }?;
                let layout = layout.chosen();
                let batch = Batch { label: "hiding", cost, threads };
                let status = batch.run(Listed(0..hidden.count()), |&index, out| {
                    let puzzle = hidden.make(index, &AtomicBool::new(false))?;
                    layout.write(puzzle.cells(), index as u64, out);
                    Ok(())
                })?;
                if let Some(spare) = spare {
                    let written = count(hidden.count(), if has_blanks { "puzzle" } else { "grid" });
                    let needed = hidden.count() - spare;
                    terminal::note(format_args!("wrote {written}; the message takes any {needed}"));
                }
                Ok(status)
            }
            Command::Reveal { files, reading, repair, passphrase, threads } => {
                let files = or_stdin(files)?;
                files.iter().try_for_each(|file| passphrase.check_apart_from(Some(file)))?;
                let (entries, faults) = reading.read_files(files, MAX_GRIDS)?;
                let passphrase = passphrase.read(&["Passphrase: "])?;
                let passphrase = passphrase.as_deref().map(String::as_str);
                match reveal(&entries, passphrase, repair, threads) {
                    Err(error) if faults.count > 0 => Failure::from(error).show(),
                    message => show(&message?)?,
                }
                faults.outcome(Status::Done)
            }
        }
    }
}

/// A message that needs a repair is given only if `may_repair`.
fn reveal(
    entries: &[Entry],
    passphrase: Option<&str>,
    may_repair: bool,
    threads: Threads,
) -> Result<Vec<u8>, Error> {
    let puzzles: Vec<_> = entries.iter().map(|entry| entry.puzzle).collect();
    let recovered = match open_solved(&puzzles, &solve_all(entries, threads)?, passphrase) {
        Ok(recovered) => recovered,
        Err(unopened) => search(unopened, &puzzles, passphrase, may_repair)?,
    };
    if let Some(repair) = recovered.repair {
        let entry = &entries[repair.index()];
        let slip = repair.as_refusal();
        if !may_repair {
            let help = "correct it, or pass --repair for the message";
            return Err(entry.blame(PUZZLE, slip).with_help(help));
        }
        let repaired = entry.blame(PUZZLE, Error::new(slip.kind(), repair.to_string()));
        terminal::note(format_args!("repaired {repaired}"));
    }
    if !recovered.left_out.is_empty() {
        terminal::note(left_out_note(&recovered.left_out, noun_for(&puzzles)));
    }
    Ok(recovered.message)
}

/// Looks for a mistyped clue, and says so if that takes long.
fn search(
    unopened: Unopened,
    puzzles: &[Puzzle],
    passphrase: Option<&str>,
    may_repair: bool,
) -> Result<Recovered, Error> {
    if unopened.is_slow_to_search() {
        let first_guess = match unopened.progress {
            None => format!("{}; in case it is right", unopened.error),
            Some(_) => "the message seems to have spares; in case it has none".to_owned(),
        };
        terminal::note(format_args!(
            "{first_guess}, looking for a mistyped clue, which can take some seconds"
        ));
    }
    let recovered = unopened.search(puzzles, passphrase).map_err(|unopened| unopened.error);
    if may_repair && recovered.as_ref().is_err_and(|error| error.kind().is_verdict()) {
        terminal::note("found no repair of one clue that gives a message");
    }
    recovered
}

/// Each puzzle's solution, or why it has none.
fn solve_all(entries: &[Entry], threads: Threads) -> Result<Vec<Result<Grid, Error>>, Error> {
    let solve = |entry: &Entry| solution(&entry.puzzle).map_err(|error| entry.blame(PUZZLE, error));
    let work = |_, entries: &[Entry]| Ok(entries.iter().map(solve).collect::<Vec<_>>());
    let mut grids = Vec::with_capacity(entries.len());
    threads.in_pieces(entries, ItemCost::Nanoseconds.items_per_job(), work, |more| {
        grids.extend(more);
        Ok(())
    })?;
    Ok(grids)
}

/// Writes the exact bytes, except to a terminal, which would obey some of them.
fn show(message: &[u8]) -> Result<(), Error> {
    if !io::stdout().is_terminal() {
        return output::print(message);
    }
    let text = String::from_utf8_lossy(message);
    let text: String = text.lines().map(|line| terminal::printable(line) + "\n").collect();
    output::print(&text)?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        terminal::note(
            "not all of this is text; redirect the output to a file for the exact bytes",
        );
    }
    Ok(())
}
