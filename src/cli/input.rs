//! Reading a file or standard input, whole or as a stream, within limits.

use super::report::Failure;
use super::terminal;
use crate::error::{Error, ErrorKind};
use crate::text::decode::{Decoder, refuse_binary};
use crate::text::{Line, Lines};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// The longest line of a stream, in bytes.
const MAX_LINE_BYTES: usize = 16 << 20;
/// The most bytes read at once.
const READ_BYTES: usize = 64 << 10;
/// The size that a block reaches when the input has that much ready.
const BLOCK_BYTES: usize = 1 << 20;

/// An open input.
pub struct Input {
    name: String,
    reader: Box<dyn Read + Send>,
    size: Option<u64>,
    bytes_read: u64,
    buffer: Vec<u8>,
    decoder: Decoder,
    /// Decoded text that has not been handed out, and the number of its first line.
    text: String,
    first_line: usize,
}

/// Whole lines of a stream.
pub struct Block {
    pub text: String,
    pub first_line: usize,
}

impl Block {
    pub fn lines(&self) -> Lines<'_> {
        Lines::numbered_from(self.first_line, &self.text)
    }
}

impl Input {
    /// Opens a file, or standard input for `None` and `-`.
    pub fn open(path: Option<&Path>) -> Result<Input, Failure> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                terminal::note(format_args!("type or paste the input, then press {end}"));
            }
            return Ok(Input::new("<stdin>".into(), Box::new(io::stdin()), None));
        };
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let size = file.metadata().ok().filter(|data| data.is_file()).map(|data| data.len());
        Ok(Input::new(name, Box::new(file), size))
    }

    fn new(name: String, reader: Box<dyn Read + Send>, size: Option<u64>) -> Input {
        let (buffer, decoder, text) = Default::default();
        Input { name, reader, size, bytes_read: 0, buffer, decoder, text, first_line: 1 }
    }

    /// The length in bytes, if the input is a named file.
    pub fn size(&self) -> Option<u64> {
        self.size
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Attaches this input's name to an error about its content.
    pub fn blame(&self, error: Error) -> Failure {
        Failure { error, file: Some(self.name.clone()) }
    }

    /// All the bytes as they are; more than `limit` are refused.
    pub fn read_bytes(&mut self, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let read = self.reader.by_ref().take(limit as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| unreadable(&self.name, &error))?;
        if bytes.len() > limit {
            return Err(self.too_long(limit));
        }
        Ok(bytes)
    }

    /// All the text; more than `limit` bytes of it, as UTF-8, are refused.
    pub fn read_text(&mut self, limit: usize) -> Result<String, Failure> {
        // UTF-16 takes at most twice the bytes of UTF-8.
        if self.size.is_some_and(|size| size / 2 > limit as u64) {
            return Err(self.too_long(limit));
        }
        self.reserve(self.size.map_or(0, |size| limit.min(size as usize)))?;
        while self.fill()? > 0 {
            if self.text.len() > limit {
                return Err(self.too_long(limit));
            }
        }
        Ok(std::mem::take(&mut self.text))
    }

    /// The next whole lines, or `None` at the end. Memory does not grow with the stream.
    pub fn next_block(&mut self) -> Result<Option<Block>, Failure> {
        let mut cut = 0;
        loop {
            let searched = self.text.len().saturating_sub(1);
            let read = self.fill()?;
            let bytes = self.text.as_bytes();
            if read == 0 {
                cut = bytes.len();
                break;
            }
            // A final CR may be the first half of a CRLF.
            let settled = bytes.strip_suffix(b"\r").unwrap_or(bytes);
            let fresh = settled.get(searched..).unwrap_or_default();
            if let Some(at) = fresh.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')) {
                cut = searched + at + 1;
            }
            if cut > 0 && (read < READ_BYTES || bytes.len() >= BLOCK_BYTES) {
                break;
            }
            if bytes.len() > MAX_LINE_BYTES {
                let line = Line::new(self.first_line, &self.text);
                let message = format!("this line is longer than {}", size_in_words(MAX_LINE_BYTES));
                return Err(self.blame(line.error(line.raw, ErrorKind::Limit, message)));
            }
        }
        let rest = self.text.split_off(cut);
        let text = std::mem::replace(&mut self.text, rest);
        let first_line = self.first_line;
        self.first_line += line_ends(&text);
        Ok((!text.is_empty()).then_some(Block { text, first_line }))
    }

    /// Reads once and decodes what came. Returns the number of bytes, 0 at the end.
    fn fill(&mut self) -> Result<usize, Failure> {
        self.buffer.resize(READ_BYTES, 0);
        let read = loop {
            match self.reader.read(&mut self.buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(|error| unreadable(&self.name, &error))?,
            }
        };
        self.bytes_read += read as u64;
        self.reserve(2 * read)?;
        let start = self.text.len();
        self.decoder.push(&self.buffer[..read], &mut self.text);
        if self.text.as_bytes()[start..].contains(&0) {
            let lines = Lines::numbered_from(self.first_line, &self.text);
            refuse_binary(lines).map_err(|error| self.blame(error))?;
        }
        Ok(read)
    }

    fn reserve(&mut self, bytes: usize) -> Result<(), Failure> {
        self.text.try_reserve(bytes).map_err(|_| {
            Error::new(ErrorKind::Memory, format!("not enough memory to read {}", self.name)).into()
        })
    }

    fn too_long(&self, limit: usize) -> Failure {
        let message = format!("{} is longer than the limit of {}", self.name, size_in_words(limit));
        Error::new(ErrorKind::Limit, message).into()
    }
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("cannot read {name}: {error}"))
}

fn size_in_words(bytes: usize) -> String {
    match bytes.trailing_zeros() {
        20.. => format!("{} MiB", bytes >> 20),
        10.. => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}

fn line_ends(text: &str) -> usize {
    // Sums that fit a byte let the compiler count a vector at a time.
    let count = |wanted: u8| -> usize {
        let in_chunk = |chunk: &[u8]| chunk.iter().map(|&b| u8::from(b == wanted)).sum::<u8>();
        text.as_bytes().chunks(192).map(|chunk| usize::from(in_chunk(chunk))).sum()
    };
    match count(b'\r') {
        0 => count(b'\n'),
        returns => returns + count(b'\n') - text.matches("\r\n").count(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out a few bytes at a time, as a slow pipe does.
    struct Trickle(io::Cursor<Vec<u8>>, usize);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    #[test]
    fn blocks_give_the_lines_of_the_whole_text_however_it_arrives() {
        let text = "one\r\ntwo\r\rfünf\n\r\nlast";
        let expected: Vec<_> = Lines::new(text).map(|l| (l.number, l.text.to_owned())).collect();
        for step in 1..10 {
            let reader = Trickle(io::Cursor::new(text.into()), step);
            let mut input = Input::new("test".into(), Box::new(reader), None);
            let mut lines = Vec::new();
            while let Some(block) = input.next_block().unwrap() {
                lines.extend(block.lines().map(|line| (line.number, line.text.to_owned())));
            }
            assert_eq!(lines, expected);
        }
    }

    #[test]
    fn endless_and_binary_inputs_are_refused() {
        let endless = |byte| Input::new("test".into(), Box::new(io::repeat(byte)), None);
        assert_eq!(endless(b'1').read_text(1000).unwrap_err().error.kind(), ErrorKind::Limit);
        assert_eq!(endless(b'1').next_block().err().unwrap().error.kind(), ErrorKind::Limit);
        assert!(endless(0).read_text(1 << 20).unwrap_err().error.message().contains("binary"));
    }
}
