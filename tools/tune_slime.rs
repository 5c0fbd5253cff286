//! Regenerates the weights of the slime planner.

fn main() {}
