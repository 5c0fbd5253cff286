//! What a program may use, and what it did use.

use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const MIB: u64 = 1 << 20;
/// One judge's limits for Sandwich, and our choice for tasks whose statements give none.
pub const TIME_LIMIT_SECONDS: u64 = 5;
pub const MEMORY_LIMIT_MIB: u64 = 256;
pub const OUTPUT_LIMIT_MIB: u64 = 64;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Measured {
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    pub output_bytes: u64,
    /// How the program ended, if not with status 0.
    pub crash: Option<String>,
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
