//! The `sandwich` commands.

use super::input::Input;
use super::report::{Failure, Outcome, Status};
use super::work::Threads;
use crate::sandwich::Tray;
use crate::sandwich::contest::write_answers;
use crate::sandwich::format::MAX_INPUT_BYTES;
use std::io::{self, Write};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Outcome {
        match self {}
    }
}

/// `gridwright run sandwich`.
pub fn run(input: Input, _threads: Threads) -> Outcome {
    let mut out = io::stdout().lock();
    write_answers(&read_tray(input)?, &mut out)?;
    out.flush()?;
    Ok(Status::Done)
}

fn read_tray(mut input: Input) -> Result<Tray, Failure> {
    input.read_text(MAX_INPUT_BYTES)?.parse().map_err(|error| input.blame(error))
}
