//! The slime task.
