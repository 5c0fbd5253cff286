//! The solver's lanes as two registers of 128 bits, for the targets that always have those.

#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
#[cfg_attr(target_arch = "aarch64", allow(unsafe_code))]
mod half;

use self::half::Half;
use super::lanes::Lanes;
use crate::base::operators::operators;

pub type Usual = Pair;

#[derive(Clone, Copy)]
pub struct Pair(Half, Half);

/// Applies a function of `half` to the low halves of some pairs, and to their high halves.
macro_rules! both {
    ($operation:expr, $($pair:expr),+) => {
        Pair($operation($($pair.0),+), $operation($($pair.1),+))
    };
}

impl Lanes for Pair {
    #[inline(always)]
    fn from_halves([low, high]: [u128; 2]) -> Self {
        Pair(half::from_bits(low), half::from_bits(high))
    }

    #[inline(always)]
    fn halves(self) -> [u128; 2] {
        [half::bits(self.0), half::bits(self.1)]
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Pair(half::splat(word), half::splat(word))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        both!(half::without, self, other)
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        both!(half::add, self, other)
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        both!(half::sub, self, other)
    }

    #[inline(always)]
    fn wrapping_mul(self, factor: u32) -> Self {
        both!(half::mul, self, Self::splat(factor))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        both!(half::min, self, other)
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        both!(half::shl::<BITS>, self)
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        both!(half::shr::<BITS>, self)
    }

    #[inline(always)]
    fn zero_lanes(self) -> Self {
        both!(half::equal, self, Self::splat(0))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        both!(half::next_band, self)
    }

    #[inline(always)]
    fn previous_band(self) -> Self {
        both!(half::previous_band, self)
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        Pair(self.1, self.0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        half::is_zero(half::or(self.0, self.1))
    }
}

operators! { Pair:
    BitAnd bitand |a, b| both!(half::and, a, b);
    BitOr bitor |a, b| both!(half::or, a, b);
    BitXor bitxor |a, b| both!(half::xor, a, b);
}
