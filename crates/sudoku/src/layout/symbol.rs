//! What is written in a cell, and when 81 such symbols are a game.

use crate::game::Game;
use crate::puzzle::Puzzle;
use gridwright_base::text::{Line, is_blank, quote};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};

/// An unusual sign is believed to mean a blank only if it stands this often. Less is a slip.
const LEAST_ODD: usize = 9;
/// A grid of candidates has at least the four open cells of a rectangle. Fewer lists are slips.
const LEAST_LISTS: usize = 4;
/// Beside written blanks, lists are more likely digits that ran together, so more are needed.
const LEAST_LISTS_AMONG_BLANKS: usize = 9;
/// The most signs round a list of candidates, as in `a(23)`, with which forums mark a pattern.
const MAX_MARKUP: usize = 3;
/// The cells of a band. Fewer were meant to be a row, and more a puzzle.
pub const BAND: usize = 27;
/// The sides of the other Sudokus in common use.
pub const OTHER_SIDES: [usize; 5] = [4, 6, 12, 16, 25];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Clue(u8),
    /// A player's digit: `+5` or `u5`.
    Entry(u8),
    /// Several digits in one word. Bit `d` stands for the digit `d`.
    Candidates(u16),
    /// The same, from a format that says that they are pencil marks.
    #[cfg(any(test, feature = "parsers"))]
    Marks(u16),
    /// One of the usual signs for a blank.
    Blank(char),
    /// `-1`, `null` and their like.
    Null,
    /// Any other sign: a blank if the puzzle has no other kind.
    Odd(char),
    /// An empty field or a space: a blank, unless it turns out to be a margin.
    Empty,
}

impl Symbol {
    #[inline]
    pub fn of(c: char) -> Symbol {
        match c {
            '1'..='9' => Symbol::Clue(c as u8 - b'0'),
            '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?' => Symbol::Blank(c),
            _ if c.is_ascii() => Symbol::Odd(c),
            '１'..='９' => Symbol::Clue((c as u32 - '０' as u32) as u8),
            _ if "０·•∙⋅・．×–—−□☐○◦".contains(c) => Symbol::Blank(c),
            _ => Symbol::Odd(c),
        }
    }

    /// The one cell that a field, a word or an element of a list stands for.
    #[inline]
    pub fn of_word(word: &str) -> Option<Symbol> {
        match word.as_bytes() {
            [] => Some(Symbol::Empty),
            &[byte @ b'*'..=b'9'] => Some(Symbol::of(byte.into())),
            [b'1'..=b'9', b'1'..=b'9', ..] => candidates(word).map(Symbol::Candidates),
            _ => Symbol::of_long_word(word),
        }
    }

    fn of_long_word(word: &str) -> Option<Symbol> {
        const NULLS: [&str; 8] = ["-1", "-1.0", "null", "none", "nil", "nan", "na", "undefined"];
        let word = word.trim_matches(|c| is_quote(c) || is_bracket(c) || is_blank(c));
        let mut chars = word.chars();
        let Some(first) = chars.next() else { return Some(Symbol::Empty) };
        let rest = chars.as_str();
        // As numeric tools write a digit: `7.`, `7.0` or `7.000e+00`.
        let exponent = rest.strip_prefix('.').map_or(rest, |zeros| zeros.trim_start_matches('0'));
        match (first, rest.as_bytes()) {
            (_, []) => Some(Symbol::of(first)),
            ('0'..='9', _) if matches!(exponent, "" | "e+00" | "E+00") => Some(Symbol::of(first)),
            ('u' | 'U' | '+', &[digit @ b'1'..=b'9']) => Some(Symbol::Entry(digit - b'0')),
            ('*' | '#' | '^' | '@', &[digit @ b'1'..=b'9']) => Some(Symbol::Clue(digit - b'0')),
            _ if NULLS.iter().any(|null| word.eq_ignore_ascii_case(null)) => Some(Symbol::Null),
            _ => candidates(word).map(Symbol::Candidates),
        }
    }

    pub fn clue(self) -> u8 {
        if let Symbol::Clue(digit) = self { digit } else { 0 }
    }

    pub fn is_odd(self) -> bool {
        matches!(self, Symbol::Odd(_))
    }

    fn is_written_blank(self) -> bool {
        matches!(self, Symbol::Blank(_) | Symbol::Null)
    }

    pub fn has_digit(self) -> bool {
        matches!(self, Symbol::Clue(_) | Symbol::Entry(_) | Symbol::Candidates(_))
    }
}

/// Two digits or more, which ascend unless markup moves one aside, as in `*2358` or `58-2`.
fn candidates(word: &str) -> Option<u16> {
    let mut digits = 0_u16;
    let mut markup = 0;
    let mut may_descend = false;
    for byte in word.bytes() {
        match byte {
            b'1'..=b'9' => {
                let digit = 1 << (byte - b'0');
                if digits & digit != 0 || digit < digits && !may_descend {
                    return None;
                }
                digits |= digit;
            }
            b'0' | b'.' | b',' | b' ' | b'_' | b'?' => return None,
            _ => {
                markup += 1;
                may_descend = digits != 0;
            }
        }
    }
    let is_list = digits.count_ones() > 1;
    (is_list && markup <= MAX_MARKUP).then_some(digits)
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘' | '’' | '“' | '”')
}

pub fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// Whether a character may be an upright stroke of a frame.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | ':' | '#' | '[' | ']' | '│' | '┃' | '║')
        || matches!(c, '¦' | '｜' | '‖' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

/// What may stand between cells without meaning anything.
#[inline]
pub fn is_separator(c: char) -> bool {
    let is_punctuation = matches!(c, ' ' | ',' | ';' | '/' | '\\' | '&' | '<' | '>');
    is_punctuation || is_bar(c) || is_quote(c) || is_bracket(c) || is_blank(c)
}

/// Whether a character is a clue or a usual blank. Word processors turn three dots into `…`.
pub fn is_cell(c: char) -> bool {
    !Symbol::of(c).is_odd() || c == '…'
}

/// A symbol for each character that is no separator. A `+` makes the digit after it an entry.
pub fn symbols(text: &str) -> Vec<Symbol> {
    let mut symbols = Vec::with_capacity(text.len().min(81));
    let mut before = ' ';
    for c in text.chars() {
        match c {
            '1'..='9' if before == '+' => symbols.push(Symbol::Entry(c as u8 - b'0')),
            '0'..='9' | '.' => symbols.push(Symbol::of(c)),
            '…' => symbols.extend([Symbol::Blank('.'); 3]),
            _ if c == '+' || is_separator(c) => {}
            _ => symbols.push(Symbol::of(c)),
        }
        before = c;
    }
    symbols
}

/// The puzzle in a text of exactly 81 digits and dots: a short cut for the commonest line.
#[inline]
pub fn bare_puzzle(text: &str) -> Option<Puzzle> {
    let bytes: &[u8; 81] = text.as_bytes().try_into().ok()?;
    // With no early exit, both loops take a few vector instructions.
    let is_foreign = |byte: u8| (byte.wrapping_sub(b'0') > 9) & (byte != b'.');
    let mut cells = *bytes;
    cells.iter_mut().for_each(|byte| *byte = byte.saturating_sub(b'0'));
    let foreign = bytes.iter().fold(0, |any, &byte| any | u8::from(is_foreign(byte)));
    (foreign == 0).then(|| Puzzle::new_unchecked(cells))
}

/// The game that the symbols spell. The error has no place.
pub fn game(symbols: &[Symbol]) -> Result<Game, Error> {
    if symbols.len() != 81 {
        return Err(syntax(phrase!(
            "puzzle-cells",
            "this puzzle has {cells} {cells|cell|cells}, not 81",
            cells = symbols.len()
        )));
    }
    let mut clues = [0; 81];
    let mut game = Game::from(Puzzle::new_unchecked(clues));
    for (cell, &symbol) in symbols.iter().enumerate() {
        clues[cell] = symbol.clue();
        match symbol {
            Symbol::Entry(digit) => game.entries[cell] = digit,
            Symbol::Candidates(digits) => game.marks[cell] = digits,
            #[cfg(any(test, feature = "parsers"))]
            Symbol::Marks(digits) => game.marks[cell] = digits,
            _ => {}
        }
    }
    game.clues = Puzzle::new_unchecked(clues);
    let times = |wanted: Symbol| symbols.iter().filter(|&&it| it == wanted).count();
    let has_signs = || symbols.iter().any(|it| it.is_written_blank());
    let lists = symbols.iter().filter(|it| matches!(it, Symbol::Candidates(_))).count();
    if let Some(sign) = stray_sign(symbols) {
        Err(foreign(&sign.to_string()))
    } else if lists > 0 && (lists < LEAST_LISTS || has_signs() && lists < LEAST_LISTS_AMONG_BLANKS)
    {
        Err(syntax(phrase!("several-digits", "a cell of this grid has several digits")))
    } else if symbols[80] == Symbol::Empty && times(Symbol::Empty) == 1 && has_signs() {
        Err(syntax(phrase!(
            "last-cell-empty",
            "this grid is cut short: its last cell is empty, and its other blanks are not"
        )))
    } else if !clues.contains(&9) && times(Symbol::Null) > 0 && times(Symbol::Blank('0')) > 0 {
        Err(syntax(phrase!(
            "digits-from-zero",
            "this grid has 0 beside another blank, and no 9: its digits seem to be 0 to 8"
        ))
        .with_help(phrase!("digits-from-zero-help", "add 1 to each digit")))
    } else {
        Ok(game)
    }
}

/// An unusual sign that is no blank, since it is rare or there are blanks of another kind.
pub fn stray_sign(symbols: &[Symbol]) -> Option<char> {
    let odd =
        || symbols.iter().filter_map(|it| if let Symbol::Odd(c) = *it { Some(c) } else { None });
    let first = odd().next()?;
    let has_rival =
        odd().any(|sign| sign != first) || symbols.iter().any(|it| it.is_written_blank());
    let is_believed = !has_rival && odd().count() >= LEAST_ODD;
    if is_believed {
        None
    } else {
        odd().min_by_key(|&sign| odd().filter(|&it| it == sign).count())
    }
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(part: &str, text: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

pub fn syntax(message: impl Into<Phrase>) -> Error {
    Error::new(ErrorKind::Syntax, message)
}

pub fn foreign(sign: &str) -> Error {
    syntax(phrase!(
        "foreign-sign",
        "{sign} is neither a digit nor a mark for a blank",
        sign = quote(sign)
    ))
}

pub fn other_size(side: usize) -> Error {
    syntax(phrase!(
        "other-size",
        "this looks like a Sudoku of {side} x {side}, and only 9 x 9 is read",
        side
    ))
}

/// The error for `part` of a line, which has so many `cells` and should have been a row or puzzle.
#[cold]
pub fn damage(line: &Line<'_>, part: &str, cells: usize) -> Error {
    let strays = || part.matches(|c| !is_cell(c) && !is_separator(c) && c != '+').take(81);
    // The rarest is the slip, where the commonest may be the sign for a blank.
    let times = |sign: &&str| strays().filter(|other| other == sign).count();
    let slip = strays().min_by_key(times).filter(|it| cells.is_multiple_of(9) || times(it) == 1);
    let error = match (slip, cells) {
        (Some(sign), _) => foreign(sign),
        (_, 9 | 81) => syntax(phrase!(
            "uneven-groups",
            "these {cells} cells are unevenly grouped, or one is no cell",
            cells
        )),
        (_, ..BAND) => {
            syntax(phrase!("row-cells", "this row has {cells} {cells|cell|cells}, not 9", cells))
        }
        _ => syntax(phrase!(
            "puzzle-cells",
            "this puzzle has {cells} {cells|cell|cells}, not 81",
            cells
        )),
    };
    let help = phrase!(
        "damage-help",
        "write a blank as `.` or `0`; if this line is a title, start it with `# `"
    );
    line.blame(slip.unwrap_or(part), error.with_help(help))
}
