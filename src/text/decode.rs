//! Bytes to text, piece by piece: UTF-8, UTF-16 of either byte order, and Latin-1.

use super::Lines;
use crate::error::{Error, ErrorKind};

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// UTF-16 shows in its byte order mark, or in the zero half of a first character from Latin-1.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16Big,
            _ => Encoding::Utf8,
        }
    }
}

/// Decodes a stream that may be cut anywhere. It never fails: a byte that is not UTF-8 is read as
/// Latin-1, so a title from an old editor does no harm and anything else meets a parser's error.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character whose end has not arrived.
    pending: Vec<u8>,
}

impl Decoder {
    /// Appends the text of the next `bytes` to `text`. An empty slice ends the stream.
    pub fn push(&mut self, bytes: &[u8], text: &mut String) {
        let is_last = bytes.is_empty();
        let mut joined = std::mem::take(&mut self.pending);
        let bytes = if joined.is_empty() {
            bytes
        } else {
            joined.extend_from_slice(bytes);
            &joined
        };
        if bytes.len() >= 2 || is_last {
            self.encoding.get_or_insert(Encoding::of(bytes));
        }
        let used = match self.encoding {
            None => 0,
            Some(Encoding::Utf8) => push_utf8(bytes, is_last, text),
            Some(Encoding::Utf16Little) => push_utf16(bytes, u16::from_le_bytes, text),
            Some(Encoding::Utf16Big) => push_utf16(bytes, u16::from_be_bytes, text),
        };
        self.pending = bytes[used..].to_vec();
        if is_last && !self.pending.is_empty() {
            self.pending.clear();
            text.push(char::REPLACEMENT_CHARACTER);
        }
    }
}

/// Returns the number of bytes used.
fn push_utf8(bytes: &[u8], is_last: bool, text: &mut String) -> usize {
    if let Ok(valid) = std::str::from_utf8(bytes) {
        text.push_str(valid);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        if is_last || used + chunk.invalid().len() < bytes.len() {
            text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
            used += chunk.invalid().len();
        }
    }
    used
}

/// Returns the number of bytes used.
fn push_utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16, text: &mut String) -> usize {
    let mut pairs = bytes.as_chunks::<2>().0;
    let opens_pair = |pair: &[u8; 2]| (0xd800..0xdc00).contains(&unit(*pair));
    if pairs.last().is_some_and(opens_pair) {
        pairs = &pairs[..pairs.len() - 1];
    }
    let chars = char::decode_utf16(pairs.iter().map(|pair| unit(*pair)));
    text.extend(chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
    2 * pairs.len()
}

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    decoder.push(bytes, &mut text);
    decoder.push(&[], &mut text);
    text
}

/// Refuses text with a zero character in it, the mark of a binary file.
pub fn refuse_binary(mut lines: Lines<'_>) -> Result<(), Error> {
    while let Some(line) = lines.next_raw() {
        if let Some(zero) = line.raw.matches('\0').next() {
            return Err(line
                .error(zero, ErrorKind::Syntax, "this is binary data, not text")
                .with_help("save the file as plain text, in UTF-8 or UTF-16"));
        }
    }
    Ok(())
}
