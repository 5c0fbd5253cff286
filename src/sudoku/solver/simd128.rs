//! Four lanes in WebAssembly's vectors.

use std::arch::wasm32::*;
pub use std::arch::wasm32::{
    u32x4_add as add, u32x4_eq as equal, u32x4_min as min, u32x4_mul as mul, u32x4_splat as splat,
    u32x4_sub as sub, v128 as Half, v128_and as and, v128_andnot as without, v128_or as or,
    v128_xor as xor,
};

#[inline(always)]
pub fn from_bits(bits: u128) -> Half {
    u64x2(bits as u64, (bits >> 64) as u64)
}

#[inline(always)]
pub fn bits(half: Half) -> u128 {
    u128::from(u64x2_extract_lane::<0>(half)) | u128::from(u64x2_extract_lane::<1>(half)) << 64
}

#[inline(always)]
pub fn shl<const BITS: i32>(half: Half) -> Half {
    u32x4_shl(half, BITS as u32)
}

#[inline(always)]
pub fn shr<const BITS: i32>(half: Half) -> Half {
    u32x4_shr(half, BITS as u32)
}

#[inline(always)]
pub fn next_band(half: Half) -> Half {
    u32x4_shuffle::<1, 2, 0, 3>(half, half)
}

#[inline(always)]
pub fn previous_band(half: Half) -> Half {
    u32x4_shuffle::<2, 0, 1, 3>(half, half)
}

#[inline(always)]
pub fn is_zero(half: Half) -> bool {
    !v128_any_true(half)
}
