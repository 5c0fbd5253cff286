//! What single characters and fields stand for.

use crate::base::text::is_blank;

/// A cell for which nothing was written: a blank, unless it turns out to be a margin.
pub const EMPTY: u8 = 10;

/// The cell that a character stands for: 1 to 9, or 0 for a blank.
pub fn cell(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '０'..='９' => Some((c as u32 - '０' as u32) as u8),
        '.' | '_' | '-' | '*' | 'x' | 'X' | '?' => Some(0),
        '·' | '•' | '∙' | '⋅' | '・' | '．' | '×' | '–' | '—' | '−' | '□' | '☐' | '○' | '◦' => {
            Some(0)
        }
        _ => None,
    }
}

pub fn is_clue(c: char) -> bool {
    cell(c).is_some_and(|cell| cell > 0)
}

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && cell(c).is_none()
}

/// An upright stroke of a frame.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | ':' | '¦' | '#' | '[' | ']' | '｜' | '‖')
        || matches!(c, '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘' | '’' | '“' | '”')
}

/// What may stand between cells without meaning anything.
pub fn is_separator(c: char) -> bool {
    is_blank(c)
        || is_bar(c)
        || is_quote(c)
        || matches!(c, ',' | ';' | '/' | '\\' | '&' | '>' | '(' | ')' | '{' | '}')
}

/// A field or list element without its padding and quotes.
pub fn unwrapped(field: &str) -> &str {
    field.trim_matches(|c| is_blank(c) || is_quote(c))
}

/// The one cell that a field or list element stands for, which may be `EMPTY`.
pub fn field_cell(field: &str) -> Option<u8> {
    const NOTHING: [&str; 6] = ["null", "none", "nil", "nan", "na", "undefined"];
    let field = unwrapped(field);
    let mut chars = field.chars();
    let Some(first) = chars.next() else { return Some(EMPTY) };
    if chars.as_str().is_empty() || is_whole_float(field) {
        return cell(first);
    }
    NOTHING.iter().any(|word| field.eq_ignore_ascii_case(word)).then_some(0)
}

/// Whether a field is one digit as numeric tools write it: `7.`, `7.0` or `7.000e+00`.
pub fn is_whole_float(field: &str) -> bool {
    let Some(rest) = field.strip_prefix(|c: char| c.is_ascii_digit()) else { return false };
    let exponent = rest.strip_prefix('.').map_or(rest, |zeros| zeros.trim_start_matches('0'));
    !rest.is_empty() && (exponent.is_empty() || exponent.eq_ignore_ascii_case("e+00"))
}

/// The longest stretches of cell characters.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| cell(c).is_none() && c != '…').filter(|run| !run.is_empty())
}

/// The cells that the characters of a text stand for.
pub fn cells(text: &str) -> impl Iterator<Item = u8> {
    // Word processors turn three dots into an ellipsis.
    let undone =
        |c| if c == '…' { std::iter::repeat_n('.', 3) } else { std::iter::repeat_n(c, 1) };
    text.chars().flat_map(undone).filter_map(cell)
}
