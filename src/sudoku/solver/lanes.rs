//! Eight 32-bit lanes: the operations that the solver needs, and their portable form.

use crate::base::operators::operators;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

/// Two halves of four lanes. In each half the first three lanes are bands and the last is spare.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn from_halves(halves: [u128; 2]) -> Self;
    fn halves(self) -> [u128; 2];
    fn splat(word: u32) -> Self;
    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn wrapping_mul(self, factor: u32) -> Self;
    fn min(self, other: Self) -> Self;
    fn shl<const BITS: i32>(self) -> Self;
    fn shr<const BITS: i32>(self) -> Self;
    /// All ones in the lanes that are 0, and 0 in the others.
    fn zero_lanes(self) -> Self;
    /// Every band takes the word of the next, and the last that of the first.
    fn next_band(self) -> Self;
    fn previous_band(self) -> Self;
    fn swap_halves(self) -> Self;
    fn is_zero(self) -> bool;
}

/// Plain arrays, which the compiler turns into whatever vectors the target always has.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "beside NEON or WebAssembly's vectors only the tests use it")]
pub struct Portable([u32; 8]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        let (a, b) = (self.0, other.0);
        let lane = |lane: usize| operation(a[lane], b[lane]);
        Portable([lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)])
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn from_halves(halves: [u128; 2]) -> Self {
        Portable(from_fn(|lane| (halves[lane / 4] >> (lane % 4 * 32)) as u32))
    }

    #[inline(always)]
    fn halves(self) -> [u128; 2] {
        let [a, b, c, d, e, f, g, h] = self.0.map(u128::from);
        [a | b << 32 | c << 64 | d << 96, e | f << 32 | g << 64 | h << 96]
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Portable([word; 8])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn wrapping_mul(self, factor: u32) -> Self {
        self.zip(Self::splat(factor), u32::wrapping_mul)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, Ord::min)
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        self.zip(self, |a, _| a << BITS)
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        self.zip(self, |a, _| a >> BITS)
    }

    #[inline(always)]
    fn zero_lanes(self) -> Self {
        self.zip(self, |a, _| if a == 0 { u32::MAX } else { 0 })
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Portable([b, c, a, d, f, g, e, h])
    }

    #[inline(always)]
    fn previous_band(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Portable([c, a, b, d, g, e, f, h])
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Portable([e, f, g, h, a, b, c, d])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }
}

operators! { Portable:
    BitAnd bitand |a, b| a.zip(b, u32::bitand);
    BitOr bitor |a, b| a.zip(b, u32::bitor);
    BitXor bitxor |a, b| a.zip(b, u32::bitxor);
}
