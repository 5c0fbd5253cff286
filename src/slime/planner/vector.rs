//! Compiles a piece of portable code a second time for wide vectors, and picks one at run time.
//! The arithmetic is all in integers, so both give the same results.

/// Runs `work`, with AVX2 if the processor has it. Only code inlined into `work` gains.
#[inline(always)]
pub fn fastest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has every feature that `wide` is compiled for.
            return unsafe { wide(work) };
        }
    }
    work()
}
