//! The output format: answers in decimal, a line for each row.
//!
//! Printing is most of the work on most trays. Digits come three at a time from tables and are
//! stored four bytes at a time; whatever a store leaves past the end, the next one overwrites.

use super::memory;
use super::model::{IMPOSSIBLE, Tray};
use super::stream::Stream;
use crate::base::error::Error;
use std::ops::Range;

/// The most bytes that an answer takes, with its separator.
pub const WIDEST: usize = 10;
/// Answers printed between two tests for room.
const BATCH: usize = 8;
/// Bytes in reach of a batch: any offset that fits a `u8` is safe, which spares all other tests.
pub const REACH: usize = 256 + WIDEST + 4;

type Batch = [u32; BATCH];

#[derive(Default)]
pub struct Printed {
    batches: usize,
    bytes: usize,
}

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
    pub cols: usize,
    pub answers: Vec<u32>,
    /// The indices in reading order of the answers at hand.
    pub piece: Range<usize>,
    pub text: Vec<u8>,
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
#[inline]
pub fn print_spaced(answers: &[u32], text: &mut [u8]) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let Some(end) = avx2::print_spaced(answers, text) {
        return end;
    }
    print_with(answers, text, |_, _| Printed::default())
}

/// Prints with the help of `alike`, which may print some of the leading batches it is given.
#[inline(always)]
pub fn print_with(
    answers: &[u32],
    text: &mut [u8],
    alike: impl Fn(&[Batch], &mut [u8]) -> Printed,
) -> usize {
    let (mut batches, rest) = answers.as_chunks::<BATCH>();
    let mut end = 0;
    while let Some(first) = batches.first() {
        let mut printed = if first[0] == IMPOSSIBLE {
            print_impossible(batches, &mut text[end..])
        } else {
            alike(batches, &mut text[end..])
        };
        if printed.batches == 0 {
            printed =
                Printed { batches: 1, bytes: print_batch(first, &mut text[end..end + REACH]) };
        }
        batches = &batches[printed.batches..];
        end += printed.bytes;
    }
    end + print_batch(rest, &mut text[end..end + REACH])
}

/// Prints the leading batches that hold nothing but -1.
#[inline(always)]
fn print_impossible(batches: &[Batch], text: &mut [u8]) -> Printed {
    const TEXT: &[u8; 3 * BATCH] = b"-1 -1 -1 -1 -1 -1 -1 -1 ";
    let count = batches.iter().take_while(|batch| **batch == [IMPOSSIBLE; BATCH]).count();
    text.as_chunks_mut().0[..count].fill(*TEXT);
    Printed { batches: count, bytes: count * TEXT.len() }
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

/// Neighbouring answers mostly have the same number of digits. Eight such are printed at once.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use super::{BATCH, Batch, Printed, WIDEST, print_with};
    use std::arch::x86_64::*;

    /// `None` if there is no whole batch, or the processor lacks the instructions.
    #[inline]
    pub fn print_spaced(answers: &[u32], text: &mut [u8]) -> Option<usize> {
        let pays = answers.len() >= BATCH && is_x86_feature_detected!("avx2");
        // SAFETY: the call is made only where AVX2 has been detected.
        pays.then(|| unsafe { print_all(answers, text) })
    }

    #[target_feature(enable = "avx2")]
    fn print_all(answers: &[u32], text: &mut [u8]) -> usize {
        print_with(answers, text, |batches, text| match batches[0][0] {
            10_000_000..=99_999_999 => print_alike::<8>(batches, text),
            1_000_000..=9_999_999 => print_alike::<7>(batches, text),
            100_000..=999_999 => print_alike::<6>(batches, text),
            10_000..=99_999 => print_alike::<5>(batches, text),
            1_000..=9_999 => print_alike::<4>(batches, text),
            100..=999 => print_alike::<3>(batches, text),
            _ => Printed::default(),
        })
    }

    /// Prints the leading batches whose answers all have `DIGITS` digits.
    #[target_feature(enable = "avx2")]
    fn print_alike<const DIGITS: usize>(batches: &[Batch], text: &mut [u8]) -> Printed {
        let least = 10i32.pow(DIGITS as u32 - 1);
        let mut printed = Printed::default();
        for batch in batches {
            let [a, b, c, d, e, f, g, h] = batch.map(|answer| answer as i32);
            let answers = _mm256_setr_epi32(a, b, c, d, e, f, g, h);
            let too_low = _mm256_cmpgt_epi32(_mm256_set1_epi32(least), answers);
            let too_high = _mm256_cmpgt_epi32(answers, _mm256_set1_epi32(10 * least - 1));
            if _mm256_movemask_epi8(_mm256_or_si256(too_low, too_high)) != 0 {
                break;
            }
            let [x, y] = digits(answers);
            let pairs = [
                _mm256_castsi256_si128(x),
                _mm256_castsi256_si128(y),
                _mm256_extracti128_si256::<1>(x),
                _mm256_extracti128_si256::<1>(y),
            ];
            let room = &mut text[printed.bytes..][..BATCH * WIDEST];
            for (index, &pair) in pairs.iter().enumerate() {
                let room = &mut room[index * 2 * (DIGITS + 1)..];
                put(pair, const { layout(DIGITS, 0) }, room);
                if DIGITS == 8 {
                    put(pair, const { layout(DIGITS, 2) }, &mut room[2..]);
                }
            }
            printed.batches += 1;
            printed.bytes += BATCH * (DIGITS + 1);
        }
        printed
    }

    /// For 16 bytes from `offset` on of the text of two numbers: where each is found among their
    /// 16 digits, with the high bit for a space.
    const fn layout(digits: usize, offset: usize) -> u128 {
        let mut sources = [0x80; 16];
        let mut byte = 0;
        while byte < 16 {
            let (number, place) = ((offset + byte) / (digits + 1), (offset + byte) % (digits + 1));
            if number < 2 && place < digits {
                sources[byte] = (8 * number + 8 - digits + place) as u8;
            }
            byte += 1;
        }
        u128::from_le_bytes(sources)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn put(digits: __m128i, layout: u128, room: &mut [u8]) {
        let sources = _mm_set_epi64x((layout >> 64) as i64, layout as i64);
        let base = _mm_blendv_epi8(_mm_set1_epi8(b'0' as i8), _mm_set1_epi8(b' ' as i8), sources);
        let text = _mm_or_si128(_mm_shuffle_epi8(digits, sources), base);
        // SAFETY: the slice has the 16 bytes that are stored, and the store needs no alignment.
        unsafe { _mm_storeu_si128(room[..16].as_mut_ptr().cast(), text) }
    }

    /// The eight digits of each number below 10^8, a byte each: of numbers 0, 1, 4 and 5, and then
    /// of 2, 3, 6 and 7. Each division is a product with a rounded-up reciprocal.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn digits(numbers: __m256i) -> [__m256i; 2] {
        let by_10_000 =
            |even| _mm256_mul_epu32(even, _mm256_set1_epi32(((1u64 << 40) / 10_000 + 1) as i32));
        let even = _mm256_srli_epi64::<40>(by_10_000(numbers));
        let odd = _mm256_srli_epi32::<8>(by_10_000(_mm256_srli_epi64::<32>(numbers)));
        let high = _mm256_blend_epi32::<0b1010_1010>(even, odd);
        let low = _mm256_sub_epi32(numbers, _mm256_madd_epi16(high, _mm256_set1_epi32(10_000)));
        let fours = _mm256_or_si256(high, _mm256_slli_epi32::<16>(low));

        let high = _mm256_srli_epi16::<3>(_mm256_mulhi_epu16(
            fours,
            _mm256_set1_epi16(((1 << 19) / 100 + 1) as i16),
        ));
        let low = _mm256_sub_epi16(fours, _mm256_mullo_epi16(high, _mm256_set1_epi16(100)));
        [_mm256_unpacklo_epi16(high, low), _mm256_unpackhi_epi16(high, low)].map(|twos| {
            // tens + 256 x (twos - 10 x tens)
            let tens = _mm256_mulhi_epu16(twos, _mm256_set1_epi16(((1 << 16) / 10 + 1) as i16));
            _mm256_sub_epi16(
                _mm256_slli_epi16::<8>(twos),
                _mm256_mullo_epi16(tens, _mm256_set1_epi16(2559)),
            )
        })
    }
}
