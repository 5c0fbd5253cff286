//! The parts of the manual that exported editorials quote.

/// `methods/slime-winning.md`.
pub const SLIME: &str = include_str!("methods/slime-winning.md");
/// `methods/sandwich.md`.
pub const SANDWICH_METHOD: &str = include_str!("methods/sandwich.md");
/// The tray in the figures of that page.
pub const SANDWICH_METHOD_TRAY: &str = include_str!("methods/figures/sandwich-chains.txt");
