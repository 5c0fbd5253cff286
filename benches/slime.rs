//! The slime benchmark.

fn main() {}
