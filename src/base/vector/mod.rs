//! Vector instructions under one set of names.
//!
//! Code is written once, as a [`Job`] that is generic over a [`Whole`] register, and `run` compiles
//! it for each kind that the target may have. Only what is inlined gets those instructions, so such
//! code is marked `inline(always)` and prefers loops to closures.
//!
//! | Target | Registers | Chosen |
//! |---|---|---|
//! | x86-64 | AVX2, with or without AVX-512's further instructions; else SSE4.1 | At run time |
//! | ARM64 | NEON | Always |
//! | WebAssembly | SIMD | If built with `simd128` |
//! | Any other | Plain arrays: the twin that the tests compare the others with | |

#[macro_use]
mod register;

mod pair;
mod portable;
#[cfg(test)]
pub mod twin;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[macro_use]
mod sse;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(avx512)]
#[allow(unsafe_code)]
mod avx512;

// The register that needs no check at run time.
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    allow(unsafe_code),
    path = "neon.rs"
)]
#[cfg_attr(
    all(target_arch = "wasm32", target_feature = "simd128"),
    allow(unsafe_code),
    path = "simd128.rs"
)]
mod usual;

use self::pair::Pair;
pub use self::register::{Half, Job, Register, Whole};

/// Does a job with the best registers at hand, short of AVX-512.
#[inline(always)]
pub fn run<J: Job>(job: J) -> J::Output {
    #[cfg(test)]
    if let Some(kind) = twin::FORCED.get() {
        return kind.run(job);
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(proof) = avx2::Proof::detect() {
        return proof.run(job);
    } else if let Some(proof) = sse::Proof::detect() {
        return proof.run(job);
    }
    run_as_usual(job)
}

#[inline(never)]
fn run_as_usual<J: Job>(job: J) -> J::Output {
    job.run::<Pair<usual::Usual>>()
}

/// Like `run`, for a job that gains from AVX-512's 32 registers and logic with three inputs.
#[inline(always)]
pub fn run_with_avx512<J: Job>(job: J) -> J::Output {
    #[cfg(avx512)]
    if let Some(proof) = avx512::Proof::detect().filter(|_| avx512::pays()) {
        #[cfg(test)]
        if twin::FORCED.get().is_some() {
            return run(job);
        }
        return proof.run(job);
    }
    run(job)
}
