//! Four lanes in a NEON register.

use std::arch::aarch64::*;
use std::mem::transmute;

pub type Half = uint32x4_t;

/// Evaluates intrinsics that work on registers.
macro_rules! neon {
    ($intrinsics:expr) => {
        // SAFETY: this module is compiled only for targets that have NEON.
        unsafe { $intrinsics }
    };
}

macro_rules! lane_by_lane {
    ($($name:ident $intrinsic:ident;)*) => {$(
        #[inline(always)]
        pub fn $name(a: Half, b: Half) -> Half {
            neon!($intrinsic(a, b))
        }
    )*};
}

lane_by_lane! {
    add vaddq_u32;
    and vandq_u32;
    equal vceqq_u32;
    min vminq_u32;
    mul vmulq_u32;
    or vorrq_u32;
    sub vsubq_u32;
    without vbicq_u32;
    xor veorq_u32;
}

#[inline(always)]
pub fn from_bits(bits: u128) -> Half {
    // SAFETY: both types are 16 bytes, and every bit pattern is valid for both.
    unsafe { transmute::<u128, Half>(bits) }
}

#[inline(always)]
pub fn bits(half: Half) -> u128 {
    // SAFETY: both types are 16 bytes, and every bit pattern is valid for both.
    unsafe { transmute::<Half, u128>(half) }
}

#[inline(always)]
pub fn splat(word: u32) -> Half {
    neon!(vdupq_n_u32(word))
}

#[inline(always)]
pub fn shl<const BITS: i32>(half: Half) -> Half {
    neon!(vshlq_n_u32::<BITS>(half))
}

#[inline(always)]
pub fn shr<const BITS: i32>(half: Half) -> Half {
    neon!(vshrq_n_u32::<BITS>(half))
}

#[inline(always)]
pub fn next_band(half: Half) -> Half {
    shuffle(half, [1, 2, 0, 3])
}

#[inline(always)]
pub fn previous_band(half: Half) -> Half {
    shuffle(half, [2, 0, 1, 3])
}

#[inline(always)]
pub fn is_zero(half: Half) -> bool {
    neon!(vmaxvq_u32(half) == 0)
}

#[inline(always)]
fn shuffle(half: Half, lanes: [u128; 4]) -> Half {
    let [a, b, c, d] = lanes.map(|lane| 0x0302_0100 + lane * 0x0404_0404);
    let bytes = from_bits(a | b << 32 | c << 64 | d << 96);
    neon!(vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(half), vreinterpretq_u8_u32(bytes))))
}
