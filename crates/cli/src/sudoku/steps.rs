//! `rate`, `explain` and `hint`.

use super::advice::{self, Detail};
use super::batch::{Batch, ItemCost};
use super::reading::Reading;
use super::stand_in::stand_in;
use crate::choices::Lang;
use crate::overwrite::{Overwrite, is_stdout, picture_format};
use crate::report::{Outcome, Status};
use crate::work::Threads;
use crate::{output, terminal};
use gridwright_api::json;
use gridwright_api::steps::{ExplanationJson, HintJson, rating_json, unrated_json};
use gridwright_base::{Error, ErrorKind, Language};
use gridwright_picture::PictureFormat;
use gridwright_puzzles::print::draw_steps;
use gridwright_puzzles::{self as puzzles, Position, Rated, Step, Strategy};
use gridwright_sudoku::Layout;
use gridwright_sudoku::nouns::PUZZLE;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

const LOWER_BOUND: &str =
    "`trial` means that no technique here finishes the puzzle, so its rating is a lower bound";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Give each puzzle's rating on the scale of Sudoku Explainer, and its hardest technique
    #[command(after_help = "Example:\n  gridwright sudoku rate examples/puzzles.txt")]
    Rate {
        /// Puzzles in any layout; standard input if left out or `-`
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: Reading,
        /// Print the ratings as JSON, with their stars
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        threads: Threads,
    },
    /// Solve one puzzle step by step, in words or in pictures
    #[command(
        after_help = "Example:\n  gridwright sudoku explain examples/puzzle.txt --out steps.pdf"
    )]
    Explain {
        /// A puzzle in any layout; standard input if left out or `-`
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: Reading,
        /// Explain any number of puzzles, on all cores: a line of JSON for each
        #[arg(long, conflicts_with_all = ["json", "out"])]
        jsonl: bool,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        form: Form,
    },
    /// Check your entries and pencil marks, and lead from them to one more digit
    ///
    /// The exit code is 1 if an entry is wrong, or a true candidate was struck out. A cell without
    /// marks has all its candidates, and marks that only note a digit's two places in a box rule
    /// nothing out.
    #[command(after_help = "Example:\n  gridwright sudoku hint examples/puzzle.txt --detail nudge")]
    Hint {
        /// A puzzle in any layout; standard input if left out or `-`
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: Reading,
        /// Your entries and pencil marks, with or without the clues [default: those saved in FILE]
        #[arg(long, value_name = "FILE")]
        attempt: Option<PathBuf>,
        /// How much to give away
        #[arg(long, value_enum, ignore_case = true, default_value_t = Detail::Full)]
        #[arg(conflicts_with_all = ["json", "out"])]
        detail: Detail,
        #[command(flatten)]
        form: Form,
    },
}

#[derive(clap::Args)]
pub struct Form {
    /// Print the steps as JSON
    #[arg(long)]
    json: bool,
    /// Draw the steps into this file: .pdf, .svg or .png; `-` sends a PDF to standard output
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    lang: Lang,
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Rate { file, reading, json, threads } => rate(file, reading, json, threads),
            Command::Explain { file, reading, jsonl: true, threads, form } => {
                explain_each(file, reading, threads, form.lang.language)
            }
            Command::Explain { file, reading, form, .. } => {
                let (entry, faults) =
                    reading.open(file)?.read_one("`explain` without --jsonl takes one puzzle")?;
                let language = form.lang.language;
                let explanation = puzzles::explain(&entry.puzzle)?.in_language(language);
                let words = || advice::explanation(&explanation, language);
                form.give(&explanation.steps, &ExplanationJson::from(&explanation), words)?;
                faults.outcome(Status::Done)
            }
            Command::Hint { file, reading, attempt, detail, form } => {
                if file.as_deref().is_none_or(is_stdout)
                    && attempt.as_deref().is_some_and(is_stdout)
                {
                    let message = "the puzzle and the attempt cannot both be standard input";
                    return Err(Error::new(ErrorKind::Usage, message).into());
                }
                let source = reading.open(file)?;
                let wanted = "`hint` takes one puzzle";
                let (position, faults) = if attempt.is_some() {
                    let (entry, faults) = source.read_one(wanted)?;
                    let (game, _) =
                        Reading::default().open(attempt)?.read_game("an attempt is one grid")?;
                    (Position::new(&entry.puzzle, &game)?, faults)
                } else {
                    let (game, faults) = source.read_game(wanted)?;
                    (Position::new(game.clues(), &game)?, faults)
                };
                let language = form.lang.language;
                let hint = position.advise().in_language(language);
                form.give(&hint.steps, &HintJson::from(&hint), || {
                    advice::hint(&hint, detail, language)
                })?;
                let is_right = hint.mistakes.is_empty() && hint.lost_marks.is_empty();
                faults.outcome(if is_right { Status::Done } else { Status::Negative })
            }
        }
    }
}

fn rate(file: Option<PathBuf>, reading: Reading, json: bool, threads: Threads) -> Outcome {
    let (source, has_trial) = (reading.open(file)?, AtomicBool::new(false));
    let batch = Batch { label: "rating", cost: ItemCost::Varied, threads };
    if json {
        return batch.run_as_json("puzzles", source, |entry, out| {
            let rated = puzzles::rate(&entry.puzzle);
            write!(out, "{}", rating_json(&rated))?;
            rated.map(drop).map_err(|error| entry.blame(PUZZLE, error))
        });
    }
    let outcome = batch.run(source, |entry, out| {
        let Rated { rating, strategy, .. } = puzzles::rate(&entry.puzzle)
            .map_err(|error| stand_in(entry, error, Layout::Line, out))?;
        has_trial.fetch_or(strategy == Strategy::Trial, Ordering::Relaxed);
        Ok(writeln!(out, "{rating} {strategy}")?)
    });
    if has_trial.into_inner() {
        terminal::note(LOWER_BOUND);
    }
    outcome
}

fn explain_each(
    file: Option<PathBuf>,
    reading: Reading,
    threads: Threads,
    language: Language,
) -> Outcome {
    let batch = Batch { label: "explaining", cost: ItemCost::Milliseconds, threads };
    batch.run(reading.open(file)?, |entry, out| match puzzles::explain(&entry.puzzle) {
        Ok(explanation) => {
            Ok(writeln!(out, "{}", json::explanation(&explanation.in_language(language)))?)
        }
        Err(error) => {
            writeln!(out, "{}", unrated_json(&error))?;
            Err(entry.blame(PUZZLE, error))
        }
    })
}

impl Form {
    /// Pictures take the place of the words, unless there is nothing to draw.
    fn give(
        self,
        steps: &[Step],
        document: &impl serde::Serialize,
        words: impl FnOnce() -> String,
    ) -> Result<(), Error> {
        if self.json && self.out.as_deref().is_some_and(is_stdout) {
            return Err(Error::new(
                ErrorKind::Usage,
                "--json and --out - both want standard output",
            ));
        }
        if let Some(out) = &self.out {
            let format = picture_format(out, PictureFormat::Pdf)?;
            if steps.is_empty() {
                terminal::note("there is no step to draw, so no picture was written");
            } else {
                self.overwrite.write(out, &draw_steps(steps, format)?)?;
                terminal::note(format_args!("wrote the steps to {}", Overwrite::name(out)));
            }
        }
        match self.out {
            _ if self.json => output::unless_closed(output::print_json(document)),
            Some(_) if !steps.is_empty() => Ok(()),
            _ => output::unless_closed(output::print(words())),
        }
    }
}
