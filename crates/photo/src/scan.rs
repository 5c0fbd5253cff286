//! From a photo to the grids in it.

use crate::find::{Verdict, find_grids};
use crate::geometry::{Point, Quad};
use crate::mesh::Mesh;
use crate::order::in_reading_order;
use crate::patch::cut_patches;
use crate::photo::Photo;
use crate::plane::Pyramid;
use crate::read::belief::Content;
use crate::read::read_grid;
use crate::read::rules::Reading;
use gridwright_base::{Error, ErrorKind, phrase};
use gridwright_sudoku::puzzle::cells::Cell;
use gridwright_sudoku::puzzle::count_solutions;
use gridwright_sudoku::{Game, Puzzle};

/// In one picture. The search has work enough for a few more, so that none is lost unnoticed.
const MAX_GRIDS: usize = 36;
/// Pairs of clues. More are a table of numbers, or noise, and no faulty puzzle.
const MOST_CLASHES: usize = 10;

/// A Sudoku as it was read from a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    clues: Puzzle,
    entries: [u8; 81],
    doubtful: Vec<Cell>,
    corners: [Point; 4],
    pub(crate) mesh: Box<Mesh>,
}

impl Scan {
    fn new(photo: &Photo, mesh: Mesh, Reading { contents, doubtful }: Reading) -> Scan {
        let digits = |kind: fn(u8) -> Content| {
            contents
                .map(|content| if content == kind(content.digit()) { content.digit() } else { 0 })
        };
        Scan {
            clues: Puzzle::new_unchecked(digits(Content::Printed)),
            entries: digits(Content::Written),
            doubtful,
            corners: mesh.outline().0.map(|corner| photo.as_shown(corner)),
            mesh: Box::new(mesh),
        }
    }

    /// The printed digits.
    pub fn clues(&self) -> &Puzzle {
        &self.clues
    }

    /// The digits that a player wrote or typed, row by row, and 0 elsewhere. They may be wrong.
    pub fn entries(&self) -> &[u8; 81] {
        &self.entries
    }

    /// The cells that a person should compare with the picture, row by row.
    pub fn doubtful(&self) -> &[Cell] {
        &self.doubtful
    }

    /// Clockwise from the corner of row 1, column 1, in the picture as a viewer shows it.
    pub fn corners(&self) -> [Point; 4] {
        self.corners
    }

    /// The clues with the entries. In a grid that is all handwriting, every digit counts as a clue.
    pub fn game(&self) -> Game {
        match self.clues.clue_count() {
            0 => Puzzle::new_unchecked(self.entries).into(),
            _ => Game::with_entries(self.clues, &self.entries),
        }
    }
}

/// The Sudoku in a JPEG or PNG file, in reading order. There is at least one.
///
/// ```
/// use gridwright::sudoku;
///
/// let error = sudoku::scan(b"no picture").unwrap_err();
/// assert_eq!(error.message(), "this is neither a JPEG nor a PNG picture");
/// ```
///
/// # Errors
/// [`ErrorKind::Syntax`] for another format, a damaged file or a picture without a Sudoku, and
/// [`ErrorKind::Limit`] past 64 MiB, 70 megapixels or 36 grids.
pub fn scan(file: &[u8]) -> Result<Vec<Scan>, Error> {
    Photo::decode(file)?.scan()
}

/// Like [`scan`], for rows of pixels with one to four bytes each: grey or RGB, with or without alpha.
///
/// # Errors
/// As for [`scan`], and [`ErrorKind::Usage`] if the bytes do not fit the size.
pub fn scan_pixels(width: usize, height: usize, pixels: &[u8]) -> Result<Vec<Scan>, Error> {
    Photo::from_pixels(width, height, pixels)?.scan()
}

impl Photo {
    pub fn scan(&self) -> Result<Vec<Scan>, Error> {
        let mut pyramid = Pyramid::new(self.brightness()).ok_or_else(no_sudoku)?;
        let mut scans = self.scan_for_dark_lines(&pyramid);
        if scans.is_empty() {
            pyramid.invert();
            scans = self.scan_for_dark_lines(&pyramid);
        }
        if scans.is_empty() {
            return Err(no_sudoku());
        }
        if scans.len() > MAX_GRIDS {
            let message = phrase!(
                "photo-too-many",
                "the picture shows more than the limit of {max_grids} grids",
                max_grids = MAX_GRIDS
            );
            return Err(Error::new(ErrorKind::Limit, message)
                .with_help(phrase!("photo-too-many-help", "photograph it in parts")));
        }
        Ok(in_reading_order(scans, |scan| Quad(scan.corners)))
    }

    fn scan_for_dark_lines(&self, pyramid: &Pyramid) -> Vec<Scan> {
        find_grids(pyramid, |mesh| {
            let mesh = if self.is_mirrored() { mesh.mirrored() } else { mesh };
            let Some((mesh, reading)) = read_grid(self, pyramid, mesh) else {
                return Verdict::NoSudoku;
            };
            let scan = Scan::new(self, mesh, reading);
            let clues = *scan.game().clues();
            match count_solutions(&clues, 2) {
                1 => Verdict::Sound(scan),
                _ if clues.clashes().count() > MOST_CLASHES => Verdict::NoSudoku,
                _ => Verdict::Faulty(scan),
            }
        })
    }
}

fn no_sudoku() -> Error {
    Error::new(ErrorKind::Syntax, phrase!("photo-no-sudoku", "no Sudoku was found in this picture"))
        .with_help(phrase!(
            "photo-no-sudoku-help",
            "show all nine rows and columns, in focus and from nearly straight above"
        ))
}

/// The pixels of the 81 patches of everything that is ruled like a Sudoku, whichever way is up.
pub fn patches_for_training(photo: &Photo) -> Vec<Vec<f32>> {
    let Some(pyramid) = Pyramid::new(photo.brightness()) else { return Vec::new() };
    find_grids(&pyramid, |mesh| match cut_patches(&pyramid, &mesh) {
        Some(patches) => Verdict::Sound(patches.iter().flat_map(|patch| patch.0).collect()),
        None => Verdict::NoSudoku,
    })
}
