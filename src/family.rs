//! What the three input generators have in common.

/// A named kind of test input, aimed at one mistake. `Make` is the task's generating function.
pub struct Family<Make> {
    pub name: &'static str,
    /// What its inputs look like and which mistake they catch, in one line.
    pub about: &'static str,
    pub make: Make,
}
