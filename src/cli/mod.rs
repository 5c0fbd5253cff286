//! The command line: arguments in, files read, engines called, results and errors out.

mod input;
mod output;
mod report;
mod sandwich;
mod slime;
mod sudoku;
mod terminal;
mod work;

use clap::{Parser, Subcommand, ValueEnum};
use input::Input;
use report::{Outcome, Status};
use std::path::PathBuf;
use std::process::ExitCode;

/// Three olympiad grid tasks: Sudoku as a code for words, slime chess, and sandwich trays
#[derive(Parser)]
#[command(name = "gridwright", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Clone, Copy, ValueEnum)]
enum Task {
    Sudoku,
    Slime,
    Sandwich,
}

#[derive(Subcommand)]
enum Command {
    /// Turn a task's input into its output, as a contest solution does
    #[command(after_help = "Example:\n  gridwright run sandwich examples/sandwich.txt")]
    Run {
        task: Task,
        /// The input; standard input if left out or `-`
        file: Option<PathBuf>,
        #[command(flatten)]
        threads: work::Threads,
    },
    /// Words, numbers and messages as grids; solve, grade, make and print puzzles
    #[command(subcommand)]
    Sudoku(sudoku::Command),
    /// Find short plans for slime chess, and replay any plan
    #[command(subcommand)]
    Slime(slime::Command),
    /// Explain and draw the answers of a sandwich tray
    #[command(subcommand)]
    Sandwich(sandwich::Command),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    report::exit_code(run(Arguments::parse().command))
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Run { task, file, threads } => {
            let input = Input::open(file.as_deref())?;
            match task {
                Task::Sudoku => sudoku::run(input, threads),
                Task::Slime => slime::run(input, threads),
                Task::Sandwich => sandwich::run(input, threads),
            }
        }
        Command::Sudoku(command) => command.run(),
        Command::Slime(command) => command.run(),
        Command::Sandwich(command) => command.run(),
    }
}
