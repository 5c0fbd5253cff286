//! The lane operations as single SSSE3 instructions, and the numbering compiled for them.

use super::lanes::{Lanes, Shuffler};
use super::radix::Numbering;
use crate::sudoku::model::Grid;
use std::arch::x86_64::{
    __m128i, _mm_add_epi8, _mm_cmpeq_epi8, _mm_movemask_epi8, _mm_set1_epi8, _mm_shuffle_epi8,
};

/// Proof that the processor has SSSE3 and POPCNT: only `detect` makes one.
#[derive(Clone, Copy)]
pub struct Vector(());

impl Vector {
    pub fn detect() -> Option<Vector> {
        let is_present = is_x86_feature_detected!("ssse3") && is_x86_feature_detected!("popcnt");
        is_present.then_some(Vector(()))
    }

    pub fn build(self) -> Numbering {
        #[target_feature(enable = "ssse3,popcnt")]
        fn compiled(way: Vector) -> Numbering {
            Numbering::build(way)
        }
        // SAFETY: `self` proves that the processor has both features.
        unsafe { compiled(self) }
    }

    pub fn rank(self, numbering: &Numbering, grid: &Grid) -> u128 {
        #[target_feature(enable = "ssse3,popcnt")]
        fn compiled(way: Vector, numbering: &Numbering, grid: &Grid) -> u128 {
            numbering.rank(way, grid)
        }
        // SAFETY: `self` proves that the processor has both features.
        unsafe { compiled(self, numbering, grid) }
    }

    pub fn unrank(self, numbering: &Numbering, number: u128) -> Grid {
        #[target_feature(enable = "ssse3,popcnt")]
        fn compiled(way: Vector, numbering: &Numbering, number: u128) -> Grid {
            numbering.unrank(way, number)
        }
        // SAFETY: `self` proves that the processor has both features.
        unsafe { compiled(self, numbering, number) }
    }
}

#[inline(always)]
fn to_register(lanes: Lanes) -> __m128i {
    // SAFETY: both types are 16 bytes, and every bit pattern is valid in both.
    unsafe { std::mem::transmute::<[u8; 16], __m128i>(lanes.0) }
}

#[inline(always)]
fn to_lanes(register: __m128i) -> Lanes {
    // SAFETY: both types are 16 bytes, and every bit pattern is valid in both.
    Lanes(unsafe { std::mem::transmute::<__m128i, [u8; 16]>(register) })
}

impl Shuffler for Vector {
    #[inline(always)]
    fn lookup(self, table: Lanes, index: Lanes) -> Lanes {
        // SAFETY: `self` proves that the processor has SSSE3.
        to_lanes(unsafe { _mm_shuffle_epi8(to_register(table), to_register(index)) })
    }

    #[inline(always)]
    fn add(self, left: Lanes, right: Lanes) -> Lanes {
        // SAFETY: every x86-64 processor has SSE2.
        to_lanes(unsafe { _mm_add_epi8(to_register(left), to_register(right)) })
    }

    #[inline(always)]
    fn digits_with(self, lanes: Lanes, value: u8) -> usize {
        // SAFETY: every x86-64 processor has SSE2.
        let equal = unsafe {
            _mm_movemask_epi8(_mm_cmpeq_epi8(to_register(lanes), _mm_set1_epi8(value as i8)))
        };
        equal as usize & 0x1ff
    }
}
