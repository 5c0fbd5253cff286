//! AVX2's registers, with AVX-512's further instructions for them.

use super::avx2::Avx2;
use super::register::Job;

proof!(Avx2: "avx2" "avx512vl" "avx512bw" "bmi1" "bmi2" "popcnt");
