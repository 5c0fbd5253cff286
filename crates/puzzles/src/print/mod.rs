//! Printable pages: loose sheets, one file a day, or a book.

mod book;
mod exhibit;
pub mod frame;
mod heading;
mod options;
mod press;
mod sheets;
mod step_grid;
mod steps;

use self::book::Book;
use self::exhibit::Exhibit;
use self::frame::Frame;
use self::heading::{FOOTER, TITLE, Wording};
pub use self::options::{Paper, PrintOptions};
use self::press::INCH;
use self::sheets::Sheets;
pub use self::steps::draw_steps;
use gridwright_base::text::count;
use gridwright_base::{Error, ErrorKind, Language, phrase};
use gridwright_picture::{Color, Face, PictureFormat, Point, Rect, Scene};
use gridwright_sudoku::Grid;
use gridwright_sudoku::nouns::{PUZZLE, numbered};
use gridwright_sudoku::puzzle::{Puzzle, solve};

/// More than twice the puzzles of the longest message.
pub const MAX_PUZZLES: usize = 250_000;
/// The most pages that an SVG or PNG shows side by side.
const MAX_SHEET_PAGES: usize = 32;
const SHEET_COLUMNS: usize = 4;
/// The pixels to an inch of a PNG of one page, and of several.
const PAGE_DPI: f32 = 300.0;
const SHEET_DPI: f32 = 144.0;
/// Of the grid that `draw` shows, in points.
const DRAWN_SIDE: f32 = 252.0;

/// The bytes of a file that shows the puzzles, numbered in reading order. A
/// [book](PrintOptions::book) first sorts them by their stars.
///
/// A PDF has as many pages as it takes. An SVG or PNG shows up to 32 pages side by side; choose one
/// with [`PrintOptions::page`]. No installed font is needed. Time and memory grow in proportion to
/// the number of puzzles.
///
/// # Errors
/// Those of [`solve`], with the puzzle's number: only sound puzzles are printed.
/// [`ErrorKind::Usage`] for no puzzles or an option that cannot be met, and [`ErrorKind::Limit`]
/// past 250,000 puzzles, 200 characters of title or 32 pages in one SVG or PNG.
///
/// ```
/// use gridwright::sudoku::puzzle::{self, Order, PrintOptions, Stars};
/// use gridwright::{PictureFormat, Rng, sudoku};
///
/// let mut order = Order::default();
/// order.stars = vec![Stars::new(2)?];
/// let made = puzzle::make_to_order(&sudoku::encode("dawn")?, &order, &mut Rng::from_seed(1))?;
/// let mut options = PrintOptions::default();
/// options.title = "The Sunday puzzle".into();
/// assert!(puzzle::print(&[made], PictureFormat::Pdf, &options)?.starts_with(b"%PDF"));
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn print(
    puzzles: &[Puzzle],
    format: PictureFormat,
    options: &PrintOptions,
) -> Result<Vec<u8>, Error> {
    Printout::new(puzzles, options)?.render(format)
}

/// A picture of one grid with its clues, sound or not, and nothing else.
///
/// # Errors
/// Those of writing the format, which only a lack of memory can cause.
pub fn draw(puzzle: &Puzzle, format: PictureFormat) -> Result<Vec<u8>, Error> {
    Frame::picture(puzzle, DRAWN_SIDE).render(format, PAGE_DPI / INCH, Language::ENGLISH)
}

/// Sound puzzles, numbered in the order in which they are printed.
pub struct Printout<'a> {
    options: &'a PrintOptions,
    title: Wording,
    footer: Option<Wording>,
    /// At least one.
    exhibits: Vec<Exhibit>,
    is_reordered: bool,
}

/// The pages of one file, from 1.
trait Pages {
    fn count(&self) -> usize;

    fn draw(&self, number: usize, scene: &mut Scene);
}

impl<'a> Printout<'a> {
    pub fn new(puzzles: &[Puzzle], options: &'a PrintOptions) -> Result<Printout<'a>, Error> {
        options.check()?;
        let title = Wording::new(&options.title, TITLE, Face::Bold)?;
        let footer = options.footer.as_deref().map(|it| Wording::new(it, FOOTER, Face::Regular));
        let footer = footer.transpose()?;
        if puzzles.is_empty() {
            return Err(Error::new(
                ErrorKind::Usage,
                phrase!("print-nothing", "there are no puzzles to print"),
            ));
        }
        if puzzles.len() > MAX_PUZZLES {
            let message =
                format!("{} puzzles are more than the limit of {MAX_PUZZLES}", puzzles.len());
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let numbers = options.first_number as usize..;
        let exhibit = |(number, puzzle): (usize, &Puzzle)| match solve(puzzle) {
            Ok(solution) => Ok(Exhibit::new(number, *puzzle, solution)),
            Err(error) => Err(error.within(numbered(PUZZLE, number))),
        };
        let mut exhibits =
            numbers.clone().zip(puzzles).map(exhibit).collect::<Result<Vec<_>, _>>()?;
        let is_reordered = options.book && !exhibits.is_sorted_by_key(Exhibit::stars);
        if is_reordered {
            exhibits.sort_by_key(Exhibit::stars);
            for (exhibit, number) in exhibits.iter_mut().zip(numbers) {
                exhibit.number = number;
            }
        }
        Ok(Printout { options, title, footer, exhibits, is_reordered })
    }

    /// Whether the puzzles have another order than they were given in.
    pub fn is_reordered(&self) -> bool {
        self.is_reordered
    }

    /// Each puzzle's printed number, and its solution.
    pub fn solutions(&self) -> impl Iterator<Item = (usize, Grid)> {
        self.exhibits.iter().map(|exhibit| (exhibit.number, exhibit.solution))
    }

    pub fn page_count(&self) -> Result<usize, Error> {
        Ok(self.pages()?.count())
    }

    /// One file with all the puzzles.
    pub fn render(&self, format: PictureFormat) -> Result<Vec<u8>, Error> {
        self.file(&*self.pages()?, format)
    }

    /// A file with one puzzle, counted from 0.
    pub fn render_day(&self, index: usize, format: PictureFormat) -> Result<Vec<u8>, Error> {
        self.file(&Sheets::day(self, index)?, format)
    }

    fn pages(&self) -> Result<Box<dyn Pages + '_>, Error> {
        Ok(if self.options.book { Box::new(Book::new(self)) } else { Box::new(Sheets::all(self)?) })
    }

    fn file(&self, pages: &dyn Pages, format: PictureFormat) -> Result<Vec<u8>, Error> {
        let Rect { width, height, .. } = self.options.area();
        let scenes = chosen_pages(pages.count(), format, self.options)?.map(|number| {
            let mut scene = Scene::new(width, height, self.title.text());
            pages.draw(number, &mut scene);
            scene
        });
        if format == PictureFormat::Pdf {
            return gridwright_picture::pdf(scenes, self.options.language);
        }
        let scenes: Vec<_> = scenes.collect();
        let dpi = if scenes.len() == 1 { PAGE_DPI } else { SHEET_DPI };
        side_by_side(scenes, self.title.text()).render(format, dpi / INCH, self.options.language)
    }
}

fn chosen_pages(
    total: usize,
    format: PictureFormat,
    options: &PrintOptions,
) -> Result<std::ops::RangeInclusive<usize>, Error> {
    match options.page {
        Some(page) if (1..=total).contains(&page) => Ok(page..=page),
        Some(page) => {
            let message = format!("there is no page {page}: these take {}", count(total, "page"));
            Err(Error::new(ErrorKind::Usage, message))
        }
        None if format != PictureFormat::Pdf && total > MAX_SHEET_PAGES => {
            let message =
                format!("these take {total} pages, and an SVG or PNG holds {MAX_SHEET_PAGES}");
            Err(Error::new(ErrorKind::Limit, message).with_help("print a PDF, or choose one page"))
        }
        None => Ok(1..=total),
    }
}

/// One scene of some pages in rows, with a thin line round each if there are several.
fn side_by_side(pages: Vec<Scene>, title: &str) -> Scene {
    let width = pages[0].width();
    let height = pages[0].height();
    let has_edges = pages.len() > 1;
    let columns = pages.len().min(SHEET_COLUMNS);
    let rows = pages.len().div_ceil(SHEET_COLUMNS);
    let mut scene = Scene::new(columns as f32 * width, rows as f32 * height, title);
    for (at, page) in pages.into_iter().enumerate() {
        let corner = Point::new((at % columns) as f32 * width, (at / columns) as f32 * height);
        if has_edges {
            let edge = Rect::new(corner.x, corner.y, width, height);
            scene.stroke_rect(edge, 1.0, Color::hex(0xbbbbbb));
        }
        scene.place(page, corner, 1.0);
    }
    scene
}

#[cfg(test)]
mod proof;
#[cfg(test)]
mod tests;
