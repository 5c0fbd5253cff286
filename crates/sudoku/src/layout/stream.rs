//! The reader as an iterator over a stream.

use super::entries::Entry;
use super::options::ReadOptions;
use super::reader::{PIECE_BYTES, Reader};
use super::structured::MAX_IDLE_BYTES;
use gridwright_base::text::check_length;
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use std::collections::VecDeque;
use std::io::{self, BufRead};

/// The puzzles of a stream of UTF-8 in the layouts of [`read_puzzles`](super::read_puzzles), in
/// memory that does not grow with their number.
///
/// A bad record gives its error, and the reading goes on as under `--keep-going`. It ends after an
/// error of `source`, one about the choice of the field, or one about a limit: no 16 MiB may pass
/// without a line end or a record.
///
/// ```
/// use gridwright::sudoku::{self, ReadOptions};
///
/// let [dawn, dusk] = [sudoku::encode("dawn")?, sudoku::encode("dusk")?];
/// let text = format!("early,late\n{dawn},\n{dawn},{dusk}\n");
/// let mut options = ReadOptions::default();
/// options.field = Some("late".into());
///
/// let mut entries = sudoku::read_stream(text.as_bytes(), &options);
/// assert!(entries.next().is_some_and(|entry| entry.is_err()));
/// let entry = entries.next().expect("a second record")?;
/// assert_eq!((entry.line, entry.grid()?), (3, dusk));
/// assert_eq!(entry.game()?.entries(), &[0; 81]);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn read_stream<R: BufRead>(source: R, options: &ReadOptions) -> Entries<R> {
    Entries {
        source: Some(source),
        reader: Reader::new(options),
        ready: VecDeque::new(),
        bytes: Vec::new(),
    }
}

/// The iterator of [`read_stream`].
pub struct Entries<R> {
    /// `None` once the reading is over.
    source: Option<R>,
    reader: Reader,
    ready: VecDeque<Result<Entry, Error>>,
    /// The start of a line.
    bytes: Vec<u8>,
}

impl<R: BufRead> Entries<R> {
    /// What was passed over so far, for the user: lines with digits, and solutions.
    pub fn notes(&self) -> Vec<String> {
        self.note_phrases().iter().map(Phrase::to_string).collect()
    }

    #[doc(hidden)]
    pub fn note_phrases(&self) -> Vec<Phrase> {
        self.reader.notes()
    }

    fn read_piece(&mut self, source: &mut R) -> Result<(), Error> {
        let piece = match source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            piece => piece.map_err(|error| {
                Error::new(ErrorKind::Io, format!("cannot read the input: {error}"))
            })?,
        };
        let length = piece.len().min(PIECE_BYTES);
        let searched = self.bytes.len().saturating_sub(1);
        self.bytes.extend(&piece[..length]);
        source.consume(length);
        // A final CR may be the first half of a CRLF.
        let fresh = &self.bytes[searched..];
        let last_end = fresh
            .strip_suffix(b"\r")
            .unwrap_or(fresh)
            .iter()
            .rposition(|byte| b"\r\n".contains(byte));
        let whole =
            if length == 0 { self.bytes.len() } else { last_end.map_or(0, |at| searched + at + 1) };
        let lines = &self.bytes[..whole];
        let text =
            str::from_utf8(lines).map_or_else(|_| String::from_utf8_lossy(lines), Into::into);
        self.reader.feed(&text, length == 0)?;
        self.ready.extend(self.reader.take(true));
        self.bytes.drain(..whole);
        check_length(phrase!("a-line", "a line"), self.bytes.len(), MAX_IDLE_BYTES)
    }
}

impl<R: BufRead> Iterator for Entries<R> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let mut source = self.source.take()?;
            match self.read_piece(&mut source) {
                Ok(()) => self.source = Some(source).filter(|_| !self.reader.is_over()),
                Err(error) => self.ready.extend(self.reader.take(false).chain([Err(error)])),
            }
        }
        self.ready.pop_front()
    }
}
