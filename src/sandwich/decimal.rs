//! The output format: answers in decimal, a line for each row.
//!
//! Printing is most of the work on most trays. Digits come three at a time from tables and are
//! stored four bytes at a time; whatever a store leaves past the end, the next one overwrites.

use super::memory;
use super::model::{IMPOSSIBLE, Tray};
use super::stream::Stream;
use crate::error::Error;
use std::ops::Range;

/// The most bytes that an answer takes, with its separator.
const WIDEST: usize = 10;
/// Answers printed between two tests for room.
const BATCH: usize = 16;
/// Bytes in reach of a batch: any offset that fits a `u8` is safe, which spares all other tests.
const REACH: usize = 256 + WIDEST + 4;

/// A group of digits with a space after it, and the number of digits.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Group {
    text: [u8; 4],
    digits: u8,
}

/// The numbers below 1000, with zeros in front up to `least` digits. Spare entries let a mask take
/// the place of a bounds test.
const fn groups(least: usize) -> [Group; 1024] {
    let mut groups = [Group { text: [b' '; 4], digits: 0 }; 1024];
    let mut number = 0;
    while number < 1000 {
        let needed = 1 + (number >= 10) as usize + (number >= 100) as usize;
        let mut place = if needed < least { least } else { needed };
        groups[number].digits = place as u8;
        let mut rest = number;
        while place > 0 {
            place -= 1;
            groups[number].text[place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        number += 1;
    }
    groups
}

static LEADING: [Group; 1024] = groups(1);
static PADDED: [Group; 1024] = groups(3);

/// Turns a stream of answers into text, piece by piece.
pub struct Printer {
    cols: usize,
    answers: Vec<u32>,
    /// The indices in reading order of the answers at hand.
    piece: Range<usize>,
    text: Vec<u8>,
}

impl Printer {
    /// For pieces of at most `most` answers.
    pub fn new(tray: &Tray, most: usize) -> Result<Self, Error> {
        let most = most.min(tray.rows() * tray.cols());
        let (answers, text) = (memory::filled(most, 0)?, memory::filled(most * WIDEST + REACH, 0)?);
        Ok(Printer { cols: tray.cols(), answers, piece: 0..0, text })
    }

    /// Takes the next piece, and returns its indices: none at the end.
    pub fn draw_from(&mut self, stream: &mut Stream) -> Range<usize> {
        self.piece = stream.read(&mut self.answers);
        self.piece.clone()
    }

    /// The text of the piece at hand.
    pub fn print(&mut self) -> &[u8] {
        let mut answers = &self.answers[..self.piece.len()];
        let mut left_in_row = self.cols - self.piece.start % self.cols;
        let mut end = 0;
        while !answers.is_empty() {
            let (row, rest) = answers.split_at(left_in_row.min(answers.len()));
            end += print_spaced(row, &mut self.text[end..]);
            if row.len() == left_in_row {
                self.text[end - 1] = b'\n';
            }
            answers = rest;
            left_in_row = self.cols;
        }
        &self.text[..end]
    }
}

/// Prints each answer with a space after it. Returns the number of bytes.
fn print_spaced(answers: &[u32], text: &mut [u8]) -> usize {
    const NONE_POSSIBLE: &[u8; 3 * BATCH] = b"-1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 ";
    let (batches, rest) = answers.as_chunks::<BATCH>();
    let mut end = 0;
    for batch in batches {
        let room = &mut text[end..end + REACH];
        if batch[0] == IMPOSSIBLE && *batch == [IMPOSSIBLE; BATCH] {
            room[..3 * BATCH].copy_from_slice(NONE_POSSIBLE);
            end += 3 * BATCH;
        } else {
            end += print_batch(batch, room);
        }
    }
    end + print_batch(rest, &mut text[end..end + REACH])
}

#[inline(always)]
fn print_batch(answers: &[u32], room: &mut [u8]) -> usize {
    let mut end = 0u8;
    for &answer in answers {
        let room = &mut room[usize::from(end)..][..WIDEST + 4];
        let mut put = |at: u8, table: &[Group; 1024], number: u32| {
            let group = &table[number as usize % 1024];
            room[usize::from(at % 8)..][..4].copy_from_slice(&group.text);
            at + group.digits
        };
        let digits = if (1000..1_000_000).contains(&answer) {
            let at = put(0, &LEADING, answer / 1000);
            put(at, &PADDED, answer % 1000)
        } else if answer < 1000 {
            put(0, &LEADING, answer)
        } else if answer < IMPOSSIBLE {
            let at = put(0, &LEADING, answer / 1_000_000);
            let at = put(at, &PADDED, answer / 1000 % 1000);
            put(at, &PADDED, answer % 1000)
        } else {
            room[..3].copy_from_slice(b"-1 ");
            2
        };
        end += digits + 1;
    }
    usize::from(end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_as_the_standard_library_does_wherever_a_piece_starts() {
        let mut answers: Vec<u32> = (0..2100).chain((0..200_000_001).step_by(99_991)).collect();
        answers
            .extend((1..9).flat_map(|power| [10u32.pow(power) - 1, IMPOSSIBLE, 10u32.pow(power)]));
        answers.extend([IMPOSSIBLE; 70].iter().chain(&[200_000_000; 70]));
        for (cols, piece) in [(1, 7), (3, 100), (16, 16), (50, 33), (5000, 5000)] {
            let word = |(index, &answer): (usize, &u32)| {
                let end = if (index + 1) % cols == 0 { '\n' } else { ' ' };
                format!("{}{end}", if answer == IMPOSSIBLE { -1 } else { answer as i32 })
            };
            let expected: String = answers.iter().enumerate().map(word).collect();
            let mut text = Vec::new();
            for (index, answers) in answers.chunks(piece).enumerate() {
                let piece = index * piece..index * piece + answers.len();
                let room = vec![0; answers.len() * WIDEST + REACH];
                text.extend(Printer { cols, answers: answers.to_vec(), piece, text: room }.print());
            }
            assert_eq!(String::from_utf8(text).unwrap(), expected);
        }
    }
}
