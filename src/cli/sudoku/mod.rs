//! The `sudoku` commands.

mod contest;

pub use self::contest::run;

use super::report::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Outcome {
        match self {}
    }
}
