//! What a program may use, and what it did use.

use crate::crash::Crash;
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const MIB: u64 = 1 << 20;
/// One judge's limits for Sandwich, and our choice for tasks whose statements give none.
pub const TIME_LIMIT_SECONDS: u64 = 5;
pub const MEMORY_LIMIT_MIB: u64 = 256;
pub const OUTPUT_LIMIT_MIB: u64 = 64;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

/// A program runs on to this multiple of its CPU time, to show whether it was only just too slow.
const GRACE: f64 = 1.25;
/// From this share of the CPU time on, another machine might give another verdict.
const NEAR: f64 = 0.8;
/// A run may wait for a processor for this multiple of its wall clock, and this long besides.
const WAITING_FACTOR: u32 = 50;
const WAITING_BASE: Duration = Duration::from_secs(60);

impl Limits {
    /// On a machine that keeps a run waiting for longer, nothing can be judged.
    pub fn most_waiting(self) -> Duration {
        WAITING_FACTOR * self.wall + WAITING_BASE
    }

    /// The limits at which a program is ended.
    pub fn with_grace(self) -> Limits {
        Limits { cpu: self.cpu.mul_f64(GRACE), ..self }
    }

    /// Whether a program that took this CPU time was near the limit, on either side.
    pub fn is_close_call(self, cpu: Duration) -> bool {
        cpu > self.cpu.mul_f64(NEAR) && cpu < self.with_grace().cpu
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Measured {
    pub cpu: Duration,
    /// The real time, without `waited`.
    pub wall: Duration,
    /// For a processor, because the machine was busy.
    pub waited: Duration,
    pub peak_bytes: u64,
    pub output_bytes: u64,
    /// How the program ended, if not with status 0.
    pub crash: Option<Crash>,
    pub stderr: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Excess {
    Output,
    Memory,
    Cpu,
    Wall,
}

impl Measured {
    pub fn excess(&self, limits: Limits) -> Option<Excess> {
        let passed = [
            (Excess::Output, self.output_bytes > limits.output_bytes),
            (Excess::Memory, self.peak_bytes > limits.memory_bytes),
            (Excess::Cpu, self.cpu > limits.cpu),
            (Excess::Wall, self.wall > limits.wall),
        ];
        passed.into_iter().find_map(|(excess, is_passed)| is_passed.then_some(excess))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_close_call_is_near_the_limit_and_was_not_cut_short() {
        let cpu = Duration::from_secs(5);
        let limits = Limits { cpu, wall: cpu, memory_bytes: 0, output_bytes: 0 };
        let calls =
            [3.9, 4.96, 5.5, 6.26].map(|it| limits.is_close_call(Duration::from_secs_f64(it)));
        assert_eq!(calls, [false, true, true, false]);
    }
}
