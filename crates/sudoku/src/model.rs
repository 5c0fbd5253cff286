//! Solved grids and words. Cells are numbered 0 to 80, row by row.

use gridwright_base::text::quote;
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use std::fmt;

/// The cells of a row, a column or a box.
pub(crate) const SIDE: usize = 9;
/// The cells of a grid.
pub(crate) const CELLS: usize = SIDE * SIDE;

/// A solved grid: every row, column and box holds each digit from 1 to 9.
///
/// It is displayed as one line of 81 digits, and parsed from any layout that
/// [`read_grids`](super::read_grids) knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid([u8; CELLS]);

impl Grid {
    /// The grid with these digits, row by row.
    ///
    /// # Errors
    /// [`ErrorKind::Rule`] if a value is not from 1 to 9, or stands twice in a row, column or box.
    pub fn new(digits: [u8; 81]) -> Result<Self, Error> {
        Grid::checked(digits).map_err(|fault| fault.error)
    }

    /// Like [`Grid::new`], for callers that can point at the faulty cell.
    pub(crate) fn checked(digits: [u8; CELLS]) -> Result<Self, Fault> {
        if obeys_rules(&digits) { Ok(Grid(digits)) } else { Err(first_fault(&digits)) }
    }

    /// Assumes that `digits` obey the rules.
    #[doc(hidden)]
    pub fn new_unchecked(digits: [u8; 81]) -> Self {
        Grid(digits)
    }

    /// The digits 1 to 9, row by row.
    pub fn digits(&self) -> &[u8; 81] {
        &self.0
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|digit| char::from(b'0' + digit)).collect::<String>())
    }
}

/// The box of a cell, from 0 in reading order.
pub const fn box_of(cell: usize) -> usize {
    let band = cell / (3 * SIDE);
    let stack = cell % SIDE / 3;
    3 * band + stack
}

/// Why 81 values are no solved grid.
#[derive(Debug)]
pub struct Fault {
    /// The first cell that is out of range or repeats an earlier one.
    pub cell: usize,
    pub error: Error,
}

/// A set of digits has bit d - 1 for the digit d.
const ALL_DIGITS: u64 = (1 << SIDE) - 1;

/// By a cell's column within its box and by its value: the cell's *mark*, which is four sets of
/// digits in one word. A value that is no digit has four empty sets.
///
/// ```text
/// bits                 35..27      26..18      17..9       8..0
/// set                  column 2    column 1    column 0    any column
/// a 3 in column 1      000000000   000000100   000000000   000000100
/// ```
///
/// So the union of the marks of a row or a box has that unit's digits in its lowest set, and the
/// union of those of a stack has the digits of its three columns in the other sets.
const MARKS: [[u64; 256]; 3] = {
    let mut marks = [[0; 256]; 3];
    let mut column = 0;
    while column < 3 {
        let mut digit = 1;
        while digit <= SIDE {
            let set = 1 << (digit - 1);
            marks[column][digit] = set | (set << (SIDE * (column + 1)));
            digit += 1;
        }
        column += 1;
    }
    marks
};

/// Nine cells obey the rules exactly when the union of their digits is complete.
fn obeys_rules(digits: &[u8; CELLS]) -> bool {
    const FOUR_FULL_SETS: u64 = (1 << (4 * SIDE)) - 1;
    let mut in_every_row_and_box = ALL_DIGITS;
    let mut stacks = [0; 3];
    for band in digits.chunks_exact(3 * SIDE) {
        let mut boxes = [0; 3];
        for row in band.chunks_exact(SIDE) {
            let mark = |column: usize| MARKS[column % 3][usize::from(row[column])];
            let mut in_row = 0;
            for (stack, in_box) in boxes.iter_mut().enumerate() {
                let minirow = mark(3 * stack) | mark(3 * stack + 1) | mark(3 * stack + 2);
                *in_box |= minirow;
                in_row |= minirow;
            }
            in_every_row_and_box &= in_row;
        }
        for (in_stack, in_box) in stacks.iter_mut().zip(boxes) {
            in_every_row_and_box &= in_box;
            *in_stack |= in_box;
        }
    }
    let in_every_stack = stacks[0] & stacks[1] & stacks[2];
    in_every_row_and_box == ALL_DIGITS && in_every_stack == FOUR_FULL_SETS
}

/// Assumes that `digits` break the rules.
#[cold]
fn first_fault(digits: &[u8; CELLS]) -> Fault {
    let fault_at = |cell: usize| {
        let message = describe_fault(digits, cell)?;
        Some(Fault { cell, error: Error::new(ErrorKind::Rule, message) })
    };
    (0..CELLS).find_map(fault_at).expect("nine digits without a repeat are all the digits")
}

/// What is wrong with a cell, if it holds no digit or repeats an earlier cell.
fn describe_fault(digits: &[u8; CELLS], cell: usize) -> Option<Phrase> {
    // Messages count from 1.
    let row = |cell: usize| cell / SIDE + 1;
    let column = |cell: usize| cell % SIDE + 1;
    let box_number = |cell: usize| box_of(cell) + 1;
    let place = |cell: usize| {
        phrase!("cell", "row {row}, column {column}", row = row(cell), column = column(cell))
    };

    let digit = digits[cell];
    if !(1..=9).contains(&digit) {
        return Some(phrase!(
            "not-a-digit",
            "{cell} holds {digit}, not a digit from 1 to 9",
            cell = place(cell),
            digit
        ));
    }
    let earlier_in = |unit: &dyn Fn(usize) -> usize| {
        (0..cell).find(|&other| digits[other] == digit && unit(other) == unit(cell))
    };
    if let Some(other) = earlier_in(&row) {
        return Some(phrase!(
            "twice-in-row",
            "row {row} has the digit {digit} twice, in columns {first} and {second}",
            row = row(cell),
            digit,
            first = column(other),
            second = column(cell)
        ));
    }
    if let Some(other) = earlier_in(&column) {
        return Some(phrase!(
            "twice-in-column",
            "column {column} has the digit {digit} twice, in rows {first} and {second}",
            column = column(cell),
            digit,
            first = row(other),
            second = row(cell)
        ));
    }
    let other = earlier_in(&box_number)?;
    Some(phrase!(
        "twice-in-box",
        "box {number} has the digit {digit} twice, at {first} and at {second}",
        number = box_number(cell),
        digit,
        first = place(other),
        second = place(cell)
    ))
}

/// One to fifteen letters from a to z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    /// Zero past the end.
    letters: [u8; Word::MAX_LETTERS],
    length: u8,
}

/// Why a text is no word.
#[derive(Debug)]
pub struct Misspelling<'a> {
    /// The part of the text that is at fault.
    pub part: &'a str,
    pub error: Error,
}

impl Word {
    pub const MAX_LETTERS: usize = 15;

    /// Reads a word, and folds its capitals.
    pub fn new(text: &str) -> Result<Word, Misspelling<'_>> {
        if let Some(part) = text.matches(|c: char| !c.is_ascii_alphabetic()).next() {
            let message = phrase!(
                "not-a-letter",
                "{part} in {word} is not a letter from a to z",
                part = quote(part),
                word = quote(text)
            );
            let mut error = Error::new(ErrorKind::Syntax, message);
            if let Some(word) = crate::spelling::in_plain_letters(text) {
                error = error.with_help(phrase!(
                    "write-it-as",
                    "write it as {word}",
                    word = quote(&word)
                ));
            }
            return Err(Misspelling { part, error });
        }
        if text.is_empty() || text.len() > Word::MAX_LETTERS {
            let most = Word::MAX_LETTERS;
            let message = phrase!(
                "word-length",
                "a word has 1 to {most} letters, but {word} has {length}",
                most,
                word = quote(text),
                length = text.len()
            );
            return Err(Misspelling { part: text, error: Error::new(ErrorKind::Limit, message) });
        }
        let mut word = Word::new_unchecked(text.as_bytes());
        word.letters.make_ascii_lowercase();
        Ok(word)
    }

    /// Assumes that `letters` are a word.
    pub fn new_unchecked(letters: &[u8]) -> Word {
        debug_assert!(!letters.is_empty() && letters.iter().all(u8::is_ascii_alphabetic));
        let mut word = Word { letters: [0; Word::MAX_LETTERS], length: letters.len() as u8 };
        word.letters[..letters.len()].copy_from_slice(letters);
        word
    }

    pub fn letters(&self) -> &[u8] {
        &self.letters[..usize::from(self.length)]
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(self.letters()))
    }
}
