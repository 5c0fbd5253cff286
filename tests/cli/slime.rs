//! The slime commands.
