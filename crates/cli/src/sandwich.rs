//! The `sandwich` commands.

use super::choices::Lang;
use super::input::Input;
use super::output;
use super::overwrite::{Overwrite, picture_format};
use super::report::{Failure, Outcome, Status};
use super::terminal;
use super::work::Threads;
use gridwright_api::explanation::Explained;
use gridwright_base::Error;
use gridwright_base::parallel::{in_window, lock};
use gridwright_picture::PictureFormat;
use gridwright_sandwich::decimal::Printer;
use gridwright_sandwich::format::MAX_INPUT_BYTES;
use gridwright_sandwich::stream::Stream;
use gridwright_sandwich::{Cell, DrawOptions, Tray, contest, draw, explain, write_explanation_in};
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;

/// From this many cells on, threads pay for their start and a progress bar has time to be seen.
const LARGE_TRAY: usize = 1 << 20;
/// Answers in a piece. It and its text fit a core's own cache.
const PIECE: usize = 48 << 10;
/// Writing takes longer than printing, so further threads would only queue for it.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(8).unwrap();

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the triangles that empty a cell in a shortest order, or the loops that block it
    #[command(
        after_help = "Example:\n  gridwright sandwich explain examples/sandwich.txt --cell 2,2"
    )]
    Explain {
        /// The tray; standard input if left out or `-`
        file: Option<PathBuf>,
        /// The cell's row and column, counted from 1
        #[arg(long, value_name = "R,C", value_parser = cell)]
        cell: Cell,
        /// Write one JSON document instead of words
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        lang: Lang,
    },
    /// Draw the tray, coloured by answer
    #[command(after_help = "Examples:\n  \
        gridwright sandwich draw examples/sandwich-3.txt --out tray.png\n  \
        gridwright sandwich draw examples/sandwich-3.txt --cell 1,3 --out cell.svg")]
    Draw {
        /// The tray; standard input if left out or `-`
        file: Option<PathBuf>,
        /// The picture to write: .png, .svg or .pdf; `-` sends an SVG to standard output
        #[arg(long, value_name = "PATH")]
        out: PathBuf,
        /// Show what goes and what stays for this cell, or the loops that block it
        #[arg(long, value_name = "R,C", value_parser = cell)]
        cell: Option<Cell>,
        #[command(flatten)]
        overwrite: Overwrite,
        #[command(flatten)]
        lang: Lang,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Explain { file, cell, json, lang } => {
                let tray = read_tray(Input::open(file.as_deref())?)?;
                let explanation = explain(&tray, cell)?;
                if json {
                    output::print_json(&Explained::new(cell, &explanation))?;
                } else {
                    let mut out = output::stdout();
                    write_explanation_in(lang.language, cell, explanation, &mut out)?;
                    out.flush()?;
                }
            }
            Command::Draw { file, out, cell, overwrite, lang } => {
                let format = picture_format(&out, PictureFormat::Svg)?;
                overwrite.check(&out)?;
                let tray = read_tray(Input::open(file.as_deref())?)?;
                let mut options = DrawOptions::default();
                options.cell = cell;
                options.language = lang.language;
                overwrite.write(&out, &draw(&tray, &options, format)?)?;
            }
        }
        Ok(Status::Done)
    }
}

/// `gridwright run sandwich`.
pub fn run(input: Input, threads: Threads) -> Outcome {
    let tray = read_tray(input)?;
    let mut out = output::unbuffered_stdout();
    if tray.rows() * tray.cols() < LARGE_TRAY {
        contest::write_answers(&tray, &mut out)?;
    } else {
        write_large(&tray, threads.count().min(MAX_THREADS), &mut out)?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn write_large(
    tray: &Tray,
    threads: NonZeroUsize,
    out: &mut (impl Write + Send),
) -> Result<(), Error> {
    // A bar would be torn by answers that go to the same terminal.
    let bar = match io::stdout().is_terminal() {
        true => indicatif::ProgressBar::hidden(),
        false => terminal::progress("answers", Some((tray.rows() * tray.cols()) as u64)),
    };
    bar.tick();
    let mut stream = Stream::new(tray)?;
    let printers =
        (0..threads.get()).map(|_| Printer::new(tray, PIECE)).collect::<Result<Vec<_>, _>>()?;
    let window = printers.len();
    let idle = Mutex::new(printers);
    let pieces = std::iter::from_fn(|| {
        let mut printer = lock(&idle).pop()?;
        bar.inc(printer.draw_from(&mut stream).len() as u64);
        (!printer.piece.is_empty()).then_some(printer)
    });
    let print = |mut printer: Printer| (printer.print().len(), printer);
    in_window(threads, window, pieces, print, |(length, printer)| {
        out.write_all(&printer.text[..length])?;
        lock(&idle).push(printer);
        Ok(())
    })
}

fn read_tray(mut input: Input) -> Result<Tray, Failure> {
    input.parse(MAX_INPUT_BYTES, str::parse)
}

/// Parses `R,C` for clap.
fn cell(text: &str) -> Result<Cell, &'static str> {
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let cell =
        text.split_once(',').and_then(|(r, c)| Some(Cell { row: index(r)?, col: index(c)? }));
    cell.ok_or("expected a row and a column, counted from 1, such as 2,3")
}
