//! `gridwright check`.

use crate::accepted::Accepted;
use crate::cli::input::Input;
use crate::cli::report::{Failure, Outcome, Status};
use crate::cli::{output, terminal};
use crate::error::{Error, ErrorKind};
use crate::kit::{Task, check_spacing, passes};
use crate::sudoku;
use crate::text::Lines;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

/// An output may be this many times as long as its input, and this many bytes more. The longest
/// right ones are a grid for a one-letter word, and a plan of 10,000 actions.
const OUTPUT_FACTOR: usize = 32;
const OUTPUT_SLACK_BYTES: usize = 16 << 20;
const MAX_OUTPUT_BYTES: usize = 1 << 30;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ./solution < board.txt | gridwright check slime board.txt -
  oj test -c ./solution --judge-command 'gridwright check slime'")]
pub struct Check {
    task: Task,
    /// The task's input
    input: PathBuf,
    /// The output to judge; `-` is standard input
    output: PathBuf,
    /// For Sudoku's second pass, the words that were encoded; otherwise not needed
    answer: Option<PathBuf>,
    /// Also demand the statement's spacing, byte for byte
    #[arg(long)]
    strict: bool,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    verdict: &'static str,
    message: &'a str,
    line: Option<usize>,
    column: Option<usize>,
}

impl Check {
    pub fn run(self) -> Outcome {
        let paths = [Some(&self.input), Some(&self.output), self.answer.as_ref()];
        if paths.into_iter().flatten().filter(|path| *path == Path::new("-")).count() > 1 {
            return Err(Error::new(ErrorKind::Usage, "only one file can be standard input").into());
        }
        match self.judge() {
            Ok(Accepted { summary, .. }) if self.json => {
                output::print_json(&Report {
                    verdict: "AC",
                    message: &summary,
                    line: None,
                    column: None,
                })?;
            }
            Ok(accepted) => output::print(format!("accepted: {}\n", accepted.summary))?,
            Err(failure) if failure.error.kind() == ErrorKind::WrongAnswer => {
                return self.reject(failure);
            }
            Err(failure) => return Err(failure),
        }
        Ok(Status::Done)
    }

    fn reject(&self, failure: Failure) -> Outcome {
        let (error, place) = (&failure.error, failure.error.place());
        let printed = if self.json {
            let (line, column) = (place.map(|at| at.line), place.map(|at| at.column));
            output::print_json(&Report { verdict: "WA", message: error.message(), line, column })
        } else if io::stdout().is_terminal() {
            // The same words follow on standard error, with the line that they are about.
            Ok(())
        } else {
            output::print(format!("wrong answer: {error}\n"))
        };
        output::unless_closed(printed)?;
        Err(failure)
    }

    fn judge(&self) -> Result<Accepted, Failure> {
        let mut input_file = Input::open(Some(&self.input))?;
        let input = input_file.read_text(self.task.max_input_bytes())?;
        let limit =
            input.len().saturating_mul(OUTPUT_FACTOR).min(MAX_OUTPUT_BYTES) + OUTPUT_SLACK_BYTES;
        let words = self.read_answer(&input, limit)?;
        let verdict_on = |output: &str| match &words {
            Some(words) => sudoku::check::check_words(words, output),
            None => self.task.check(&input, output),
        };

        let mut output_file = Input::open(Some(&self.output))?;
        let output = output_file.read_text(limit);
        // An output that is not even text is wrong, but a bad input comes first.
        let verdict = verdict_on(output.as_deref().unwrap_or_default());
        if let Some(error) =
            verdict.as_ref().err().filter(|error| error.kind() != ErrorKind::WrongAnswer)
        {
            return Err(input_file.blame(error.clone()));
        }
        let output = output.map_err(|failure| match failure.error.kind() {
            ErrorKind::Io | ErrorKind::Memory => failure,
            _ => Failure { error: failure.error.with_kind(ErrorKind::WrongAnswer), ..failure },
        })?;
        let accepted = verdict.map_err(|error| output_file.blame(error))?;
        if self.strict {
            check_spacing(&output, &accepted).map_err(|error| output_file.blame(error))?;
        }
        Ok(accepted)
    }

    /// The words that a second Sudoku pass must give. For any other input the verdict does not
    /// rest on the answer file, so a wrong one earns only a note.
    fn read_answer(&self, input: &str, limit: usize) -> Result<Option<Vec<String>>, Failure> {
        let Some(path) = &self.answer else { return Ok(None) };
        let mut file = Input::open(Some(path))?;
        let answer = file.read_text(limit)?;
        if Lines::new(&answer).next().is_none() {
            return Ok(None);
        }
        if self.task == Task::Sudoku
            && let Some(grids) = passes::grids_to_decode(input)
        {
            return passes::expected_words(&answer, grids)
                .map(Some)
                .map_err(|error| file.blame(error));
        }
        if let Err(error) = self.task.check(input, &answer)
            && error.kind() == ErrorKind::WrongAnswer
        {
            terminal::note(format_args!("{} is itself wrong: {error}", path.display()));
        }
        Ok(None)
    }
}
