//! What can be chosen about printed pages.

use gridwright_base::{Error, ErrorKind};
use gridwright_base::{Language, choices, phrase};
use gridwright_picture::Rect;

/// The numbers of puzzles that a page can hold.
const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// Four inches.
const BARE_SIDE: f32 = 288.0;

/// A size of paper, upright. It parses from and displays as `a4`, `letter`, `a5`, `6x9` or `8x10`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres
    #[default]
    A4,
    /// 8.5 by 11 inches
    Letter,
    /// 148 by 210 millimetres
    A5,
    /// 6 by 9 inches, as for a paperback
    SixByNine,
    /// 8 by 10 inches, as for a large puzzle book
    EightByTen,
}

choices! { Paper, as text:
    A4 "a4" "210 by 297 millimetres"
    Letter "letter" "8.5 by 11 inches"
    A5 "a5" "148 by 210 millimetres"
    SixByNine "6x9" "6 by 9 inches, as for a paperback"
    EightByTen "8x10" "8 by 10 inches, as for a large puzzle book"
}

impl Paper {
    /// In points.
    pub(super) fn area(self) -> Rect {
        match self {
            Paper::A4 => Rect::new(0.0, 0.0, 595.28, 841.89),
            Paper::Letter => Rect::new(0.0, 0.0, 612.0, 792.0),
            Paper::A5 => Rect::new(0.0, 0.0, 419.53, 595.28),
            Paper::SixByNine => Rect::new(0.0, 0.0, 432.0, 648.0),
            Paper::EightByTen => Rect::new(0.0, 0.0, 576.0, 720.0),
        }
    }
}

/// How [`print`](super::print) lays out its pages. Start from the default and set fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintOptions {
    /// A4 by default.
    pub paper: Paper,
    /// The puzzles on a page: 1, 2, 4 or 6. By default the least that holds them all, or else 6.
    /// A book has 2 on A5 and 6 by 9 inches, and 4 on larger paper.
    pub per_page: Option<usize>,
    /// The heading of every page, "Sudoku" by default; empty for none. It may have 200 characters
    /// that the DejaVu Sans font covers: Latin, Greek, Cyrillic, Hebrew, Arabic and more, but no
    /// Chinese, Japanese, Korean or Indic script.
    pub title: String,
    /// Whether pages of solutions follow the puzzles. Off by default.
    pub solutions: bool,
    /// Whether each puzzle's stars stand above it. On by default.
    pub levels: bool,
    /// The one page to write, from 1. By default all are written.
    pub page: Option<usize>,
    /// Whether each puzzle's rating stands beside its stars. Off by default.
    pub ratings: bool,
    /// The number of the first puzzle, 1 by default.
    pub first_number: u32,
    /// Words beside the page number, in the characters that a title may have. By default they are
    /// the rules. If they are empty, only a book keeps its page numbers.
    pub footer: Option<String>,
    /// Whether each page is one grid, cropped to its frame and with no text. Off by default.
    pub bare: bool,
    /// Whether the pages are a book's interior: a title page, a chapter for each level of stars,
    /// and the solutions. Off by default.
    pub book: bool,
    /// Whether each page has one puzzle, and below it the solution of the one before. Off by
    /// default.
    pub previous_solution: bool,
    /// That of all words but the title and the footer. English by default.
    pub language: Language,
}

impl Default for PrintOptions {
    fn default() -> Self {
        PrintOptions {
            paper: Paper::default(),
            per_page: None,
            title: "Sudoku".into(),
            solutions: false,
            levels: true,
            page: None,
            ratings: false,
            first_number: 1,
            footer: None,
            bare: false,
            book: false,
            previous_solution: false,
            language: Language::ENGLISH,
        }
    }
}

impl PrintOptions {
    /// The size of a page, in points.
    pub(super) fn area(&self) -> Rect {
        if self.bare { Rect::new(0.0, 0.0, BARE_SIDE, BARE_SIDE) } else { self.paper.area() }
    }

    /// Refuses what cannot be met.
    pub(super) fn check(&self) -> Result<(), Error> {
        let styles = [self.bare, self.book, self.previous_solution];
        let message = match self.per_page {
            _ if styles.into_iter().filter(|&is_chosen| is_chosen).count() > 1 => {
                phrase!(
                    "print-one-style",
                    "choose only one of bare grids, a book and the previous solution"
                )
            }
            Some(asked) if !self.bare && !PER_PAGE.contains(&asked) => {
                phrase!("print-per-page", "a page holds 1, 2, 4 or 6 puzzles, not {asked}", asked)
            }
            Some(asked @ 2..) if self.previous_solution => {
                phrase!(
                    "print-per-page-previous",
                    "a page with the previous solution holds 1 puzzle, not {asked}",
                    asked
                )
            }
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::Usage, message))
    }

    pub(super) fn per_page_for(&self, puzzles: usize) -> usize {
        let is_small = matches!(self.paper, Paper::A5 | Paper::SixByNine);
        match self.per_page {
            _ if self.bare || self.previous_solution => 1,
            Some(asked) => asked,
            None if self.book && is_small => 2,
            None if self.book => 4,
            None => PER_PAGE.into_iter().find(|&room| room >= puzzles).unwrap_or(6),
        }
    }
}
