//! `hide` and `reveal`.

use super::LayoutFlag;
use super::batch::{Batch, Pace};
use super::source::{Entries, Listed};
use crate::cli::input::Input;
use crate::cli::report::{Failure, Outcome, Status};
use crate::cli::work::{self, Threads};
use crate::cli::{output, terminal};
use crate::error::{Error, ErrorKind};
use crate::sudoku::layout::Entry;
use crate::sudoku::message::solution;
use crate::sudoku::puzzle::{self, Level, Symmetry};
use crate::sudoku::{Grid, MAX_MESSAGE_BYTES, hide, reveal};
use crate::text::Lines;
use rayon::prelude::*;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use zeroize::Zeroizing;

const MAX_PASSPHRASE_BYTES: usize = 64 << 10;
/// More than twice the grids of the longest message.
const MAX_GRIDS: usize = 250_000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Turn any bytes, up to 1 MiB, into grids or puzzles
    ///
    /// Each grid carries nine bytes. Without a passphrase, anyone with this program can read them.
    #[command(
        after_help = "Example:\n  echo 'Meet at dawn.' | gridwright sudoku hide --difficulty medium"
    )]
    Hide {
        /// The message; standard input if left out or `-`
        file: Option<PathBuf>,
        /// Write puzzles instead of solved grids: easy, medium, hard or expert
        #[arg(long, value_name = "D")]
        difficulty: Option<Level>,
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
        /// All the grids or puzzles, in order and in any layout; standard input if left out or `-`
        file: Option<PathBuf>,
        #[command(flatten)]
        passphrase: Passphrase,
        #[command(flatten)]
        threads: Threads,
    },
}

#[derive(clap::Args)]
pub struct Passphrase {
    /// A text file that holds the passphrase
    #[arg(long, value_name = "F")]
    passphrase_file: Option<PathBuf>,
    /// Ask for the passphrase on the terminal, without showing it
    #[arg(long, conflicts_with = "passphrase_file")]
    ask_passphrase: bool,
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Hide { file, difficulty, seed, passphrase, layout, threads } => {
                passphrase.check_apart_from(file.as_deref())?;
                let message = Input::open(file.as_deref())?.read_bytes(MAX_MESSAGE_BYTES)?;
                let passphrase = passphrase.read(&["Passphrase: ", "Once more: "])?;
                let grids = hide(&message, passphrase.as_deref().map(String::as_str))?;
                let rng = work::rng(if passphrase.is_some() { seed } else { seed.or(Some(0)) })?;
                let (layout, pace) =
                    (layout.chosen(), difficulty.map_or(Pace::Fast, |_| Pace::Slow));
                let batch = Batch { label: "hiding", pace, threads };
                batch.run(Listed((0..).zip(grids)), |&(index, grid), out| {
                    let make = |level| {
                        puzzle::make(&grid, level, Symmetry::default(), &mut rng.stream(index))
                    };
                    layout.write(difficulty.map_or(grid.into(), make).cells(), index, out);
                    Ok(())
                })
            }
            Command::Reveal { file, passphrase, threads } => {
                passphrase.check_apart_from(file.as_deref())?;
                let grids =
                    solve_all(&Entries::open(file.as_deref())?.read_all(MAX_GRIDS)?, threads)?;
                let passphrase = passphrase.read(&["Passphrase: "])?;
                show(&reveal(&grids, passphrase.as_deref().map(String::as_str))?)?;
                Ok(Status::Done)
            }
        }
    }
}

fn solve_all(entries: &[Entry], threads: Threads) -> Result<Vec<Grid>, Error> {
    let solve =
        |entry: &Entry| solution(&entry.puzzle).map_err(|error| entry.blame("puzzle", error));
    // Collected in full, so that the first failure is reported and not the quickest.
    let solved: Vec<_> = threads.pool()?.install(|| entries.par_iter().map(solve).collect());
    solved.into_iter().collect()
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

impl Passphrase {
    fn check_apart_from(&self, file: Option<&Path>) -> Result<(), Error> {
        let is_stdin = |path: &Path| path == Path::new("-") || path == Path::new("/dev/stdin");
        if self.passphrase_file.as_deref().is_some_and(is_stdin) && file.is_none_or(is_stdin) {
            let message = "the passphrase and the input cannot both come from standard input";
            return Err(Error::new(ErrorKind::Usage, message));
        }
        Ok(())
    }

    /// Asks once for each prompt, if at all, and demands the same answer.
    fn read(&self, prompts: &[&str]) -> Result<Option<Zeroizing<String>>, Failure> {
        if let Some(path) = &self.passphrase_file {
            let text = Zeroizing::new(Input::open(Some(path))?.read_text(MAX_PASSPHRASE_BYTES)?);
            return Ok(Some(passphrase_in(&text)));
        }
        let mut passphrase = None;
        for prompt in prompts.iter().filter(|_| self.ask_passphrase) {
            let answer = Zeroizing::new(rpassword::prompt_password(prompt).map_err(|error| {
                Error::new(ErrorKind::Io, format!("cannot ask for the passphrase: {error}"))
                    .with_help("without a terminal, use --passphrase-file")
            })?);
            if *passphrase.get_or_insert_with(|| answer.clone()) != answer {
                return Err(Error::new(ErrorKind::Usage, "the two passphrases differ").into());
            }
        }
        Ok(passphrase)
    }
}

/// A file's text without what an editor may add: a byte order mark, CRs and final line ends.
fn passphrase_in(text: &str) -> Zeroizing<String> {
    let mut lines = Lines::new(text.trim_end_matches(['\r', '\n']));
    let lines: Vec<_> = std::iter::from_fn(|| lines.next_raw()).map(|line| line.raw).collect();
    Zeroizing::new(lines.join("\n"))
}
