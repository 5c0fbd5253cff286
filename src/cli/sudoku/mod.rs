//! The `sudoku` commands.

use super::input::Input;
use super::report::Outcome;
use super::work::Threads;
use crate::error::{Error, ErrorKind};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Outcome {
        match self {}
    }
}

/// `gridwright run sudoku`.
pub fn run(input: Input, _threads: Threads) -> Outcome {
    Err(input.blame(Error::new(ErrorKind::Usage, "this task has no solver yet")))
}
