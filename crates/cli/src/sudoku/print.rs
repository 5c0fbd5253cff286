//! `gridwright sudoku print`.

use crate::choices::{Lang, one_of};
use crate::overwrite::{Overwrite, picture_format};
use crate::report::{Outcome, Status};
use crate::sudoku::reading::Reading;
use crate::terminal;
use gridwright_base::text::count;
use gridwright_base::{Error, ErrorKind};
use gridwright_picture::PictureFormat;
use gridwright_puzzles::print::{MAX_PUZZLES, Paper, PrintOptions, Printout};
use gridwright_sudoku::nouns::PUZZLE;
use gridwright_sudoku::puzzle;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const MAX_NUMBER: i64 = 999_999;
/// The shared solutions that are named one by one. The rest are counted.
const SHOWN_TWINS: usize = 10;
/// In a file's name, it stands for the number of the file's one puzzle.
const NUMBER: &str = "{n}";
/// clap would break the line at `NUMBER`, so a reset of the style, which shows as nothing, splits it.
const OUT_HELP: &str = "The file to write: .pdf, .svg or .png; `-` sends a PDF to standard output. \
    A name such as 'day-{\x1b[0mn}.pdf' gives each puzzle a file, under its number";
const MAX_FILES: usize = 10_000;
/// What print-on-demand services commonly bind as a paperback.
const BOOK_PAGES: RangeInclusive<usize> = 24..=828;

#[derive(clap::Args)]
pub struct Arguments {
    /// Puzzles in any layout; standard input if left out or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[arg(long, value_name = "PATH", help = OUT_HELP)]
    out: PathBuf,
    /// The size of the pages
    #[arg(long, ignore_case = true, value_parser = one_of::<Paper>(), default_value = "a4")]
    paper: Paper,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: the least that holds them all, or else 6; in a
    /// book 4, or 2 on small paper]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// The heading of every page; '' for none
    #[arg(long, value_name = "TEXT", default_value_t = PrintOptions::default().title)]
    title: String,
    /// Add pages of solutions at the back
    #[arg(long)]
    solutions: bool,
    /// One puzzle a page, and below it the solution of the one before
    #[arg(long, conflicts_with_all = ["bare", "book"])]
    previous_solution: bool,
    /// A book's interior: title page, a chapter for each level of stars, and the solutions
    #[arg(long, conflicts_with = "bare")]
    book: bool,
    /// Leave out the puzzles' stars
    #[arg(long)]
    no_levels: bool,
    /// Put each puzzle's rating beside its stars
    #[arg(long)]
    ratings: bool,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=MAX_NUMBER))]
    first_number: u32,
    /// Words beside the page number, in place of the rules; '' for no footer at all
    #[arg(long, value_name = "TEXT")]
    footer: Option<String>,
    /// One grid a page, cropped to its frame and with no text, for a layout program
    #[arg(long, conflicts_with_all = ["paper", "per_page", "title", "ratings", "footer"])]
    bare: bool,
    /// Write only this page. Without it an SVG or PNG shows all pages side by side
    #[arg(long, value_name = "N")]
    page: Option<usize>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    lang: Lang,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let options = self.options();
        let Arguments { out, overwrite, .. } = self;
        let format = picture_format(&out, PictureFormat::Pdf)?;
        let pattern = out.to_str().filter(|name| name.contains(NUMBER));
        match pattern {
            Some(_) => check_daily(&options)?,
            None => overwrite.check(&out)?,
        }
        let limit = if pattern.is_some() { MAX_FILES } else { MAX_PUZZLES };
        let (entries, mut faults) = self.reading.open(self.file)?.read_all(limit)?;
        let mut puzzles = Vec::with_capacity(entries.len());
        // Solved here as well, since only here can a fault be given its line.
        for entry in &entries {
            match puzzle::solve(&entry.puzzle) {
                Ok(_) => puzzles.push(entry.puzzle),
                Err(error) => faults.report(entry.blame(PUZZLE, error).into())?,
            }
        }
        let printout = Printout::new(&puzzles, &options)?;
        match pattern {
            Some(pattern) => write_days(&printout, pattern, format, overwrite)?,
            None => {
                overwrite.write(&out, &printout.render(format)?)?;
                note_pages(&printout, &options, &out, format)?;
            }
        }
        note_twins(&printout);
        if puzzles.iter().all(|puzzle| puzzle.clue_count() == 81) {
            terminal::note("the grids have no blanks; `gridwright sudoku puzzle` makes puzzles");
        }
        faults.outcome(Status::Done)
    }

    fn options(&self) -> PrintOptions {
        let mut options = PrintOptions::default();
        options.paper = self.paper;
        options.per_page = self.per_page;
        options.title = self.title.clone();
        options.solutions = self.solutions;
        options.previous_solution = self.previous_solution;
        options.book = self.book;
        options.levels = !self.no_levels;
        options.ratings = self.ratings;
        options.first_number = self.first_number;
        options.footer = self.footer.clone();
        options.bare = self.bare;
        options.page = self.page;
        options.language = self.lang.language;
        options
    }
}

/// Refuses the options that need several puzzles in one file.
fn check_daily(options: &PrintOptions) -> Result<(), Error> {
    let flag = match options.per_page {
        _ if options.book => "--book".into(),
        Some(many @ 2..) => format!("--per-page {many}"),
        _ => return Ok(()),
    };
    let message =
        format!("{NUMBER} in --out gives each puzzle a file, which {flag} does not allow");
    Err(Error::new(ErrorKind::Usage, message))
}

/// Writes no file unless all their names are free.
fn write_days(
    printout: &Printout<'_>,
    pattern: &str,
    format: PictureFormat,
    overwrite: Overwrite,
) -> Result<(), Error> {
    let path =
        |(number, _): (usize, _)| PathBuf::from(pattern.replace(NUMBER, &number.to_string()));
    let paths: Vec<_> = printout.solutions().map(path).collect();
    paths.iter().try_for_each(|path| overwrite.check(path))?;
    for (index, path) in paths.iter().enumerate() {
        overwrite.write(path, &printout.render_day(index, format)?)?;
    }
    let names = match &paths[..] {
        [first, .., last] => format!("{} to {}", first.display(), last.display()),
        _ => paths[0].display().to_string(),
    };
    terminal::note(format_args!("wrote {}: {names}", count(paths.len(), "file")));
    Ok(())
}

fn note_pages(
    printout: &Printout<'_>,
    options: &PrintOptions,
    out: &Path,
    format: PictureFormat,
) -> Result<(), Error> {
    let pages = printout.page_count()?;
    let puzzles = count(printout.solutions().count(), "puzzle");
    let written = match options.page {
        Some(page) => format!("page {page} of {pages}"),
        None => format!("{puzzles} on {}", count(pages, "page")),
    };
    terminal::note(format_args!("wrote {written} to {}", Overwrite::name(out)));
    if options.page.is_none() && pages > 1 && format != PictureFormat::Pdf {
        terminal::note("the pages lie side by side; to print them, use a PDF or --page");
    }
    if printout.is_reordered() {
        terminal::note(
            "the puzzles are sorted by stars and numbered anew; a message in them needs --spare",
        );
    }
    if options.book && !BOOK_PAGES.contains(&pages) {
        terminal::note(format_args!(
            "print-on-demand services commonly bind {} to {} pages; --per-page changes the count",
            BOOK_PAGES.start(),
            BOOK_PAGES.end()
        ));
    }
    Ok(())
}

/// Names the puzzles that have the solution of an earlier one.
fn note_twins(printout: &Printout<'_>) {
    let mut numbers = HashMap::new();
    let mut twins = printout.solutions().filter_map(|(number, solution)| {
        let earlier = *numbers.entry(solution).or_insert(number);
        (earlier != number).then_some([earlier, number])
    });
    for [earlier, later] in twins.by_ref().take(SHOWN_TWINS) {
        terminal::note(format_args!("puzzles {earlier} and {later} have the same solution"));
    }
    if let more @ 1.. = twins.count() {
        terminal::note(format_args!("{more} more like these"));
    }
}
