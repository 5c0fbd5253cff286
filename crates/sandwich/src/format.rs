//! The input format: a line `R C`, then R rows of C letters.

use super::bits::{BitMatrix, WORD};
use super::model::{MAX_SIDE, Tray, TraySize, check_size};
use gridwright_base::text::{Line, Lines, THE_INPUT, check_length, expected, is_blank};
use gridwright_base::{Error, ErrorKind, Joint, Phrase, Term, phrase, term};
use std::fmt::{self, Write};
use std::str::FromStr;

/// The longest input. The largest tray fits with a space after each letter, and CRLF.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// Reads a tray in time linear in the text. Letter case, blanks, blank lines and a title on top
/// make no difference.
///
/// # Errors
/// [`ErrorKind::Syntax`] or [`ErrorKind::Limit`], with line and column; [`ErrorKind::Memory`].
impl FromStr for Tray {
    type Err = Error;

    fn from_str(input: &str) -> Result<Tray, Error> {
        read_tray(input, MAX_SIDE)
    }
}

impl fmt::Display for Tray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows(), self.cols())?;
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                f.write_char(if self.bits.get(row, col) { 'Z' } else { 'N' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// Reads a tray of at most `max_side` rows and columns.
pub fn read_tray(input: &str, max_side: usize) -> Result<Tray, Error> {
    check_length(THE_INPUT, input.len(), MAX_INPUT_BYTES)?;
    let mut lines = Lines::new(input);
    skip_title(&mut lines)?;
    let TraySize { rows, cols } = read_size(&mut lines, max_side)?;
    // A size that the text is too short to fill must not claim the memory.
    let rows_in_reach = rows.min(input.len() / cols);
    let mut bits = BitMatrix::with_capacity(rows_in_reach, cols)?;
    for row in 0..rows {
        let Some(line) = lines.next() else {
            return Err(lines.error_at_end(phrase!(
                "tray-too-few-rows",
                "expected {rows} {rows|row|rows}, found {row}",
                rows,
                row
            )));
        };
        bits.push_line(|words| {
            if line.text.len() == cols && pack_plain(line.text.as_bytes(), words) {
                return Ok(());
            }
            pack_spaced(&line, cols, words)
                .map_err(|e| e.within(phrase!("tray-row", "row {row}", row = row + 1)))
        })?;
    }
    lines.finish(phrase!("tray-rows", "the {rows} {rows|row|rows}", rows))?;
    Ok(Tray { bits })
}

fn skip_title(lines: &mut Lines<'_>) -> Result<(), Error> {
    let is_row = |line: &Line<'_>| line.text.chars().all(|c| is_blank(c) || "NZnz".contains(c));
    let is_numbers = |line: &Line<'_>| line.text.chars().all(|c| is_blank(c) || c.is_ascii_digit());
    // What stands above a line of numbers is a title. With no such line, a line that starts like a
    // number was meant as the size, and its fault is the one to name.
    let mut ahead = lines.clone();
    ahead.skip_title(|line| !is_row(line) && !is_numbers(line))?;
    if ahead.clone().next().is_some_and(|line| is_numbers(&line)) {
        *lines = ahead;
    } else {
        let is_signed = |line: &Line<'_>| {
            line.text.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
        };
        lines.skip_title(|line| !is_row(line) && !is_signed(line))?;
    }
    Ok(())
}

fn read_size(lines: &mut Lines<'_>, max_side: usize) -> Result<TraySize, Error> {
    let help = term!("tray-size-help", "start with the numbers of rows and columns, as in `2 3`");
    let Some(line) = lines.next() else {
        return Err(lines
            .error_at_end(phrase!("no-tray", "the input holds no tray"))
            .with_help(help));
    };
    let mut words = line.words();
    let mut side = |what: Term| {
        let size = match words.next() {
            Some(word) => line.number(word, what, 1..=max_side),
            None => Err(line.error(
                line.end(),
                ErrorKind::Syntax,
                phrase!("size-missing", "expected {what}", what),
            )),
        };
        size.map_err(|e| if e.kind() == ErrorKind::Syntax { e.with_help(help) } else { e })
    };
    let rows = side(term!("the-row-count", "the number of rows"))?;
    let cols = side(term!("the-column-count", "the number of columns"))?;
    if let Some(word) = words.next() {
        return Err(line.error(
            word,
            ErrorKind::Syntax,
            phrase!("sizes-leftover", "leftover data after the two sizes"),
        ));
    }
    check_size(rows, cols).map_err(|error| line.blame(line.text, error))?;
    Ok(TraySize { rows, cols })
}

/// Packs a row into `words`, and tells whether it was letters alone.
fn pack_plain(letters: &[u8], words: &mut [u64]) -> bool {
    let mut all_letters = true;
    let (whole, rest) = letters.as_chunks::<WORD>();
    for (word, letters) in words.iter_mut().zip(whole) {
        all_letters &= are_letters(letters);
        *word = pack_word(letters);
    }
    if !rest.is_empty() {
        // An `N` is a clear bit, as spare bits must be.
        let mut padded = [b'N'; WORD];
        padded[..rest.len()].copy_from_slice(rest);
        all_letters &= are_letters(&padded);
        words[whole.len()] = pack_word(&padded);
    }
    all_letters
}

/// With no early exit, this compiles to vector comparisons.
#[inline(always)]
fn are_letters(bytes: &[u8; WORD]) -> bool {
    const LOWER_CASE: u8 = b'a' - b'A';
    let is_letter = |byte: u8| (byte | LOWER_CASE == b'n') | (byte | LOWER_CASE == b'z');
    let any_foreign = bytes.iter().fold(0, |any, &byte| any | u8::from(!is_letter(byte)));
    any_foreign == 0
}

/// A set bit for each `Z`, with the first letter lowest.
#[inline(always)]
fn pack_word(letters: &[u8; WORD]) -> u64 {
    // This bit is set in `Z` and `z`, and clear in `N` and `n`.
    const Z_BIT: u32 = 4;
    const LOW_BIT_OF_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    // A product with this moves bit 8k to bit 56 + k, and nothing else into that highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut word = 0;
    for &eight in letters.as_chunks::<8>().0.iter().rev() {
        let spread = (u64::from_le_bytes(eight) >> Z_BIT) & LOW_BIT_OF_EACH_BYTE;
        let gathered = spread.wrapping_mul(GATHER) >> 56;
        word = word << 8 | gathered;
    }
    word
}

/// Packs a row that may have blanks between its letters, or names its fault.
fn pack_spaced(line: &Line<'_>, cols: usize, words: &mut [u64]) -> Result<(), Error> {
    words.fill(0);
    let mut found = 0;
    // The text that is blamed if the number of letters is wrong.
    let mut surplus = line.end();
    for (at, c) in line.text.char_indices().filter(|&(_, c)| !is_blank(c)) {
        if !matches!(c, 'N' | 'Z' | 'n' | 'z') {
            let part = &line.text[at..at + c.len_utf8()];
            let message = expected(Phrase::list(["`N`", "`Z`"], Joint::Or), part);
            return Err(line.error(part, ErrorKind::Syntax, message));
        }
        if found < cols {
            words[found / WORD] |= u64::from(matches!(c, 'Z' | 'z')) << (found % WORD);
        } else if found == cols {
            surplus = &line.text[at..];
        }
        found += 1;
    }
    if found == cols {
        return Ok(());
    }
    let message = phrase!(
        "tray-row-length",
        "expected {letters} {letters|letter|letters}, found {found}",
        letters = cols,
        found
    );
    Err(line.error(surplus, ErrorKind::Syntax, message))
}
