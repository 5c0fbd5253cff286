//! What one line holds, seen alone.
//!
//! A damaged puzzle must never pass for a title, or a batch would silently come out one short. So
//! a line that is mostly cells is either read or refused.

use super::marks::{self, EMPTY, is_bar, is_clue, is_letter, is_separator};
use super::quick;
use super::rows::Shape;
use crate::base::error::{Error, ErrorKind};
use crate::base::text::{Line, count, is_blank, quote};

/// No title has this many cell characters in one stretch. A grid's number has 22.
const LONG_RUN: usize = 27;
/// The most cell characters in a title without words, such as `- 417 -`, and in a date and time.
const SHORT_TITLE: usize = 6;
const DATED_TITLE: usize = 20;
/// The most grids side by side.
const MAX_ABREAST: usize = 6;

pub enum Content {
    /// Nothing, a rule or a comment. It may stand between the rows of a grid.
    Gap,
    /// A title or footer.
    Words,
    /// A title or footer such as a page number. Among the rows of a grid it is a damaged row.
    Number,
    Puzzles(Vec<[u8; 81]>),
    Row(Shape, Vec<u8>),
    /// Three rows, one after the other.
    Band(Vec<u8>),
}

pub fn is_comment(line: &Line<'_>) -> bool {
    let is_frame =
        line.text.len() > 1 && line.text.ends_with('#') && !line.text.contains(is_letter);
    // In `#12 ...79....`, the puzzle is numbered, not commented out.
    let is_label = |rest: &str| {
        let (number, puzzle) = rest.split_once(is_blank).unwrap_or_default();
        number.parse::<u32>().is_ok() && marks::cells(puzzle).count() > 60
    };
    match line.text.strip_prefix('#') {
        Some(rest) => !is_frame && !is_label(rest),
        None => line.text.starts_with("//") || line.text.starts_with('%'),
    }
}

/// The puzzles that stand on the line as unbroken stretches, whatever other fields it has.
pub fn whole_puzzles(line: &Line<'_>) -> Result<Option<Content>, Error> {
    if line.raw.len() < LONG_RUN {
        return Ok(None);
    }
    if let Some(cells) = spaced_out::<81>(line.raw).filter(|cells| cells.iter().any(|&c| c < EMPTY))
    {
        let is_title = cells.iter().filter(|&&cell| cell < EMPTY).count() <= SHORT_TITLE;
        return Ok((!is_title).then(|| Content::Puzzles(vec![cells.map(|cell| cell % EMPTY)])));
    }
    let mut puzzles = Vec::new();
    for run in marks::runs(line.text).filter(|run| run.len() > 60) {
        if let Some(cells) = quick::plain(run) {
            puzzles.push(cells);
        } else if run.contains(|c: char| c.is_numeric()) || run.bytes().all(|byte| byte == b'.') {
            let cells: Vec<u8> = marks::cells(run).collect();
            match cells.as_slice().try_into() {
                Ok(cells) => puzzles.push(cells),
                Err(_) if cells.len() > 60 => return Err(damage(line, run)),
                Err(_) => {}
            }
        }
    }
    // A puzzle with its solution beside it is one record.
    let solves = |grid: &[u8; 81], clues: &[u8; 81]| {
        !grid.contains(&0)
            && clues.contains(&0)
            && (0..81).all(|i| [0, grid[i]].contains(&clues[i]))
    };
    puzzles.dedup_by(|later, earlier| {
        if solves(earlier, later) {
            std::mem::swap(earlier, later);
        }
        solves(later, earlier)
    });
    Ok((!puzzles.is_empty()).then_some(Content::Puzzles(puzzles)))
}

/// Any line that is no comment and holds neither whole puzzles nor lists.
pub fn classify(line: &Line<'_>) -> Result<Content, Error> {
    let is_dated = has_date(line.text);
    if !is_dated {
        let data = without_remark(line.raw);
        if let Some(content) = cells_of(data).or_else(|| cells_of(without_labels(data)?)) {
            return Ok(content);
        }
    }
    let letters = line.text.chars().filter(|&c| is_letter(c)).map(char::len_utf8).sum::<usize>();
    let digits = line.text.chars().filter(|c| c.is_numeric()).count();
    let cells = marks::cells(line.text).count();
    if letters >= 2 {
        // Blanks such as `·` in an old encoding arrive as U+FFFD.
        let is_garbled = digits > 0 && line.text.matches('\u{fffd}').count() > letters;
        let is_long = |run: &&str| run.len() >= LONG_RUN && run.matches(is_clue).count() >= 4;
        return match marks::runs(line.text).find(is_long) {
            Some(run) => Err(damage(line, run)),
            None if is_garbled || cells > 60 && digits >= 17 && cells > 2 * letters => {
                Err(damage(line, line.text))
            }
            None => Ok(Content::Words),
        };
    }
    let is_ornament = digits <= 4 && ["---", "***", "==="].iter().any(|s| line.text.starts_with(s));
    let is_short = cells <= SHORT_TITLE && !line.text.contains("..");
    match digits {
        0 => Ok(Content::Gap),
        _ if is_short || is_dated && cells <= DATED_TITLE => Ok(Content::Number),
        _ if is_ornament && line.words().count() == 3 && cells < 60 => Ok(Content::Number),
        _ => Err(damage(line, line.text)),
    }
}

/// The error for `part` of a line, which should have been a row or a puzzle.
#[cold]
pub fn damage(line: &Line<'_>, part: &str) -> Error {
    let is_foreign = |c: char| marks::cell(c).is_none() && !is_separator(c) && c != '…';
    // A stretch that ends early may have been cut short by a foreign character.
    let word = line.words().find(|word| word.as_bytes().as_ptr_range().contains(&part.as_ptr()));
    let word = word.filter(|word| word.chars().count() == 81).unwrap_or(part);
    if let Some(foreign) = word.matches(is_foreign).next() {
        let message = format!("{} is neither a digit nor a mark for a blank", quote(foreign));
        return line.error(foreign, ErrorKind::Syntax, message);
    }
    let cells = delimited(line.raw).map_or_else(|| marks::cells(part).count(), |cells| cells.len());
    let message = match cells {
        9 | 81 => format!("these {cells} cells are unevenly grouped"),
        ..LONG_RUN => format!("this row has {}, not 9", count(cells, "cell")),
        _ => format!("this puzzle has {cells} cells, not 81"),
    };
    line.error(part, ErrorKind::Syntax, message)
        .with_help("write a blank as `.` or `0`; if this line is a title, start it with `# `")
}

/// Whether the text has a date such as 5.12.2026 or 2026-12-25, or a time. No row looks like that.
fn has_date(text: &str) -> bool {
    let is_date = |word: &str| {
        let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
        let is_short = |part: &str| (1..=2).contains(&part.len());
        let parts = word.split(['.', '-', '/', ':']);
        let all_digits = parts.clone().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
        all_digits
            && match parts.collect::<Vec<_>>()[..] {
                [a, b, c] if is_year(a) => is_short(b) && is_short(c),
                [a, b, c] => {
                    is_short(a) && is_short(b) && (is_year(c) || word.contains(['/', ':']))
                }
                _ => false,
            }
    };
    text.split(is_blank).any(|word| (5..=10).contains(&word.len()) && is_date(word))
}

/// The line up to a comment at its end.
fn without_remark(raw: &str) -> &str {
    let start =
        raw.find(" //").or_else(|| raw.find(" # ").filter(|_| raw.matches('#').count() == 1));
    start.map_or(raw, |start| &raw[..start])
}

/// The line without a name before or after its cells: `A`, `r1`, `Row 1:` or `1 |`.
fn without_labels(raw: &str) -> Option<&str> {
    let is_name = |text: &str| match text
        .trim_matches(|c| is_blank(c) || marks::is_quote(c))
        .as_bytes()
    {
        [b'A'..=b'J' | b'a'..=b'j' | b'0'..=b'9'] | [b'r' | b'R', b'0'..=b'9'] => true,
        text => text.len() <= 5 && text.get(..3).is_some_and(|t| t.eq_ignore_ascii_case(b"row")),
    };
    if let (Some(first), Some((last, bar))) = (raw.find(is_bar), raw.rmatch_indices(is_bar).next())
        && first < last
    {
        let start = if is_name(&raw[..first]) { first } else { 0 };
        let end = if is_name(&raw[last + bar.len()..]) { last + bar.len() } else { raw.len() };
        return Some(&raw[start..end]);
    }
    let text = raw.trim_start_matches(is_blank);
    // Any label may stand before a whole puzzle, but "Issue: 123456789" is no row.
    let labelled = text.split_once([':', '=']);
    let labelled = labelled.filter(|(name, rest)| is_name(name) || marks::cells(rest).count() > 60);
    let named =
        || text.split_once([' ', '\t', ',', ';']).filter(|(name, _)| name.contains(is_letter));
    labelled.or_else(|| named().filter(|(name, _)| is_name(name))).map(|(_, rest)| rest)
}

/// Reads text that holds cells and nothing else.
fn cells_of(raw: &str) -> Option<Content> {
    if let Some(cells) = delimited(raw).or_else(|| barred(raw)) {
        let start = cells.iter().take_while(|&&cell| cell == EMPTY).count();
        let written = cells.iter().filter(|&&cell| cell != EMPTY).count();
        let is_unbroken = !cells[start..start + written].contains(&EMPTY);
        let cells = if is_unbroken && [9, 81].contains(&written) {
            &cells[start..][..written]
        } else {
            &cells
        };
        return match cells.len() {
            9 if written == 9 => Some(Content::Row(Shape::Exact, cells.to_vec())),
            81 if written > 0 => {
                Some(Content::Puzzles(vec![std::array::from_fn(|i| cells[i] % EMPTY)]))
            }
            9..=60 => Some(Content::Row(Shape::Fields, cells.to_vec())),
            _ => None,
        };
    }
    let positional = || framed(raw).or_else(|| spaced_out::<9>(raw).map(Vec::from));
    written(raw).or_else(|| positional().map(|cells| Content::Row(Shape::Fields, cells)))
}

/// The fields of a spreadsheet's row, if each is one cell.
fn delimited(raw: &str) -> Option<Vec<u8>> {
    if let Some(delimiter) = [',', ';', '\t'].into_iter().find(|&c| raw.matches(c).count() >= 7) {
        return raw.split(delimiter).map(marks::field_cell).collect();
    }
    let float = |word| marks::field_cell(word).filter(|_| marks::is_whole_float(word));
    raw.split_whitespace().map(float).collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= 7)
}

/// The cells of a table that has a bar between any two.
fn barred(raw: &str) -> Option<Vec<u8>> {
    let parts: Vec<&str> = raw.split(is_bar).collect();
    let is_margin = |part: &str| part.chars().all(is_blank);
    let fields: Vec<&str> = match parts[..] {
        _ if parts.len() < 9 => return None,
        _ if parts.len() == 9 => parts,
        [left, ref inner @ .., right] if is_margin(left) && is_margin(right) => {
            // More than ten bars may be double bars, which enclose no cell.
            inner.iter().copied().filter(|part| inner.len() == 9 || !part.is_empty()).collect()
        }
        _ => return None,
    };
    fields.into_iter().map(marks::field_cell).collect::<Option<Vec<_>>>().filter(|f| f.len() >= 9)
}

/// Cells that all have a character of their own.
fn written(raw: &str) -> Option<Content> {
    if !raw.chars().all(|c| marks::cell(c).is_some() || is_separator(c) || c == '…') {
        return None;
    }
    let cells: Vec<u8> = marks::cells(raw).collect();
    let runs_are_even = || are_even(marks::runs(raw));
    let has_ink = raw.contains(|c: char| c.is_numeric() || c == '.');
    match cells.len() {
        _ if !are_even(raw.split(is_bar)) => None,
        9 => Some(Content::Row(Shape::Exact, cells)),
        // The first may be the row's number.
        10 if marks::runs(raw).count() == 10 && has_ink => Some(Content::Row(Shape::Fields, cells)),
        81 if runs_are_even() && has_ink => Some(Content::Puzzles(vec![cells.try_into().ok()?])),
        total if total > 9 * MAX_ABREAST || total % 9 != 0 || !has_ink => None,
        _ if stand_abreast(raw) => Some(Content::Row(Shape::Abreast, cells)),
        27 if runs_are_even() => Some(Content::Band(cells)),
        _ => None,
    }
}

/// Whether all parts that have cells have equally many.
fn are_even<'a>(parts: impl Iterator<Item = &'a str>) -> bool {
    let mut sizes = parts.map(|part| marks::cells(part).count()).filter(|&size| size > 0);
    sizes.next().is_some_and(|first| sizes.all(|size| size == first))
}

/// Whether a wide space follows every ninth cell.
fn stand_abreast(raw: &str) -> bool {
    let (mut cells, mut rows) = (0, 0);
    for part in raw.split("  ").flat_map(|part| part.split('\t')) {
        let found = marks::cells(part).count();
        cells += found;
        rows += usize::from(found > 0 && cells % 9 == 0);
    }
    cells == 9 * rows
}

/// Three boxes between bars, with spaces for blanks, so that a digit's position gives its column.
fn framed(raw: &str) -> Option<Vec<u8>> {
    let parts: Vec<&str> = raw.split(is_bar).collect();
    let is_margin = |part: &str| part.chars().all(is_blank);
    let boxes = match parts[..] {
        [left, a, b, c, right] if is_margin(left) && is_margin(right) => [a, b, c],
        [a, b, c] => [a, b, c],
        _ => return None,
    };
    let width = boxes[1].chars().count();
    let centres = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        11 => [1, 5, 9],
        _ => return None,
    };
    let mut cells = vec![EMPTY; 9];
    for (index, text) in boxes.into_iter().enumerate() {
        let length = text.chars().count();
        if parts.len() == 5 && length != width || text.contains('\t') {
            return None;
        }
        // Without outer bars, the left box is measured from its right end.
        let overhang = if index == 0 { length } else { width };
        for (position, c) in text.chars().enumerate().filter(|&(_, c)| !is_blank(c)) {
            let column = centres.iter().position(|centre| centre + overhang == position + width)?;
            cells[3 * index + column] = marks::cell(c).filter(|_| is_clue(c))?;
        }
    }
    Some(cells)
}

/// Exactly `N` digits and spaces, in which each space is a blank.
fn spaced_out<const N: usize>(raw: &str) -> Option<[u8; N]> {
    let bytes: &[u8; N] = raw.as_bytes().try_into().ok()?;
    let fits = bytes.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    fits.then(|| bytes.map(|byte| if byte == b' ' { EMPTY } else { byte - b'0' }))
}
