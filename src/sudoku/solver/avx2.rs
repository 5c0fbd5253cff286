//! The solver's lanes as AVX2 registers.

use super::lanes::Lanes;
use super::{Visitor, branch};
use crate::base::operators::operators;
use crate::sudoku::puzzle::Puzzle;
use std::arch::x86_64::*;
use std::mem::transmute;

/// Runs the search if the processor has the instructions for it, and says whether it did.
pub fn try_search(puzzle: &Puzzle, visit: &mut Visitor) -> bool {
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    if is_supported {
        // SAFETY: every feature that `search` enables has just been detected.
        unsafe { search(puzzle, visit) }
    }
    is_supported
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn search(puzzle: &Puzzle, visit: &mut Visitor) {
    branch::search::<Avx2>(puzzle, visit);
}

/// Private, and named by `search` alone, so its methods run only where AVX2 was detected.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Evaluates intrinsics that work on registers and need AVX2 at most.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: only methods of `Avx2` use this, and they run only where AVX2 was detected.
        unsafe { $intrinsics }
    };
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn from_halves(halves: [u128; 2]) -> Self {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid for both.
        Avx2(unsafe { transmute::<[u128; 2], __m256i>(halves) })
    }

    #[inline(always)]
    fn halves(self) -> [u128; 2] {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid for both.
        unsafe { transmute::<__m256i, [u128; 2]>(self.0) }
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        avx2!(Avx2(_mm256_set1_epi32(word as i32)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        avx2!(Avx2(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        avx2!(Avx2(_mm256_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        avx2!(Avx2(_mm256_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn wrapping_mul(self, factor: u32) -> Self {
        avx2!(Avx2(_mm256_mullo_epi32(self.0, Self::splat(factor).0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        avx2!(Avx2(_mm256_min_epu32(self.0, other.0)))
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        avx2!(Avx2(_mm256_slli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        avx2!(Avx2(_mm256_srli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> Self {
        avx2!(Avx2(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        avx2!(Avx2(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0)))
    }

    #[inline(always)]
    fn previous_band(self) -> Self {
        avx2!(Avx2(_mm256_shuffle_epi32::<0b11_01_00_10>(self.0)))
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        avx2!(Avx2(_mm256_permute4x64_epi64::<0b01_00_11_10>(self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0) != 0)
    }
}

operators! { Avx2:
    BitAnd bitand |a, b| avx2!(Avx2(_mm256_and_si256(a.0, b.0)));
    BitOr bitor |a, b| avx2!(Avx2(_mm256_or_si256(a.0, b.0)));
    BitXor bitxor |a, b| avx2!(Avx2(_mm256_xor_si256(a.0, b.0)));
}
