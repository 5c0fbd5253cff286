//! The board as a plain array, and the words for what happens on it.
//!
//! Users count rows and columns from 1, row first. Inside, a square is its index in reading order.

use gridwright_base::{Phrase, phrase};
use std::fmt;

/// The number of rows of the board.
pub const ROWS: usize = 10;
/// The number of columns of the board.
pub const COLUMNS: usize = 9;
pub const SQUARES: usize = ROWS * COLUMNS;

/// One of the 90 squares. It is displayed as `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in `row` (1 to 10) and `column` (1 to 9), or `None` off the board.
    pub fn new(row: usize, column: usize) -> Option<Square> {
        let inside = (1..=ROWS).contains(&row) && (1..=COLUMNS).contains(&column);
        inside.then(|| Square::at((row - 1) * COLUMNS + column - 1))
    }

    /// All squares, in reading order.
    pub fn all() -> impl Iterator<Item = Square> + Clone {
        (0..SQUARES).map(Square::at)
    }

    /// The row, from 1 at the top.
    pub const fn row(self) -> usize {
        self.index() / COLUMNS + 1
    }

    /// The column, from 1 at the left.
    pub const fn column(self) -> usize {
        self.index() % COLUMNS + 1
    }

    pub(crate) const fn at(index: usize) -> Square {
        debug_assert!(index < SQUARES);
        Square(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row(), self.column())
    }
}

/// What stands on a square. The game has these four and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing, written `.`.
    Empty,
    /// An enemy slime, written `S`.
    Slime,
    /// An own knight, written `M`.
    Knight,
    /// An own rook, written `C`.
    Rook,
}

impl Cell {
    /// The character that the statement uses.
    pub fn letter(self) -> char {
        match self {
            Cell::Empty => '.',
            Cell::Slime => 'S',
            Cell::Knight => 'M',
            Cell::Rook => 'C',
        }
    }

    /// Whether this is a knight or a rook.
    pub fn is_piece(self) -> bool {
        matches!(self, Cell::Knight | Cell::Rook)
    }
}

/// A move, a capture or a swap: the board decides which. It is displayed as its four numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    from: Square,
    to: Square,
}

impl Action {
    /// The action of the piece on `from` towards `to`, legal or not.
    pub fn new(from: Square, to: Square) -> Action {
        Action { from, to }
    }

    /// Where the acting piece stands.
    pub fn from(self) -> Square {
        self.from
    }

    /// Where it goes.
    pub fn to(self) -> Square {
        self.to
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let from = self.from;
        let to = self.to;
        write!(f, "{} {} {} {}", from.row(), from.column(), to.row(), to.column())
    }
}

/// Why a board cannot be won. It is displayed as a sentence without a full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// There is no knight, however many rooks there are.
    NoKnight,
    /// There is a knight, but there are fewer than three pieces.
    TooFewPieces,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

#[doc(hidden)]
impl From<Obstacle> for Phrase {
    fn from(obstacle: Obstacle) -> Phrase {
        match obstacle {
            Obstacle::NoKnight => phrase!(
                "no-knight",
                "there is no knight, and a rook's capture always leaves a slime"
            ),
            Obstacle::TooFewPieces => {
                phrase!(
                    "too-few-pieces",
                    "there are too few pieces: the last capture takes a knight and two guards"
                )
            }
        }
    }
}

#[doc(hidden)]
impl From<Square> for Phrase {
    fn from(square: Square) -> Phrase {
        square.to_string().into()
    }
}

impl std::error::Error for Obstacle {}

/// A position: any cell on any square. `Default` is the empty board; `FromStr` and `Display` use
/// the statement's ten lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board([Cell; SQUARES]);

impl Default for Board {
    fn default() -> Board {
        Board([Cell::Empty; SQUARES])
    }
}

impl Board {
    /// What stands on `square`.
    pub fn get(&self, square: Square) -> Cell {
        self.0[square.index()]
    }

    /// Puts `cell` on `square`, outside the rules of play.
    pub fn set(&mut self, square: Square, cell: Cell) {
        self.0[square.index()] = cell;
    }

    /// The number of squares that hold `cell`.
    pub fn count(&self, cell: Cell) -> usize {
        self.0.iter().filter(|&&other| other == cell).count()
    }

    /// Whether no slime is left.
    pub fn is_won(&self) -> bool {
        !self.0.contains(&Cell::Slime)
    }

    /// Why the board cannot be won, or `None` if it can. This takes no search: a board with a
    /// slime is winnable exactly when it has a knight and at least three pieces.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let knights = self.count(Cell::Knight);
        let rooks = self.count(Cell::Rook);
        if self.is_won() {
            None
        } else if knights == 0 {
            Some(Obstacle::NoKnight)
        } else {
            (knights + rooks < 3).then_some(Obstacle::TooFewPieces)
        }
    }
}
