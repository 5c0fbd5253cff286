//! The sandwich benchmark.

fn main() {}
