//! A matrix of bits in which runs of equal bits are measured a word at a time.

use super::memory;
use crate::base::error::Error;

/// Lines of equal length. Each starts on a new word, lowest bit first; spare bits are zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    words: Vec<u64>,
    lines: usize,
    length: usize,
}

impl BitMatrix {
    /// No lines yet, but room for `lines` of them.
    pub fn with_room(lines: usize, length: usize) -> Result<Self, Error> {
        let mut matrix = BitMatrix { words: Vec::new(), lines: 0, length };
        let words = lines * matrix.stride();
        memory::reserve(&mut matrix.words, words)?;
        Ok(matrix)
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    pub fn length(&self) -> usize {
        self.length
    }

    fn stride(&self) -> usize {
        self.length.div_ceil(64)
    }

    /// Adds a line of zeros and returns its words.
    pub fn push_line(&mut self) -> Result<&mut [u64], Error> {
        let (start, stride) = (self.words.len(), self.stride());
        memory::reserve(&mut self.words, stride)?;
        self.words.resize(start + stride, 0);
        self.lines += 1;
        Ok(&mut self.words[start..])
    }

    #[inline(always)]
    fn word(&self, line: usize, at: usize) -> u64 {
        self.words[line * self.stride() + at / 64]
    }

    #[inline(always)]
    pub fn get(&self, line: usize, at: usize) -> bool {
        self.word(line, at) >> (at % 64) & 1 == 1
    }

    pub fn flip(&mut self, line: usize, at: usize) {
        let index = line * self.stride() + at / 64;
        self.words[index] ^= 1 << (at % 64);
    }

    /// How many bits from `at` on equal the one there, up to `limit`, which must fit the line.
    #[inline(always)]
    pub fn run(&self, line: usize, at: usize, backward: bool, limit: usize) -> usize {
        let same = if self.get(line, at) { !0 } else { 0 };
        let mut run = 0;
        while run < limit {
            let here = if backward { at - run } else { at + run };
            let other = self.word(line, here) ^ same;
            let (equal, in_word) = if backward {
                ((other << (63 - here % 64)).leading_zeros(), here % 64 + 1)
            } else {
                ((other >> (here % 64)).trailing_zeros(), 64 - here % 64)
            };
            run += in_word.min(equal as usize);
            if equal < 64 {
                break;
            }
        }
        run.min(limit)
    }

    pub fn transposed(&self) -> Result<Self, Error> {
        let (stride, new_stride) = (self.stride(), self.lines.div_ceil(64));
        let mut words = memory::filled(self.length * new_stride, 0)?;
        for (band, old) in self.words.chunks(64 * stride).enumerate() {
            for (word, new) in words.chunks_mut(64 * new_stride).enumerate() {
                let mut square = [0; 64];
                for (slot, line) in square.iter_mut().zip(old.chunks(stride)) {
                    *slot = line[word];
                }
                transpose(&mut square);
                for (slot, line) in square.iter().zip(new.chunks_mut(new_stride)) {
                    line[band] = *slot;
                }
            }
        }
        Ok(BitMatrix { words, lines: self.length, length: self.lines })
    }
}

/// Exchanges the two off-diagonal quarters of the square, then of each quarter, and so on.
fn transpose(square: &mut [u64; 64]) {
    exchange::<32>(square);
    exchange::<16>(square);
    exchange::<8>(square);
    exchange::<4>(square);
    exchange::<2>(square);
    exchange::<1>(square);
}

fn exchange<const HALF: usize>(square: &mut [u64; 64]) {
    let low_halves = u64::MAX / ((1 << HALF) + 1);
    for block in square.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = block.split_at_mut(HALF);
        for (above, below) in upper.iter_mut().zip(lower) {
            let change = (*above >> HALF ^ *below) & low_halves;
            *above ^= change << HALF;
            *below ^= change;
        }
    }
}
