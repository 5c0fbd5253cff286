//! The `slime` commands.

use super::input::Input;
use super::report::{Outcome, Status};
use super::work::Threads;
use crate::slime::{self, format::MAX_INPUT_BYTES};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Outcome {
        match self {}
    }
}

/// `gridwright run slime`.
pub fn run(mut input: Input, _threads: Threads) -> Outcome {
    let mut answer = Vec::new();
    let text = input.read_text(MAX_INPUT_BYTES)?;
    slime::answer(&text, &mut answer).map_err(|error| input.blame(error))?;
    super::output::print(answer)?;
    Ok(Status::Done)
}
